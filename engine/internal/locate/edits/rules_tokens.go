package edits

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The rules that change one token, or one operand.

// The weights of the rules.
const (
	common   = 1
	frequent = 0.5
	seldom   = 0.2
	rare     = 0.05
)

// confusions lists what a token is written for: first commonly, then seldom.
var confusions = map[string][2]string{
	"<": {"<= >", ">= == !="}, "<=": {"< >=", "> == !="}, ">": {">= <", "<= == !="}, ">=": {"> <=", "< == !="},
	"==": {"!=", "< <= > >="}, "!=": {"==", "< <= > >="},
	"+": {"-", "*"}, "-": {"+", "*"}, "*": {"+", "/ -"}, "/": {"% *", "+ -"}, "%": {"/", "* -"},
	"**": {"*", ""}, "//": {"% *", "+ -"}, "^": {"*", "& |"}, "&": {"|", "^"}, "|": {"&", "^"}, "<<": {">>", "*"}, ">>": {"<<", "/"},
	"++": {"--", ""}, "--": {"++", ""}, "&&": {"||", ""}, "||": {"&&", ""}, "and": {"or", ""}, "or": {"and", ""},
	"+=": {"-= =", "*="}, "-=": {"+= =", ""}, "*=": {"+= =", "/= -="}, "/=": {"*=", "%= ="}, "//=": {"*=", "%= ="},
	"**=": {"*=", ""}, "<<=": {">>=", "*="}, ">>=": {"<<=", ""}, "|=": {"&=", "="}, "&=": {"|=", "="}, "=": {"+=", "-= *="},
	"true": {"false", ""}, "false": {"true", ""}, "True": {"False", ""}, "False": {"True", ""},
	"min": {"max", ""}, "max": {"min", ""}, "any": {"all", ""}, "all": {"any", ""}, "is": {"==", ""},
	"first": {"second", ""}, "second": {"first", ""}, "front": {"back", ""}, "back": {"front", ""},
	"remove": {"pop", ""}, "append": {"", "extend"}, "extend": {"append", ""}, "reversed": {"", "list"},
}

