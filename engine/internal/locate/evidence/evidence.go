// Package evidence records a wrong program on a few inputs, and tells what the runs show with no
// edit made: by the puzzle's laws, by the program's own symmetry, and by the rules of its language.
package evidence

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
)

// The weights of findings. Each is about the chance that the fault is on the line.
const (
	// Faint only favours the edits of some lines.
	Faint = 0.25
	// Fair is enough to name a line.
	Fair = 0.5
	// Strong goes before an edit that mends only some tests.
	Strong = 0.75
)

// Case is a program that has failed its check.
type Case struct {
	Request  diagnose.CheckRequest // with the format that the check settled on
	Report   diagnose.Report
	Exercise exercise.Exercise
	Source   string
}

// Testimony is what the runs show.
type Testimony struct {
	Findings []Finding     // the weightiest first
	Notes    []answer.Note // what has no line, such as a direction with no code
	// Unfinished says that a part of the program is missing, which no small edit will supply.
	Unfinished bool
}

// Finding points at some lines.
type Finding struct {
	Lines  []int
	Weight float64
	Why    engine.Message
}

// hearing is the runs of one program, and what has been found in them so far.
type hearing struct {
	Case
	Testimony
	code code
	runs []*run // the check's failure is first, if it could be recorded
	// alone is the game that goes wrong by itself, if the failure needs the games before it.
	alone *run
}

// witnesses each add what they see. Of findings with equal weight, the earlier goes first.
var witnesses = []func(*hearing){
	(*hearing).tooLarge, (*hearing).keptFromBefore, (*hearing).deaths, (*hearing).missingParts,
	(*hearing).neverTrue, (*hearing).outOfRange, (*hearing).laws, (*hearing).oneSided,
}

// Hear builds and runs in the folder dir. A program that cannot be recorded gives no testimony.
func Hear(ctx context.Context, c Case, dir string) Testimony {
	h := &hearing{Case: c, code: readCode(c.Request.Command[0], c.Source)}
	if h.record(ctx, dir); len(h.runs) == 0 || ctx.Err() != nil {
		return Testimony{}
	}
	for _, witness := range witnesses {
		witness(h)
	}
	slices.SortStableFunc(h.Findings, func(a, b Finding) int { return cmp.Compare(b.Weight, a.Weight) })
	return h.Testimony
}

// find joins the lines that have the very same reason, as those of one slip in each direction do.
func (h *hearing) find(weight float64, why engine.Message, lines ...int) {
	lines = slices.DeleteFunc(slices.Clone(lines), func(line int) bool { return len(h.code.lines[line]) == 0 })
	if len(lines) == 0 {
		return
	}
	i := slices.IndexFunc(h.Findings, func(f Finding) bool { return reflect.DeepEqual(f.Why, why) })
	if i < 0 {
		i, h.Findings = len(h.Findings), append(h.Findings, Finding{Weight: weight, Why: why})
	}
	h.Findings[i].Lines = slices.Compact(slices.Sorted(slices.Values(append(lines, h.Findings[i].Lines...))))
}

func (h *hearing) note(key string, namesAndValues ...any) {
	h.Notes = append(h.Notes, answer.NewNote(key, namesAndValues...))
}

func (h *hearing) laws() {
	lawgiver, ok := h.Exercise.(exercise.Lawgiver)
	if !ok {
		return
	}
	sides, lacking := h.sides(), map[string]int{}
	for _, s := range sides {
		var watched []exercise.Watched
		for _, r := range s.runs {
			watched = append(watched, r)
		}
		for _, breach := range lawgiver.Breaches(watched) {
			switch {
			case breach.Line == 0:
				if lacking[breach.Why.Key]++; lacking[breach.Why.Key] == len(sides) {
					h.Notes = append(h.Notes, answer.Note{Message: breach.Why})
				}
			case breach.AtFault:
				h.find(Strong, breach.Why, breach.Line)
			default:
				h.find(Fair, breach.Why, breach.Line)
			}
		}
	}
}
