package edits

import (
	"slices"
	"strconv"
	"strings"

	"gridstep/engine/internal/syntax"
)

// The declarations of C, C++ and Java: their names, their first values, their types and sizes.

var (
	qualifiers = strings.Fields("const static final constexpr private public protected register volatile std ::")
	wholeTypes = strings.Fields("int long short unsigned signed byte size_t ll int64_t int32_t uint32_t uint64_t")
)

func (o outliner) withNames(d *syntax.Declaration, around setting) setting {
	if d != nil {
		for _, declarator := range d.Declarators {
			around = o.withName(d, declarator, around)
		}
	}
	return around
}

func (o outliner) withName(d *syntax.Declaration, declarator syntax.Declarator, around setting) setting {
	if declarator.IsFunction || o.file.Has(d.Type, "typedef") {
		return around
	}
	sort := ""
	for _, t := range o.tokens[d.Type.From:d.Type.To] {
		switch {
		case slices.Contains(qualifiers, t.text):
		case slices.Contains(wholeTypes, t.text) && (sort == "" || sort == whole):
			sort = whole
		case sort == "" && (t.text == "bool" || t.text == "boolean"):
			sort = truth
		default:
			sort += t.text
		}
	}
	around.scope = append(slices.Clip(around.scope), &variable{
		name: declarator.Name, sort: sort + strings.Repeat("*", declarator.Pointers) + strings.Repeat("[]", len(declarator.Dims)),
		first: spanOf(declarator.Init), isConstant: o.file.Has(d.Type, "const", "final", "constexpr"),
	})
	return around
}

// declare outlines a declaration, and returns the setting with its names.
func (o outliner) declare(d *syntax.Declaration, around setting, isGlobal bool) setting {
	for i, declarator := range d.Declarators {
		if declarator.IsFunction || declarator.IsBinding {
			around = o.withName(d, declarator, around)
			continue
		}
		first, how := spanOf(declarator.Init), value
		isList, isStatic := o.is(first.from, "{", "(") && o.mates[first.from] == first.to-1, isGlobal || o.file.Has(d.Type, "static")
		// The compiler needs these values, for the size of an array or the label of a case.
		if o.file.Has(d.Type, "constexpr") || o.language == plainC && isStatic || !isList && len(declarator.Dims) > 0 && o.language != java ||
			o.file.Has(d.Type, "const", "final") && !isList && !o.is(first.from, "new") && (isStatic || first.to == first.from+1) {
			how = fixed
		}
		o.firstValue(first, how, around)
		o.widen(d, i)
		o.enlarge(declarator, isStatic)
		around = o.withName(d, declarator, around)
		if o.language == java && !isStatic && first.from == first.to && !o.file.Has(d.Type, "final") && !o.holds(span{0, len(o.tokens)}, "->") {
			o.prime(declarator, around.lookUp(declarator.Name).sort)
		}
	}
	return around
}

func (o outliner) prime(declarator syntax.Declarator, sort string) {
	zero, end := "null", o.at(declarator.To-1).to
	if slices.Contains([]string{whole, truth, "char", "float", "double"}, sort) {
		zero = o.nothing(sort)
	}
	o.primed = append(o.primed, change{end, end, "=" + zero})
}

func (o outliner) firstValue(first span, how role, around setting) {
	const longestTable = 200
	isList := first.from < first.to && o.mates[first.from] == first.to-1 && (o.is(first.from, "{") || o.is(first.from, "(") && !o.is(first.from-1, "="))
	switch {
	case first.from == first.to || first.to-first.from > longestTable || o.holds(first, "->", "]") && o.holds(first, "return"):
	case isList:
		for _, item := range o.file.Split(o.file.Inside(first.from)) {
			o.firstValue(spanOf(item), how, around)
		}
	default:
		o.addSite(how, first, around)
	}
}

func (o outliner) declareEdit(kind Kind, weight float64, c change, at int) {
	o.declared = append(o.declared, &variant{
		site: &site{span: span{at, at + 1}, role: fixed}, changes: []change{c}, line: o.lineAt(o.tokens[at].from), kind: kind, weight: weight,
	})
}

// widen gives one name of a declaration the type int, and leaves the others theirs.
func (o outliner) widen(d *syntax.Declaration, index int) {
	narrow := o.file.Find(d.Type, "char", "short", "byte", "bool", "boolean", "int8_t", "uint8_t", "float", "double")
	if narrow == d.Type.To || o.is(narrow, "boolean") || o.is(d.From-1, "(") && len(d.Declarators) > 1 {
		return
	}
	kept := o.textOf(spanOf(d.Type))
	wide := strings.TrimSpace(o.textOf(span{d.Type.From, narrow}) + " int")
	if o.is(narrow+1, "[") {
		wide += o.textOf(span{narrow + 1, d.Type.To})
	}
	text := wide + " " + o.textOf(spanOf(d.Declarators[index].Span))
	if o.language == java {
		text = strings.Replace(text, "new "+o.at(narrow).text, "new int", 1)
	}
	if index > 0 {
		text = o.textOf(span{d.From, d.Declarators[index-1].To}) + "; " + text
	}
	if index+1 < len(d.Declarators) {
		text += "; " + kept + " " + o.textOf(span{d.Declarators[index+1].From, d.To})
	}
	weight := seldom
	if o.isCountedWith(d.Declarators[index].Name) {
		weight = 2 * common
	}
	o.declareEdit(capacity, weight, o.replace(spanOf(d.Span), text), d.Declarators[index].NameAt)
}

// isCountedWith reports whether a variable is added to, or compared by size.
func (o outliner) isCountedWith(name string) bool {
	for i := range o.file.Tokens {
		if o.is(i, name) && (o.is(o.operand(i, len(o.tokens)).to, "++", "+=", "*=", ">", "<", "-") || o.is(i-1, "++", ">", "<")) {
			return true
		}
	}
	return false
}

// enlarge makes each dimension of an array longer, and gives a local one its zeros.
func (o outliner) enlarge(declarator syntax.Declarator, isStatic bool) {
	for _, dimension := range declarator.Dims {
		at := spanOf(dimension)
		if n, err := strconv.Atoi(o.textOf(at)); err == nil {
			o.declareEdit(capacity, seldom, o.replace(at, strconv.Itoa(n+1)), at.from)
			o.declareEdit(capacity, rare, o.replace(at, strconv.Itoa(n*10)), at.from)
		} else if at.from < at.to {
			o.declareEdit(capacity, seldom, o.replace(at, o.textOf(at)+" + 1"), at.from)
		}
	}
	if end := o.at(declarator.To - 1).to; len(declarator.Dims) > 0 && declarator.Init.IsEmpty() && !isStatic && o.language != java {
		o.declareEdit(missing, frequent, change{end, end, " = {0}"}, declarator.NameAt)
	}
}
