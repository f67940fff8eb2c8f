// Package stage draws one moment of a run: the picture, the caption and the legend. The window and
// the exports show the same.
package stage

import (
	"image"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
)

// Look is what the stage asks of a game.
type Look interface {
	Style() *board.Style
	// Picture draws all but the caption and the legend, and returns where the boards are.
	Picture(d *Drawing, area image.Rectangle) []board.Geometry
	// Sequel looks ahead in one side's trace, from the row of the first different decision.
	Sequel(run *engine.Lockstep, side engine.Side, way engine.Direction) Sequel
}

// Sequel is what one side's decision leads to.
type Sequel struct {
	engine.Step
	// Figure sums it up in a few words.
	Figure engine.Message
}

// Moment is all that the stage shows.
type Moment struct {
	Look      Look
	Direction engine.Direction
	Sides     []Side
	// Outcome is empty unless two runs are compared, and while their future is kept from a learner.
	Outcome engine.Outcome
	// Parting is set on the row of the first different decision, and Parted from there on.
	Parting, Parted bool
	// Disputed is the cells that the decision is about, while Parting.
	Disputed []engine.Cell
	// Recorded is nil unless the run is that of a student's program.
	Recorded *Recorded
}

// Side is one run's part of a moment.
type Side struct {
	engine.Step
	// Title names the run. A run alone has none.
	Title []engine.Message
	// Held is set while this run waits for the other.
	Held   bool
	Crash  engine.Crash
	Motion board.Motion
	// Tries and Sequel are set while Parting.
	Tries  []engine.Move
	Sequel Sequel
}

// At returns what a row of a run looks like at a step size.
func At(look Look, program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep, level engine.Level, row int) Moment {
	moment := Moment{Look: look, Direction: puzzle.Direction}
	for side := range engine.Side(run.Sides()) {
		moment.Sides = append(moment.Sides, sideAt(look.Style(), run, side, level, row))
	}
	if run.Sides() == 1 {
		return moment
	}
	correct, buggy := &moment.Sides[engine.Correct], &moment.Sides[engine.Buggy]
	correct.Title, buggy.Title = []engine.Message{engine.Msg("side.correct")}, BugTitles(program)
	moment.Outcome = run.Outcome()
	first, mistake := run.FirstDecision()
	if mistake == nil || row < first {
		return moment
	}
	moment.Parted, moment.Parting = true, row == first
	marks := engine.MarkAll(engine.RoleDiffers, correct.Board.Diff(buggy.Board)...)
	if moment.Parting {
		correct.Caption, buggy.Caption, correct.Held = mistake.Right, mistake.Wrong, false
		moment.Disputed, marks = mistake.Cells, append(marks, engine.MarkAll(engine.RoleMistake, mistake.Cells...)...)
		correct.Tries, correct.Sequel = mistake.Tries[engine.Correct], look.Sequel(run, engine.Correct, puzzle.Direction)
		buggy.Tries, buggy.Sequel = mistake.Tries[engine.Buggy], look.Sequel(run, engine.Buggy, puzzle.Direction)
	}
	correct.Marks, buggy.Marks = slices.Concat(correct.Marks, marks), slices.Concat(buggy.Marks, marks)
	return moment
}

// LooksAhead reports whether the picture shows the sequels, in place of the step in view.
func (m Moment) LooksAhead() bool { return m.Parting && m.Outcome != "" }

// Ahead returns the first step of a side, from the first different decision on, that passes a
// test, or else its last step.
func Ahead(run *engine.Lockstep, side engine.Side, passes func(engine.Position) bool) engine.Step {
	row, _ := run.FirstDecision()
	trace := run.Trace(side)
	for i := range trace.Where(run.Index(side, row), trace.Len(), 1, passes) {
		return trace.Step(i)
	}
	return trace.Step(trace.Len() - 1)
}

// BugTitles names the bugs of a program.
func BugTitles(program engine.Program) []engine.Message {
	var titles []engine.Message
	for _, id := range program.Bugs {
		titles = append(titles, BugTitle(program.Game.Bug(id)))
	}
	return titles
}

// BugTitle names a bug, with the editorial's letter if it has one.
func BugTitle(bug *engine.Bug) engine.Message {
	title := engine.Msg("bug." + bug.ID + ".title")
	if bug.Letter != "" {
		return engine.Msg("stage.lettered", "title", title, "letter", bug.Letter)
	}
	return title
}

func sideAt(style *board.Style, run *engine.Lockstep, which engine.Side, level engine.Level, row int) Side {
	trace, index := run.Trace(which), run.Index(which, row)
	side := Side{Step: trace.Step(index), Held: run.Held(which, row)}
	if side.Phase == engine.PhaseCrash {
		side.Crash, side.Held = trace.Result().Crash, false
	}
	if side.Held {
		// The last line that it ran may be too fine for this step size to have shown.
		for trace.Position(index).Level < level {
			index--
		}
		side.Caption = trace.Step(index).Caption
		return side
	}
	if stop := run.StopAt(level, row); stop > 0 && side.Level <= max(level, engine.LevelCell) {
		before := trace.Board(run.Index(which, run.Stop(level, stop-1)))
		if !before.Equal(side.Board) && (len(side.Moves) > 0 || side.Phase == style.Vanishing) {
			side.Motion = board.Motion{Before: before, Moves: side.Moves}
		}
	}
	return side
}

// Moves reports whether arriving at the moment has anything to animate.
func (m Moment) Moves() bool {
	return slices.ContainsFunc(m.Sides, func(side Side) bool { return len(side.Motion.Before.Cells) > 0 })
}
