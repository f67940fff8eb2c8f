package edits

import (
	"regexp"
	"slices"
	"strings"
)

// The rules that change a whole test or statement.

func (p *proposer) changeWhole() {
	switch p.site.role {
	case test:
		p.changeClauses(p.site.span)
		p.addGuards()
	case statement:
		p.changeStatement()
	default:
	}
}

var (
	connectives    = []string{"&&", "||", "and", "or"}
	declaresMemset = regexp.MustCompile(`<(string\.h|cstring|memory\.h|bits/stdc\+\+\.h)>`)
)

// changeClauses negates each part of a test, and leaves each out.
func (p *proposer) changeClauses(in span) {
	parts := p.split(in, connectives...)
	for i, part := range parts {
		switch {
		case p.is(part.from, "(") && p.mates[part.from] == part.to-1 && part.to > part.from+2:
			p.changeClauses(p.inside(part.from))
			fallthrough
		case p.operand(part.from, part.to) == part:
			p.offer(condition, common, part, p.spell("not ", "!")+p.textOf(part))
		case p.language == python && p.find(part, "in") < part.to && !p.holds(part, "not"):
			keyword := p.find(part, "in")
			p.offer(condition, common, span{keyword, keyword + 1}, "not in")
		}
		if i > 0 {
			p.offerChange(condition, seldom, change{p.tokens[parts[i-1].to-1].to, p.tokens[part.to-1].to, ""})
		} else if len(parts) > 1 {
			p.offerChange(condition, seldom, change{p.tokens[part.from].from, p.tokens[parts[1].from].from, ""})
		}
	}
}

// addGuards puts before a test what may be missing from it: that a cell is not empty, that an index
// is within bounds, or that a flag is not set.
func (p *proposer) addGuards() {
	at := p.site.span
	guard := func(weight float64, holds, fails string) {
		text := p.textOf(at)
		if p.find(at, "||", "or") < at.to {
			p.offer(condition, weight, at, fails+p.spell(" or ", " || ")+text)
			text = "(" + text + ")"
		} else {
			p.offer(condition, weight/4, at, fails+p.spell(" or ", " || ")+text)
		}
		p.offer(condition, weight, at, holds+p.spell(" and ", " && ")+text)
	}
	for _, part := range p.split(at, connectives...) {
		if sides := p.split(part, "=="); len(sides) == 2 && p.at(sides[1].from).kind == word {
			for _, side := range sides {
				guard(0.3, p.textOf(side)+" != 0", p.textOf(side)+" == 0")
			}
		}
	}
	for i := at.from; i < at.to; i++ {
		if !p.is(i, "[") || p.at(i+1).kind != word || p.holds(p.inside(i), ":", "for", "++", "--") {
			continue
		}
		index := p.textOf(p.inside(i))
		guard(seldom, index+" >= 0", index+" < 0")
		for _, limit := range p.limits(i) {
			guard(rare*2, index+" < "+limit, index+" >= "+limit)
		}
	}
	for _, flag := range p.neighbours(at.from, truth, 2) {
		guard(seldom, p.spell("not ", "!")+flag.name, flag.name)
		guard(rare, flag.name, p.spell("not ", "!")+flag.name)
	}
}

// limits lists what the index in the bracket at i might have to stay below.
func (p *proposer) limits(open int) (found []string) {
	if p.language == python && p.at(open-1).kind == word && !p.is(open-2, ".") {
		found = append(found, "len("+p.at(open-1).text+")")
	}
	return append(found, p.bounds[:min(len(p.bounds), 3)]...)
}

