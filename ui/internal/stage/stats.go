package stage

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// stats cuts off a row for the figures, such as the score: once if the sides agree, and else for
// each side, with those lit that the other does not share.
func (d *Drawing) stats(area *image.Rectangle) {
	first, last := d.Sides[0].Stats, d.Sides[len(d.Sides)-1].Stats
	if len(first) == 0 {
		return
	}
	inline := area.Dx()/len(d.Sides) >= d.Px(490)
	row := paint.CutTop(area, d.Px(26))
	if !inline {
		row = row.Union(paint.CutTop(area, d.Px(16)))
	}
	columns := d.columns(row)
	if slices.Equal(first, last) {
		columns = []image.Rectangle{row}
	}
	label, figure := paint.Font{Size: max(d.Floor, d.Px(13))}, d.Font(paint.Bold, 20)
	for side, column := range columns {
		column = paint.Around(paint.Centre(column), d.Px(290)).Intersect(column)
		for i, box := range d.share(column, first, label, inline) {
			ink, stat := d.Palette.Text, d.Sides[side].Stats[i]
			if first[i] != last[i] {
				var soft color.RGBA
				ink, soft = d.Inks(side)
				d.Box(box, d.Px(6), soft)
			}
			name, align := d.Printer.T("stat."+stat.ID), paint.Middle
			if inline {
				d.Label(paint.CutLeft(&box, d.Width(name, label)+d.Px(10)), name, label, d.Palette.Muted, align)
				align = paint.Left
			} else {
				d.Note(paint.CutTop(&box, d.Px(18)), name, label, d.Palette.Muted, align)
			}
			d.Note(box, strconv.Itoa(stat.Value), figure, ink, align)
		}
	}
}

// share gives each figure the room that its name needs, and an equal part of what is left. If the
// names are too long for that, they get equal parts.
func (d *Drawing) share(area image.Rectangle, stats []engine.Stat, font paint.Font, inline bool) (boxes []image.Rectangle) {
	widths, spare := make([]int, len(stats)), area.Dx()
	for i, stat := range stats {
		widths[i] = d.Width(d.Printer.T("stat."+stat.ID), font) + d.Px(4)
		spare -= widths[i]
	}
	if spare < 0 && !inline {
		return paint.Columns(area, len(stats), 0)
	}
	for _, width := range widths {
		boxes = append(boxes, paint.CutLeft(&area, width+spare/len(stats)).Inset(1))
	}
	return boxes
}
