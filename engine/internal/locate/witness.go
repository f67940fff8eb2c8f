package locate

import (
	"context"
	"slices"
	"sync"
	"time"

	"gridstep/engine/internal/locate/edits"
	"gridstep/engine/internal/locate/evidence"
)

// witnesses returns a way to wait for the evidence that needs no edit. It costs two builds, and most
// slips are found without it, so it is gathered only when it is asked for, or after a third of the
// search's time. Call end before the folder goes.
func witnesses(ctx context.Context, c evidence.Case, dir string, limit time.Duration) (hear func() evidence.Testimony, end func()) {
	ctx, cancel := context.WithCancel(ctx)
	hear = sync.OnceValue(func() evidence.Testimony {
		if ctx.Err() != nil {
			return evidence.Testimony{}
		}
		return evidence.Hear(ctx, c, dir)
	})
	timer := time.AfterFunc(limit/3, func() { hear() })
	return hear, func() {
		timer.Stop()
		cancel()
		hear()
	}
}

// favour multiplies the weight of an edit on some lines.
func favour(heard evidence.Testimony, lines []int) float64 {
	for _, f := range heard.Findings {
		if overlap(f.Lines, lines) {
			return 1 + 2*f.Weight
		}
	}
	return 1
}

// joined puts the edits that only help after the strong findings, and before the fair ones.
func joined(heard evidence.Testimony, helpful []Suspect) (suspects []Suspect) {
	add := func(s Suspect) {
		if !names(suspects, s.Lines) {
			suspects = append(suspects, s)
		}
	}
	addFrom := func(least float64) {
		for _, f := range heard.Findings {
			if f.Weight >= least {
				add(Suspect{Lines: f.Lines[:min(len(f.Lines), edits.MostLines)], Why: f.Why})
			}
		}
	}
	addFrom(evidence.Strong)
	for _, s := range helpful {
		add(s)
	}
	addFrom(evidence.Fair)
	return suspects
}

func names(suspects []Suspect, lines []int) bool {
	return slices.ContainsFunc(suspects, func(s Suspect) bool { return overlap(s.Lines, lines) })
}

func overlap(a, b []int) bool {
	return slices.ContainsFunc(a, func(line int) bool { return slices.Contains(b, line) })
}