func (p *proposer) changeStatement() {
	at := p.site.span
	switch keyword := p.at(at.from).text; {
	case keyword == "break":
		p.offer(flow, common, at, "continue")
	case keyword == "continue" || keyword == "return" && at.to == at.from+1 && p.site.inLoop:
		p.offer(flow, common, at, "break")
		p.offer(flow, frequent, at, "continue")
	}
	if equals := p.find(at, "="); equals < at.to && equals == at.from+1 && p.sortOf(at.from) == whole {
		p.offer(operator, rare*2, at, p.stepped(p.at(at.from).text, "+"))
		p.offer(operator, rare*2, at, p.stepped(p.at(at.from).text, "-"))
	}
	if p.language != java || !p.is(at.from, "return", "throw") || at.to == at.from+1 {
		p.keep("", &variant{
			changes: []change{p.deletion()}, line: p.lineAt(p.tokens[at.from].from), kind: surplus, weight: 0.15,
			motive: p.twins.shapes[p.site.id],
		})
	}
	if p.language == python && p.startsLine(at.from) {
		p.moveSideways()
	}
}

func (p *proposer) sortOf(i int) string {
	if v := p.site.lookUp(p.at(i).text); v != nil {
		return v.sort
	}
	return ""
}

func (s *Source) stepped(counter, sign string) string {
	return counter + s.spell(" "+sign+"= 1", sign+sign)
}

// deletion takes the statement's line too, if nothing else is on it.
func (p *proposer) deletion() change {
	c := p.replace(p.site.span, "")
	if p.is(p.site.to, ";") {
		c.to = p.tokens[p.site.to].to
	}
	switch {
	case p.site.isBody:
		c.text = p.spell("pass", "{}")
	case p.startsLine(p.site.from) && strings.TrimSpace(p.text[c.to:p.lineEnd(c.to)]) == "":
		c.from, c.to = p.lineStart(c.from), p.lineEnd(c.to)
	}
	return c
}

// moveSideways moves a statement of Python into the block above it, or out of its own.
func (p *proposer) moveSideways() {
	first := p.tokens[p.site.from]
	for _, other := range p.sites {
		if other.closes && (other.from == p.site.from || other.from == p.site.to && !p.site.isBody) {
			if indent := p.indentOf(other.anchor); indent != p.indentOf(p.site.from) {
				p.keep(strings.Repeat(">", len(indent)+1), &variant{
					changes: []change{{p.lineStart(first.from), first.from, indent}}, line: p.lineAt(first.from), kind: flow, weight: 0.4,
					motive: p.twins.shapes[p.site.id] + indent,
				})
			}
		}
	}
}

// changeRepeat makes a loop of an if, or an if of a loop.
func (p *proposer) changeRepeat() {
	other, weight := "while", frequent
	switch p.at(p.site.from).text {
	case "while":
		other, weight = "if", seldom
	case "elif":
		other, weight = "if", seldom
	}
	others := []string{other}
	if p.language == python && other == "while" {
		others = append(others, "elif")
	}
	for _, other := range others {
		c := p.replace(span{p.site.from, p.site.from + 1}, other)
		p.keep(other, &variant{changes: []change{c}, line: p.lineAt(c.from), kind: flow, weight: weight, motive: p.twins.shapes[p.site.id] + other})
		weight = seldom
	}
}

// fillGap proposes the statements that may be missing between two others.
func (p *proposer) fillGap() {
	g := p.site
	if g.opens && !g.inBranch || g.leads || g.closes && g.inLoop && !g.inBranch {
		p.addResets()
	}
	if g.inLoop && (g.closes || g.after != nil && p.is(g.after.from, jumps...)) {
		p.addEndings()
	}
	for _, text := range p.twins.fillers(g) {
		p.insert(0.6, text)
	}
}

func (p *proposer) addResets() {
	const mostOfASort = 6
	var sorts []string
	for _, v := range p.site.scope {
		sorts = append(sorts, v.sort)
	}
	for _, sort := range slices.Compact(slices.Sorted(slices.Values(sorts))) {
		for _, v := range p.neighbours(p.site.from-1, sort, mostOfASort) {
			if !v.isConstant && !slices.Contains(p.site.counters, v.name) {
				p.reset(v)
			}
		}
	}
}

