package diagnose

import (
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Where an output goes wrong, and notes on its form.

var spacingKeys = map[answer.Spacing]string{
	answer.TrailingSpace:  "check.space.trailing",
	answer.OtherSpace:     "check.space.other",
	answer.ExtraBlank:     "check.space.extra-blank",
	answer.MissingBlank:   "check.space.missing-blank",
	answer.NoFinalNewline: "check.space.no-newline",
}

// spacingNotes shows each way in which accepted runs differ from the judge's bytes.
func spacingNotes(runs []*answer.Run) []answer.Note {
	var notes []answer.Note
	seen := map[answer.Spacing]bool{}
	for _, r := range runs {
		for _, blemish := range answer.Blemishes(r.Stdout, r.Expected) {
			if !seen[blemish.Kind] {
				notes = append(notes, answer.Note{Message: engine.Msg(spacingKeys[blemish.Kind], "line", blemish.Line), Quote: answer.Excerpt(blemish.Shown, 5)})
			}
			seen[blemish.Kind] = true
		}
	}
	if len(notes) > 0 {
		notes = append(notes, answer.NewNote("check.space.judges"))
	}
	return notes
}

// shapeNotes tells of debug prints, lists and wrong wording in failed runs.
func shapeNotes(e exercise.Exercise, failed []*answer.Run) []answer.Note {
	rightNumbers := answer.Every(failed, func(r *answer.Run) bool {
		return slices.Equal(answer.Numbers(r.Stdout), answer.Numbers(r.Expected))
	})
	onlyExtra := answer.Every(failed, func(r *answer.Run) bool { return r.Got.Contains(r.Want) })
	for _, r := range failed {
		line, key := explainerOf(e).Stray(r, onlyExtra)
		switch {
		case key != "" && onlyExtra:
			key = "check.shape.debug"
		case onlyExtra && r.FirstWrong() == len(r.Want):
			line, key = r.Got.At(r.FirstWrong()), "check.shape.debug"
		case key == "":
			continue
		}
		notes := []answer.Note{{Message: engine.Msg(key, "line", line.Number), Quote: answer.Quote(line)}}
		if rightNumbers && !onlyExtra {
			notes = append(notes, answer.Note{Message: engine.Msg("check.shape.numbers-right"), Quote: answer.Quote(r.Want.At(r.FirstWrong()))})
		}
		return notes
	}
	return nil
}

// mostKept bounds how much of an endless output a report carries.
const mostKept = 16 << 10

func describeFailure(e exercise.Exercise, r *answer.Run) *answer.Failure {
	at := r.FirstWrong()
	side := func(output string, lines answer.Lines) answer.Outcome {
		if most := len(r.Expected) + mostKept; len(output) > most {
			output = strings.ToValidUTF8(output[:most], "") + "…\n"
		}
		return answer.Outcome{Output: output, Line: lines.At(at).Number, Text: answer.Quote(lines.At(at))}
	}
	f := &answer.Failure{Puzzles: r.Puzzles, Input: r.Input, Expected: side(r.Expected, r.Want), Given: side(r.Stdout, r.Got)}
	explainerOf(e).Locate(f, r)
	switch {
	case len(r.Got) == 0:
		f.Where = engine.Msg("check.where.nothing")
	case f.Given.Line == 0 && f.Expected.Line == 0:
		f.Where = engine.Msg("check.where.after")
	case f.Given.Line == 0:
		f.Where = engine.Msg("check.where.short", "line", r.Got[len(r.Got)-1].Number)
	case f.Expected.Line == 0:
		f.Where = engine.Msg("check.where.long", "line", f.Given.Line)
	case f.Where.Key == "":
		f.Where = engine.Msg("check.where.line", "line", f.Given.Line)
	}
	return f
}
