package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// endOfFile is Ctrl+Z, with which DOS tools end a text.
const endOfFile = 0x1a

// cutLine cuts at LF, CR, CRLF, or the CRCRLF of a file that was converted twice.
func cutLine(text string) (line, rest string) {
	for i := range len(text) {
		switch text[i] {
		case '\n':
			return text[:i], text[i+1:]
		case '\r':
			for _, ending := range []string{"\r\n", "\r\r\n"} {
				if rest, found := strings.CutPrefix(text[i:], ending); found {
					return text[:i], rest
				}
			}
			return text[:i], text[i+1:]
		case "\u2028"[0]:
			if strings.HasPrefix(text[i:], "\u2028") || strings.HasPrefix(text[i:], "\u2029") {
				return text[:i], text[i+len("\u2028"):]
			}
		}
	}
	return text, ""
}

// CutAtLine cuts a text before a line, which counts from 1.
func CutAtLine(text string, line int) (before, from string) {
	from = text
	for range line - 1 {
		_, from = cutLine(from)
	}
	return text[:len(text)-len(from)], from
}

// tidy turns look-alikes into ASCII, one character for one, so that columns stay true.
func tidy(line string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r >= ' ' && r < utf8.RuneSelf:
			return r
		case r == endOfFile || unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return ' '
		}
		if plain, known := lookAlikes[r]; known {
			return plain
		}
		if folded := width.LookupRune(r).Folded(); folded != 0 {
			return folded
		}
		return r
	}, line)
}

var lookAlikes = map[rune]rune{
	'‘': '\'', '’': '\'', '“': '"', '”': '"', '「': '"', '」': '"',
	'‐': '-', '‑': '-', '–': '-', '—': '-', '−': '-',
	'·': '.', '・': '.', '。': '.', '、': ',',
	'【': '[', '】': ']', '│': '|', '┃': '|', '║': '|',
}

// byteSet is for the tests that run once a byte.
func byteSet(members string) (set [256]bool) {
	for _, b := range []byte(members) {
		set[b] = true
	}
	return set
}

const spaces = " \t"

func trim(text string) string { return strings.Trim(text, spaces) }

// only reports whether a text is made of the given characters, and has one at least.
func only(text, characters string) bool { return text != "" && strings.Trim(text, characters) == "" }
