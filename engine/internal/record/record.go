// Package record runs a student's program on one input, and gives its steps as a trace.
package record

import (
	"context"
	"errors"
	"sync"

	"gridstep/engine"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/record/follow"
	"gridstep/engine/internal/toolchain"
)

// Request says what to record. Of the check's fields it uses neither Tests nor KeepInput, and
// Command is one source file.
type Request struct {
	diagnose.CheckRequest
	Puzzles []engine.Puzzle // the games of the input
}

// Refusal is the error for a program that does not build, or that builds and cannot be recorded.
type Refusal struct {
	Why   engine.Message
	Quote string // the compiler's words, if it does not build
}

func (r *Refusal) Error() string { return r.Why.Error() }

// Unwrap lets the catalogue word the error.
func (r *Refusal) Unwrap() error { return r.Why }

// Recordable reports whether a file's name is that of a source in a language that can be recorded.
func Recordable(name string) bool {
	_, known := capture.LanguageOf(name)
	return known
}

// Record is judge.Record, which says what it promises.
func Record(ctx context.Context, request Request) (*Recording, error) {
	if _, err := exercise.Of(request.Game); err != nil {
		return nil, err
	}
	if len(request.Puzzles) == 0 {
		return nil, engine.Msg("record.no-input")
	}
	if err := packs.Playable(request.Game, request.Puzzles); err != nil {
		return nil, err
	}
	dir, err := toolchain.MakeFolder()
	if err != nil {
		return nil, err
	}
	defer toolchain.RemoveFolder(dir)
	recorder, err := NewRecorder(ctx, request.CheckRequest, dir)
	if err != nil {
		return nil, err
	}
	return recorder.Record(ctx, request.Puzzles)
}

// Recorder is a built program, which can be recorded on many inputs and from many goroutines.
type Recorder struct {
	Program  *capture.Program
	terms    *diagnose.Terms
	exercise exercise.Exercise
	plans    sync.Map
}

// NewRecorder builds the request's source in the folder dir, and finds out which format it reads.
func NewRecorder(ctx context.Context, request diagnose.CheckRequest, dir string) (*Recorder, error) {
	terms, err := diagnose.NewTerms(request)
	if err != nil {
		return nil, err
	}
	if len(request.Command) == 0 || request.Command[0] == "" {
		return nil, engine.Msg("check.no-program")
	}
	r := &Recorder{terms: terms}
	if r.exercise, err = exercise.Of(request.Game); err != nil {
		return nil, err
	}
	r.announce("check.stage.build")
	options := toolchain.Options{Flags: request.Flags, Files: request.Files, Confined: request.Confined}
	if r.Program, err = capture.Build(ctx, request.Command[0], options, dir); err != nil {
		return nil, refusal(err)
	}
	if err := terms.Meet(ctx, r.Program.Plain, dir); err != nil {
		return nil, err
	}
	if formatter, ok := r.exercise.(exercise.Formatter); ok && terms.FormatGuessed {
		r.guessAgain(ctx, formatter.Formats())
	}
	return r, nil
}

// guessAgain takes the format in which the program gets the board into a variable. An unfinished
// program shows in no other way which one it reads.
func (r *Recorder) guessAgain(ctx context.Context, formats []exercise.InputFormat) {
	like, guess := packs.Pack(r.terms.Game)[0].Puzzles[0], r.terms.Format
	for _, r.terms.Format = range formats {
		if r.planFor(ctx, like).Found() {
			return
		}
		r.plans.Clear()
	}
	r.terms.Format = guess
}

func refusal(err error) error {
	if rejection, ok := errors.AsType[*toolchain.Rejection](err); ok {
		note := diagnose.WhyRejected(rejection)
		return &Refusal{Why: note.Message, Quote: note.Quote}
	}
	switch {
	case errors.Is(err, capture.ErrLanguage):
		return &Refusal{Why: engine.Msg("record.language")}
	case errors.Is(err, capture.ErrCannotProbe):
		return &Refusal{Why: engine.Msg("record.cannot-probe")}
	case errors.Is(err, capture.ErrNoSteps):
		return &Refusal{Why: engine.Msg("record.no-steps")}
	case errors.Is(err, capture.ErrDiffers):
		return &Refusal{Why: engine.Msg("record.differs")}
	default:
		return err
	}
}

// Record runs the program on the games of one input.
func (r *Recorder) Record(ctx context.Context, puzzles []engine.Puzzle) (*Recording, error) {
	r.announce("record.stage.run")
	input, limits := r.terms.InputFor(puzzles)
	ctx, stop := context.WithCancel(ctx)
	var surveying sync.WaitGroup
	defer surveying.Wait()
	defer stop()
	var plan *follow.Plan
	surveying.Go(func() { plan = r.planFor(ctx, puzzles[0]) })
	take, err := r.Program.Record(ctx, input, limits)
	if err != nil {
		return nil, refusal(err)
	}
	if surveying.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	run := r.terms.Judge(puzzles, take.Plain)
	return newRecording(r, run, take, plan.Follow(run, take.Tape)), nil
}

// planFor learns how the program holds boards of a puzzle's size and direction, once for each.
func (r *Recorder) planFor(ctx context.Context, like engine.Puzzle) *follow.Plan {
	kind := [...]int{like.Board.Rows, like.Board.Cols, int(like.Direction)}
	if plan, known := r.plans.Load(kind); known {
		return plan.(*follow.Plan)
	}
	telltale := []engine.Puzzle{follow.Telltale(r.exercise, like)}
	input, limits := r.terms.InputFor(telltale)
	steps, result, err := r.Program.Tape(ctx, input, limits, follow.SurveySteps)
	plan := follow.Survey(r.exercise, r.terms.Judge(telltale, result), steps)
	if err == nil {
		r.plans.Store(kind, plan)
	}
	return plan
}

func (r *Recorder) announce(stage string) {
	if r.terms.Progress != nil {
		r.terms.Progress(diagnose.CheckProgress{Stage: engine.Msg(stage)})
	}
}
