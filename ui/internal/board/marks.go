package board

import (
	"image"
	"image/color"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Every role has a shape of its own, so that colour never carries a meaning alone.

// stroke is the thickness of an outline.
func (d *drawing) stroke() int { return max(1, min(d.Px(4), (d.Pitch+3)/9)) }

func (d *drawing) marks() {
	for _, mark := range d.Marks {
		if mark.Role == engine.RoleRemoved {
			d.ghost(mark)
		}
	}
	d.outline(engine.RoleMoved, d.Palette.Text, max(1, d.stroke()*2/3), false)
	d.outline(engine.RoleDiffers, d.Palette.Wrong, d.stroke(), false)
	d.outline(engine.RoleGroup, d.groupInk(), d.stroke(), false)
	if d.Pitch < smallestLabelled {
		d.outline(engine.RoleBest, d.Palette.Text, 1, false)
	} else {
		d.outline(engine.RoleBest, d.Palette.Text, d.stroke()+2, false)
		d.outline(engine.RoleBest, d.Palette.Best, d.stroke(), true)
	}
	defer d.path()
	for _, role := range []engine.Role{
		engine.RoleFocus, engine.RoleRejected, engine.RoleMistake, engine.RoleDiffers, engine.RoleMerged, engine.RoleOrder,
		engine.RoleFrame,
	} {
		for _, mark := range d.Marks {
			if box := d.Rect(mark.Cell); mark.Role == role && !box.Empty() {
				d.mark(mark, box)
			}
		}
	}
}

func (d *drawing) groupInk() color.RGBA {
	if d.Style.JudgeAxes {
		return d.Palette.Text
	}
	return d.Palette.Accent
}

func (d *drawing) mark(mark engine.Mark, box image.Rectangle) {
	p, stroke := d.Palette, d.stroke()
	badge := max(2, min(d.Px(13), max(d.Pitch*17/100, min(d.Px(7), d.Pitch/4))))
	inset := image.Pt(badge, badge).Add(image.Pt(d.gap, d.gap).Div(2))
	switch mark.Role {
	case engine.RoleFocus:
		d.ring(box, p.Text, stroke)
	case engine.RoleFrame:
		d.ring(box.Inset(-stroke), p.Accent, stroke+stroke/2)
	case engine.RoleMistake:
		// Inside the cell, so that the outlines of clusters still show around it.
		d.ring(box.Inset(max(d.gap, stroke/2)), p.Wrong, stroke)
		if d.Board.Contains(mark.Cell) && !d.has(mark.Cell, engine.RoleOrder) {
			d.badge(box.Min.Add(inset), badge, "!", p.Wrong)
		}
	case engine.RoleDiffers:
		if d.Pitch >= d.Px(40) {
			d.badge(box.Max.Sub(inset), badge, "≠", p.Wrong)
			break
		}
		for row, size := 0, d.Pitch*2/5; row < size; row++ { // a folded corner, where a badge would hide the letter
			d.Fill(image.Rect(box.Max.X-row-1, box.Max.Y-size+row, box.Max.X, box.Max.Y-size+row+1), p.Wrong)
		}
	case engine.RoleMerged:
		d.flag(image.Pt(box.Max.X-inset.X, box.Min.Y+inset.Y), badge)
	case engine.RoleOrder:
		if d.Axes {
			d.badge(box.Min.Add(inset), badge, strconv.Itoa(mark.Label), p.Accent)
		} else {
			d.Label(box.Inset(d.gap+1), strconv.Itoa(mark.Label), paint.Font{Style: paint.Bold, Size: d.Pitch / 2}, p.Text, paint.Middle)
		}
	case engine.RoleRejected:
		d.rejected(mark.Cell, box, badge)
	}
}

// ring has a pale lining, so that it shows on any piece.
func (d *drawing) ring(box image.Rectangle, ink color.RGBA, thickness int) {
	d.Frame(box, d.radius(box), thickness+(thickness+1)/2, d.Palette.Background)
	d.Frame(box, d.radius(box), thickness, ink)
}

func (d *drawing) badge(centre image.Point, radius int, label string, fill color.RGBA) {
	d.Disc(centre, radius, fill)
	if 2*radius >= smallestLabelled-1 {
		d.Label(paint.Around(centre, radius), label, paint.Font{Style: paint.Bold, Size: radius * 3 / 2}, d.Palette.OnAccent, paint.Middle)
	}
}

func (d *drawing) flag(centre image.Point, radius int) {
	d.Disc(centre, radius, d.Palette.Accent)
	half := radius / 2
	pole := centre.Sub(image.Pt(half*3/4, half+radius/10))
	d.Fill(image.Rect(pole.X, pole.Y, pole.X+max(1, radius/6), centre.Y+half+radius/8), d.Palette.OnAccent)
	d.Fill(image.Rect(pole.X, pole.Y, centre.X+half, centre.Y+radius/10), d.Palette.OnAccent)
}

func (d *drawing) rejected(cell engine.Cell, box image.Rectangle, badge int) {
	p := d.Palette
	if d.isList() {
		inner := box.Inset(d.Pitch / 6)
		d.Line(image.Pt(inner.Min.X, inner.Max.Y), image.Pt(inner.Max.X, inner.Min.Y), float64(d.stroke())*0.7, p.Wrong)
		return
	}
	centre := image.Pt(box.Min.X+badge, box.Max.Y-badge)
	if d.Board.Contains(cell) {
		d.ring(box, p.Text, max(1, d.stroke()/2))
	} else {
		centre, badge = paint.Centre(box), min(d.Px(13), min(box.Dx(), box.Dy())*2/5)
		d.Box(box, d.Px(3), p.Background)
		d.Frame(box, d.Px(3), max(1, d.stroke()/2), p.Text)
	}
	d.Disc(centre, badge, p.Text)
	d.Cross(centre, badge*2/5, max(1, float64(badge)/4), p.Background)
}

// ghost is the outline of a stone that was removed.
func (d *drawing) ghost(mark engine.Mark) {
	fill, label := d.Style.Look(d.Palette, mark.Label)
	box := d.Rect(mark.Cell).Inset(d.gap + d.Pitch/10)
	d.Frame(box, d.radius(box), max(1, d.stroke()/2), paint.Mix(fill, d.Palette.Text, 0.2))
	if box.Dx() >= smallestLabelled {
		d.Label(box, label, paint.Font{Size: box.Dx() / 2}, d.Palette.Muted, paint.Middle)
	}
}

// outline runs round each region of cells that have the role.
func (d *drawing) outline(role engine.Role, ink color.RGBA, thickness int, dashed bool) {
	for _, mark := range d.Marks {
		if mark.Role != role || !d.Board.Contains(mark.Cell) {
			continue
		}
		box := d.Rect(mark.Cell)
		outer, inner := box.Inset(-thickness/2), box.Inset((thickness+1)/2)
		for _, side := range []struct {
			row, col int
			edge     image.Rectangle
		}{
			{-1, 0, image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, inner.Min.Y)},
			{1, 0, image.Rect(outer.Min.X, inner.Max.Y, outer.Max.X, outer.Max.Y)},
			{0, -1, image.Rect(outer.Min.X, outer.Min.Y, inner.Min.X, outer.Max.Y)},
			{0, 1, image.Rect(inner.Max.X, outer.Min.Y, outer.Max.X, outer.Max.Y)},
		} {
			if d.has(engine.Cell{Row: mark.Cell.Row + side.row, Col: mark.Cell.Col + side.col}, role) {
				continue
			}
			d.Fill(side.edge, ink)
			if dashed {
				d.Fill(paint.Around(paint.Centre(side.edge), d.Pitch/10+thickness/2).Intersect(side.edge), d.Palette.Text)
			}
		}
	}
}

// path draws an arrow from each open call to the next, across the edge between their cells.
func (d *drawing) path() {
	drawn := map[engine.Move]bool{}
	for i := 1; i < len(d.Path); i++ {
		move := engine.Move{From: d.Path[i-1], To: d.Path[i]}
		dx, dy := move.To.Col-move.From.Col, move.To.Row-move.From.Row
		if drawn[move] || max(dx, -dx, dy, -dy) != 1 || !d.Board.Contains(move.To) {
			continue
		}
		drawn[move] = true
		centre := paint.Centre(d.Rect(move.From).Union(d.Rect(move.To)))
		radius := max(2, min(d.Px(12), d.Pitch/4))
		if drawn[engine.Move{From: move.To, To: move.From}] {
			centre = centre.Add(image.Pt(dy, dx).Mul(2 * radius))
		}
		d.Disc(centre, radius, d.Palette.Text)
		d.Chevron(centre, dx, dy, max(1, radius/(2+dx*dx*dy*dy)), max(1, float64(radius)/3.5), d.Palette.Background)
	}
}
