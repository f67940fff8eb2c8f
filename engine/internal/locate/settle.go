package locate

import (
	"context"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/locate/edits"
	"gridstep/engine/internal/packs"
)

// From edits that pass a sample of the tests to suspects and a repair.

const (
	// clearLead is how many times likelier than all its rivals together a sure line must be.
	clearLead = 4
	// leastSure is the least worth of a sure edit. A stranger one more likely hides a fault than mends it.
	leastSure = 0.1
)

// settle ranks mends and has the best confirmed. It is false if none of them holds.
func (s *search) settle(ctx context.Context, mends []candidate) bool {
	mends = s.winnow(ctx, mends, s.tricky)
	s.weighByReach(ctx, mends)
	mends = s.onMoreInputs(ctx, bestOfEachPlace(mends))
	for len(mends) > 0 {
		ranked, isClear := rank(mends)
		s.found.Suspects = s.suspects(ranked, "locate.effect.tried")
		failed, allAccepted := s.onAllInputs(ctx, ranked[0])
		report, err := diagnose.Report{}, ctx.Err()
		if len(failed) == 0 {
			report, err = s.confirm(ctx, ranked[0].Edit, allAccepted && s.source.IsSlowToStart())
		}
		switch {
		case err != nil:
			return true
		case report.Verdict == answer.Accepted:
			best := ranked[0].Edit
			s.found.Repair = &Repair{Source: s.source.Mended(best), Hunks: s.source.Hunks(best)}
			if len(s.helpful) > 0 {
				s.found.Suspects = s.suspects(ranked, "locate.effect.all")
				return true
			}
			s.found.Suspects[0].Why = why(ranked[0].own, engine.Msg("locate.effect.all"))
			s.found.Suspects[0].Sure = isClear && !s.hurried
			return true
		case report.Answers.Total > 0 && report.Answers.Passed == report.Answers.Total:
			s.found.Notes = append(s.found.Notes, answer.NewNote("locate.form-remains"))
			return true
		}
		s.found.Suspects = nil
		if f := report.Failure; f != nil && len(f.Puzzles) > 0 {
			failed = append(failed, s.newTrial(f.Puzzles))
		}
		s.tricky = append(s.tricky, sample(failed)...)
		mends = s.winnow(ctx, mends[1:], sample(failed))
	}
	return false
}

// weighByReach favours the lines that few passing runs reach.
func (s *search) weighByReach(ctx context.Context, mends []candidate) {
	const mostCovered = 8
	if !hasRivals(mends) {
		return
	}
	passing := slices.DeleteFunc(slices.Clone(s.passing), func(t *trial) bool { return len(t.puzzles) > 1 })
	reaches := s.cover(ctx, s.base, passing[:min(len(passing), mostCovered)])
	for i, c := range mends {
		spared := len(slices.DeleteFunc(slices.Clone(reaches), func(o edits.Outcome) bool { return s.lab.Reaches(o, c.own) }))
		mends[i].worth *= 1 + float64(spared)/mostCovered
	}
}

func hasRivals(mends []candidate) bool {
	return slices.ContainsFunc(mends, func(c candidate) bool { return !overlap(c.own.Lines(), mends[0].own.Lines()) })
}

// bestOfEachPlace keeps a few edits of the same lines, in case the first fails a later test.
func bestOfEachPlace(mends []candidate) (kept []candidate) {
	const mostOfAPlace = 3
	byWorth(mends)
	for _, c := range mends {
		alike := slices.DeleteFunc(slices.Clone(kept), func(k candidate) bool { return !slices.Equal(k.own.Lines(), c.own.Lines()) })
		if len(alike) < mostOfAPlace {
			kept = append(kept, c)
		}
	}
	return kept
}

