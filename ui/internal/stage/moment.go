// Package stage draws one moment of a run: the boards, the caption and the phase panels. The
// window and the exports show the same picture.
package stage

import (
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
)

// Moment is all that the stage shows.
type Moment struct {
	Style     *board.Style
	Direction engine.Direction
	Sides     []Side
	// Outcome is empty unless two runs are compared.
	Outcome engine.Outcome
	// Parting is set on the row of the first different decision, and Parted from there on.
	Parting, Parted bool
}

// Side is one run's part of a moment.
type Side struct {
	engine.Step
	// Title stands over the board. A run alone has none.
	Title []engine.Message
	// Held is set while this run waits for the other.
	Held   bool
	Crash  engine.Crash
	Motion board.Motion
}

// At returns what a row of a run looks like at a step size.
func At(style *board.Style, program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep, level engine.Level, row int) Moment {
	moment := Moment{Style: style, Direction: puzzle.Direction}
	for side := range engine.Side(run.Sides()) {
		moment.Sides = append(moment.Sides, sideAt(style, run, side, level, row))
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
	marks := engine.MarkAll(engine.RoleDiffers, correct.Board.Diff(buggy.Board)...)
	moment.Parted = true
	moment.Parting = row == first
	if moment.Parting {
		correct.Caption, buggy.Caption, correct.Held = mistake.Right, mistake.Wrong, false
		marks = append(marks, engine.MarkAll(engine.RoleMistake, mistake.Cells...)...)
	}
	correct.Marks, buggy.Marks = slices.Concat(correct.Marks, marks), slices.Concat(buggy.Marks, marks)
	return moment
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
