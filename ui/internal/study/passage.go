package study

import (
	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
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

// Words is a passage of plain text.
func Words(tone Tone, words string) Passage {
	return Passage{Tone: tone, Spans: []lessons.Span{{Text: words}}}
}

// Said is a passage from the catalogue.
func Said(ui *kit.Kit, tone Tone, key string, namesAndValues ...any) Passage {
	return Words(tone, ui.T(key, namesAndValues...))
}

// Joined makes one passage of several texts, with each paragraph on a new line.
func Joined(ui *kit.Kit, tone Tone, texts ...lessons.Text) Passage {
	whole := Passage{Tone: tone}
	for _, text := range texts {
		for _, paragraph := range text.Paragraphs(ui.Printer.Language()) {
			if whole.Spans != nil {
				whole.Spans = append(whole.Spans, lessons.Span{Text: "\n"})
			}
			whole.Spans = append(whole.Spans, paragraph...)
		}
	}
	return whole
}

// Worded turns messages into texts for [Joined].
func Worded(ui *kit.Kit, messages ...engine.Message) []lessons.Text {
	var texts []lessons.Text
	for _, message := range messages {
		texts = append(texts, lessons.Text{"": ui.Printer.Say(message)})
	}
	return texts
}

// Told is a passage of messages, each on a new line.
func Told(ui *kit.Kit, tone Tone, messages ...engine.Message) Passage {
	return Joined(ui, tone, Worded(ui, messages...)...)
}

// ToneOf is the tone of a verdict.
func ToneOf(right bool) Tone { return map[bool]Tone{true: Right, false: Wrong}[right] }

// Verdict is the feedback on an answer.
func Verdict(ui *kit.Kit, verdict practice.Verdict) Passage {
	return Told(ui, ToneOf(verdict.Right), verdict.Feedback...)
}
