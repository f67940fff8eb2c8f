package diagnose

import (
	"context"
	"slices"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

const (
	memoryLimit = 1 << 30
	// spareOutput is how much a program may print beyond a few times the right answer.
	spareOutput = 1 << 20
	// MostWorkers is how many runs may go on at once.
	MostWorkers = 4
	// mostPardons is how many time-outs may turn out to be the fault of a busy machine.
	mostPardons = 3
)

// student is a program under test. Once ctx has ended its runs mean nothing, and [Check] drops them.
type student struct {
	CheckRequest
	exercise exercise.Exercise
	marking  bool // see [Mark]
	workers  int
	shared   *toolchain.Precompiled
	pastForm bool // runs come with their form mended
	ctx      context.Context
	abort    context.CancelCauseFunc
	dir      string
	program  toolchain.Program
	pool     *toolchain.Pool    // runs the program
	rewrite  *toolchain.Rewrite // what is built in place of the source, if anything

	formatGuessed bool
	channel       channel
	inputFiles    []string // where the input goes, unless the channel is streams
	// budgetEnd, unless it is zero, is when runAll starts no more runs.
	budgetEnd time.Time
	// laterFailures were met while shrinking. They are no tests, but a note must be true of them too.
	laterFailures []*answer.Run
}

func (s *student) run(puzzles ...engine.Puzzle) *answer.Run {
	return s.runAs(s.Format, s.Timeout, puzzles)
}

func (s *student) runAs(format exercise.InputFormat, timeout time.Duration, puzzles []engine.Puzzle) *answer.Run {
	r := seeThrough(s.exercise, format, s.runApart(format, timeout, puzzles))
	if s.pastForm {
		return r.Meant()
	}
	return r
}

// runApart gives each run an empty folder, so that none meets the files of another.
func (s *student) runApart(format exercise.InputFormat, timeout time.Duration, puzzles []engine.Puzzle) *answer.Run {
	input, expected := write(s.Game, format, puzzles), exercise.RightAnswer(s.Game, puzzles...)
	slot, err := s.pool.Take()
	if err != nil {
		s.abort(engine.Msg("check.no-folder", "cause", err.Error()))
		return answer.Judge(puzzles, input, expected, answer.Result{})
	}
	defer slot.Release()
	return s.runIn(slot, timeout, puzzles, input, expected)
}

// runAll runs inputs side by side, and stops early once one has run into a limit. The runs are
// those of the first inputs, in order.
func (s *student) runAll(stage string, inputs [][]engine.Puzzle) []*answer.Run {
	var runs []*answer.Run
	for pardons := 0; ; pardons++ {
		runs = s.runUntilLimit(stage, inputs, runs)
		stopped := slices.IndexFunc(runs, (*answer.Run).Stopped)
		if s.marking && stopped >= 0 {
			runs = runs[:stopped+1] // how many more had begun by then is chance
		}
		if stopped < 0 || runs[stopped].Verdict != answer.TimeLimit || pardons == mostPardons || s.marking && toolchain.FairClock {
			return runs
		}
		again := s.run(inputs[stopped]...)
		if again.Stopped() {
			return runs
		}
		runs = append(runs[:stopped], again)
	}
}

func (s *student) runUntilLimit(stage string, inputs [][]engine.Puzzle, runs []*answer.Run) []*answer.Run {
	var lock sync.Mutex
	var workers sync.WaitGroup
	done, stopped := len(runs), false
	s.announce(stage, done, len(inputs))
	for range min(max(s.workers, 1), MostWorkers) {
		workers.Go(func() {
			lock.Lock()
			defer lock.Unlock()
			for len(runs) < len(inputs) && !stopped && !s.outOfTime() && s.ctx.Err() == nil {
				i := len(runs)
				runs = append(runs, nil)
				lock.Unlock()
				r := s.run(inputs[i]...)
				lock.Lock()
				runs[i], stopped, done = r, stopped || r.Stopped(), done+1
				s.announce(stage, done, len(inputs))
			}
		})
	}
	workers.Wait()
	return runs
}

func (s *student) announce(stage string, done, total int) {
	if s.Progress != nil {
		s.Progress(CheckProgress{Stage: engine.Msg(stage), Done: done, Total: total})
	}
}