// onMoreInputs goes on through the check's inputs while that is quick, which spares whole checks.
func (s *search) onMoreInputs(ctx context.Context, mends []candidate) []candidate {
	quick := s.limit / 40
	began, done := time.Now(), len(s.failing)+len(s.passing)
	for ; hasRivals(mends) && done < len(s.inputs) && time.Since(began) < quick; done *= 2 {
		kept := s.keep(ctx, mends, s.trialsUpTo(done, 2*done), patience*s.rate)
		if ctx.Err() != nil {
			break
		}
		mends = kept
	}
	return mends
}

// onAllInputs runs an edit on every input of the check, if starting the program is most of what an
// input costs. It returns those that fail, which is far cheaper than a check that does.
func (s *search) onAllInputs(ctx context.Context, c candidate) (failed []*trial, allAccepted bool) {
	const smallWork = 500
	if s.lab.IsApart() || !s.source.IsJava() && slices.ContainsFunc(s.trials, func(t *trial) bool { return t.work > smallWork }) {
		return nil, false
	}
	s.announce("locate.stage.confirm", 0)
	trials := s.trialsUpTo(0, len(s.inputs))
	var jobs []edits.Job
	for _, t := range trials {
		jobs = append(jobs, s.job(c.Edit, t, patience*s.rate))
	}
	allAccepted = true
	for i, o := range s.lab.Run(ctx, jobs) {
		t := trials[i]
		if o.Ran && answer.Judge(t.puzzles, t.input, t.expected, o.Result).Verdict == answer.Accepted {
			continue
		}
		if allAccepted = false; !s.isRight(t, o) {
			failed = append(failed, t)
		}
	}
	return failed, allAccepted
}

// rank sorts mends. It returns the best edit of each place, and whether the first has a clear lead.
func rank(mends []candidate) (ranked []candidate, isClear bool) {
	byWorth(mends)
	rivals := 0.0
	for _, c := range mends {
		if !slices.ContainsFunc(ranked, func(r candidate) bool { return overlap(r.own.Lines(), c.own.Lines()) }) {
			ranked, rivals = append(ranked, c), rivals+c.worth
		}
	}
	best := ranked[0].worth
	return ranked, best >= leastSure && best >= clearLead*(rivals-best)
}

// suspects are the rival mends. A mend that stands on helpful edits is named after those, and alone.
func (s *search) suspects(ranked []candidate, effect string) (suspects []Suspect) {
	if len(s.helpful) > 0 {
		ranked = ranked[:1]
		for _, h := range slices.Backward(s.helpful) {
			ranked = append([]candidate{h.candidate}, ranked...)
		}
		effect += ".together"
	}
	for _, c := range ranked {
		if lines := c.own.Lines(); !names(suspects, lines) {
			suspects = append(suspects, Suspect{Lines: lines, Why: why(c.own, engine.Msg(effect))})
		}
	}
	return suspects
}

func why(e edits.Edit, effect engine.Message) engine.Message {
	return engine.Msg("locate.why", "slip", engine.Msg("locate.slip."+string(e.Kind())), "effect", effect)
}

// confirm builds the mended source plainly, and checks it: on the user's own tests if there are
// any, and on the pack and the fresh boards. Python and Java do the same however they are started, so
// once every input has passed in the lab, a spread of the pack shows that the plain build works too.
func (s *search) confirm(ctx context.Context, e edits.Edit, briefly bool) (diagnose.Report, error) {
	request, mended := s.Request, s.source.Mended(e)
	request.KeepInput = true
	if tell := request.Progress; tell != nil {
		request.Progress = func(p diagnose.CheckProgress) {
			tell(diagnose.CheckProgress{Stage: engine.Msg("locate.stage.confirm"), Done: p.Done, Total: p.Total})
		}
	}
	if len(request.Tests) > 0 {
		if report, err := diagnose.CheckText(ctx, request, mended); err != nil || report.Verdict != answer.Accepted {
			return report, err
		}
	}
	request.Tests = nil
	if briefly {
		const spread = 8
		pack := packs.Pack(request.Game)
		for some := range slices.Chunk(pack, len(pack)/spread+1) {
			request.Tests = append(request.Tests, some[0])
		}
	}
	return diagnose.CheckText(ctx, request, mended)
}
