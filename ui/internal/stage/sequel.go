package stage

import (
	"image"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// magnified is the least size, in units, of a cell that two runs dispute.
const magnified = 54

// sequels shows what each side's decision leads to. Of a large board it magnifies the disputed
// part, and a small picture of the whole tells where that is.
func (d *Drawing) sequels(area image.Rectangle) (boards []board.Geometry) {
	d.figures(paint.CutBottom(&area, d.Px(46)))
	var views [2]board.View
	var changed []engine.Cell
	for side := range views {
		views[side] = d.sequelView(side)
		for _, mark := range views[side].Marks {
			if mark.Role != engine.RoleVisited && mark.Role != engine.RoleSize {
				changed = append(changed, mark.Cell)
			}
		}
	}

	columns, whole := paint.Columns(area.Inset(d.Px(4)), 2, d.Px(32)), views[0].Board
	if board.Fit(d.Canvas, columns[0], views[0]).Pitch < d.Px(magnified) && !d.Narrow(area) {
		side := (area.Dx() - area.Dx()/5) / 2
		columns[0].Max.X, columns[1].Min.X = area.Min.X+side, area.Max.X-side
	}
	parts := d.parts(whole, columns[0], changed)
	for side, column := range columns {
		for i, box := range split(column, parts, d.Px(8)) {
			views[side].Part = parts[i]
			boards = append(boards, board.Draw(d.Canvas, box, views[side]))
		}
	}
	if between := image.Rect(columns[0].Max.X, area.Min.Y, columns[1].Min.X, area.Max.Y); between.Dx() > d.Px(40) {
		d.overview(between.Inset(d.Px(4)), parts)
	}
	return boards
}

// figures sums up what the decisions lead to, where that differs.
func (d *Drawing) figures(area image.Rectangle) {
	figures := []string{d.Say(d.Sides[0].Sequel.Figure), d.Say(d.Sides[1].Sequel.Figure)}
	if figures[0] == figures[1] {
		return
	}
	for side, box := range d.columns(area) {
		strong, _ := d.Inks(side)
		d.Paragraph(box, "→ "+figures[side], d.Font(paint.Bold, 28), strong, paint.Middle)
	}
}

func (d *Drawing) sequelView(side int) board.View {
	step := d.Sides[side].Sequel.Step
	step.Marks = slices.Concat(step.Marks, engine.MarkAll(engine.RoleMistake, d.Disputed...),
		engine.MarkAll(engine.RoleFrame, Marked(d.Sides[side].Marks, engine.RoleFrame)...))
	view := d.View(step)
	// Of many moves, those that end on a disputed cell are the point.
	elsewhere := func(move engine.Move) bool { return !slices.Contains(d.Disputed, move.To) }
	if disputed := slices.DeleteFunc(slices.Clone(view.Trail), elsewhere); len(disputed) > 0 && len(view.Trail) > mostTrails {
		view.Trail = disputed
	}
	dim := view.Dim
	view.Dim = func(cell engine.Cell) bool {
		return dim(cell) && !slices.ContainsFunc(view.Trail, func(move engine.Move) bool { return move.To == cell })
	}
	view.Tries = d.Sides[side].Tries
	return view
}

// parts chooses what to magnify: two parts if one cannot hold both of two disputed cells.
func (d *Drawing) parts(whole engine.Board, area image.Rectangle, changed []engine.Cell) []image.Rectangle {
	fitting := func(area image.Rectangle) image.Point {
		return area.Size().Sub(image.Pt(1, 1).Mul(board.Gutter(d.Canvas) + 2)).Div(d.Px(magnified))
	}
	part := board.Choose(whole, fitting(area), d.Disputed, changed)
	if len(d.Disputed) != 2 {
		return []image.Rectangle{part}
	}
	a, b := d.Disputed[0], d.Disputed[1]
	half := paint.Rows(area, 2, d.Px(8))[0]
	switch {
	case image.Pt(a.Col, a.Row).In(part) && image.Pt(b.Col, b.Row).In(part):
		return []image.Rectangle{part}
	case max(a.Col-b.Col, b.Col-a.Col) >= part.Dx():
		half = paint.Columns(area, 2, d.Px(8))[0]
		if a.Col > b.Col {
			a, b = b, a
		}
	case a.Row > b.Row:
		a, b = b, a
	}
	return []image.Rectangle{board.Choose(whole, fitting(half), []engine.Cell{a}, changed), board.Choose(whole, fitting(half), []engine.Cell{b}, changed)}
}

// split shares an area among parts, across or down as they lie on the board.
func split(area image.Rectangle, parts []image.Rectangle, gap int) []image.Rectangle {
	if first, last := parts[0], parts[len(parts)-1]; first.Max.X <= last.Min.X {
		return paint.Columns(area, len(parts), gap)
	}
	return paint.Rows(area, len(parts), gap)
}

// overview is the whole board, dimmed but for the parts that are magnified.
func (d *Drawing) overview(area image.Rectangle, parts []image.Rectangle) {
	whole := d.Sides[engine.Correct].Board
	view := board.View{Style: d.Look.Style(), Board: whole, Part: board.Whole(whole), Axes: true, FromZero: d.FromZero}
	view.Dim = func(cell engine.Cell) bool { return !slices.ContainsFunc(parts, image.Pt(cell.Col, cell.Row).In) }
	geometry := board.Draw(d.Canvas, area, view)
	for _, part := range parts {
		d.Frame(geometry.Area(part.Intersect(view.Part)).Inset(-d.Px(2)), d.Px(3), d.Px(2), d.Palette.Text)
	}
}
