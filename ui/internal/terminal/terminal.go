// Package terminal keeps a user's text from acting on the terminal that shows it.
package terminal

import (
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Text spells out, as \u001b, each character that could move the cursor, send the terminal a
// command or turn a line round. Line ends and tabs stay. JSON keeps its meaning.
func Text(text string) string {
	var safe strings.Builder
	safe.Grow(len(text))
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if acts(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r) // a byte that is not UTF-8 becomes U+FFFD
		}
	}
	return safe.String()
}

// Line is [Text] on one line, so that a file's name cannot pass for another message.
func Line(text string) string { return strings.ReplaceAll(Text(text), "\n", `\n`) }

func acts(r rune) bool {
	if r < utf8.RuneSelf {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Writer passes each write through [Text]. A write must hold whole characters.
type Writer struct{ To io.Writer }

func (w Writer) Write(text []byte) (int, error) {
	if _, err := io.WriteString(w.To, Text(string(text))); err != nil {
		return 0, err
	}
	return len(text), nil
}
