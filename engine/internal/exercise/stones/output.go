package stones

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gridstep/engine/internal/answer"
)

// Finding the games in an output that has other things in it, or other words.

var (
	wholeFloat  = regexp.MustCompile(`(\d)\.0+\b`)
	answerWords = regexp.MustCompile(`(?i)move.*removed.*points|final score`)
)

// wordings are the three kinds of line: as the judge has them, as students do, and how to mend one.
var wordings = []struct {
	exact, loose *regexp.Regexp
	format       string
}{
	{gameLine, regexp.MustCompile(`(?i)(?:game|case) ?#? ?(\d+) ?[:.]?$`), "Game %s:"},
	{
		moveLine, regexp.MustCompile(`(?i)move\D*(\d+)\D+?(-?\d+)\D+?(-?\d+)\D+?(-?\d+)\D*?\b((?-i:[RGB]))\b\D*?(-?\d+)\D*$`),
		"Move %s at (%s,%s): removed %s balls of color %s, got %s points.",
	},
	{finalLine, regexp.MustCompile(`(?i)final\D*?(-?\d+)\D+?(-?\d+)\D*$`), "Final score: %s, with %s balls remaining."},
}

// mendLine returns a line in the judge's words, and where in the line those begin.
func mendLine(text string) (mended string, start int, ok bool) {
	for _, wording := range wordings {
		if wording.exact.MatchString(text) {
			return text, 0, true
		}
	}
	for _, wording := range wordings {
		if found := wording.loose.FindStringSubmatch(text); found != nil {
			var values []any
			for _, value := range found[1:] {
				values = append(values, value)
			}
			return fmt.Sprintf(wording.format, values...), len(text) - len(found[0]), true
		}
	}
	return "", 0, false
}

func (Exercise) ReadOutput(r *answer.Run) (reading answer.Reading, ok bool) {
	// Beside the judge's own wording, a heading or a move in other words is a debug print.
	exactly := func(kind *regexp.Regexp) int {
		return len(slices.DeleteFunc(slices.Clone(r.Got), func(line answer.Line) bool { return !kind.MatchString(line.Text) }))
	}
	hasHeadings, lostNumbers := exactly(gameLine) >= len(r.Puzzles), 0
	var games, moves, finals int
	for i, line := range r.Got {
		text := wholeFloat.ReplaceAllString(line.Text, "$1")
		mended, start, found := mendLine(text)
		if !found && answerWords.MatchString(text) {
			return reading, false // a line of the answer that we cannot read is no debug print
		}
		isHeading := strings.HasPrefix(mended, "Game")
		if !found || mended != line.Text && (isHeading && hasHeadings || mended == r.Got.At(i+1).Text) {
			reading.Slip(answer.SlipExtra, line)
			lostNumbers = max(lostNumbers, len(answer.Numbers(text)))
			continue
		}
		if text != line.Text {
			reading.Slip(answer.SlipFloat, line)
		}
		if start > 0 {
			reading.Slip(answer.SlipPrompt, line)
		}
		if text[start:] != mended {
			reading.Slip("check.form.wording", line)
		}
		reading.Lines = append(reading.Lines, answer.Line{Number: line.Number, Text: mended})
		switch {
		case isHeading:
			games++
		case strings.HasPrefix(mended, "Move"):
			moves++
		default:
			finals++
		}
	}
	// A line that was passed over may be a move that we cannot read.
	const numbersOfAMove = 4
	movesLost := moves == 0 && lostNumbers >= numbersOfAMove && strings.Contains(r.Expected, "Move")
	return reading, finals > 0 && games == finals && games <= len(r.Puzzles) && !movesLost
}
