package study

import (
	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
)

// Tone is the look of a passage.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Title
	Aside
	Prompt
	// The rest stand in a box.
	Option
	Field
	Note
	Right
	Wrong
)

// Passage is one paragraph or box of a lesson or an exercise.
type Passage struct {
	Tone  Tone
	Spans []lessons.Span
	// Option numbers a passage that can be picked, from 1.
	Option int
}

// Page gathers the passages of a [Pane], in the window's language.
type Page struct {
	printer  *text.Printer
	passages []Passage
}

// Add adds a passage as it is.
func (p *Page) Add(passage Passage) { p.passages = append(p.passages, passage) }

// Write adds plain text.
func (p *Page) Write(tone Tone, words string) {
	p.Add(Passage{Tone: tone, Spans: []lessons.Span{{Text: words}}})
}

// Say adds a text of the catalogue.
func (p *Page) Say(tone Tone, key string, namesAndValues ...any) {
	p.Write(tone, p.printer.T(key, namesAndValues...))
}

// Tell adds one passage of messages, each on a new line.
func (p *Page) Tell(tone Tone, messages ...engine.Message) { p.Add(p.Joined(tone, messages)) }

// Joined makes one passage of messages and then texts, with each paragraph on a new line.
func (p *Page) Joined(tone Tone, messages []engine.Message, texts ...lessons.Text) Passage {
	var worded []lessons.Text
	for _, message := range messages {
		worded = append(worded, lessons.Text{"": p.printer.Say(message)})
	}
	whole := Passage{Tone: tone}
	for _, part := range append(worded, texts...) {
		for _, paragraph := range part.Paragraphs(p.printer.Language()) {
			if whole.Spans != nil {
				whole.Spans = append(whole.Spans, lessons.Span{Text: "\n"})
			}
			whole.Spans = append(whole.Spans, paragraph...)
		}
	}
	return whole
}

// Code is text in a fixed-width font.
func Code(words string) []lessons.Span { return []lessons.Span{{Text: words, Code: true}} }

// ToneOf is the tone of a verdict.
func ToneOf(right bool) Tone {
	if right {
		return Right
	}
	return Wrong
}
