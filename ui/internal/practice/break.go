package practice

import (
	"context"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/lessons"
	"gridstep/ui/internal/task"
)

// Challenge asks for a board on which a bug gives a wrong answer.
type Challenge struct {
	Bug string
	Ask engine.Message
	// Start has an empty board to build on, with the bug on.
	Start lessons.Scene
	// Smallest is the comparison on the smallest board that we found, for afterward.
	Smallest lessons.Scene

	program engine.Program
}

// BreakIt deals a bug to break. The error is that of [judge.Counterexample].
func (s *Source) BreakIt(ctx context.Context, game *engine.Game) (*Challenge, error) {
	return challenge(ctx, s.nextProgram(game))
}

func challenge(ctx context.Context, program engine.Program) (*Challenge, error) {
	smallest, err := judge.Counterexample(ctx, program, engine.Puzzle{})
	if err != nil {
		return nil, err
	}
	id, empty := program.Bugs[0], drill(program.Game).Blank()
	return &Challenge{
		Bug: id, Ask: engine.Msg("practice.break.ask", "bug", bugTitle(id)), program: program,
		Start: task.SceneOf(program, empty, engine.Place{}), Smallest: task.SceneOf(program, smallest, task.At("done", 1)),
	}, nil
}

// Judge runs the learner's board, and sets its number of pieces beside ours. A try that fails is
// no mistake: trying is the exercise.
func (c *Challenge) Judge(puzzle engine.Puzzle) Verdict {
	theirs, ours := puzzle.Board.Pieces(), c.Smallest.Puzzle().Board.Pieces()
	if theirs == 0 {
		return Verdict{Feedback: []engine.Message{engine.Msg("practice.break.empty")}}
	}
	if outcome := c.program.Lockstep(puzzle).Outcome(); outcome != engine.WrongAnswer {
		return Verdict{Feedback: []engine.Message{engine.Msg("outcome." + string(outcome)), engine.Msg("practice.break.again")}}
	}
	size := engine.Msg("practice.break.larger", "theirs", theirs, "ours", ours)
	if theirs == ours {
		size.Key = "practice.break.equal"
	} else if theirs < ours {
		size.Key = "practice.break.smaller"
	}
	return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.break.broken"), size}}
}