var (
	comparisons = []string{"<", "<=", ">", ">=", "==", "!="}
	assignments = []string{"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "<<=", ">>=", "**="}
	// loose are the tokens that bind less tightly than a sum.
	loose = slices.Concat(comparisons, assignments, strings.Fields("[ ] ( ) { } , ; : ? && || and or if else for return"))
	// keywords end no operand, though they are words.
	keywords     = strings.Fields("return and or not in is if else for while new case sizeof lambda yield del")
	streamStarts = []string{"cout", "cin", "cerr", "endl"}
	lengths      = []string{"len", "size", "length", "strlen"}
	formatField  = regexp.MustCompile(`\{([^{}:!]+)[^{}]*\}`)
)

func (p *proposer) changeTokens() {
	for i := p.site.from; i < p.site.to; i++ {
		p.confuse(i)
		switch t := p.tokens[i]; {
		case t.kind == digits:
			p.changeNumber(i)
		case t.kind == quoted:
			p.changeLiteral(i)
		case p.is(i, "!", "not") || p.is(i, "-") && !p.endsOperand(i-1):
			p.offerChange(operator, common, change{t.from, p.at(i + 1).from, ""})
		case t.kind == word:
			p.changeName(i)
			p.shift(i)
		case p.is(i, "(", "[", "{") && p.mates[i] < p.site.to:
			p.reorder(i)
		}
	}
}

func (s *Source) endsOperand(i int) bool {
	return s.is(i, ")", "]", "++", "--") || s.at(i).kind != mark && !s.is(i, keywords...)
}

func (p *proposer) confuse(i int) {
	t, kind := p.tokens[i], operator
	switch {
	case t.kind == mark && !p.is(i, "++", "--") && (i == p.site.from || !p.endsOperand(i-1)):
		return
	case p.is(i, "<<", ">>") && p.holds(p.site.span, streamStarts...), p.isTypeBracket(i), p.joinsText(i):
		return
	case p.is(i, "=") && p.is(i+1, "0") && i+2 == p.site.to && p.site.role == statement:
		return // to add 0 is a strange way to leave a statement out
	case p.is(i, "=") && p.site.role == test:
		p.offer(comparison, 2*common, span{i, i + 1}, "==")
	case p.is(i, "==") && p.site.role == statement && p.find(p.site.span, "==", "=", "return") == i:
		p.offer(operator, 2*common, span{i, i + 1}, "=")
	case p.is(i, comparisons...):
		kind = comparison
	case p.is(i, "/") && p.language == python:
		p.offer(operator, common, span{i, i + 1}, "//")
	case p.is(i, "remove") && p.is(i+1, "(") && p.is(p.mates[i+1]-1, "]") && p.language == python:
		p.offer(name, common, span{i, p.mates[i+1] + 1}, "pop("+p.textOf(p.inside(p.mates[p.mates[i+1]-1]))+")")
	case t.kind == word && !p.is(i, "and", "or"):
		kind = name
	}
	for rank, weight := range []float64{common, seldom} {
		for other := range strings.FieldsSeq(confusions[t.text][rank]) {
			if other == "/" {
				other = p.spell("//", "/")
			}
			p.offer(kind, weight, span{i, i + 1}, other)
		}
	}
}

// joinsText reports whether a + stands in a sum that has a string in it.
func (p *proposer) joinsText(plus int) bool {
	if !p.is(plus, "+") {
		return false
	}
	from := plus
	for from > p.site.from && (!p.is(from-1, loose...) || p.is(from-1, ")", "]")) {
		from = min(from-1, p.mates[from-1])
	}
	for i := from; i < p.site.to && (!p.is(i, loose...) || p.is(i, "(", "[")); i = max(i, p.mates[i]) + 1 {
		if strings.HasPrefix(p.tokens[i].text, `"`) {
			return true
		}
	}
	return false
}

// isTypeBracket tells the angle brackets of vector<int>(4) from comparisons.
func (s *Source) isTypeBracket(i int) bool {
	types := strings.Fields("int char bool long Integer Character String string vector pair < >")
	return s.language != python && (s.is(i, "<") && s.is(i+1, types...) || s.is(i, ">", ">>") && s.is(i-1, types...))
}

func (p *proposer) changeNumber(i int) {
	n, err := strconv.Atoi(p.tokens[i].text)
	if err != nil {
		return
	}
	at := span{i, i + 1}
	switch signed := p.is(i-1, "+", "-") && i > p.site.from; {
	case signed && !p.endsOperand(i-2):
		at.from, n = i-1, n*map[string]int{"+": 1, "-": -1}[p.tokens[i-1].text]
	case signed && i-1 > p.site.from && (i+1 == p.site.to || p.is(i+1, loose...) || p.is(i+1, "+", "-")):
		p.offerChange(number, common/float64(max(n, 1)), change{p.tokens[i-2].to, p.tokens[i].to, ""})
	}
	isFiller := p.isAmongEquals(i)
	offer := func(weight float64, other int) {
		if isFiller {
			weight *= seldom
		}
		if other >= 0 || !p.is(at.from-1, "+", "-") {
			p.offer(number, weight, at, strconv.Itoa(other))
		}
	}
	offer(common*0.9, n+1)
	offer(common*0.9, n-1)
	offer(frequent, -n)
	for _, other := range []int{0, 1, n + 2, n - 2, n / 2, n * 2, n * 10} {
		offer(rare*2, other)
	}
	for rank, other := range p.numbers {
		p.offer(number, seldom/float64(1+rank/3), at, other)
	}
	for rank, v := range p.neighbours(i, whole, 8) {
		p.offer(name, rare*2/float64(1+rank/4), at, v.name)
	}
}

// isAmongEquals tells a number of a list such as [0, 0, 0, 0], which is hard to get wrong.
func (p *proposer) isAmongEquals(i int) bool {
	const shortest = 3
	open := i - 1
	for p.is(open, ",") && p.is(open-1, p.at(i).text) {
		open -= 2
	}
	if !p.is(open, "[", "{") {
		return false
	}
	items := p.split(p.inside(open), ",")
	return len(items) >= shortest && !slices.ContainsFunc(items, func(item span) bool { return p.textOf(item) != p.at(i).text })
}

func (p *proposer) changeLiteral(i int) {
	t := p.tokens[i]
	if p.language == python && strings.ContainsAny(t.text[:1], "fF") {
		p.changeFormatted(t)
		return
	}
	if !slices.Contains(p.literals, t.text) && len(t.text) > len(`'\n'`) {
		return
	}
	others := p.literals
	if len(t.text) == len(`'a'`) {
		others = append(slices.Clip(others), strings.ToUpper(t.text), strings.ToLower(t.text))
	}
	for _, other := range others {
		if other[0] == t.text[0] || p.language == python {
			p.offer(number, frequent, span{i, i + 1}, other)
		}
	}
	if digit := t.text[1 : len(t.text)-1]; len(digit) == 1 && "0" <= digit && digit <= "9" {
		p.offer(number, frequent, span{i, i + 1}, digit)
	}
}

// changeFormatted edits the expressions within an f-string.
func (p *proposer) changeFormatted(t token) {
	for _, field := range formatField.FindAllStringSubmatchIndex(t.text, -1) {
		from, to := t.from+field[2], t.from+field[3]
		p.offerChange(number, frequent, change{to, to, " + 1"})
		p.offerChange(number, frequent, change{to, to, " - 1"})
		for _, part := range p.scan(p.text[from:to]) {
			text := part.Text
			others := strings.Fields(confusions[text][0])
			if n, err := strconv.Atoi(text); err == nil {
				others = []string{strconv.Itoa(n + 1), strconv.Itoa(n - 1)}
			} else if v := p.site.lookUp(text); v != nil {
				for _, other := range p.neighbours(p.site.from, v.sort, mostNeighbours) {
					others = append(others, other.name)
				}
			}
			for _, other := range others {
				p.offerChange(name, frequent, change{from + part.Start, from + part.End, other})
			}
		}
	}
}

const mostNeighbours = 12

// neighbours lists the variables of a sort that are in scope, those used nearest to a token first.
func (p *proposer) neighbours(i int, sort string, most int) (found []*variable) {
	distance := map[*variable]int{}
	for _, v := range p.site.scope {
		if v.sort != sort || v.name == p.at(i).text || p.site.lookUp(v.name) != v {
			continue
		}
		d := 0
		for d < len(p.tokens) && !p.is(i-d, v.name) && !p.is(i+d/2, v.name) {
			d++
		}
		found, distance[v] = append(found, v), d
	}
	slices.SortStableFunc(found, func(a, b *variable) int { return cmp.Compare(distance[a], distance[b]) })
	return found[:min(len(found), most)]
}

func (p *proposer) changeName(i int) {
	at, text := span{i, i + 1}, p.tokens[i].text
	if count, isOwn := p.functions[text]; isOwn && p.is(i+1, "(") {
		for _, other := range p.sortedFunctions() {
			if p.functions[other] == count && other != "main" {
				p.offer(name, frequent, at, other)
			}
		}
		return
	}
	if p.is(i-1, ".", "->") {
		for _, other := range p.fields {
			if slices.Contains(p.fields, text) && text != "length" && other != "length" {
				p.offer(name, frequent, at, other)
			}
		}
		return
	}
	v := p.site.lookUp(text)
	if v == nil || p.is(i+1, "(") {
		return
	}
	for rank, other := range p.neighbours(i, v.sort, mostNeighbours) {
		if !other.isConstant || !p.isAssigned(at) {
			p.offer(name, 0.8/float64(1+rank/2), at, other.name)
		}
	}
	// Python's sorts are guesses, and C turns much into a number without a word.
	isPlain := !p.is(i+1, "[", ".", "->") && p.language != java && (p.language != cpp || v.sort == truth || v.sort == "char")
	if isPlain || p.language == python {
		for _, sort := range []string{whole, truth, "char", "[]"} {
			for _, other := range p.neighbours(i, sort, 4) {
				p.offer(name, rare, at, other.name)
			}
		}
	}
	if v.sort == whole && !p.isAssigned(at) {
		for _, constant := range []string{"0", "1", "2"} {
			p.offer(number, rare, at, constant)
		}
	}
}

func (s *Source) isAssigned(at span) bool {
	return s.is(at.to, assignments...) || s.is(at.to, "++", "--") || s.is(at.from-1, "++", "--", "&", ">>", "for")
}

// operand is the name at i with the indices, fields and arguments that follow it.
func (s *Source) operand(i, limit int) span {
	end := i + 1
	for end < limit {
		switch {
		case s.is(end, "[", "("):
			end = s.mates[end] + 1
		case s.is(end, ".", "->", "::"):
			end += 2
		default:
			return span{i, end}
		}
	}
	return span{i, min(end, limit)}
}

// shift adds to a number the "+ 1" that may have been forgotten, and the like.
func (p *proposer) shift(i int) {
	at, v := p.operand(i, p.site.to), p.site.lookUp(p.tokens[i].text)
	isPlain := v != nil && v.sort == whole && at.to == i+1
	isElement := v != nil && p.is(at.to-1, "]") && (p.language == python || v.sort == whole+strings.Repeat("[]", len(p.indices(at))))
	isLength := p.is(i, lengths...) || p.is(at.to-1, lengths...) || p.is(at.to-3, lengths...)
	if p.is(i-1, ".", "->", "::") || p.isAssigned(at) || !isPlain && !isElement && !isLength {
		return
	}
	text, weight := p.textOf(at), frequent
	if isElement {
		weight = rare
	}
	if p.language != python && (p.joinsText(i-1) || p.joinsText(at.to)) {
		p.offer(number, weight, at, "("+text+p.spaced("+")+"1)")
		p.offer(number, weight, at, "("+text+p.spaced("-")+"1)")
	} else if i == p.site.from || p.is(i-1, loose...) || p.is(i-1, "+", "-", "<<") {
		if at.to == p.site.to || p.is(at.to, loose...) || p.is(at.to, "+", "-", "<<") {
			p.offer(number, weight, at, text+p.spaced("+")+"1")
			p.offer(number, weight, at, text+p.spaced("-")+"1")
		}
	}
	if p.is(i-1, "=", "(") && (at.to == p.site.to || p.is(at.to, ")")) {
		p.offer(operator, rare*2, at, text+p.spaced("*")+"2")
		p.offer(operator, rare, at, "-"+text)
	}
}

// spaced writes an operator as the student does.
func (p *proposer) spaced(symbol string) string {
	if p.airy {
		return " " + symbol + " "
	}
	return symbol
}

// indices lists what the square brackets of an operand hold.
func (s *Source) indices(of span) (found []span) {
	for i := s.find(of, "["); i < of.to; i = s.find(span{s.mates[i] + 1, of.to}, "[") {
		found = append(found, s.inside(i))
	}
	return found
}

// reorder swaps two indices, or two neighbours in a list of arguments.
func (p *proposer) reorder(open int) {
	parts := p.split(p.inside(open), ",")
	if next := p.mates[open] + 1; p.is(open, "[") && p.is(next, "[") && next < p.site.to && len(parts) == 1 {
		parts = append(parts, p.inside(next))
	}
	for i := 1; i < len(parts); i++ {
		a, b := parts[i-1], parts[i]
		if b.from < b.to && (p.at(a.from).kind == quoted) == (p.at(b.from).kind == quoted) {
			between := p.text[p.tokens[a.to-1].to:p.tokens[b.from].from]
			p.offer(order, 0.8, span{a.from, b.to}, p.textOf(b)+between+p.textOf(a))
		}
	}
}
