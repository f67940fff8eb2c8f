package diagnose

import (
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/search"
)

const (
	shrinkRuns     = 160
	shrinkPatience = 10 * time.Second
)

// shrink returns the simplest failure that it finds within a budget of runs and time.
func (s *student) shrink(runs []*answer.Run, report Report) *answer.Run {
	failed := answer.Where(runs, func(r *answer.Run) bool { return r.Verdict == report.Verdict })
	if len(failed) == 0 {
		failed = answer.Failed(runs)
	}
	t := &exercise.Trials{Cost: func(r *answer.Run) []int { return []int{len(r.Puzzles), r.Puzzles[0].Board.Pieces()} }}
	simplify := (*exercise.Trials).DropPieces
	if shrinker, ok := s.exercise.(exercise.Shrinker); ok {
		t.Cost, simplify = shrinker.Cost, shrinker.Shrink
	}
	start := slices.MinFunc(failed, func(a, b *answer.Run) int { return slices.Compare(t.Cost(a), t.Cost(b)) })
	if s.marking && start.Stopped() {
		return start // each try would cost a whole limit
	}
	timeout, patience := s.shrinkLimits(start, runs)
	runsLeft, deadline := shrinkRuns, time.Now().Add(patience)
	t.Best = start
	t.Attempt = func(puzzles ...engine.Puzzle) *answer.Run {
		if runsLeft <= 0 || !s.marking && time.Now().After(deadline) || s.ctx.Err() != nil {
			return nil
		}
		runsLeft--
		s.announce("check.stage.shrink", 0, 0)
		r := s.runAs(s.Format, timeout, puzzles)
		if s.marking && r.Stopped() {
			runsLeft -= shrinkRuns / 2
		}
		if r.Verdict != start.Verdict {
			return nil
		}
		if len(puzzles) == 1 && timeout == s.Timeout {
			s.laterFailures = append(s.laterFailures, r)
		}
		return r
	}
	t.TrySuspect = func() { s.trySuspect(t, report.Match) }
	dropGames(t)
	simplify(t)
	if t.Best != start && timeout < s.Timeout {
		// It was only slow for the shorter limit, unless the whole one agrees.
		t.Best = s.run(t.Best.Puzzles...)
	}
	if t.Best.Verdict != start.Verdict {
		return start
	}
	s.laterFailures = append(s.laterFailures, t.Best)
	return t.Best
}

// shrinkLimits hurries if each failure costs a whole time limit: a run far longer than usual then
// counts as endless.
func (s *student) shrinkLimits(start *answer.Run, runs []*answer.Run) (timeout, patience time.Duration) {
	if start.Exceeded != answer.OverTime && start.Exceeded != answer.OverMemory {
		return s.Timeout, shrinkPatience
	}
	usual := s.Timeout / 100
	for _, r := range answer.Where(runs, (*answer.Run).Clean) {
		usual = max(usual, r.Elapsed)
	}
	return min(5*usual, s.Timeout), s.Timeout / 2
}

func (s *student) trySuspect(t *exercise.Trials, match *engine.Program) {
	if board := t.Best.Puzzles[0].Board; match != nil && board.Rows == s.Game.JudgeRows && board.Cols == s.Game.JudgeCols {
		if puzzle, err := search.JudgeCounterexample(s.ctx, *match); err == nil {
			t.Try(puzzle)
		}
	}
}

func dropGames(t *exercise.Trials) {
	for span := len(t.Best.Puzzles) / 2; span > 0; span /= 2 {
		for i := 0; i < len(t.Best.Puzzles) && span < len(t.Best.Puzzles); {
			rest := slices.Concat(t.Best.Puzzles[:i], t.Best.Puzzles[min(i+span, len(t.Best.Puzzles)):])
			if kept := t.Try(rest...); !kept {
				i += span
			}
		}
	}
}
