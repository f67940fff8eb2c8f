package locate

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/locate/edits"
	"gridstep/engine/internal/locate/evidence"
	"gridstep/engine/internal/toolchain"
)

const (
	// likely is the least weight of the edits that are tried first.
	likely = 0.14
	// firstBuilds is how many edits with a build of their own come before the unlikely edits.
	firstBuilds = 2
	// mostBuilds is how many of those are tried at all. Each takes a compiler's run.
	mostBuilds = 34
)

// candidate is an edit on trial.
type candidate struct {
	edits.Edit
	own   edits.Edit // its part that is not yet made in the program
	worth float64    // its weight, with all other evidence
}

// search tries edits until one passes the whole check.
type search struct {
	bench
	source *edits.Source
	hear   func() evidence.Testimony
	heard  evidence.Testimony // empty until the likely edits have failed
	// switched edits are chosen at run time. The others need a build each.
	switched, built []edits.Edit

	base    edits.Edit // the helpful edits so far, on top of which others are tried
	helpful []help
	hopeful []candidate // those that mend the first failing trial, and not all
	found   Location
	tried   int
	hurried bool // some likely edits were left untried, so a rival may have been missed
}

// tryEdits also reports whether an edit got every answer right that it was tried on.
func tryEdits(ctx context.Context, c evidence.Case, hear func() evidence.Testimony, dir string, limit time.Duration) (found Location, mendsAll bool) {
	source, ok := edits.Read(c.Request.Command[0], c.Source)
	if !ok {
		return noted("locate.no-edits"), false
	}
	s := &search{bench: bench{Case: c, lab: edits.NewLab(source, options(c), dir), limit: limit}, source: source, hear: hear}
	for _, e := range source.Propose() {
		if e.NeedsOwnBuild() {
			s.built = append(s.built, e)
		} else {
			s.switched = append(s.switched, e)
		}
	}
	s.announce("locate.stage.build", 0)
	first, _ := s.waves()
	if source.IsSlowToStart() { // and so is its compiler, which had better run once
		first = s.switched
	}
	_ = s.lab.Prepare(ctx, append([]edits.Edit{{}}, first...)) // without a build, no trial fails
	s.listInputs()
	if source.IsSlowToStart() && !source.IsJava() {
		s.calibrate(ctx, leastPythonRate)
	} else {
		s.calibrate(ctx, leastRate)
	}
	s.survey(ctx, s.base)
	switch {
	case len(s.failing) > 0:
		s.explore(ctx)
	case ctx.Err() == nil:
		return noted("locate.no-edits"), false
	}
	return s.conclude(ctx)
}

// options builds as the check did, in the dialect that it found to work.
func options(c evidence.Case) toolchain.Options {
	options := toolchain.Options{Flags: c.Request.Flags, Files: c.Request.Files, NoPause: true, Confined: c.Request.Confined}
	for _, note := range c.Report.Notes {
		if key := note.Message.Key; key == "check.build.other-dialect" || key == "check.build.old-compiler" {
			dialect, _ := note.Message.Args["used"].(string)
			options.Flags = append([]string{dialect}, options.Flags...)
		}
	}
	return options
}

func (s *search) waves() (first, second []edits.Edit) {
	end := slices.IndexFunc(s.switched, func(e edits.Edit) bool { return e.Weight < likely })
	if end < 0 {
		return s.switched, nil
	}
	return s.switched[:end], s.switched[end:]
}

func (s *search) explore(ctx context.Context) {
	first, second := s.waves()
	early := 0
	for early < min(len(s.built), firstBuilds) && s.built[early].Weight > 1 {
		early++
	}
	if s.try(ctx, first) || s.try(ctx, s.built[:early]) {
		return
	}
	s.announce("locate.stage.watch", 0)
	if s.heard = s.hear(); s.try(ctx, second) {
		return
	}
	if s.heard.Unfinished { // no edit will finish it, but one may mend what is there
		s.stack(ctx)
		return
	}
	hopeful, failing, passing := s.hopeful, s.failing, s.passing
	// The cheapest way on comes first: a few builds, or else more edits on top of a helpful one.
	const someBuilds = 8
	late := min(len(s.built), early+someBuilds)
	if s.try(ctx, s.built[early:late]) {
		return
	}
	if s.hopeful = hopeful; s.stack(ctx) || len(s.helpful) > 0 {
		return
	}
	s.failing, s.passing = failing, passing
	for some := range slices.Chunk(s.built[late:min(len(s.built), mostBuilds)], someBuilds) {
		if s.try(ctx, some) {
			return
		}
	}
}

// try reports whether the search is over: one of the edits mends the program, or time is up.
func (s *search) try(ctx context.Context, wave []edits.Edit) (over bool) {
	if len(wave) == 0 || ctx.Err() != nil {
		return ctx.Err() != nil
	}
	hopeful := s.probe(ctx, wave, s.failing[0])
	s.hopeful = append(s.hopeful, hopeful...)
	mends := s.winnow(ctx, hopeful, exercise.Interleave(s.failing[1:], s.passing))
	return len(mends) > 0 && s.settle(ctx, mends) || ctx.Err() != nil
}

// probe returns the edits that mend one trial. It tries only those that the trial reaches.
func (s *search) probe(ctx context.Context, wave []edits.Edit, t *trial) (hopeful []candidate) {
	reach := s.cover(ctx, s.base, []*trial{t})[0]
	var candidates []candidate
	var whole []edits.Edit
	for _, own := range wave {
		if both, ok := s.base.With(own); ok && (reach.Stopped() || s.lab.Reaches(reach, own)) {
			candidates, whole = append(candidates, candidate{both, own, own.Weight * favour(s.heard, own.Lines())}), append(whole, both)
		}
	}
	byWorth(candidates)
	_ = s.lab.Prepare(ctx, whole) // an edit that cannot be built mends nothing
	// In parts, so that a slow program leaves time to confirm what the likeliest edits show.
	const firstPart = 400
	began, slow := time.Now(), s.limit/10
	for size := firstPart; len(candidates) > 0 && ctx.Err() == nil; size *= 2 {
		size = min(size, len(candidates))
		s.announce("locate.stage.try", s.tried+len(candidates))
		hopeful = append(hopeful, s.keep(ctx, candidates[:size], []*trial{t}, s.rate)...)
		if candidates = candidates[size:]; ctx.Err() == nil {
			s.tried += size
		}
		if len(candidates) > 0 && time.Since(began) > slow && len(s.winnow(ctx, hopeful, exercise.Interleave(s.failing, s.passing))) > 0 {
			s.hurried = true
			break
		}
	}
	return hopeful
}

func byWorth(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.worth, a.worth) })
}

func (s *search) announce(stage string, total int) {
	if s.Request.Progress != nil {
		s.Request.Progress(diagnose.CheckProgress{Stage: engine.Msg(stage), Done: min(s.tried, total), Total: total})
	}
}

// conclude says what the edits showed, if none was confirmed.
func (s *search) conclude(ctx context.Context) (found Location, mendsAll bool) {
	if mendsAll = len(s.found.Suspects) > 0; !mendsAll {
		s.found.Suspects = s.helpfulSuspects()
	}
	switch {
	case s.found.Repair != nil:
	case ctx.Err() != nil:
		s.found.Notes = append(s.found.Notes, answer.NewNote("locate.out-of-time", "count", s.tried))
	case !mendsAll && !s.heard.Unfinished && s.tried > 0:
		s.found.Notes = append(s.found.Notes, answer.NewNote("locate.no-mend", "count", s.tried))
	}
	return s.found, mendsAll
}
