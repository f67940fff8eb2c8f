package diagnose

import (
	"cmp"
	"context"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
	"gridstep/engine/internal/toolchain"
)

// Terms are the format, the limits and the judging of a check, for those who run a program themselves.
type Terms struct {
	CheckRequest
	// FormatGuessed says that the program's output did not show which format it reads.
	FormatGuessed bool

	exercise   exercise.Exercise
	inputFiles int
}

// NewTerms refuses a request whose game or format is not known.
func NewTerms(request CheckRequest) (*Terms, error) {
	s := student{CheckRequest: request}
	err := s.settle()
	return &Terms{CheckRequest: s.CheckRequest, exercise: s.exercise}, err
}

// Meet learns how a built program takes its input. It may run it, in the folder dir.
func (t *Terms) Meet(ctx context.Context, program toolchain.Program, dir string) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	s := student{
		CheckRequest: t.CheckRequest, exercise: t.exercise, ctx: ctx, abort: stop, dir: dir,
		program: program, channel: anyOfTwo, inputFiles: program.InputFiles(), pool: toolchain.NewPool(program.Command, dir),
	}
	defer s.pool.Close()
	s.chooseFormat(packs.Pack(t.Game)[0].Puzzles[0].Board)
	t.Format, t.FormatGuessed, t.inputFiles = s.Format, s.formatGuessed, len(s.inputFiles)
	return context.Cause(ctx)
}

// InputFor writes puzzles as the program reads them.
func (t *Terms) InputFor(puzzles []engine.Puzzle) (string, toolchain.Limits) {
	input := write(t.Game, t.Format, puzzles)
	return input, limitsFor(t.Timeout, exercise.RightAnswer(t.Game, puzzles...), t.inputFiles*len(input))
}

// Judge gives a result its verdict, and its mended twin if it holds an answer in the wrong form.
func (t *Terms) Judge(puzzles []engine.Puzzle, result answer.Result) *answer.Run {
	run := answer.Judge(puzzles, write(t.Game, t.Format, puzzles), exercise.RightAnswer(t.Game, puzzles...), result)
	return seeThrough(t.exercise, t.Format, run)
}

// WhyRejected says in one note why a source does not build.
func WhyRejected(rejection *toolchain.Rejection) answer.Note {
	note := compilerNotes(rejection)[0]
	if cause := rejection.Cause; cause.Message.Key != "" {
		return answer.Note{Message: cause.Message, Quote: cmp.Or(cause.Quote, note.Quote)}
	}
	return note
}
