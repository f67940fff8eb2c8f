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
	for _, r := range answer.Where(runs, func(r *answer.Run) bool { return r.Got.Equal(r.Want) }) {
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

// strayNotes points at a line of an output in which no answer was found.
func strayNotes(e exercise.Exercise, failed []*answer.Run) []answer.Note {
	rightNumbers := answer.Every(failed, func(r *answer.Run) bool {
		return slices.Equal(answer.Numbers(r.Stdout), answer.Numbers(r.Expected))
	})
	for _, r := range failed {
		line, key := explainerOf(e).Stray(r)
		if key == "" || r.Legible || !r.Clean() {
			continue
		}
		notes := []answer.Note{{Message: engine.Msg(key, "line", line.Number), Quote: answer.Quote(line)}}
		if rightNumbers {
			notes = append(notes, answer.Note{Message: engine.Msg("check.shape.numbers-right"), Quote: answer.Quote(r.Want.At(r.FirstWrong()))})
		}
		return notes
	}
	return nil
}

// lineNotes says why the first wrong line of a failure is wrong, if the game can tell.
func lineNotes(e exercise.Exercise, f *answer.Failure, r *answer.Run) []answer.Note {
	explainer, ok := e.(exercise.LineExplainer)
	if !ok || !r.Legible || r.Mended != nil {
		return nil
	}
	if why, found := explainer.ExplainLine(f, r); found {
		return []answer.Note{{Message: why}}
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
	if printed := r.Original; printed != nil { // the student must see their own text, and not ours
		f.Given.Output = side(printed.Stdout, nil).Output
		if i := slices.IndexFunc(printed.Got, func(l answer.Line) bool { return l.Number == f.Given.Line }); i >= 0 {
			f.Given.Text = answer.Quote(printed.Got[i])
		}
	}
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
