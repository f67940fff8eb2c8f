// Package diagnose goes from the runs of a student's program to a verdict, notes and the name of
// its mistake.
package diagnose

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
	"gridstep/engine/internal/toolchain"
)

// DefaultTimeout is the time that a program has for one input, unless the request says otherwise.
const DefaultTimeout = 2 * time.Second

// CheckRequest says what to check.
type CheckRequest struct {
	Game *engine.Game
	// Command is a source file or a program, and then its arguments. No shell reads it.
	Command []string
	Flags   []string             // for the compiler or Python, after the usual ones
	Format  exercise.InputFormat // empty: find out by trying
	Tests   []packs.Test         // empty: the game's pack, and inputs of several games
	Timeout time.Duration        // zero or less: DefaultTimeout
	// Files judges as a school judge does: the input and the output are the files that the source opens.
	Files bool
	// KeepInput reports the first test that fails as it is, and looks for no simpler one.
	KeepInput bool
	// Confined builds and runs with no network and none of the user's files, or fails if that cannot
	// be done here. The program may read the folder of its source, so give the source one of its own.
	Confined bool
	// Progress, if set, is called from other goroutines, one call at a time.
	Progress func(CheckProgress)
}

// CheckProgress is how far a check has come within a stage. Total is 0 if that cannot be known.
type CheckProgress struct {
	Stage       engine.Message
	Done, Total int
}

// Report is what was found out about a program.
type Report struct {
	Program string // the file or command that was checked; an [Inquiry] leaves it empty
	Verdict answer.Verdict
	// Passed and Total count tests, or pasted answers. Total includes the tests that an early stop
	// left unrun.
	Passed, Total int
	Answers       AnswerCount
	Format        exercise.InputFormat // the one that was used; empty for a game that has only one
	// FormatGuessed says that the output did not show the format, so a recording should find it out.
	FormatGuessed bool
	// Match is the program of the catalogue that behaves as theirs does, or nil. Its Lockstep on
	// Failure.Puzzle() replays the mistake.
	Match   *engine.Program
	Notes   []answer.Note   // the most telling first
	Failure *answer.Failure // nil when accepted, or when nothing ran
	// FlagsMayHelp says that it does not build, and that no cause is known beyond the compiler's words.
	FlagsMayHelp bool

	behaviour Behaviour
}

// Summary is the verdict with the count of tests.
func (r Report) Summary() engine.Message {
	if r.Verdict == answer.CompileError && (r.Answers.Passed > 0 || r.Failure != nil) {
		return r.Verdict.Title() // a mended copy was run
	}
	if r.Verdict == answer.CompileError {
		return engine.Msg("check.summary.unbuilt", "verdict", r.Verdict.Title())
	}
	return engine.Msg("check.summary", "verdict", r.Verdict.Title(), "passed", r.Passed, "count", r.Total)
}

// Check is judge.Check, which says what it promises.
func Check(ctx context.Context, request CheckRequest) (Report, error) {
	return check(ctx, student{CheckRequest: request, workers: runtime.GOMAXPROCS(0)})
}

func check(ctx context.Context, s student) (Report, error) {
	err := s.settle()
	if err != nil {
		return Report{}, err
	}
	s.Tests, err = packs.Complete(s.Game, s.Tests)
	if err != nil {
		return Report{}, err
	}
	dir, err := toolchain.MakeFolder()
	if err != nil {
		return Report{}, err
	}
	defer toolchain.RemoveFolder(dir)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	s.ctx, s.abort, s.dir = ctx, stop, dir
	report, err := s.judge()
	if ctx.Err() != nil {
		return Report{}, context.Cause(ctx)
	} else if err != nil {
		return Report{}, err
	}
	return report, nil
}

// settle checks the request's game and format, and fills in what it leaves open.
func (s *student) settle() (err error) {
	if s.exercise, err = exercise.Of(s.Game); err != nil {
		return err
	}
	if s.Format != "" && !slices.Contains(Formats(s.Game), s.Format) {
		return engine.Msg("check.bad-format", "format", string(s.Format), "game", engine.Msg("game."+s.Game.ID))
	}
	s.Timeout = cmp.Or(max(s.Timeout, 0), DefaultTimeout)
	return nil
}

func (s *student) examine() Report {
	inputs := s.inputs()
	formatNotes := s.chooseFormat(inputs[0][0].Board)
	runs := s.runAll("check.stage.test", inputs)
	report := Report{Total: len(inputs), Format: s.Format, FormatGuessed: s.formatGuessed}
	var surveyNotes []answer.Note
	if len(s.Tests) == 0 && len(answer.Failed(answer.Meant(runs))) == 0 {
		s.pastForm = len(answer.Failed(runs)) > 0
		more, note := s.survey(inputs[0][0].Board)
		if len(answer.Failed(more)) > 0 { // they count as tests only if they find a mistake
			runs, report.Total = append(runs, answer.AsPrinted(more)...), report.Total+len(more)
		}
		surveyNotes = []answer.Note{note}
	}
	if s.ctx.Err() != nil {
		return report
	}
	failed := answer.Failed(runs)
	report.Verdict, report.Passed = s.overallVerdict(runs), len(runs)-len(failed)
	report.Answers = countAnswers(answer.Meant(runs), report.Total)
	if s.marking {
		report.behaviour = behaviourOf(runs)
	}
	if len(failed) == 0 {
		report.Notes = slices.Concat(slipsOf(runs, ""), spacingNotes(runs), stderrNotes(runs[0]), surveyNotes, formatNotes)
		return report
	}

	if report.Verdict == answer.NoOutput {
		formatNotes = nil // silence is no sign of the wrong format
	}
	s.explain(&report, runs)
	report.Notes = slices.Concat(report.Notes, surveyNotes, formatNotes)
	if unrun := report.Total - len(runs); unrun > 0 {
		report.Notes = append(report.Notes, answer.NewNote("check.stopped-early", "count", unrun))
	}
	if s.marking {
		report.countOnly(len(inputs), runs)
	}
	return report
}

// inputs lists the puzzles of each test.
func (s *student) inputs() [][]engine.Puzzle {
	tests := s.Tests
	if len(tests) == 0 {
		tests = packs.Pack(s.Game)
	}
	var inputs [][]engine.Puzzle
	for _, test := range tests {
		inputs = append(inputs, test.Puzzles)
	}
	if _, isSeries := s.exercise.(exercise.Series); len(s.Tests) > 0 || !isSeries {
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
func (s *student) overallVerdict(runs []*answer.Run) answer.Verdict {
	failed := answer.Failed(runs)
	silent := answer.Every(runs, func(r *answer.Run) bool { return len(r.Got) == 0 })
	// A program that reads a file which is not there may do anything next. The file is the cause.
	if silent && slices.ContainsFunc(runs, func(r *answer.Run) bool { return r.LeftFile != "" }) && s.fileUse(true) != "" && s.channel == streams {
		return answer.NoOutput
	}
	for _, verdict := range []answer.Verdict{answer.TimeLimit, answer.OutputLimit, answer.Crashed} {
		if slices.ContainsFunc(failed, func(r *answer.Run) bool { return r.Verdict == verdict }) {
			return verdict
		}
	}
	switch {
	case len(failed) == 0:
		return answer.Accepted
	case silent:
		return answer.NoOutput
	default:
		return answer.WrongAnswer
	}
}
