package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A slip is made blindly, by code that shares nothing with the search: it knows no syntax, scope or
// type. The compiler and the check then say which slips a student could have handed in.

var (
	lexeme = regexp.MustCompile(`(?s:/\*.*?\*/)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[A-Za-z_]\w*|\d+|` +
		`\+\+|--|&&|\|\||<<|>>|->|\*\*|//|[-+*/%<>=!]=?|\S`)
	skippedLine = regexp.MustCompile(`^\s*(#\s*include|import|from|using|package)\b`)
	isWord      = regexp.MustCompile(`^[A-Za-z_]`).MatchString
)

// families are the tokens that can stand for each other.
var families = [][]string{
	{"<", "<=", ">", ">=", "==", "!="},
	{"+", "-", "*", "/", "//", "%"},
	{"=", "+=", "-=", "*="},
	{"++", "--"},
	{"&&", "||"},
	{"and", "or"},
	{"true", "false"},
	{"True", "False"},
	{"break", "continue"},
	{"if", "while"},
	{"min", "max"},
	{"int", "char"},
	{"!", ""},
	{"not", ""},
}

var reserved = strings.Fields(`for else elif return def class in is void static const new public private final struct
	long bool boolean auto do switch case default lambda global sizeof throws None null this self std main`)

type piece struct {
	text           string
	from, to, line int
}

func pieces(source, comment string) (all []piece) {
	line, skipTo, counted := 1, 0, 0
	for _, at := range lexeme.FindAllStringIndex(source, -1) {
		line, counted = line+strings.Count(source[counted:at[0]], "\n"), at[0]
		rest, _, _ := strings.Cut(source[at[0]:], "\n")
		if strings.HasPrefix(rest, comment) || skippedLine.MatchString(rest) {
			skipTo = at[0] + len(rest)
		}
		if at[0] >= skipTo {
			all = append(all, piece{source[at[0]:at[1]], at[0], at[1], line})
		}
	}
	return all
}

// makeSlip draws tokens evenly until one has something that can stand for it.
func makeSlip(source, comment string, rng *rand.Rand) (fault, bool) {
	all := pieces(source, comment)
	for range 10 * len(all) {
		p := all[rng.IntN(len(all))]
		others := slices.DeleteFunc(standIns(p, all), func(other string) bool { return other == p.text })
		if len(others) > 0 {
			now := others[rng.IntN(len(others))]
			return fault{source[:p.from] + now + source[p.to:], fmt.Sprintf("%q for %q", now, p.text), []int{p.line}}, true
		}
	}
	return fault{}, false
}

// standIns are a token's family, numbers near a number, other characters for a character, and for
// a name any name within two lines.
func standIns(p piece, all []piece) (others []string) {
	for _, family := range families {
		if slices.Contains(family, p.text) {
			return slices.Clone(family)
		}
	}
	if n, err := strconv.Atoi(p.text); err == nil {
		for _, other := range []int{n - 1, n + 1, n - 1, n + 1, 0, 2 * n, n + 2} {
			others = append(others, strconv.Itoa(other))
		}
		return others
	}
	isName := func(text string) bool {
		return isWord(text) && !slices.Contains(reserved, text) && !slices.Contains(slices.Concat(families...), text)
	}
	isCharacter := func(text string) bool { return len(text) == 3 && (text[0] == '\'' || text[0] == '"') }
	for _, other := range all {
		isNear := max(other.line-p.line, p.line-other.line) <= 2
		if isName(p.text) && isName(other.text) && isNear || isCharacter(p.text) && isCharacter(other.text) {
			others = append(others, other.text)
		}
	}
	return others
}
