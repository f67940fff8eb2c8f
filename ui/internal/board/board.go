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
	// Part is the cells to draw, with columns as X. It may reach past the board. Zero is all of it.
	Part  image.Rectangle
	Marks []engine.Mark
	Path  []engine.Cell
	// Trail is how pieces came to their cells, and Tries is where the algorithm looks next.
	Trail, Tries []engine.Move
	// Dim picks the pieces that step back, so that the others stand out. It may be nil.
	Dim func(engine.Cell) bool
	// Axes numbers the rows and columns, and leaves room for marks just outside the board.
	// FromZero numbers them as the code does, where the judge counts from 1.
	Axes, FromZero bool
	// RowLabels and ColumnLabels take the place of those numbers, if there is one for each.
	RowLabels, ColumnLabels []string
	// Stressed outlines the cells that differ, however small they are.
	Stressed bool
	// Wall is the side that tiles travel toward. It is drawn with the axes.
	Wall engine.Direction
	// List is for a list of numbers, whose zeros are items and not holes.
	List bool
	// MaxCell limits the size of a cell, in pixels, if it is not zero.
	MaxCell int
	Motion  Motion
	// Seen collects the signs that are drawn, if it is not nil.
	Seen *Signs
}

// drawing is one call of [Draw].
type drawing struct {
	*paint.Canvas
	Geometry
	View
	roles []roleSet // for each cell of the board
}

type roleSet uint32

func (d *drawing) has(cell engine.Cell, role engine.Role) bool {
	return d.Board.Contains(cell) && d.roles[cell.Row*d.Board.Cols+cell.Col]&(1<<role) != 0
}

// Draw paints a board in the middle of an area, and returns where its cells are.
func Draw(c *paint.Canvas, area image.Rectangle, v View) Geometry {
	d := &drawing{Canvas: c, Geometry: Fit(c, area, v), View: v, roles: make([]roleSet, len(v.Board.Cells))}
	if d.Seen == nil {
		d.Seen = new(Signs)
	}
	for _, mark := range v.Marks {
		if v.Board.Contains(mark.Cell) {
			d.roles[mark.Cell.Row*v.Board.Cols+mark.Cell.Col] |= 1 << mark.Role
		}
	}
	c.Box(d.ground(), 2*d.gap, c.Palette.Board)
	if v.Axes {
		d.axes()
		d.wall()
	}
	c.Clipped(d.limit, func() {
		if v.Motion.running() {
			d.animate()
			return
		}
		d.pieces(v.Board)
		d.marks()
	})
	return d.Geometry
}

// ground is the area under the cells in view that are on the board.
func (d *drawing) ground() image.Rectangle {
	return d.Area(d.cells.Intersect(Whole(d.Board))).Inset(-d.gap)
}

func (d *drawing) axes() {
	font := paint.Font{Size: max(d.Floor, min(d.Px(16), d.Pitch/3))}
	bounds, first := d.Geometry.Bounds(), 0
	if d.Style.JudgeAxes && !d.FromZero {
		first = 1
	}
	label := func(number int, own []string, index int, centre image.Point, room int) {
		// Where the numbers would touch, only some are written.
		if every := []int{1, 2, 5, 5, 5, 10}[min(room/d.Pitch, 5)]; (number-first)%every == 0 {
			digits := strconv.Itoa(number)
			if index >= 0 && index < len(own) {
				digits = own[index]
			}
			d.Text(centre.X-d.Width(digits, font)/2, centre.Y, digits, font, d.Palette.Muted)
		}
	}
	for row := d.cells.Min.Y; row < d.cells.Max.Y; row++ {
		number := row
		if d.Style.JudgeAxes {
			number = d.Board.Rows - 1 - row + first
		}
		label(number, d.RowLabels, row, image.Pt(bounds.Min.X-d.gap/2-d.gutter/2-1, d.centre(engine.Cell{Row: row}).Y), font.Size-1)
	}
	y := bounds.Min.Y - d.gap/2 - d.gutter/2
	if d.Style.JudgeAxes {
		y = bounds.Max.Y + d.gap/2 + d.gutter/2
	}
	for col := d.cells.Min.X; col < d.cells.Max.X; col++ {
		label(col+first, d.ColumnLabels, col, image.Pt(d.centre(engine.Cell{Col: col}).X, y), font.Size*6/5)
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
