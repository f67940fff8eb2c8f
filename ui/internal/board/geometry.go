package board

import (
	"cmp"
	"image"
	"math"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Geometry is where the cells of a board lie.
type Geometry struct {
	Origin image.Point // the corner of cell (0,0), whether or not it is in view
	Pitch  int         // from one cell to the next
	cells  image.Rectangle
	limit  image.Rectangle // of all that is drawn, a cell outside the board included
	gutter int             // for the axes
	gap    int             // around each piece
}

// Whole is the part that holds every cell of a board.
func Whole(b engine.Board) image.Rectangle { return image.Rect(0, 0, b.Cols, b.Rows) }

// Gutter is the room that the axes take on a side.
func Gutter(c *paint.Canvas) int { return c.Floor*3/2 + 1 }

// Fit centres a board in an area, as large as it goes.
func Fit(c *paint.Canvas, area image.Rectangle, v View) Geometry {
	g, room := Geometry{cells: cmp.Or(v.Part, Whole(v.Board))}, area.Inset(1)
	switch {
	case !v.Axes:
	case v.Part.Empty() || !v.Style.JudgeAxes:
		g.gutter = Gutter(c)
		room = room.Inset(g.gutter)
	default: // a part needs room only where its numbers stand
		g.gutter = Gutter(c)
		paint.CutLeft(&room, g.gutter)
		paint.CutBottom(&room, g.gutter)
	}
	g.Pitch = max(1, min(room.Dx()/g.cells.Dx(), room.Dy()/g.cells.Dy()))
	if v.MaxCell > 0 {
		g.Pitch = min(g.Pitch, v.MaxCell)
	}
	g.gap = min(g.Pitch/8, max(1, min(c.Px(5), g.Pitch/20)))
	g.Origin = paint.Centre(room).Sub(g.cells.Min.Add(g.cells.Max).Mul(g.Pitch).Div(2))
	reach := max(g.gutter, min(g.Pitch/2, (area.Dx()-g.Bounds().Dx())/2, (area.Dy()-g.Bounds().Dy())/2), c.Px(8))
	if !v.Part.Empty() {
		reach = g.gap + c.Px(3)
	}
	g.limit = g.Bounds().Inset(-reach)
	return g
}

// Area is where some cells lie.
func (g Geometry) Area(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(g.Pitch), Max: cells.Max.Mul(g.Pitch)}.Add(g.Origin)
}

// Bounds is the area of all the cells in view.
func (g Geometry) Bounds() image.Rectangle { return g.Area(g.cells) }

func (g Geometry) square(cell engine.Cell) image.Rectangle { return g.Area(span(cell)) }

func (g Geometry) centre(cell engine.Cell) image.Point { return paint.Centre(g.square(cell)) }

// Rect is the area of a cell. For one outside the board it is a part of the gutter.
func (g Geometry) Rect(cell engine.Cell) image.Rectangle { return g.square(cell).Intersect(g.limit) }

// Shows reports whether a cell is in view.
func (g Geometry) Shows(cell engine.Cell) bool { return span(cell).In(g.cells) }

// CellAt returns the cell under a point.
func (g Geometry) CellAt(point image.Point) (engine.Cell, bool) {
	if !point.In(g.Bounds()) {
		return engine.Cell{}, false
	}
	point = point.Sub(g.Bounds().Min).Div(g.Pitch).Add(g.cells.Min)
	return engine.Cell{Row: point.Y, Col: point.X}, true
}

func span(cells ...engine.Cell) (around image.Rectangle) {
	for _, cell := range cells {
		around = around.Union(image.Rect(cell.Col, cell.Row, cell.Col+1, cell.Row+1))
	}
	return around
}

// Choose returns the part of a board, of at most a size, that holds the most of the cells that
// matter, then of those that help, and has them nearest its middle.
func Choose(b engine.Board, size image.Point, matter, help []engine.Cell) image.Rectangle {
	bounds := Whole(b).Union(span(matter...))
	size = image.Pt(max(1, min(size.X, bounds.Dx())), max(1, min(size.Y, bounds.Dy())))
	middle := cmp.Or(span(matter...), span(help...), span(engine.Cell{Row: b.Rows - 1}))
	best, most := image.Rectangle{}, math.MinInt
	for y := bounds.Max.Y - size.Y; y >= bounds.Min.Y; y-- {
		for x := bounds.Min.X; x+size.X <= bounds.Max.X; x++ {
			part := image.Rect(x, y, x+size.X, y+size.Y)
			off := part.Min.Add(part.Max).Sub(middle.Min.Add(middle.Max))
			if score := (count(part, matter)*(len(help)+1)+count(part, help))<<12 - off.X*off.X - off.Y*off.Y; score > most {
				best, most = part, score
			}
		}
	}
	return best
}

func count(part image.Rectangle, cells []engine.Cell) (inside int) {
	for _, cell := range cells {
		if image.Pt(cell.Col, cell.Row).In(part) {
			inside++
		}
	}
	return inside
}
