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
	p := d.Palette
	d.each(engine.RoleRemoved, func(mark engine.Mark, box image.Rectangle) { d.ghost(box, mark.Label) })
	d.ghosts()
	d.outline(engine.RoleGroup, p.Background, d.stroke()+d.Px(2), false)
	d.outline(engine.RoleGroup, p.Accent, d.stroke(), false)
	d.outline(engine.RoleBest, p.Text, d.stroke()+1, false)
	d.outline(engine.RoleBest, p.Best, max(1, d.stroke()-1), true)
	if d.Stressed {
		d.outline(engine.RoleDiffers, p.Wrong, d.stroke(), false)
	} else if d.Pitch >= d.Px(36) {
		d.outline(engine.RoleDiffers, p.Wrong, d.stroke()/2, false)
	}
	d.each(engine.RoleDiffers, d.corner)
	d.each(engine.RoleFocus, func(_ engine.Mark, box image.Rectangle) { d.ring(box, p.Text, d.stroke()) })
	d.each(engine.RoleRead, d.read)
	d.each(engine.RoleWritten, func(_ engine.Mark, box image.Rectangle) { d.ring(box.Inset(-d.gap-1), p.Text, d.stroke()) })
	d.each(engine.RoleRejected, d.rejected)
	// Inside the cell, so that the outlines of clusters still show around it.
	d.each(engine.RoleMistake, func(_ engine.Mark, box image.Rectangle) { d.ring(box.Inset(d.gap+d.stroke()/2), p.Wrong, d.stroke()) })
	d.each(engine.RoleFrame, func(_ engine.Mark, box image.Rectangle) { d.ring(box.Inset(-d.stroke()), p.Accent, d.stroke()*3/2) })
	d.each(engine.RoleVisited, d.dot)
	d.arrows()
	d.each(engine.RoleMerged, d.flag)
	d.each(engine.RoleSize, func(mark engine.Mark, box image.Rectangle) { d.tag(box, strconv.Itoa(mark.Label), p.Card, p.Text) })
	d.each(engine.RoleOrder, func(mark engine.Mark, box image.Rectangle) {
		d.tag(box, strconv.Itoa(mark.Label), p.Accent, p.OnAccent)
	})
}

// each draws the marks of a role that are in view.
func (d *drawing) each(role engine.Role, draw func(mark engine.Mark, box image.Rectangle)) {
	for _, mark := range d.Marks {
		if mark.Role != role || d.Board.Contains(mark.Cell) && !d.Shows(mark.Cell) {
			continue
		}
		if box := d.Rect(mark.Cell); box.Dx() > d.Px(8) && box.Dy() > d.Px(8) || d.Shows(mark.Cell) {
			d.Seen.add(Sign(role))
			draw(mark, box)
		}
	}
}

// badge is the radius of a sign in a cell's corner.
func (d *drawing) badge() int {
	return max(2, min(d.Px(13), max(d.Pitch*17/100, min(d.Px(7), d.Pitch/4))))
}

func (d *drawing) dot(mark engine.Mark, box image.Rectangle) {
	radius := max(2, min(d.Px(8), d.Pitch/12))
	centre := image.Pt(box.Max.X, box.Min.Y).Add(image.Pt(-1, 1).Mul(d.gap + 2*radius))
	switch {
	case d.Board.At(mark.Cell) == engine.Empty: // a mark that has outlived its stone
		d.Disc(centre, radius, paint.Mix(d.Palette.Muted, d.Palette.Hole, 0.45))
	case d.Dim != nil && d.Dim(mark.Cell):
		d.Disc(centre, radius, d.Palette.Muted)
	default:
		d.Disc(centre, radius+1, d.Palette.Background)
		d.Disc(centre, radius, d.Palette.Text)
	}
}

