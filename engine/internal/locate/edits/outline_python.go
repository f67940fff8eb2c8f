package edits

import (
	"slices"

	"gridstep/engine/internal/syntax"
)

var pythonHeads = []string{"if", "elif", "else", "while", "for", "def", "class", "try", "except", "finally", "with"}

// clause is a simple statement of Python, or a head with its block.
type clause struct {
	span
	block []clause
}

// scanPython returns the logical lines.
func (s *Source) scanPython() (lines []span) {
	depth, start := 0, 0
	for _, t := range append(syntax.Scan(s.text, syntax.Python), syntax.Token{Text: "\n"}) {
		switch t.Text {
		case "\n":
			if depth <= 0 && start < len(s.tokens) {
				lines, start = append(lines, span{start, len(s.tokens)}), len(s.tokens)
			}
			continue
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		s.addTokens(t)
	}
	return lines
}

func (s *Source) outlinePython() bool {
	lines := s.scanPython()
	if len(s.tokens) > mostTokens || !s.matchBrackets() {
		return false
	}
	module := s.nest(lines)
	s.pythonBlock(module, setting{scope: s.assignedIn(module)})
	return true
}

// nest makes a tree of lines by their indents.
func (s *Source) nest(lines []span) (block []clause) {
	for len(lines) > 0 {
		line, end := lines[0], 1
		for end < len(lines) && len(s.indentOf(lines[end].from)) > len(s.indentOf(line.from)) {
			end++
		}
		if colon := s.find(line, ":"); colon < line.to && (end > 1 || s.is(line.from, pythonHeads...)) {
			block = append(block, clause{span{line.from, colon}, append(s.simple(span{colon + 1, line.to}), s.nest(lines[1:end])...)})
		} else {
			block = append(block, s.simple(line)...)
		}
		lines = lines[end:]
	}
	return block
}

func (s *Source) simple(line span) (block []clause) {
	for _, part := range s.split(line, ";") {
		block = append(block, clause{span: part})
	}
	return block
}

func (c clause) end() int {
	if len(c.block) == 0 {
		return c.to
	}
	return c.block[len(c.block)-1].end()
}

func (s *Source) pythonBlock(block []clause, around setting) {
	around.isBody = len(block) == 1
	var before *site
	for i, c := range block {
		var opening *site
		if s.startsLine(c.from) && !s.is(c.from, "elif", "else", "except", "finally", "def", "class", "import", "from", "global", "@") {
			opening = s.addSite(gap, span{c.from, c.from}, around)
			opening.before, opening.opens, opening.leads, opening.anchor = before, i == 0, s.is(c.from, "for", "while"), c.from
		}
		before = s.pythonClause(c, around)
		if opening != nil {
			opening.after = before
		}
	}
	if last := len(block) - 1; last >= 0 && s.startsLine(block[0].from) && !s.is(block[last].from, jumps...) {
		closing := s.addSite(gap, span{block[last].end(), block[last].end()}, around)
		closing.before, closing.closes, closing.anchor = before, true, block[0].from
	}
}

// pythonClause returns the site of a simple statement.
func (s *Source) pythonClause(c clause, around setting) *site {
	rest := span{c.from + 1, c.to}
	switch keyword := s.at(c.from).text; {
	case slices.Contains([]string{"import", "from", "global", "nonlocal", "pass", "@"}, keyword), s.at(c.from).kind == quoted:
	case len(c.block) == 0:
		return s.addSite(statement, c.span, s.withBound(c.span, around))
	case keyword == "def" && s.is(c.from+2, "("):
		parameters := s.split(s.inside(c.from+2), ",")
		s.functions[s.at(c.from+1).text] = len(parameters)
		around = setting{scope: slices.Clip(around.scope)}
		for _, parameter := range parameters {
			around.scope = s.declarePython(around.scope, span{parameter.from, parameter.from + 1}, span{})
		}
		around.scope = append(around.scope, s.assignedIn(c.block)...)
	case keyword == "for":
		if in := s.find(rest, "in"); in+1 < c.to {
			s.addSite(value, span{in + 1, c.to}, s.withBound(rest, around))
		}
		around.counters = append(slices.Clip(around.counters), s.at(rest.from).text)
		around.inLoop, around.inBranch, around.guard = true, false, span{}
	case slices.Contains([]string{"if", "elif", "while"}, keyword) && rest.from < rest.to:
		s.addSite(test, rest, s.withBound(rest, around))
		s.addSite(repeat, c.span, around)
		around.guard, around.inBranch, around.inLoop = rest, keyword != "while", around.inLoop || keyword == "while"
	case keyword == "else":
		around.inBranch = true
	}
	s.pythonBlock(c.block, around)
	return nil
}

// withBound adds the counters of the comprehensions in a span.
func (s *Source) withBound(in span, around setting) setting {
	for i := in.from; i < in.to; i++ {
		if s.is(i, "for") {
			around.scope = s.declarePython(slices.Clip(around.scope), span{i + 1, s.find(span{i, in.to}, "in")}, span{})
		}
	}
	return around
}

// assignedIn lists the variables of a function or a module.
func (s *Source) assignedIn(block []clause) (scope []*variable) {
	for _, c := range block {
		switch equals := s.find(c.span, "="); {
		case s.is(c.from, "def", "class"):
			continue
		case s.is(c.from, "for"):
			scope = s.declarePython(scope, span{c.from + 1, s.find(c.span, "in")}, span{})
		case equals < c.to && !s.holds(span{c.from, s.find(c.span, ":", "=")}, "[", "."):
			target, first := span{c.from, s.find(c.span, ":", "=")}, span{equals + 1, c.to}
			if target.to > target.from+1 {
				first = span{}
			}
			scope = s.declarePython(scope, target, first)
		}
		scope = append(scope, s.assignedIn(c.block)...)
	}
	var distinct []*variable
	for _, v := range scope {
		if (setting{scope: distinct}).lookUp(v.name) == nil {
			distinct = append(distinct, v)
		}
	}
	return distinct
}

func (s *Source) declarePython(scope []*variable, names, first span) []*variable {
	for _, t := range s.tokens[names.from:names.to] {
		if t.kind == word && t.text != "_" {
			scope = append(scope, &variable{name: t.text, sort: s.pythonSort(t.text), first: first})
		}
	}
	return scope
}

// pythonSort guesses from the uses of a name whether it is a collection, a flag or a number.
func (s *Source) pythonSort(name string) string {
	for i, t := range s.tokens {
		switch assigned := s.is(i+1, "=") && !s.is(i-1, ","); {
		case t.text != name || s.is(i-1, "."):
		case s.is(i+1, "[", "."), s.is(i-1, "in") && !s.is(i+1, "("), s.is(i-2, "len") && s.is(i+1, ")"), assigned && s.is(i+2, "[", "{", "list", "set"):
			return "[]"
		case assigned && s.is(i+2, "True", "False"):
			return truth
		}
	}
	return whole
}
