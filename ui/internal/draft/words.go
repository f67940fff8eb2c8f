package draft

import (
	"fmt"
	"strings"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
)

// Worded says messages in every language, a paragraph for each.
func Worded(messages ...engine.Message) lessons.Text {
	worded := lessons.Text{}
	for _, language := range text.Languages() {
		paragraphs := make([]string, len(messages))
		for i, message := range messages {
			paragraphs[i] = text.For(language).Say(message)
		}
		worded[language] = strings.Join(paragraphs, "\n\n")
	}
	return worded
}

// Spaced writes numbers as a lesson states them.
func Spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }
