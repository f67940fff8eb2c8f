package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/build"
)

// DefaultTimeout is the time that a program has for one input, unless the request says otherwise.
const DefaultTimeout = 2 * time.Second

// CheckRequest says what to check.
type CheckRequest struct {
	Game *engine.Game
	// Command is a source file or a program, and then its arguments. No shell reads it.
	Command []string
	Flags   []string      // for the compiler or Python, after the usual ones
	Format  InputFormat   // empty: find out by trying
	Tests   []Test        // empty: the game's pack, and inputs of several games
	Timeout time.Duration // zero: DefaultTimeout
	// Progress, if set, is called from other goroutines, one call at a time.
	Progress func(CheckProgress)
}

// CheckProgress is how far a check has come within a stage. Total is 0 if that cannot be known.
type CheckProgress struct {
	Stage       engine.Message
	Done, Total int
}

// Check builds a program, runs it on the tests, and diagnoses and shrinks what fails. It is not a
// sandbox. By the time it returns its processes have ended and its folder is gone, so whoever quits
// should cancel ctx and wait for it.
//
// A program that fails, or does not compile, gives a report. The error is that of ctx, or an
// [engine.Message] that says why nothing could be run.
func Check(ctx context.Context, request CheckRequest) (Report, error) {
	if request.Format != "" && !slices.Contains(InputFormats(request.Game), request.Format) {
		return Report{}, engine.Msg("check.bad-format", "format", string(request.Format), "game", engine.Msg("game."+request.Game.ID))
	}
	dir, err := os.MkdirTemp("", "gridstep-check-")
	if err != nil {
		return Report{}, engine.Msg("check.no-folder", "cause", err.Error())
	}
	defer removeWorkFolder(dir)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	request.Timeout = cmp.Or(request.Timeout, DefaultTimeout)
	s := &student{CheckRequest: request, ctx: ctx, abort: stop, dir: dir}
	s.announce("check.stage.build", 0, 0)
	s.program, err = build.Prepare(ctx, request.Command, request.Flags, dir)
	if rejection, ok := errors.AsType[*build.Rejection](err); ok {
		return Report{Verdict: CompileError, Total: len(s.inputs()), Notes: compilerNotes(rejection)}, nil
	} else if err != nil {
		return Report{}, err
	}
	report := s.examine()
	if ctx.Err() != nil {
		return Report{}, context.Cause(ctx)
	}
	return report, nil
}

func (s *student) examine() Report {
	inputs := s.inputs()
	formatNotes := s.chooseFormat(inputs[0][0].Board.Rows)
	runs := s.runAll("check.stage.test", inputs)
	report := Report{Total: len(inputs), Format: s.Format}
	if len(s.Tests) == 0 && len(failedRuns(runs)) == 0 {
		// A last look for a rare mistake. These count as tests only if they find one.
		extra := newFreshBoards(s.Game, inputs[0][0]).inputs()
		if more := s.runAll("check.stage.confirm", extra); len(failedRuns(more)) > 0 {
			runs, report.Total = append(runs, more...), report.Total+len(extra)
		}
	}
	if s.ctx.Err() != nil {
		return report
	}
	failed := failedRuns(runs)
	report.Verdict, report.Passed = s.overallVerdict(runs), len(runs)-len(failed)
	if len(failed) == 0 {
		report.Notes = slices.Concat(spacingNotes(runs), formatNotes)
		return report
	}

	if report.Verdict == NoOutput {
		formatNotes = nil // silence is no sign of the wrong format
	}
	var naming []Note
	if report.Verdict == WrongAnswer || report.Verdict == Crashed {
		report.Match, naming = s.diagnose(runs)
	}
	smallest := s.shrink(runs, report)
	report.Failure = describeFailure(s.Game, smallest)
	causes := slices.Concat(s.endingNotes(report.Verdict, smallest, runs), s.carryOverNotes(smallest))
	if report.Match == nil {
		causes = append(causes, s.fileNotes(report, runs)...)
	}
	if report.Verdict == WrongAnswer {
		causes = append(causes, shapeNotes(s.Game, failed)...)
	}
	if report.Match == nil {
		report.Notes = slices.Concat(causes, naming)
	} else {
		report.Notes = slices.Concat(naming, causes)
	}
	report.Notes = slices.Concat(report.Notes, sharedNotes(s.Game, runs), formatNotes)
	if unrun := report.Total - len(runs); unrun > 0 {
		report.Notes = append(report.Notes, newNote("check.stopped-early", "count", unrun))
	}
	return report
}

// inputs lists the puzzles of each test.
func (s *student) inputs() [][]engine.Puzzle {
	tests := s.Tests
	if len(tests) == 0 {
		tests = Pack(s.Game)
	}
	var inputs [][]engine.Puzzle
	for _, test := range tests {
		inputs = append(inputs, test.Puzzles)
	}
	if len(s.Tests) > 0 || playsTiles(s.Game) {
		return inputs
	}
	// The same games again, several to an input, catch state that is not reset between them.
	together := make([][]engine.Puzzle, max(len(tests)/gamesTogether, 1))
	for i, test := range tests {
		together[i%len(together)] = append(together[i%len(together)], test.Puzzles...)
	}
	return append(inputs, together...)
}

// overallVerdict is the gravest verdict of any run.
func (s *student) overallVerdict(runs []*studentRun) Verdict {
	failed := failedRuns(runs)
	silent := everyRun(runs, func(r *studentRun) bool { return len(r.got) == 0 })
	// A program that reads a file which is not there may do anything next. The file is the cause.
	if silent && slices.ContainsFunc(runs, func(r *studentRun) bool { return r.leftFile != "" }) && s.fileUse(true) != "" {
		return NoOutput
	}
	for _, verdict := range []Verdict{TimeLimit, OutputLimit, Crashed} {
		if slices.ContainsFunc(failed, func(r *studentRun) bool { return r.verdict == verdict }) {
			return verdict
		}
	}
	switch {
	case len(failed) == 0:
		return Accepted
	case silent:
		return NoOutput
	default:
		return WrongAnswer
	}
}

// removeWorkFolder tries for a while, because Windows lets go of a dead program's files late.
func removeWorkFolder(dir string) {
	for try := 0; try < 20 && os.RemoveAll(dir) != nil; try++ {
		time.Sleep(50 * time.Millisecond)
	}
}

func seconds(limit time.Duration) string { return fmt.Sprint(limit.Seconds()) }
