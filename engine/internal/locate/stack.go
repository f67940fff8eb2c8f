package locate

import (
	"context"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/locate/edits"
)

// A program with several faults: an edit that makes clearly more tests pass is kept, and the
// search goes on from there.

// help is an edit that mends some of the failing trials, and spoils no other.
type help struct {
	candidate
	before, after int // trials passed
}

// stack reports whether the search is over.
func (s *search) stack(ctx context.Context) bool {
	for len(s.base.Lines()) < edits.MostLines {
		best, ok := s.mostHelpful(ctx)
		if !ok {
			break
		}
		s.helpful, s.base, s.hopeful = append(s.helpful, best), best.Edit, nil
		if s.survey(ctx, s.base); len(s.failing) == 0 {
			break
		}
		room := edits.MostLines - len(s.base.Lines())
		if s.try(ctx, slices.DeleteFunc(slices.Clone(s.switched), func(e edits.Edit) bool { return len(e.Lines()) > room })) {
			return true
		}
	}
	return ctx.Err() != nil
}

// mostHelpful starts from the edits that mend the first failure. That one may need two edits, so
// it goes on to some others.
func (s *search) mostHelpful(ctx context.Context) (best help, ok bool) {
	const moreProbes, mostScored, mostTrials, leastMended = 4, 40, 48, 3
	failing, passing := s.failing[:min(len(s.failing), mostTrials)], s.passing[:min(len(s.passing), mostTrials)]
	first, _ := s.waves()
	for probe := 0; probe <= moreProbes && !ok && ctx.Err() == nil; probe++ {
		hopeful := s.hopeful
		if probe > 0 && probe < len(s.failing) {
			hopeful = s.probe(ctx, first, s.failing[probe])
		} else if probe > 0 {
			break
		}
		hopeful = s.winnow(ctx, hopeful, passing)
		byWorth(hopeful)
		hopeful = hopeful[:min(len(hopeful), mostScored)]
		for i, mended := range s.score(ctx, hopeful, failing, patience*s.rate) {
			isClear := mended >= max(leastMended, len(failing)/6)
			if isClear && len(passing)+mended > best.after && len(hopeful[i].Lines()) <= edits.MostLines {
				best, ok = help{hopeful[i], len(passing), len(passing) + mended}, true
			}
		}
	}
	return best, ok
}

func (s *search) helpfulSuspects() (suspects []Suspect) {
	for _, h := range s.helpful {
		if lines := h.own.Lines(); !names(suspects, lines) {
			suspects = append(suspects, Suspect{Lines: lines, Why: why(h.own, engine.Msg("locate.effect.more", "count", h.after-h.before))})
		}
	}
	return suspects
}
