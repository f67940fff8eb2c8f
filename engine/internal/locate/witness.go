package locate

import (
	"cmp"
	"context"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/locate/edits"
)

// witnesses give the evidence that needs no edit. They are heard first, so each must be quick.
var witnesses []func(context.Context, Case) Testimony

// Case is a program that has failed its check.
type Case struct {
	Request  diagnose.CheckRequest // with the format that the check settled on
	Report   diagnose.Report
	Exercise exercise.Exercise
	Source   string
}

// Testimony is what a witness has seen.
type Testimony struct {
	Findings []Finding
	Notes    []answer.Note // what has no line, such as a direction with no code
}

// Finding points at some lines.
type Finding struct {
	Lines []int
	// Weight is about the chance that the fault is there. Any weight favours the edits of those
	// lines. From [enoughToName] on, they are suspects even if no edit helps.
	Weight float64
	Why    engine.Message
}

const enoughToName = 0.5

func hear(ctx context.Context, c Case) (all Testimony) {
	for _, witness := range witnesses {
		heard := witness(ctx, c)
		all = Testimony{append(all.Findings, heard.Findings...), append(all.Notes, heard.Notes...)}
	}
	slices.SortStableFunc(all.Findings, func(a, b Finding) int { return cmp.Compare(b.Weight, a.Weight) })
	return all
}

// favour multiplies the weight of an edit on some lines.
func (t Testimony) favour(lines []int) float64 {
	for _, f := range t.Findings {
		if overlap(f.Lines, lines) {
			return 1 + 2*f.Weight
		}
	}
	return 1
}

// joinedWith adds the strong findings to the suspects that edits gave.
func (t Testimony) joinedWith(suspects []Suspect) []Suspect {
	for _, f := range t.Findings {
		if f.Weight >= enoughToName && len(f.Lines) > 0 && !names(suspects, f.Lines) {
			suspects = append(suspects, Suspect{Lines: f.Lines[:min(len(f.Lines), edits.MostLines)], Why: f.Why})
		}
	}
	return suspects
}

func names(suspects []Suspect, lines []int) bool {
	return slices.ContainsFunc(suspects, func(s Suspect) bool { return overlap(s.Lines, lines) })
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(line int) bool { return slices.Contains(b, line) })
}
