package stage

import (
	"image"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

func (d drawing) panels(area image.Rectangle) {
	for i, box := range paint.Columns(area, len(d.Sides[0].Panels), d.Px(6)) {
		progress := engine.Waiting
		for _, side := range d.Sides {
			if own := side.Panels[i].Progress; own == engine.Active && !side.Held || progress == engine.Waiting {
				progress = own
			}
		}
		d.card(box, progress == engine.Active)
		box = box.Inset(d.Px(6))
		d.panelTitle(paint.CutTop(&box, d.Px(20)), i, progress)
		paint.CutTop(&box, d.Px(3))
		for side, part := range d.share(box, d.Sides[0].Panels[i]) {
			d.panelBody(part, side, d.Sides[side].Panels[i])
		}
	}
}

func (d drawing) panelTitle(area image.Rectangle, index int, progress engine.Progress) {
	p := d.Palette
	disc, digit, ink := p.Control, p.Text, p.Muted
	switch progress {
	case engine.Active:
		disc, digit, ink = p.Accent, p.OnAccent, p.Accent
	case engine.Finished:
		ink = p.Text
	}
	badge := paint.CutLeft(&area, area.Dy())
	d.Disc(paint.Centre(badge), badge.Dx()/2, disc)
	d.Label(badge, strconv.Itoa(index+1), d.Font(paint.Bold, 13), digit, paint.Middle)
	paint.CutLeft(&area, d.Px(6))
	d.Label(area, d.Printer.T("phase."+d.Sides[0].Panels[index].Phase), d.Font(paint.Bold, 15), ink, paint.Left)
}

// share splits a panel between the sides, across or down, whichever leaves the cells larger.
func (d drawing) share(area image.Rectangle, panel engine.Panel) []image.Rectangle {
	across, down := paint.Columns(area, len(d.Sides), d.Px(6)), paint.Rows(area, len(d.Sides), d.Px(4))
	shape := panel.Pictures[0].Board
	pitch := func(part image.Rectangle) int {
		return min(part.Dx()*10/shape.Cols, (part.Dy()-d.noteHeight())*10/(shape.Rows*len(panel.Pictures)))
	}
	if pitch(across[0]) > pitch(down[0]) {
		return across
	}
	return down
}

func (d drawing) noteHeight() int { return d.Px(19 - 2*float64(len(d.Sides)-1)) }

func (d drawing) panelBody(area image.Rectangle, side int, panel engine.Panel) {
	note, ink := d.Printer.Say(panel.Note), d.Palette.Text
	if panel.Progress == engine.Waiting {
		ink = d.Palette.Muted
	}
	if len(d.Sides) > 1 && note != "" {
		note = sideSign(side) + " " + note
		ink, _ = d.sideInks(side)
	}
	// The note goes directly under the pictures, however much room there is.
	shape := panel.Pictures[0].Board
	tallest := len(panel.Pictures)*(min(area.Dx()/shape.Cols, d.Px(44))*shape.Rows+d.Px(4)) + d.noteHeight()
	paint.CutTop(&area, max(0, area.Dy()-tallest)/2)
	area = paint.CutTop(&area, tallest)
	d.Label(paint.CutBottom(&area, d.noteHeight()), note, paint.Font{Size: d.noteHeight() * 4 / 5}, ink, paint.Middle)
	for i, row := range paint.Rows(area, len(panel.Pictures), d.Px(1)) {
		d.picture(row, panel.Pictures[i], 14)
	}
}

// listsInHand returns the named lists of the phase that is furthest on. A method that works on
// lists leaves the board alone for most of its steps, so the lists are shown large as well.
func listsInHand(side Side) []engine.Picture {
	if len(side.Panels) == 0 || side.Panels[0].Pictures[0].Label == "" {
		return nil
	}
	latest := side.Panels[0]
	for _, panel := range side.Panels {
		if panel.Progress != engine.Waiting && latest.Progress != engine.Active {
			latest = panel
		}
	}
	return latest.Pictures
}

func (d drawing) lists(areas []image.Rectangle, lists []engine.Picture) {
	for i, list := range lists {
		d.picture(areas[i], list, 34/float64(len(d.Sides)))
	}
}

func (d drawing) picture(area image.Rectangle, picture engine.Picture, labelSize float64) {
	labelWidth := 0
	if picture.Label != "" {
		labelWidth = d.Px(labelSize + 1)
	}
	area.Min.X += labelWidth
	bounds := board.Draw(d.Canvas, area, board.View{Style: d.Style, Board: picture.Board, Marks: picture.Marks}).Bounds()
	d.Text(bounds.Min.X-labelWidth, paint.Centre(bounds).Y, picture.Label, d.Font(paint.Mono, labelSize), d.Palette.Muted)
}
