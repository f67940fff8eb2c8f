package tiles

import (
	"image"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/stage"
)

// Picture is the board, with the pipeline of the line in hand beside it. Once two runs have parted
// the pipeline forks, and at their end the two boards are the picture.
func (Pieces) Picture(d *stage.Drawing, area image.Rectangle) []board.Geometry {
	if len(d.Sides[0].Panels) == 0 {
		return d.Answers(area)
	}
	if len(d.Sides) > 1 && d.Sides[engine.Correct].Phase == engine.PhaseDone {
		d.Titles(paint.CutTop(&area, d.TitleHeight(area)), d.Alike())
		return d.Answers(area)
	}
	d.Lists = true
	width := min(max(area.Dx()-d.Px(480), area.Dx()*36/100), area.Dx()*44/100, area.Dy())
	if len(d.Sides) > 1 {
		width = area.Dx() * 23 / 100
	}
	left := paint.CutLeft(&area, width)
	paint.CutLeft(&area, d.Px(8))
	newPipeline(d).draw(area)

	first, last := d.Sides[0], d.Sides[len(d.Sides)-1]
	if len(d.Sides) == 1 {
		return []board.Geometry{board.Draw(d.Canvas, left, d.SideView(0))}
	}
	if d.LooksAhead() { // the pipeline has the difference, and the board only tells which line it is
		view, line := d.View(first.Sequel.Step), stage.Marked(first.Sequel.Marks, engine.RoleGroup)
		view.Dim = func(cell engine.Cell) bool { return !slices.Contains(line, cell) }
		return []board.Geometry{board.Draw(d.Canvas, left, view)}
	}
	halves := paint.Rows(left, 2, d.Px(6))
	if first.Board.Equal(last.Board) {
		view := d.SideView(int(engine.Buggy))
		view.Marks = shared(view.Marks, first.Marks)
		if !slices.Equal(first.Trail, last.Trail) {
			view.Trail = nil
		}
		view.MaxCell = board.Fit(d.Canvas, halves[0], view).Pitch
		return []board.Geometry{board.Draw(d.Canvas, left, view)}
	}
	var boards []board.Geometry
	for side, half := range halves {
		strong, soft := d.Inks(side)
		d.Box(half, d.Px(8), soft)
		d.Text(half.Min.X+d.Px(5), half.Min.Y+d.Px(11), stage.Sign(side), d.Font(paint.Bold, 16), strong)
		boards = append(boards, board.Draw(d.Canvas, half, d.SideView(side)))
	}
	return boards
}
