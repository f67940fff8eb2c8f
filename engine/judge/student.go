package judge

import (
	"context"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/build"
	"gridstep/engine/internal/proc"
	"gridstep/engine/twenty48"
)

const (
	memoryLimit = 1 << 30
	// spareOutput is how much a program may print beyond a few times the right answer.
	spareOutput = 1 << 20
	mostWorkers = 4
	// mostPardons is how many time-outs may turn out to be the fault of a busy machine.
	mostPardons = 3
)

// student is a program under test. Once ctx has ended its runs mean nothing, and [Check] drops them.
type student struct {
	CheckRequest
	ctx     context.Context
	abort   context.CancelCauseFunc
	dir     string
	program build.Program
}

// studentRun is what a program did with one input.
type studentRun struct {
	proc.Result
	puzzles         []engine.Puzzle
	input, expected string
	got, want       answer.Lines
	verdict         Verdict // never NoOutput, which only a whole report can be
	leftFile        string  // a file that it made in its working folder
}

func playsTiles(game *engine.Game) bool { return game == twenty48.Game }

func judgeRun(game *engine.Game, format InputFormat, puzzles []engine.Puzzle, expected string, result proc.Result) *studentRun {
	result.Stdout = answer.Plain(result.Stdout)
	r := &studentRun{
		Result: result, puzzles: puzzles, input: format.write(game, puzzles), expected: expected,
		got: answer.Read(result.Stdout), want: answer.Read(expected),
	}
	switch {
	case result.Exceeded == proc.Time:
		r.verdict = TimeLimit
	case result.Exceeded == proc.Output:
		r.verdict = OutputLimit
	case !result.Clean():
		r.verdict = Crashed
	case r.got.Equal(r.want):
		r.verdict = Accepted
	default:
		r.verdict = WrongAnswer
	}
	return r
}

// firstWrong is the index of the first wrong line, among those that are not blank.
func (r *studentRun) firstWrong() int { return r.got.Shared(r.want) }

func (s *student) run(puzzles ...engine.Puzzle) *studentRun {
	return s.runAs(s.Format, s.Timeout, puzzles)
}

// runAs gives each run a folder of its own, so that none meets the files of another.
func (s *student) runAs(format InputFormat, timeout time.Duration, puzzles []engine.Puzzle) *studentRun {
	expected := rightAnswer(s.Game, puzzles)
	dir, err := os.MkdirTemp(s.dir, "run-")
	if err != nil {
		s.abort(engine.Msg("check.no-folder", "cause", err.Error()))
		return judgeRun(s.Game, format, puzzles, expected, proc.Result{})
	}
	defer func() { _ = os.RemoveAll(dir) }() // what stays goes with the whole folder
	limits := proc.Limits{Time: timeout, Output: spareOutput + 8*len(expected), Memory: memoryLimit}
	result, err := proc.Run(s.ctx, s.program.Command, dir, format.write(s.Game, puzzles), limits)
	if err != nil {
		s.abort(engine.Msg("check.cannot-start", "program", s.Command[0], "cause", err.Error()))
	}
	r := judgeRun(s.Game, format, puzzles, expected, result)
	if files, _ := os.ReadDir(dir); len(files) > 0 && files[0].Type().IsRegular() {
		r.leftFile = files[0].Name()
	}
	return r
}

// runAll runs inputs side by side, and stops early once one has run into a limit. The runs are
// those of the first inputs, in order.
func (s *student) runAll(stage string, inputs [][]engine.Puzzle) []*studentRun {
	var runs []*studentRun
	for pardons := 0; ; pardons++ {
		runs = s.runUntilLimit(stage, inputs, runs)
		stopped := slices.IndexFunc(runs, func(r *studentRun) bool { return r.Exceeded != proc.None })
		if stopped < 0 || runs[stopped].verdict != TimeLimit || pardons == mostPardons {
			return runs
		}
		again := s.run(inputs[stopped]...)
		if again.Exceeded != proc.None {
			return runs
		}
		runs = append(runs[:stopped], again)
	}
}

func (s *student) runUntilLimit(stage string, inputs [][]engine.Puzzle, runs []*studentRun) []*studentRun {
	var lock sync.Mutex
	var workers sync.WaitGroup
	done, stopped := len(runs), false
	s.announce(stage, done, len(inputs))
	for range min(runtime.GOMAXPROCS(0), mostWorkers) {
		workers.Go(func() {
			lock.Lock()
			defer lock.Unlock()
			for len(runs) < len(inputs) && !stopped && s.ctx.Err() == nil {
				i := len(runs)
				runs = append(runs, nil)
				lock.Unlock()
				r := s.run(inputs[i]...)
				lock.Lock()
				runs[i], stopped, done = r, stopped || r.Exceeded != proc.None, done+1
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

func runsWhere(runs []*studentRun, holds func(*studentRun) bool) []*studentRun {
	return slices.DeleteFunc(slices.Clone(runs), func(r *studentRun) bool { return !holds(r) })
}

func failedRuns(runs []*studentRun) []*studentRun {
	return runsWhere(runs, func(r *studentRun) bool { return r.verdict != Accepted })
}

func everyRun(runs []*studentRun, holds func(*studentRun) bool) bool {
	return !slices.ContainsFunc(runs, func(r *studentRun) bool { return !holds(r) })
}
