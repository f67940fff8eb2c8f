package form

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/width"

	"gridstep/engine"
	"gridstep/engine/games"
)

const curlyQuotes = "“”„‟‘’‚‛«»「」『』"

var (
	straighten  = strings.NewReplacer("“", `"`, "”", `"`, "‘", "'", "’", "'")
	tripleQuote = regexp.MustCompile(`[“”]["“”]{2}|"[“”]["“”]|""[“”]|[‘’]['‘’]{2}|'[‘’]['‘’]|''[‘’]`)
)

// SyntaxFault words go-toml's refusal of a text. It names a character that only looks like the
// right one, as a word processor or an input method writes them.
func SyntaxFault(source string, err error) games.Fault {
	at := offsetOf(source, err)
	if quote, found := curlyCloser(source, at); found {
		at = quote
	}
	var fault games.Fault
	fault.Line, fault.Column = position(source, at)
	r, _ := utf8.DecodeRuneInString(source[at:])
	detail := strings.TrimPrefix(err.Error(), "toml: ")
	switch plain := width.LookupRune(r).Narrow(); {
	case strings.ContainsRune(curlyQuotes, r):
		fault.Message = engine.Msg("scene.curly-quote", "found", string(r))
	case r >= utf8.RuneSelf && unicode.In(r, unicode.Zs, unicode.Cf):
		fault.Message = engine.Msg("scene.odd-space", "code", fmt.Sprintf("%U", r))
	case plain != 0 && plain < utf8.RuneSelf:
		fault.Message = engine.Msg("scene.full-width", "found", string(r), "expected", string(plain))
	case strings.Contains(detail, "already"):
		fault.Message = engine.Msg("scene.twice")
	case strings.Contains(detail, "escape"):
		fault.Message = engine.Msg("scene.backslash")
	case unicode.IsLetter(r) && strings.HasSuffix(strings.TrimRight(source[:at], " \t"), "="):
		fault.Message = engine.Msg("scene.unquoted")
	default:
		fault.Message = engine.Msg("scene.syntax", "detail", Clip(detail, 120))
	}
	return fault
}

// offsetOf is where the character starts that go-toml stopped at. Its columns count bytes.
func offsetOf(source string, err error) int {
	syntax, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0
	}
	line, column := syntax.Position()
	rest := source
	for range line - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	at := min(len(source)-len(rest)+column-1, len(source))
	for at > 0 && at < len(source) && !utf8.RuneStart(source[at]) {
		at--
	}
	return at
}

// curlyCloser finds a curly quote that was meant to close a string, and so left it open. Prose may
// hold curly quotes, so one is blamed only if a straight one in its place gets past the fault.
func curlyCloser(source string, stopped int) (offset int, found bool) {
	start := strings.LastIndexByte(source[:stopped], '\n') + 1
	rest, _, _ := strings.Cut(source[stopped:], "\n")
	end := stopped + len(rest)
	suspects := tripleQuote.FindAllStringIndex(source, 1)
	if last := strings.LastIndexAny(source[start:end], "“”‘’"); last >= 0 {
		suspects = append(suspects, []int{start + last, start + last + len("”")})
	}
	for _, span := range suspects {
		quotes := source[span[0]:span[1]]
		mended := source[:span[0]] + straighten.Replace(quotes) + source[span[1]:]
		err := toml.Unmarshal([]byte(mended), &struct{}{})
		if err == nil || offsetOf(mended, err) > end {
			return span[0] + strings.IndexAny(quotes, curlyQuotes), true
		}
	}
	return 0, false
}