func (p *proposer) reset(v *variable) {
	weight, first := 0.15, p.textOf(v.first)
	if !p.site.opens && !p.site.leads {
		weight = rare
	}
	switch isArray := strings.HasSuffix(v.sort, "[]"); {
	case v.sort == whole || v.sort == truth:
		if v.first.to-v.first.from <= 2 && first != "" {
			p.insert(weight, v.name+" = "+first)
		}
		p.insert(weight*0.9, v.name+" = "+p.nothing(v.sort))
	case p.language == python || p.language == java && p.is(v.first.from, "new"):
		if first != "" && !p.holds(v.first, "input", "stdin", "Scanner", "BufferedReader") {
			p.insert(weight, v.name+" = "+first)
		}
	case isArray && p.language != java && !strings.Contains(v.sort, "<"):
		p.insert(weight, "memset("+v.name+", 0, sizeof("+v.name+"))")
	case strings.Contains(v.sort, "<") && p.language == cpp:
		p.insert(weight, v.name+".clear()")
	}
}

// nothing is the zero of a sort, and something its opposite.
func (s *Source) nothing(sort string) string {
	if strings.HasPrefix(sort, truth) {
		return s.spell("False", "false")
	}
	return "0"
}

func (s *Source) something(sort string) string {
	return map[string]string{"False": "True", "false": "true", "0": "1"}[s.nothing(sort)]
}

// addEndings proposes what a block in a loop may fail to do last: leave, step on, set a flag, or
// empty the cell that it has used.
func (p *proposer) addEndings() {
	g := p.site
	if g.closes && g.inBranch {
		p.insert(0.3, "break")
		p.insert(rare*2, "continue")
	}
	for _, v := range p.neighbours(g.from, whole, 4) {
		if v.isConstant {
			continue
		}
		p.insert(rare, v.name+" = 1")
		p.insert(0.15, p.stepped(v.name, "+"))
		p.insert(rare*2, p.stepped(v.name, "-"))
		p.insert(rare, v.name+" = 0")
	}
	for _, v := range p.neighbours(g.from, truth, 2) {
		p.insert(seldom, v.name+" = "+p.something(truth))
		p.insert(seldom, v.name+" = "+p.nothing(truth))
	}
	used := []span{g.guard}
	if g.before != nil {
		used = append(used, g.before.span)
	}
	for _, in := range used {
		for i := in.from; i < in.to; i++ {
			if cell := p.operand(i, in.to); p.sortOf(i) != "" && p.is(cell.to-1, "]") && !p.holds(cell, "++", "--", ":") {
				p.insert(seldom, p.textOf(cell)+" = "+p.nothing(p.sortOf(i)))
				p.insert(rare*2, p.textOf(cell)+" = "+p.something(p.sortOf(i)))
			}
		}
	}
}

// insert gives a new statement a line of its own, if its neighbours have theirs.
func (p *proposer) insert(weight float64, text string) {
	g, written := p.site, text+p.spell("", ";")
	previous := p.at(g.from - 1)
	c, line := change{previous.to, previous.to, " " + written}, p.lineAt(previous.from)
	if p.language == python || p.startsLine(g.from) && p.startsLine(g.anchor) {
		at := p.lineEnd(previous.to)
		if !g.closes || p.language != python {
			at = p.lineStart(p.tokens[g.from].from)
		}
		if c = (change{at, at, p.indentOf(g.anchor) + written + p.newline()}); at > 0 && p.text[at-1] != '\n' {
			c.text = p.newline() + c.text
		}
	}
	if !g.closes {
		line = p.lineAt(p.tokens[g.from].from)
	}
	changes := []change{c}
	if strings.HasPrefix(text, "memset(") && !declaresMemset.MatchString(p.text) {
		changes = append(changes, change{0, 0, "#include <string.h>" + p.newline()})
	}
	motive := p.shapeOf(text)
	if g.before != nil {
		motive += "\n" + p.twins.shapes[g.before.id]
	}
	p.keep(text, &variant{changes: changes, added: text, line: line, kind: missing, weight: weight, motive: motive})
}
