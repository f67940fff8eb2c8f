package locate

import (
	"context"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/locate/edits"
)

// A program with several faults: an edit that makes clearly more tests pass is kept, and the
// search goes on from there.

const mostTrials = 48

// help is an edit that mends some of the failing trials, and spoils no other.
type help struct {
	candidate
	mended, of int // failing trials
}

// stack reports whether the search is over.
func (s *search) stack(ctx context.Context) bool {
	for len(s.helpful) < mostSuspects-1 {
		best, ok := s.mostHelpful(ctx)
		if !ok {
			break
		}
		// A direction that seldom fails may show only when the edit is put to all the inputs.
		for known := -1; known < len(s.tricky); {
			known, best = len(s.tricky), s.spread(ctx, best)
			if mends := s.winnow(ctx, []candidate{best.candidate}, s.failing); len(mends) > 0 && s.settle(ctx, mends) {
				return true
			}
		}
		s.helpful, s.base, s.hopeful = append(s.helpful, best), best.Edit, nil
		if s.survey(ctx, s.base); len(s.failing) == 0 {
			break
		}
		if first, second := s.waves(); s.try(ctx, first) || s.try(ctx, second) {
			return true
		}
	}
	return ctx.Err() != nil
}

func sample(trials []*trial) []*trial { return trials[:min(len(trials), mostTrials)] }

// mostHelpful starts from the edits that mend the first failure. That one may need two edits, so
// it goes on to some others.
func (s *search) mostHelpful(ctx context.Context) (best help, ok bool) {
	const moreProbes, mostScored, leastMended = 4, 40, 3
	failing, hopeful := sample(s.failing), s.hopeful
	first, _ := s.waves()
	for probe := 0; probe < min(1+moreProbes, len(failing)) && !ok && ctx.Err() == nil; probe++ {
		if probe > 0 {
			hopeful = s.probe(ctx, first, failing[probe])
		}
		hopeful = s.winnow(ctx, hopeful, sample(s.passing))
		byWorth(hopeful)
		hopeful = hopeful[:min(len(hopeful), mostScored)]
		for i, mended := range s.score(ctx, hopeful, failing, patience*s.rate) {
			if mended >= max(leastMended, len(failing)/6) && mended > best.mended {
				best, ok = help{hopeful[i], mended, len(failing)}, true
			}
		}
	}
	return best, ok
}

// spread makes a helpful edit in the blocks of the other directions too, wherever that helps more.
// Each block may need it with another sign.
func (s *search) spread(ctx context.Context, best help) help {
	twins := slices.DeleteFunc(slices.Clone(s.switched), func(e edits.Edit) bool { return !e.Mirrors(best.own) })
	failing := slices.Concat(sample(s.failing), sample(s.tricky))
	best.mended, best.of = s.score(ctx, []candidate{best.candidate}, failing, patience*s.rate)[0], len(failing)
	for len(best.own.Lines()) < edits.MostLines {
		var wider []candidate
		var whole []edits.Edit
		for _, twin := range twins {
			own, _ := best.own.With(twin)
			if both, ok := best.With(twin); ok {
				wider, whole = append(wider, candidate{both, own, best.worth}), append(whole, both)
			}
		}
		_ = s.lab.Prepare(ctx, whole) // an edit that cannot be built mends nothing
		before := best.mended
		wider = s.winnow(ctx, wider, sample(s.passing))
		for i, mended := range s.score(ctx, wider, failing, patience*s.rate) {
			if mended > best.mended {
				best.candidate, best.mended = wider[i], mended
			}
		}
		if best.mended == before {
			break
		}
	}
	return best
}

// helpfulSuspects names only the edits that mend a good part of the failures. Among thousands of
// edits, some always mend a few by chance.
func (s *search) helpfulSuspects() (suspects []Suspect) {
	for _, h := range s.helpful {
		if 3*h.mended < h.of {
			break
		}
		if lines := h.own.Lines(); !names(suspects, lines) {
			suspects = append(suspects, Suspect{Lines: lines, Why: why(h.own, engine.Msg("locate.effect.more", "count", h.mended))})
		}
	}
	return suspects
}
