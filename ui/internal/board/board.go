// Package board draws a board: on the stage, in a phase panel, or in an export.
package board

import (
	"image"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// View is one board and all that is drawn on it.
type View struct {
	Style *Style
	Board engine.Board
	Marks []engine.Mark
	Path  []engine.Cell
	// Axes numbers the rows and columns, and leaves room for marks just outside the board.
	Axes bool
	// Wall is the side that tiles travel toward. It is drawn with the axes.
	Wall engine.Direction
	// MaxCell limits the size of a cell, in pixels, if it is not zero.
	MaxCell int
	Motion  Motion
}

// Geometry is where the cells of a board lie.
type Geometry struct {
	Rows, Cols int
	Origin     image.Point
	Pitch      int // from one cell to the next
	gutter     int // for the axes
	reach      int // of a cell outside the board
	gap        int // around each piece
}

// Fit centres a board in an area, as large as it goes.
func Fit(c *paint.Canvas, area image.Rectangle, v View) Geometry {
	g := Geometry{Rows: v.Board.Rows, Cols: v.Board.Cols}
	if v.Axes {
		g.gutter = min(c.Px(22), max(c.Px(16), area.Dx()/22))
	}
	room := area.Inset(g.gutter + 1)
	g.Pitch = max(1, min(room.Dx()/g.Cols, room.Dy()/g.Rows))
	if v.MaxCell > 0 {
		g.Pitch = min(g.Pitch, v.MaxCell)
	}
	g.gap = min(g.Pitch/8, max(1, min(c.Px(5), g.Pitch/20)))
	g.reach = max(g.gutter, min(g.Pitch/2, (area.Dx()-g.Cols*g.Pitch)/2, (area.Dy()-g.Rows*g.Pitch)/2))
	g.Origin = paint.Centre(area).Sub(image.Pt(g.Cols, g.Rows).Mul(g.Pitch).Div(2))
	return g
}

// Bounds is the area of all the cells.
func (g Geometry) Bounds() image.Rectangle {
	return image.Rectangle{Min: g.Origin, Max: g.Origin.Add(image.Pt(g.Cols, g.Rows).Mul(g.Pitch))}
}

// Rect is the area of a cell. For one outside the board it is a part of the gutter.
func (g Geometry) Rect(cell engine.Cell) image.Rectangle {
	corner := g.Origin.Add(image.Pt(cell.Col, cell.Row).Mul(g.Pitch))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(g.Pitch, g.Pitch))}.Intersect(g.Bounds().Inset(-g.reach))
}

// CellAt returns the cell under a point.
func (g Geometry) CellAt(point image.Point) (engine.Cell, bool) {
	if !point.In(g.Bounds()) {
		return engine.Cell{}, false
	}
	point = point.Sub(g.Origin).Div(g.Pitch)
	return engine.Cell{Row: point.Y, Col: point.X}, true
}

// drawing is one call of [Draw].
type drawing struct {
	*paint.Canvas
	Geometry
	View
	roles []roleSet // for each cell of the board
}

type roleSet uint16

func (d *drawing) has(cell engine.Cell, role engine.Role) bool {
	return d.Board.Contains(cell) && d.roles[cell.Row*d.Board.Cols+cell.Col]&(1<<role) != 0
}

// Draw paints a board in the middle of an area, and returns where its cells are.
func Draw(c *paint.Canvas, area image.Rectangle, v View) Geometry {
	d := &drawing{Canvas: c, Geometry: Fit(c, area, v), View: v}
	d.roles = make([]roleSet, len(v.Board.Cells))
	for _, mark := range v.Marks {
		if v.Board.Contains(mark.Cell) {
			d.roles[mark.Cell.Row*v.Board.Cols+mark.Cell.Col] |= 1 << mark.Role
		}
	}
	c.Box(d.Geometry.Bounds().Inset(-d.gap), 2*d.gap, c.Palette.Board)
	if v.Axes {
		d.axes()
		d.wall()
	}
	if v.Motion.running() {
		d.animate()
		return d.Geometry
	}
	d.pieces(v.Board)
	d.marks()
	return d.Geometry
}

func (d *drawing) axes() {
	font := paint.Font{Size: min(d.Px(13), d.Pitch*2/3)}
	for row := range d.Board.Rows {
		box, label := d.Rect(engine.Cell{Row: row, Col: -1}), row
		if d.Style.JudgeAxes {
			label = d.Board.Rows - row
		}
		box.Min.X = d.Origin.X - d.gutter
		d.Label(box.Sub(image.Pt(d.gap, 0)), strconv.Itoa(label), font, d.Palette.Muted, paint.Middle)
	}
	for col := range d.Board.Cols {
		box, label := d.Rect(engine.Cell{Row: -1, Col: col}).Sub(image.Pt(0, d.gap)), col
		if d.Style.JudgeAxes {
			box, label = d.Rect(engine.Cell{Row: d.Board.Rows, Col: col}).Add(image.Pt(0, d.gap)), col+1
		}
		d.Label(box.Intersect(d.Geometry.Bounds().Inset(-d.gutter)), strconv.Itoa(label), font, d.Palette.Muted, paint.Middle)
	}
}

// wall draws a bar along the side that tiles travel toward, and arrows between the axis labels.
func (d *drawing) wall() {
	step, known := map[engine.Direction]image.Point{
		engine.Left: {X: -1}, engine.Right: {X: 1}, engine.Up: {Y: -1}, engine.Down: {Y: 1},
	}[d.Wall]
	if !known {
		return
	}
	board, thickness := d.Geometry.Bounds().Inset(-d.gap), d.Px(4)
	reach := board.Dx() - d.gap
	bar := board.Add(step.Mul(reach)).Intersect(board.Inset(-max(1, thickness-d.gap)))
	d.Box(bar, thickness/2, d.Palette.Accent)
	edge := paint.Centre(board).Add(step.Mul(board.Dx()/2 + d.gutter/2))
	for between := 1; between < d.Board.Rows; between++ {
		along := image.Pt(step.Y*step.Y, step.X*step.X).Mul(between*d.Pitch - d.Board.Rows*d.Pitch/2)
		d.Chevron(edge.Add(along), step.X, step.Y, min(d.Px(6), d.Pitch/6), float64(d.Px(2.5)), d.Palette.Accent)
	}
}
