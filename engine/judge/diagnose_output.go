package judge

import (
	"regexp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// Notes on the form of an output, whatever its numbers are.

var (
	tileLine  = regexp.MustCompile(`^-?\d+( -?\d+)*$`)
	listLine  = regexp.MustCompile(`^\[+ ?-?\d+(,? ?-?\d+)*,? ?\]`)
	gameLine  = regexp.MustCompile(`^Game -?\d+:$`)
	moveLine  = regexp.MustCompile(`^Move (-?\d+) at \((-?\d+,-?\d+)\): removed (-?\d+) balls of color (.?), got (-?\d+) points\.$`)
	finalLine = regexp.MustCompile(`^Final score: (-?\d+), with (-?\d+) balls remaining\.$`)
)

var spacingKeys = map[answer.Spacing]string{
	answer.TrailingSpace:  "check.space.trailing",
	answer.OtherSpace:     "check.space.other",
	answer.ExtraBlank:     "check.space.extra-blank",
	answer.MissingBlank:   "check.space.missing-blank",
	answer.NoFinalNewline: "check.space.no-newline",
}

// spacingNotes shows each way in which accepted runs differ from the judge's bytes.
func spacingNotes(runs []*studentRun) []Note {
	var notes []Note
	seen := map[answer.Spacing]bool{}
	for _, r := range runs {
		for _, blemish := range answer.Blemishes(r.Stdout, r.expected) {
			if !seen[blemish.Kind] {
				notes = append(notes, newNote(spacingKeys[blemish.Kind], "line", blemish.Line).quoting(answer.Excerpt(blemish.Shown, 5)))
			}
			seen[blemish.Kind] = true
		}
	}
	if len(notes) > 0 {
		notes = append(notes, newNote("check.space.judges"))
	}
	return notes
}

// strayLine returns the first line that could be in no answer.
func strayLine(game *engine.Game, r *studentRun) (answer.Line, bool) {
	for _, line := range r.got {
		fits := gameLine.MatchString(line.Text) || moveLine.MatchString(line.Text) || finalLine.MatchString(line.Text)
		if playsTiles(game) {
			fits = tileLine.MatchString(line.Text) && strings.Count(line.Text, " ")+1 == r.puzzles[0].Board.Cols
		}
		if !fits {
			return line, true
		}
	}
	return answer.Line{}, false
}

// shapeNotes tells of debug prints, lists and wrong wording in failed runs.
func shapeNotes(game *engine.Game, failed []*studentRun) []Note {
	rightNumbers := everyRun(failed, func(r *studentRun) bool {
		return slices.Equal(answer.Numbers(r.Stdout), answer.Numbers(r.expected))
	})
	onlyExtra := everyRun(failed, func(r *studentRun) bool { return r.got.Contains(r.want) })
	for _, r := range failed {
		line, stray := strayLine(game, r)
		if !stray && onlyExtra && (playsTiles(game) || r.firstWrong() == len(r.want)) {
			line, stray = r.got.At(r.firstWrong()), true
		}
		if !stray {
			continue
		}
		key := "check.shape.stray"
		switch {
		case onlyExtra:
			key = "check.shape.debug"
		case playsTiles(game) && listLine.MatchString(line.Text):
			key = "check.shape.list"
		}
		notes := []Note{newNote(key, "line", line.Number).quoting(quoteLines(line))}
		if rightNumbers && !onlyExtra {
			notes = append(notes, newNote("check.shape.numbers-right").quoting(quoteLines(r.want.At(r.firstWrong()))))
		}
		return notes
	}
	return nil
}
