package task

import (
	"fmt"
	"slices"

	"gridstep/engine"
)

// Sheet is one exercise with its answers, apart from how it is laid out.
type Sheet struct {
	Puzzle       engine.Puzzle
	Instructions []engine.Message
	// Chosen is marked on the given board in the answer key.
	Chosen []engine.Mark
	// Result stands beside the given board.
	Result Panel
	// Columns names the panels of each round.
	Columns []engine.Message
	Rounds  []Round
}

// Round is one line, tile or move.
type Round struct {
	Name   engine.Message
	Panels []Panel
}

// Panel is something to fill in: a board or a list, or else fields.
type Panel struct {
	Board  engine.Board
	Fields []Field
}

// Field is a line to write on.
type Field struct {
	Label  engine.Message
	Answer string
}

// PhaseNames names the panels of a step.
func PhaseNames(step engine.Step) []engine.Message {
	var names []engine.Message
	for _, panel := range step.Panels {
		names = append(names, engine.Msg("phase."+panel.Phase))
	}
	return names
}

// PhaseSteps returns the steps of a run at the coarsest size.
func PhaseSteps(program engine.Program, puzzle engine.Puzzle) []engine.Step {
	run := program.Lockstep(puzzle)
	steps := make([]engine.Step, run.Stops(engine.LevelPhase))
	for i := range steps {
		steps[i] = run.Trace(engine.Correct).Step(run.Stop(engine.LevelPhase, i))
	}
	return steps
}

// InPhase keeps the steps of one phase.
func InPhase(steps []engine.Step, phase string) []engine.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step engine.Step) bool { return step.Phase != phase })
}

// Maker builds the sheet of one method, from the correct run's steps at the coarsest size.
type Maker func(puzzle engine.Puzzle, steps []engine.Step) Sheet

// Ask makes a field whose label is a key of the catalogue.
func Ask(key string, answer any) Field { return Field{engine.Msg(key), fmt.Sprint(answer)} }
