package evidence

import (
	"slices"
	"strings"

	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/syntax"
)

// code is the little that the witnesses need to know of the source.
type code struct {
	language  syntax.Language
	tokens    []syntax.Token
	lines     map[int][]syntax.Token
	functions []string
}

func readCode(path, source string) code {
	language, _ := capture.LanguageOf(path)
	c := code{lines: map[int][]syntax.Token{}}
	c.language = map[string]syntax.Language{"c": syntax.C, "cpp": syntax.CPP, "java": syntax.Java, "python": syntax.Python}[language.ID]
	c.tokens = slices.DeleteFunc(syntax.Scan(source, c.language), func(t syntax.Token) bool { return t.Text == "\n" })
	for i, t := range c.tokens {
		c.lines[t.Line] = append(c.lines[t.Line], t)
		if c.language == syntax.Python && i > 0 && c.tokens[i-1].Text == "def" {
			c.functions = append(c.functions, t.Text)
		}
	}
	if c.language != syntax.Python {
		for _, f := range syntax.Parse(source, c.language).Functions {
			if !f.IsLambda {
				c.functions = append(c.functions, f.Name)
			}
		}
	}
	return c
}

func (c code) mentions(line int, word string) bool {
	return slices.ContainsFunc(c.lines[line], func(t syntax.Token) bool { return t.Text == word })
}

// firstMention is where a name is declared, as a rule, if the search begins at its function.
func (c code) firstMention(function, name string) int {
	start := max(slices.IndexFunc(c.tokens, func(t syntax.Token) bool { return t.Text == bare(function) }), 0)
	if i := slices.IndexFunc(c.tokens[start:], func(t syntax.Token) bool { return t.Text == name }); i >= 0 {
		return c.tokens[start+i].Line
	}
	return 0
}

// bare is the name of a function without that of its class.
func bare(function string) string { return function[strings.LastIndexAny(function, ".:")+1:] }

// emptyBlocks lists the lines of the heads that govern nothing.
func (c code) emptyBlocks() (lines []int) {
	for i := 2; i < len(c.tokens); i++ {
		switch head, opener, t := c.tokens[i-2], c.tokens[i-1].Text, c.tokens[i].Text; {
		case c.language == syntax.Python && opener == ":" && (t == "pass" || t == "..."),
			c.language != syntax.Python && opener == "{" && t == "}" && (head.Text == ")" || head.Text == "else"):
			lines = append(lines, head.Line)
		}
	}
	return lines
}

// alike is what stands for each other in the blocks of two directions.
var alike = map[string]string{
	"-": "", "+": "", "--": "+=", "++": "+=", "-=": "+=", ">": "<", "<=": "<", ">=": "<",
	"{": "", "}": "", "else": "", "elif": "if",
	"if": "if", "while": "while", "for": "for", "break": "break", "continue": "continue", "return": "return",
	"and": "and", "or": "or", "not": "not",
}

// shape is equal for two lines that differ only as the same work in two directions does: in names,
// numbers, signs and the order of indices.
func (c code) shape(line int) string {
	var parts []string
	for i, t := range c.lines[line] {
		part, isKnown := alike[t.Text]
		isOffset := i > 0 && (c.lines[line][i-1].Text == "-" || c.lines[line][i-1].Text == "+")
		switch {
		case isKnown:
		case t.Kind == syntax.Punct:
			part = t.Text
		case !isOffset:
			part = "v"
		}
		if part != "" {
			parts = append(parts, part)
		}
	}
	slices.Sort(parts)
	return strings.Join(parts, " ")
}
