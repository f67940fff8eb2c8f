// Package cmdline splits a command line that a user typed.
package cmdline

import (
	"strings"
	"unicode"
)

// Split cuts at spaces outside single or double quotes, and reports whether every quote is closed.
// Unlike in a shell, nothing else is special: a backslash or a # may be part of a path.
func Split(line string) (words []string, closed bool) {
	var word strings.Builder
	var quote rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case quote != 0 && r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote, inWord = r, true
		case quote != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	return words, quote == 0
}