// corner folds a cell's corner over.
func (d *drawing) corner(_ engine.Mark, box image.Rectangle) {
	for row, size := 0, min(d.Pitch*2/5, max(d.Px(14), d.Pitch/4)); row < size; row++ {
		d.Fill(image.Rect(box.Max.X-row-1, box.Max.Y-size+row, box.Max.X, box.Max.Y-size+row+1), d.Palette.Wrong)
	}
}

// tag writes a number on a cell's top left corner, where there is room to read it.
func (d *drawing) tag(box image.Rectangle, number string, ground, ink color.RGBA) {
	if d.Pitch < d.Floor*4/3 {
		return
	}
	font := paint.Font{Style: paint.Bold, Size: max(d.Floor, min(d.Px(26), d.Pitch*28/100))}
	tag := image.Rectangle{Max: image.Pt(max(font.Size, d.Width(number, font)+font.Size/3), font.Size*11/10)}.Add(box.Min)
	d.Box(tag, font.Size/3, ground)
	d.Frame(tag, font.Size/3, 1, ink)
	d.Label(tag, number, font, ink, paint.Middle)
}

// ring has a pale lining, so that it shows on any piece.
func (d *drawing) ring(box image.Rectangle, ink color.RGBA, thickness int) {
	d.Frame(box, d.radius(box), thickness+(thickness+1)/2, d.Palette.Background)
	d.Frame(box, d.radius(box), thickness, ink)
}

// read is a ring with gaps in its sides, like the sight of a camera.
func (d *drawing) read(_ engine.Mark, box image.Rectangle) {
	for _, corner := range []image.Point{box.Min, box.Max, {box.Min.X, box.Max.Y}, {box.Max.X, box.Min.Y}} {
		d.Clipped(paint.Around(corner, box.Dx()*36/100), func() { d.ring(box.Inset(-d.gap-1), d.Palette.Text, d.stroke()) })
	}
}

func (d *drawing) flag(_ engine.Mark, box image.Rectangle) {
	radius := d.badge()
	centre := image.Pt(box.Max.X-radius, box.Min.Y+radius)
	d.Disc(centre, radius, d.Palette.Accent)
	half := radius / 2
	pole := centre.Sub(image.Pt(half*3/4, half+radius/10))
	d.Fill(image.Rect(pole.X, pole.Y, pole.X+max(1, radius/6), centre.Y+half+radius/8), d.Palette.OnAccent)
	d.Fill(image.Rect(pole.X, pole.Y, centre.X+half, centre.Y+radius/10), d.Palette.OnAccent)
}

func (d *drawing) rejected(mark engine.Mark, box image.Rectangle) {
	p, badge := d.Palette, d.badge()
	if d.List {
		inner := box.Inset(d.Pitch / 6)
		d.Line(image.Pt(inner.Min.X, inner.Max.Y), image.Pt(inner.Max.X, inner.Min.Y), float64(d.stroke())*0.7, p.Text)
		return
	}
	centre := image.Pt(box.Min.X+badge, box.Max.Y-badge)
	if d.Board.Contains(mark.Cell) {
		d.ring(box, p.Text, max(1, d.stroke()/2))
	} else {
		centre, badge = paint.Centre(box), min(d.Px(13), min(box.Dx(), box.Dy())*2/5)
		d.Frame(box, d.Px(3), max(1, d.stroke()/2), p.Text)
	}
	d.Disc(centre, badge, p.Text)
	d.Cross(centre, badge*2/5, max(1, float64(badge)/4), p.Background)
}

// outline runs round each region of cells that have the role.
func (d *drawing) outline(role engine.Role, ink color.RGBA, thickness int, dashed bool) {
	for _, mark := range d.Marks {
		if mark.Role != role || !d.Board.Contains(mark.Cell) || !d.Shows(mark.Cell) {
			continue
		}
		d.Seen.add(Sign(role))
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
				d.Fill(paint.Around(paint.Centre(side.edge), d.Pitch/16+thickness/2).Intersect(side.edge), d.Palette.Text)
			}
		}
	}
}
