package lessons

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridstep/engine"
	"gridstep/lessons/internal/form"
	"gridstep/lessons/text"
)

// Text is a lesson's own words, by language. The key "" stands for every language.
type Text map[string]string

// Span is a stretch of a paragraph. Lesson text has no other markup, so it can load nothing.
type Span struct {
	Text string
	Code bool
}

// In returns the text in a language, or else in the first language that it has.
func (t Text) In(language string) string {
	for _, name := range append([]string{language, ""}, text.Languages()...) {
		if words, ok := t[name]; ok {
			return words
		}
	}
	return ""
}

var (
	paragraphBreak = regexp.MustCompile(`\n\s*\n`)
	imagePattern   = regexp.MustCompile(`!\[[^\]]*\]\(|<img\b`)
)

// Paragraphs splits the text in a language at its blank lines, and each paragraph at its backticks.
func (t Text) Paragraphs(language string) [][]Span {
	var paragraphs [][]Span
	for _, paragraph := range paragraphBreak.Split(t.In(language), -1) {
		var spans []Span
		for i, part := range strings.Split(joinLines(paragraph), "`") {
			if part != "" {
				spans = append(spans, Span{Text: part, Code: i%2 == 1})
			}
		}
		if spans != nil {
			paragraphs = append(paragraphs, spans)
		}
	}
	return paragraphs
}

// joinLines puts a space for each line break, except in Chinese, which has none between words.
func joinLines(paragraph string) string {
	var joined strings.Builder
	for line := range strings.Lines(paragraph) {
		line = strings.TrimSpace(line)
		last, _ := utf8.DecodeLastRuneInString(joined.String())
		first, _ := utf8.DecodeRuneInString(line)
		if joined.Len() > 0 && line != "" && (!isChinese(last) || !isChinese(first)) {
			joined.WriteByte(' ')
		}
		joined.WriteString(line)
	}
	return joined.String()
}

func isChinese(r rune) bool {
	return unicode.Is(unicode.Han, r) || strings.ContainsRune("，。、：；？！「」（）", r)
}

// readText reads one string, or a table with one for each language.
func readText(table form.Table, key string) Text {
	if _, many := table.Value(key).(map[string]any); !many {
		if words, ok := readWords(table, key); ok {
			return Text{"": words}
		}
		return nil
	}
	languages, _ := table.Table(key)
	faults := table.FaultCount()
	languages.Only(text.Languages()...)
	read := Text{}
	for _, language := range text.Languages() {
		if words, ok := readWords(languages, language); ok {
			read[language] = words
		}
	}
	if len(read) == 0 && table.FaultCount() == faults {
		table.Fault(key, engine.Msg("lesson.empty-text"))
	}
	return read
}

func readWords(table form.Table, key string) (string, bool) {
	words, ok := table.String(key)
	if fault, found := wordsFault(words); ok && found {
		table.Fault(key, fault)
	}
	return strings.TrimSpace(words), ok
}

// maxWords bounds one text in characters, so that the window can lay it out.
const maxWords = 10_000

func wordsFault(words string) (engine.Message, bool) {
	if strings.TrimSpace(words) == "" {
		return engine.Msg("lesson.empty-text"), true
	}
	if utf8.RuneCountInString(words) > maxWords {
		return engine.Msg("lesson.long-text", "most", maxWords), true
	}
	for _, paragraph := range paragraphBreak.Split(words, -1) {
		parts := strings.Split(paragraph, "`")
		if len(parts)%2 == 0 {
			return engine.Msg("lesson.backtick"), true
		}
		for i := 0; i < len(parts); i += 2 {
			if imagePattern.MatchString(parts[i]) {
				return engine.Msg("lesson.image"), true
			}
		}
	}
	return engine.Message{}, false
}
