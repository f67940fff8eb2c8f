package native

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
)

// mostIndices is MOST_INDICES of the runtime.
const mostIndices = 4

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// What the library's functions and methods do to their arguments. Any other may change them.
var (
	onlyLooks = setOf("size length empty count find front back top substr c_str compare printf puts putchar min max abs " +
		"make_pair strlen strcmp memcmp isalpha isdigit isspace to_string assert")
	onlyCopies = setOf("push push_back push_front emplace emplace_back insert resize assign")
	readsInto  = setOf("scanf sscanf fscanf scanf_s gets fgets getline swap")
	setsFirst  = setOf("strcpy strncpy sprintf snprintf")
	fills      = setOf("memset memcpy memmove bzero fill fill_n copy copy_n reverse_copy iota")
)

// use is what surrounds a chain.
type use struct {
	place   syntax.Span // the chain, with the stars before it if they are assigned through
	isSet   bool        // it is surely given a value
	mayBe   bool        // something in it may change
	isWhole bool        // all of its variable may be given values
	// isFilled says that it is all of the first argument of memset or its kin.
	isFilled bool
}

// expression notes what an expression may write, and puts probes on its indices and targets.
func (p *prober) expression(span syntax.Span, lambdas []*syntax.Function, step *step) {
	explained := map[int]bool{}
	for _, c := range p.Chains(span, lambdas) {
		root := p.At(c.From).Text
		if p.IsName(c.From-1) || p.Is(c.From-1, "int", "char", "long", "bool", "auto") {
			continue // a declaration, in a statement that stands inside an expression
		}
		if c.Method == root && c.To == c.From+1 && !p.Is(c.To, ".", "->") {
			// A function may return a reference, as in swap(at(i), at(j)).
			if p.MacroAt(c.From) != nil || (p.isDefined[root] || p.resolve(root) != nil) && p.useOf(syntax.Chain{Span: c.Span}, span).mayBe || p.Is(c.From-1, ">>") {
				step.mayWriteAnything()
			}
			continue
		}
		u := p.useOf(c, span)
		if u.isSet {
			explained[u.place.To], explained[u.place.From-1] = true, true
		}
		variable := p.resolve(root)
		p.noteWrites(root, variable, u, step)
		if p.wanted.indices {
			p.markTarget(c, variable, u)
			p.markIndices(c, variable, u)
		}
	}
	for i := span.From; i < span.To; i++ {
		isInLambda := slices.ContainsFunc(lambdas, func(f *syntax.Function) bool { return f.Has(i) })
		if p.mayChange(i) && !explained[i] && !isInLambda {
			step.mayWriteAnything()
		}
	}
}

// mayChange reports whether an operator may write to something that is no chain.
func (p *prober) mayChange(i int) bool {
	isMethodOfResult := p.Is(i, ".", "->") && p.Is(i-1, ")") && p.Is(i+2, "(") && !onlyLooks[p.At(i+1).Text]
	return p.IsAssignment(i) || p.Is(i, "++", "--") || p.Is(i, ">>") && p.Is(i+1, "*", "(") || isMethodOfResult
}

func (p *prober) noteWrites(root string, variable *site, u use, step *step) {
	if !u.isSet && !u.mayBe {
		return
	}
	if variable != nil {
		step.mayWriteTo(variable, u.isWhole)
	}
	if p.this != nil && (variable == nil || variable.isGlobal) && root != "cin" && root != "cout" {
		step.mayWriteTo(p.this, false)
	}
	if variable == nil && (u.isSet && p.this == nil || len(p.Macros[root]) > 0 || !p.wanted.fields && root != "cin" && root != "cout") {
		step.mayWriteAnything()
	}
}

// isPrefix tells the * of *p and the & of &x from those between two operands.
func (p *prober) isPrefix(operator int) bool {
	before := p.At(operator - 1)
	return before.Kind == syntax.Punct && !p.Is(operator-1, ")", "]", "++", "--") || p.Is(operator-1, "return", "else", "do")
}

