package syntax

import (
	"slices"
	"strconv"
	"strings"
)

// mostExpanded bounds the work of one Expand, since a few macros can stand for billions of tokens.
const mostExpanded = 1 << 18

// Expand replaces each use of the source's own macros by what it stands for. Every other token stays
// on its line. It leaves the macros that depend on an #if, on themselves or on a corner of the language.
func Expand(source string, language Language) string {
	e := &expander{File: tokenized(source, language), budget: mostExpanded}
	var out strings.Builder
	copied := 0
	for i := 0; i < len(e.Tokens); {
		first := e.Tokens[i]
		e.offset, e.failed = first.Start, false
		tokens, used := e.use(e.Tokens[i:], nil)
		if i += max(used, 1); used == 0 || e.failed {
			continue
		}
		last := e.Tokens[i-1]
		if last.Line > first.Line && strings.Contains(source[first.Start:last.End], "#") {
			continue // a directive may stand among its arguments
		}
		out.WriteString(source[copied:first.Start] + " " + spell(tokens) + strings.Repeat("\n", last.Line-first.Line) + " ")
		copied = last.End
	}
	return out.String() + source[copied:]
}

type expander struct {
	*File
	offset, budget int
	failed         bool
}

// use expands the macro that begins the tokens, and says how many it took: 0 if there is none.
func (e *expander) use(tokens []Token, open []*Macro) (result []Token, used int) {
	macro := e.macroNamed(tokens[0].Text, e.offset)
	if macro == nil || macro.IsGuessed {
		return nil, 0
	}
	var args [][]Token
	if used = 1; macro.TakesArgs {
		if args, used = arguments(tokens, macro); used == 0 {
			return nil, 0
		}
	}
	if e.budget -= used + len(macro.Body); e.budget < 0 || len(open) > deepest || slices.Contains(open, macro) {
		e.failed = true
		return nil, used
	}
	return e.all(e.substitute(macro, args, open), append(slices.Clip(open), macro)), used
}

func (e *expander) all(tokens []Token, open []*Macro) []Token {
	var result []Token
	for e.budget -= len(tokens); len(tokens) > 0 && !e.failed; {
		expanded, used := e.use(tokens, open)
		if used == 0 {
			expanded, used = tokens[:1], 1
		}
		result, tokens = append(result, expanded...), tokens[used:]
	}
	return result
}

func arguments(tokens []Token, macro *Macro) (args [][]Token, used int) {
	if len(tokens) < 3 || tokens[1].Text != "(" {
		return nil, 0
	}
	from, open := 2, 0
	for i := from; i < len(tokens); i++ {
		switch text := tokens[i].Text; {
		case text == "(":
			open++
		case text == ")" && open > 0:
			open--
		case text == ")":
			return append(args, tokens[from:i]), i + 1
		case text == "," && open == 0 && slices.Index(macro.Params, "...") != len(args):
			args, from = append(args, tokens[from:i]), i+1
		}
	}
	return nil, 0
}

func (e *expander) substitute(macro *Macro, args [][]Token, open []*Macro) []Token {
	var result []Token
	body := macro.Body
	if len(args) != len(macro.Params) && len(macro.Params) > 0 {
		e.failed = true
	}
	for i := 0; i < len(body) && !e.failed; i++ {
		if body[i].Text == "#" || body[i].Text == "##" {
			continue
		}
		piece, before := body[i:i+1], body[max(i-1, 0)].Text
		isPasted := before == "##" || body[min(i+1, len(body)-1)].Text == "##"
		if at := slices.Index(macro.Params, strings.Replace(body[i].Text, "__VA_ARGS__", "...", 1)); at >= 0 {
			switch piece = args[at]; {
			case before == "#":
				piece = []Token{e.quote(piece)}
			case !isPasted:
				piece = e.all(piece, append(slices.Clip(open), nil))
			}
		}
		isWordPair := len(piece) > 0 && len(result) > 0 && result[len(result)-1].Kind == Word
		if e.budget -= len(piece); e.budget < 0 || isPasted && len(piece) == 0 || before == "##" && !isWordPair || body[i].Text == "__VA_OPT__" {
			e.failed = true
		} else if before == "##" {
			result[len(result)-1].Text += piece[0].Text
			e.budget -= len(result[len(result)-1].Text)
			piece = piece[1:]
		}
		result = append(result, piece...)
	}
	return result
}

func (e *expander) quote(tokens []Token) Token {
	var text strings.Builder
	for i, token := range tokens {
		if i > 0 && token.Start != tokens[i-1].End {
			text.WriteByte(' ')
		}
		text.WriteString(token.Text)
	}
	e.budget -= text.Len()
	return Token{Kind: String, Text: strconv.Quote(text.String())}
}

func spell(tokens []Token) string {
	var text strings.Builder
	joinLines := strings.NewReplacer("\\\r\n", "", "\\\n", "")
	for _, token := range tokens {
		text.WriteString(joinLines.Replace(token.Text) + " ")
	}
	return text.String()
}
