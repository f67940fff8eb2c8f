package stage

import (
	"image"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// Boards is the picture of a game whose phases change its board: each side's board, and the panels.
func (d *Drawing) Boards(area image.Rectangle) []board.Geometry {
	panels := len(d.Sides[0].Panels)
	if len(d.Sides) > 1 {
		titles := paint.CutTop(&area, d.TitleHeight(area))
		if d.Phases && !d.LooksAhead() && !d.Narrow(area) { // a key to the colours, since the halves are phases
			titles.Min.X, titles.Max.X = titles.Min.X+area.Dx()/6, titles.Max.X-area.Dx()/6
		}
		d.Titles(titles, d.Alike())
		paint.CutTop(&area, d.Px(3))
	}
	if d.LooksAhead() {
		return d.sequels(area)
	}
	if d.Phases && panels > 0 {
		d.stats(&area)
		d.panels(grid(area, panels, d.Px(6)))
		return nil
	}

	ended := len(d.Sides) > 1 && d.Sides[engine.Correct].Phase == engine.PhaseDone
	switch {
	case panels == 0:
	case len(d.Sides) == 1 && area.Dx()*10 > area.Dy()*15:
		beside := area
		area = paint.CutLeft(&beside, area.Dx()*59/100)
		d.panels(grid(beside, panels, d.Px(6)))
	case ended:
		d.outputs(paint.CutBottom(&area, area.Dy()*45/100))
	default:
		d.panels(paint.Columns(d.footer(&area), panels, d.Px(6)))
	}
	d.stats(&area)
	return d.Answers(area)
}

// Answers draws the sides' boards next to each other, or one of the same size if they are alike.
func (d *Drawing) Answers(area image.Rectangle) (boards []board.Geometry) {
	columns := d.columns(area)
	part := d.readablePart(columns[0])
	for side, column := range columns {
		view := d.SideView(side)
		view.Part = part
		if d.Alike() {
			view.MaxCell = board.Fit(d.Canvas, column, view).Pitch
			return []board.Geometry{board.Draw(d.Canvas, area, view)}
		}
		boards = append(boards, board.Draw(d.Canvas, column, view))
	}
	return boards
}

// readablePart is zero, for the whole board, unless two would be too small to read side by side.
// Then it is the page of the board that the step is on, so that it seldom moves.
func (d *Drawing) readablePart(column image.Rectangle) image.Rectangle {
	side := d.Sides[len(d.Sides)-1]
	if len(d.Sides) == 1 || board.Fit(d.Canvas, column, d.View(side.Step)).Pitch >= d.Px(leastInPanel) {
		return image.Rectangle{}
	}
	page := column.Size().Sub(image.Pt(1, 1).Mul(2*board.Gutter(d.Canvas) + 2)).Div(d.Px(usualInPanel - 3))
	if min(page.X, page.Y) < 4 {
		return image.Rectangle{}
	}
	subject := slices.Concat(Marked(side.Marks, engine.RoleFocus), Marked(side.Marks, engine.RoleRejected), Marked(side.Marks, engine.RoleGroup),
		Marked(side.Marks, engine.RoleDiffers), Marked(side.Marks, engine.RoleBest), []engine.Cell{{Row: side.Board.Rows - 1}})[0]
	corner := func(at, length, size int) int { return max(0, min(max(at, 0)/size*size, length-size)) }
	top := image.Pt(corner(subject.Col, side.Board.Cols, page.X), side.Board.Rows-page.Y-corner(side.Board.Rows-1-subject.Row, side.Board.Rows, page.Y))
	return image.Rectangle{Min: top, Max: top.Add(page)}.Intersect(board.Whole(side.Board))
}

func (d *Drawing) columns(area image.Rectangle) []image.Rectangle {
	return paint.Columns(area, len(d.Sides), d.Px(10))
}

// grid splits an area into n boxes, two to a row.
func grid(area image.Rectangle, n, gap int) (boxes []image.Rectangle) {
	for _, row := range paint.Rows(area, (n+1)/2, gap) {
		boxes = append(boxes, paint.Columns(row, min(n, 2), gap)...)
	}
	return boxes[:n]
}

// footer cuts off about a third of the height, and any more that wide boards cannot use.
func (d *Drawing) footer(area *image.Rectangle) image.Rectangle {
	shape := d.Sides[0].Board
	boardHeight := max((area.Dx()/len(d.Sides)-d.Px(44))/shape.Cols, d.Px(usualInPanel))*shape.Rows + d.Px(44+42)
	footer := paint.CutBottom(area, min(max(area.Dy()*34/100, area.Dy()-boardHeight), area.Dy()/2))
	paint.CutBottom(area, d.Px(3))
	return footer
}