func (p *prober) useOf(c syntax.Chain, within syntax.Span) use {
	u := use{place: c.Span}
	if c.Method != "" {
		u.mayBe = !onlyLooks[c.Method] && !p.reports[c.Method] || onlyCopies[c.Method] || libraryMethods[c.Method] || p.Is(c.From-1, ">>")
		u.isWhole = c.Method == "fill"
	} else {
		for p.Is(u.place.From-1, "*") && (u.place.From == within.From+1 || p.isPrefix(u.place.From-1)) && !p.Is(c.To, "++", "--") {
			u.place.From--
		}
		u.isSet = p.IsAssigned(u.place) || p.isExtracted(u.place, within)
	}
	isAddress := p.Is(u.place.From-1, "&") && p.isPrefix(u.place.From-1)
	for call := p.callAround(c.From, within); call >= 0; call = p.callAround(call, within) {
		name := p.At(call).Text
		if p.reports[name] && !libraryMethods[name] && !readsInto[name] && !fills[name] || onlyLooks[name] || onlyCopies[name] {
			continue
		}
		from := u.place.From - bit(isAddress)
		isArgument := p.Is(from-1, "(", ",") && p.Is(u.place.To, ")", ",") && p.callAround(from, within) == call
		isFirst := from == call+2
		u.isSet = u.isSet || isArgument && (readsInto[name] && (isAddress || p.resolve(p.At(c.From).Text) != nil && isTarget(name, isFirst)) || setsFirst[name] && isFirst)
		u.isFilled = u.isFilled || isArgument && isFirst && !isAddress && c.Method == "" && fills[name] && strings.HasPrefix(name, "mem")
		u.mayBe, u.isWhole = true, u.isWhole || fills[name] && (isFirst || !strings.HasPrefix(name, "mem"))
	}
	return u
}

// isTarget tells the arguments that a reading function writes from its source and its sizes.
func isTarget(function string, isFirst bool) bool {
	switch function {
	case "swap":
		return true
	case "gets", "fgets":
		return isFirst
	}
	return function != "getline" && !isFirst
}

// libraryMethods may be the library's even if the student has a function of the same name.
var libraryMethods = setOf("clear pop pop_back pop_front erase begin end reverse sort rotate move remove")

// isExtracted tells cin >> x from a shift.
func (p *prober) isExtracted(place, within syntax.Span) bool {
	if !p.Is(place.From-1, ">>") {
		return false
	}
	i := place.From - 1
	for i > within.From && (p.At(i-1).Kind == syntax.Word || p.Is(i-1, ">>", "]", ")", ".", "->", "*")) && !p.Is(i-1, "return") {
		i = min(i-1, p.Partner(i-1))
	}
	source := p.resolve(p.At(i).Text)
	return p.Language == syntax.CPP && (p.Is(i, "cin") || source != nil && source.isStream)
}

// callAround is the name of the innermost call that has a token among its arguments, or -1. An index is no argument.
func (p *prober) callAround(token int, within syntax.Span) int {
	for i := token - 1; i > within.From; i = min(i, p.Partner(i)) - 1 {
		if p.Is(i, "[") || p.Is(i, "(") && p.Is(i-1, "sizeof") {
			break
		}
		if p.Is(i, "(") && p.IsName(i-1) {
			return i - 1
		}
	}
	return -1
}

// markTarget tells the runtime the address of a write, since one that keeps the old bits cannot be seen.
func (p *prober) markTarget(c syntax.Chain, variable *site, u use) {
	isPlainName := u.place.To == u.place.From+1
	isSeen := isPlainName && (variable == nil || !variable.isUnset && !variable.isReference)
	fillsField := u.isFilled && (!isPlainName || variable == nil && p.this != nil && !p.Is(c.From, "this"))
	if !fillsField && (!u.isSet || isSeen) || p.isBitField[p.At(c.To-1).Text] || p.Is(c.From-1, "::") {
		return
	}
	p.open(u.place, "GRIDSTEP_WRITE(")
	p.close(u.place, ")")
}

func (p *prober) markIndices(c syntax.Chain, variable *site, u use) {
	isOnlyAddress := p.Is(c.From-1, "&") && p.isPrefix(c.From-1) && !u.isSet
	if len(c.Indices) == 0 || isOnlyAddress {
		return
	}
	row := chain{name: p.Join(c.Name, ""), isWrite: u.isSet && u.place.From == c.From, site: -1}
	if variable != nil && c.Name.To == c.From+1 {
		row.site = variable.number
	}
	for position, index := range c.Indices[:min(len(c.Indices), mostIndices)] {
		if p.Is(index.From, "{") {
			break
		}
		p.open(index, fmt.Sprintf("GRIDSTEP_INDEX(%d, %d,", len(p.chains), position))
		p.close(index, ")")
	}
	p.chains = append(p.chains, row)
}
