package edits

import (
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine/internal/syntax"
	"gridstep/engine/internal/toolchain"
)

// mostTokens bounds the work on a text that is no beginner's solution.
const mostTokens = 10_000

type language uint8

const (
	plainC language = iota + 1
	cpp
	java
	python
)

var syntaxOf = map[language]syntax.Language{plainC: syntax.C, cpp: syntax.CPP, java: syntax.Java, python: syntax.Python}

func languageOf(path string) language {
	if toolchain.IsCPP(path) {
		return cpp
	}
	return map[string]language{".c": plainC, ".java": java, ".py": python}[strings.ToLower(filepath.Ext(path))]
}

// Supports reports whether a file is a source that edits can be tried on.
func Supports(path string) bool { return languageOf(path) != 0 }

type tokenKind uint8

const (
	mark tokenKind = iota
	word
	digits
	quoted
)

type token struct {
	kind     tokenKind
	text     string
	from, to int
}

// span is the tokens from..to, without the last.
type span struct{ from, to int }

// role says how a site is switched at run time.
type role uint8

const (
	test      role = iota // a condition
	value                 // an expression whose value is used
	step                  // an expression in the head of a for loop
	statement             // a simple statement, without its semicolon
	repeat                // the keyword of an if that might be a loop, or of a loop that might be an if
	gap                   // a place between two statements
	fixed                 // what only a build of its own can change
)

// site is a place that an edit may change.
type site struct {
	span
	setting
	id   int
	role role
	// before and after are the simple statements beside a gap, if they are simple.
	before, after *site
	// opens and closes say that a gap is the first or the last of its block, and leads that a loop follows.
	opens, closes, leads bool
	// anchor is the first token of a statement in the gap's block, whose indent a new one takes.
	anchor int
}

// setting is what surrounds a site.
type setting struct {
	scope    []*variable // the innermost last
	counters []string    // of the loops around it, the innermost last
	function int         // the first token of the function
	inLoop   bool
	guard    span // the test of the innermost if or loop
	inBranch bool // that is an if
	isBody   bool // it is the whole body of an if or a loop, and cannot just be left out
}

type variable struct {
	name string
	// sort is equal for variables that can stand for each other.
	sort       string
	isConstant bool
	first      span // the value that it is declared with, if any
}

// The sorts that rules ask for. Any other is a type's name, with [] for each dimension.
const whole, truth = "whole", "truth"

// Source is a student's program, cut into sites.
type Source struct {
	path, text string
	language   language
	tokens     []token
	mates      []int // for a bracket, the index of its other half
	sites      []*site
	functions  map[string]int // the program's own, with their numbers of parameters
	// declared holds the edits of types and sizes, which the outline finds on its way.
	declared []*variant
	// primed gives Java's local variables a first value, or it would refuse most edits near them.
	primed []change
}

// Read outlines a source. It is false for a language or a text that it cannot make out.
func Read(path, text string) (*Source, bool) {
	s := &Source{path: path, text: text, language: languageOf(path), functions: map[string]int{}}
	switch s.language {
	case python:
		return s, s.outlinePython()
	case plainC, cpp, java:
		return s, s.outlineBraces()
	}
	return nil, false
}

// IsSlowToStart reports whether a run of the program begins by starting Python or Java.
func (s *Source) IsSlowToStart() bool { return s.language == python || s.language == java }

// IsJava reports whether it is, and so runs quickly once it has started.
func (s *Source) IsJava() bool { return s.language == java }

var tokenKinds = map[syntax.TokenKind]tokenKind{syntax.Word: word, syntax.Number: digits, syntax.String: quoted, syntax.Char: quoted}

func (s *Source) addTokens(tokens ...syntax.Token) {
	for _, t := range tokens {
		s.tokens = append(s.tokens, token{tokenKinds[t.Kind], t.Text, t.Start, t.End})
	}
}

// scan cuts up a piece of code in the source's language.
func (s *Source) scan(text string) []syntax.Token { return syntax.Scan(text, syntaxOf[s.language]) }

func (s *Source) addSite(r role, at span, around setting) *site {
	around.scope, around.counters = slices.Clip(around.scope), slices.Clip(around.counters)
	added := &site{span: at, setting: around, id: len(s.sites), role: r}
	s.sites = append(s.sites, added)
	return added
}

// matchBrackets fills in mates, and reports whether every bracket has one.
func (s *Source) matchBrackets() bool {
	s.mates = make([]int, len(s.tokens))
	var open []int
	for i := range s.tokens {
		switch s.mates[i] = i; {
		case s.is(i, "(", "[", "{"):
			open = append(open, i)
		case !s.is(i, ")", "]", "}"):
		case len(open) == 0:
			return false
		default:
			last := open[len(open)-1]
			s.mates[i], s.mates[last], open = last, i, open[:len(open)-1]
		}
	}
	return len(open) == 0
}

// at is the zero token outside the source.
func (s *Source) at(i int) token {
	if i < 0 || i >= len(s.tokens) {
		return token{}
	}
	return s.tokens[i]
}

func (s *Source) is(i int, texts ...string) bool { return slices.Contains(texts, s.at(i).text) }

// find returns the first of some texts outside all brackets, or else the end of the span.
func (s *Source) find(in span, texts ...string) int {
	for i := in.from; i < in.to; i = max(i, s.mates[i]) + 1 {
		if s.is(i, texts...) {
			return i
		}
	}
	return in.to
}

// holds reports whether one of some texts is anywhere in a span.
func (s *Source) holds(in span, texts ...string) bool {
	return slices.ContainsFunc(s.tokens[in.from:in.to], func(t token) bool { return slices.Contains(texts, t.text) })
}

// split cuts a span at the texts that are outside all brackets, and leaves out empty parts.
func (s *Source) split(in span, texts ...string) (parts []span) {
	for in.from < in.to {
		end := s.find(in, texts...)
		if end > in.from {
			parts = append(parts, span{in.from, end})
		}
		in.from = end + 1
	}
	return parts
}

// inside is what the bracket at i holds.
func (s *Source) inside(i int) span { return span{i + 1, s.mates[i]} }

func (s *Source) textOf(in span) string {
	if in.from >= in.to {
		return ""
	}
	return s.text[s.tokens[in.from].from:s.tokens[in.to-1].to]
}

func (s *Source) replace(in span, text string) change {
	return change{s.tokens[in.from].from, s.tokens[in.to-1].to, text}
}

func (s *Source) lineAt(offset int) int { return 1 + strings.Count(s.text[:offset], "\n") }

func (s *Source) lineStart(offset int) int { return strings.LastIndexByte(s.text[:offset], '\n') + 1 }

// lineEnd is the start of the next line.
func (s *Source) lineEnd(offset int) int {
	if i := strings.IndexByte(s.text[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(s.text)
}

func (s *Source) startsLine(i int) bool {
	return strings.TrimSpace(s.text[s.lineStart(s.tokens[i].from):s.tokens[i].from]) == ""
}

func (s *Source) indentOf(i int) string {
	line := s.text[s.lineStart(s.tokens[i].from):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func (s *Source) newline() string {
	if strings.Contains(s.text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// spell chooses between the words of Python and those of the other languages.
func (s *Source) spell(inPython, otherwise string) string {
	if s.language == python {
		return inPython
	}
	return otherwise
}

func (around setting) lookUp(name string) *variable {
	for _, v := range slices.Backward(around.scope) {
		if v.name == name {
			return v
		}
	}
	return nil
}
