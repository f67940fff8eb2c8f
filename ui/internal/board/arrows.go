package board

import (
	"cmp"
	"image"
	"image/color"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// ghost is the outline of a piece that was in a cell.
func (d *drawing) ghost(cell image.Rectangle, piece int) {
	fill, label := d.Style.Look(d.Palette, piece)
	box := cell.Inset(d.gap + d.Pitch/12)
	d.Box(box, d.radius(box), paint.Mix(fill, d.Palette.Hole, 0.85))
	d.Frame(box, d.radius(box), max(1, d.stroke()/2), paint.Mix(fill, d.Palette.Text, 0.2))
	if font := (paint.Font{Size: max(d.Floor, box.Dx()*2/5)}); box.Dx() > d.Floor && d.Width(label, font) < box.Dx() {
		d.Label(box, label, font, d.Palette.Muted, paint.Middle)
	}
}

// ghosts stand where the trail has left a cell empty.
func (d *drawing) ghosts() {
	for _, move := range d.Trail {
		if piece := d.Board.At(move.To); d.Shows(move.From) && d.Board.At(move.From) == engine.Empty && !d.has(move.From, engine.RoleRemoved) {
			d.Seen.add(Sign(engine.RoleRemoved))
			d.ghost(d.square(move.From), piece)
		}
	}
}

func (d *drawing) arrows() {
	d.trail()
	d.path()
	for _, try := range d.Tries {
		if from, to := d.centre(try.From), d.centre(try.To); d.Shows(try.From) || d.Shows(try.To) {
			d.Seen.add(Tried)
			d.arrow(d.within(along(from, to, d.Pitch/4)), d.within(along(to, from, d.Pitch/4)), d.Palette.Accent)
		}
	}
}

// within moves a point to where an arrow's head is not cut off.
func (d *drawing) within(point image.Point) image.Point {
	room := d.limit.Inset(d.Px(4))
	return image.Pt(min(max(point.X, room.Min.X), room.Max.X), min(max(point.Y, room.Min.Y), room.Max.Y))
}

// arrow has a pale lining, so that it shows on any piece.
func (d *drawing) arrow(from, to image.Point, ink color.RGBA) {
	thickness, head := max(1.5, min(float64(d.Px(6)), float64(d.Pitch)/13)), max(4, min(d.Px(16), d.Pitch/5))
	d.Arrow(from, to, thickness+float64(d.Px(2.5)), head, d.Palette.Background)
	d.Arrow(from, to, thickness, head, ink)
}

// along returns the point some pixels from one toward another.
func along(from, to image.Point, pixels int) image.Point {
	way := to.Sub(from)
	return from.Add(way.Mul(pixels).Div(max(1, way.X, -way.X, way.Y, -way.Y)))
}

// trail draws an arrow for each piece that moved. Of a row of them that moved as one, only the
// first and the last have theirs.
func (d *drawing) trail() {
	moved := make(map[engine.Move]bool, len(d.Trail))
	for _, move := range d.Trail {
		moved[move] = true
	}
	for _, move := range d.Trail {
		rows, cols := cmp.Compare(move.To.Row, move.From.Row), cmp.Compare(move.To.Col, move.From.Col)
		shifted := func(cell engine.Cell, by int) engine.Cell {
			return engine.Cell{Row: cell.Row + by*rows, Col: cell.Col + by*cols}
		}
		follows := moved[engine.Move{From: shifted(move.From, 1), To: shifted(move.To, 1)}]
		leads := moved[engine.Move{From: shifted(move.From, -1), To: shifted(move.To, -1)}]
		if move.From == move.To || leads && follows || !d.Shows(move.From) && !d.Shows(move.To) {
			continue
		}
		// Beside the letters, and the first's on the other side from the last's.
		aside := image.Pt(rows*rows, cols*cols).Mul(d.Pitch * 32 / 100)
		if leads {
			aside = aside.Mul(-1)
		}
		d.Seen.add(Trail)
		d.arrow(d.centre(move.From).Add(aside), d.centre(move.To).Add(aside), d.Palette.Text)
	}
}

// path draws an arrow from each open call to the next, across the edge between their cells.
func (d *drawing) path() {
	drawn := map[engine.Move]bool{}
	for i := 1; i < len(d.Path); i++ {
		move := engine.Move{From: d.Path[i-1], To: d.Path[i]}
		dx, dy := move.To.Col-move.From.Col, move.To.Row-move.From.Row
		if drawn[move] || max(dx, -dx, dy, -dy) != 1 || !d.Board.Contains(move.To) || !d.Shows(move.To) {
			continue
		}
		drawn[move] = true
		d.Seen.add(Calls)
		centre := paint.Centre(d.square(move.From).Union(d.square(move.To)))
		radius := max(2, min(d.Px(12), d.Pitch/4))
		if drawn[engine.Move{From: move.To, To: move.From}] {
			centre = centre.Add(image.Pt(dy, dx).Mul(2 * radius))
		}
		d.call(centre, radius, dx, dy)
	}
}

func (d *drawing) call(centre image.Point, radius, dx, dy int) {
	d.Disc(centre, radius, d.Palette.Text)
	d.Chevron(centre, dx, dy, max(1, radius/(2+dx*dx*dy*dy)), max(1, float64(radius)/3.5), d.Palette.Background)
}
