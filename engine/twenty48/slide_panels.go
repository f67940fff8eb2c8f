package twenty48

import (
	"slices"

	"gridstep/engine"
)

// panels show the row or column of the tile in hand: as it was picked, slid and merged.
func (v slideView) panels(step *engine.Step) []engine.Panel {
	blank := strip("", v.board.Rows, nil)
	panels := []engine.Panel{
		{Phase: phasePick, Pictures: []engine.Picture{blank}},
		{Phase: phaseSlide, Pictures: []engine.Picture{blank, blank}},
		{Phase: phaseMerge, Pictures: []engine.Picture{blank, blank}},
	}
	current := slices.IndexFunc(panels, func(panel engine.Panel) bool { return panel.Phase == step.Phase })
	for i := range current + 1 {
		panels[i].Progress = engine.Finished
		if i == current {
			panels[i].Progress = engine.Active
		}
	}
	if len(v.scanned) == 0 || current < 0 {
		return panels
	}

	var order []engine.Mark
	for turn, cell := range v.scanned {
		order = append(order, engine.Mark{Cell: cell, Role: engine.RoleOrder, Label: turn + 1})
	}
	panels[0].Pictures, panels[0].Note = []engine.Picture{v.line(v.picked, v.from, order...)}, lineName(v.way, v.t())
	rested := v.board
	if current == 2 {
		rested = v.stopped
		merged := []engine.Cell{v.rest()}
		for _, merge := range v.merges {
			merged = append(merged, merge.To)
		}
		panels[2].Pictures = []engine.Picture{v.line(rested, v.rest()), v.line(v.board, v.at, v.flagMarks()...)}
		panels[2].Moves, panels[2].Note = v.threads(rested, v.at, merged...), engine.Msg("note.merge", "count", len(v.merges))
	}
	if current >= 1 {
		panels[1].Pictures = []engine.Picture{v.line(v.picked, v.from), v.line(rested, v.rest())}
		panels[1].Moves, panels[1].Note = v.threads(v.picked, v.rest(), v.from), engine.Msg("note.slide", "count", v.distance())
	}
	return panels
}

// t is the number of the row or column of the tile in hand.
func (v slideView) t() int {
	if horizontal(v.way) {
		return v.from.Row
	}
	return v.from.Col
}

func (v slideView) cells() []engine.Cell { return lineCells(forward(v.way), v.t(), v.board.Rows) }

func (v slideView) line(board engine.Board, focus engine.Cell, marks ...engine.Mark) engine.Picture {
	picture := strip("", board.Rows, piecesAt(board, v.cells()))
	for _, mark := range append(marks, engine.Mark{Cell: focus, Role: engine.RoleFocus}) {
		if k := slices.Index(v.cells(), mark.Cell); k >= 0 {
			mark.Cell = engine.Cell{Col: k}
			picture.Marks = append(picture.Marks, mark)
		}
	}
	return picture
}

// threads lead some tiles of the line to one cell, and the others straight on.
func (v slideView) threads(before engine.Board, to engine.Cell, from ...engine.Cell) (moves []engine.Move) {
	cells := v.cells()
	for k, cell := range cells {
		target := k
		if slices.Contains(from, cell) {
			target = slices.Index(cells, to)
		}
		moves = thread(moves, before.At(cell), k, target)
	}
	return moves
}
