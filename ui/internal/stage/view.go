package stage

import (
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
)

// mostTrails is how many pieces can show their way without hiding where two boards differ.
const mostTrails = 8

// View is a step's board with its marks, and the trail of the phase in hand.
func (d *Drawing) View(step engine.Step) board.View {
	view := board.View{
		Style: d.Look.Style(), Board: step.Board, Marks: step.Marks, Path: step.Path, Trail: step.Trail,
		Axes: true, FromZero: d.FromZero, Wall: d.Direction, MaxCell: d.Px(130), Seen: &d.Seen,
	}
	view.Dim = dimmer(step.Board, step.Marks)
	return view
}

// SideView is the [Drawing.View] of a side's step, in motion if it has just arrived.
func (d *Drawing) SideView(side int) board.View {
	view := d.View(d.Sides[side].Step)
	view.Motion, view.Tries = d.Sides[side].Motion, d.Sides[side].Tries
	view.Motion.Left = d.Left
	if len(view.Trail) > mostTrails && len(Marked(view.Marks, engine.RoleDiffers)) > 0 {
		view.Trail = nil // the difference is the subject, and the panels show the moves
	}
	return view
}

// dimmer lets the pieces step back that a step is not about: where two boards differ or pieces
// have moved, all that is unmarked; in a search, what it has left behind.
func dimmer(b engine.Board, marks []engine.Mark) func(engine.Cell) bool {
	const passed, inHand = 1, 2
	states := make([]uint8, len(b.Cells))
	has := func(roles ...engine.Role) bool {
		return slices.ContainsFunc(marks, func(mark engine.Mark) bool { return slices.Contains(roles, mark.Role) })
	}
	disputed := has(engine.RoleDiffers, engine.RoleMistake)
	for _, mark := range marks {
		switch role := mark.Role; {
		case !b.Contains(mark.Cell), role == engine.RoleSize, role == engine.RoleOrder, role == engine.RoleMoved && disputed:
		case role == engine.RoleVisited:
			states[mark.Cell.Row*b.Cols+mark.Cell.Col] |= passed
		default:
			states[mark.Cell.Row*b.Cols+mark.Cell.Col] |= inHand
		}
	}
	all, searching := disputed || has(engine.RoleMoved), has(engine.RoleSize, engine.RoleBest)
	return func(cell engine.Cell) bool {
		state := states[cell.Row*b.Cols+cell.Col]
		return state < inHand && (all || searching && state == passed)
	}
}

// Marked lists the cells that have a role.
func Marked(marks []engine.Mark, role engine.Role) (cells []engine.Cell) {
	for _, mark := range marks {
		if mark.Role == role {
			cells = append(cells, mark.Cell)
		}
	}
	return cells
}
