package scan

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file knows what a spreadsheet or a program prints beside a board: column letters, row
// numbers, prompts, colour codes and NumPy's type.

var (
	colourPattern = regexp.MustCompile(`\x1b\[[\d;]*m`)
	dtypePattern  = regexp.MustCompile(`\bdtype *= *(?:[\w.]+|'[^']*'|"[^"]*")`)
	// A prompt is words, perhaps a hint in brackets, and a mark. The answer follows.
	promptPattern = regexp.MustCompile(`^(\pL[\pL\pM ,'/]*)([(\[][^()\[\]]*[)\]])? *([?:>]+) *(\S.*)$`)
	wayNames      = set("way direction dir move swipe hướng 方向")
)

// dropColours takes out the codes with which a program colours its output. A terminal gives them no column.
func dropColours(line string) string {
	if !strings.Contains(line, "\x1b") {
		return line
	}
	return colourPattern.ReplaceAllString(line, "")
}

// blankType puts spaces where NumPy names the type of an array, so that columns stay true.
func blankType(line string) string {
	if !strings.Contains(line, "dtype") {
		return line
	}
	return dtypePattern.ReplaceAllStringFunc(line, func(found string) string {
		return strings.Repeat(" ", utf8.RuneCountInString(found))
	})
}

// promptAnswer returns the direction at the end of a line such as "Which way (L/R/U/D)? r", or "".
func promptAnswer(text string) string {
	if len(text) > maxProse || !strings.ContainsAny(text, "?:>") {
		return ""
	}
	match := promptPattern.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	question, hint, answer := match[1], match[2], match[4]
	words := splitWords(fold(question))
	if !isProse(question) || Direction(question) != 0 || holdsRow(splitWords(hint)) {
		return ""
	}
	asksTheWay := slices.ContainsFunc(words, func(word string) bool { return wayNames[word] })
	isKattis := len(answer) == 1 && only(answer, "0123")
	if Direction(answer) != 0 || asksTheWay && isKattis && (hint != "" || match[3] != ":") {
		return answer
	}
	return ""
}

// columnNames returns how many columns a line such as "A,B,C,D" names, or 0.
func (s *scanner) columnNames(text string) int {
	if len(text) > maxProse || !strings.ContainsAny(text, "Aa1") {
		return 0
	}
	words := splitWords(text)
	if len(words) < 2 || !countsColumns(words) {
		return 0
	}
	switch below := splitWords(s.peek()); {
	case IsNumber(words[0]): // it may be a row of wrong tiles, unless the rows have numbers too
		if len(below) != len(words)+1 || below[0] != words[0] {
			return 0
		}
	case len(words) == 2 && !strings.ContainsAny(s.peek(), "2468"): // "A B" may be stones with a slip
		return 0
	}
	return len(words)
}

// countsColumns reports whether the words count up from 0, from 1 or from A.
func countsColumns(words []string) bool {
	return slices.ContainsFunc([]func(int) string{
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(i + 1) },
		func(i int) string { return string(rune('a' + i)) },
	}, func(name func(int) string) bool {
		for i, word := range words {
			if !strings.EqualFold(word, name(i)) {
				return false
			}
		}
		return true
	})
}

// dropRowNumber takes a spreadsheet's row number off a row that stands under column names.
func (s *scanner) dropRowNumber(row Row) Row {
	if s.columns == 0 || len(row.Cells) != s.columns+1 {
		return row
	}
	// The numbers start at 0 or 1. Only the second tells a 0 from an empty cell.
	n, err := strconv.Atoi(row.Cells[0].Text)
	first := s.rowNumber == 0 && (n == 1 || n == 0 && strings.HasPrefix(strings.TrimLeft(s.peek(), "| "), "1"))
	if err == nil && (first || s.rowNumber > 0 && n == s.rowNumber) {
		s.rowNumber = n + 1
		row.Cells = row.Cells[1:]
		if len(row.Words()) == 0 {
			row.Kind = Separators
		}
	}
	return row
}
