package stage

import (
	"image"
	"strings"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/paint"
)

// OutputLines splits what a side has printed so far, and adds a line for a crash.
func OutputLines(side Side, printer *text.Printer) []string {
	var lines []string
	for line := range strings.Lines(side.Output) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	if side.Crash != "" {
		lines = append(lines, printer.T("stage.crashed", "crash", string(side.Crash)))
	}
	return lines
}

// LineAt returns a line, or nothing past the last one.
func LineAt(lines []string, i int) string {
	if i < len(lines) {
		return lines[i]
	}
	return ""
}

// MarkedLine draws a line of output, and marks each word that the other line does not have in
// that place. skipped is the number of words of the same line that were drawn before this piece.
func MarkedLine(c *paint.Canvas, area image.Rectangle, piece, other string, skipped int, font paint.Font) {
	x, y, others := area.Min.X, paint.Centre(area).Y, strings.Fields(other)
	for i, word := range strings.Fields(piece) {
		ink := c.Palette.Text
		if word != LineAt(others, skipped+i) {
			ink = c.Palette.Wrong
			box := image.Rect(x-c.Px(2), y-font.Size*2/3, x+c.Width(word, font)+c.Px(2), y+font.Size*2/3)
			c.Fill(box, c.Palette.WrongSoft)
			c.Fill(paint.CutBottom(&box, c.Px(2)), ink)
		}
		x = c.Text(x, y, word+" ", font, ink)
	}
}

// outputs stands the two answers side by side. Of long ones it shows the first lines that
// differ, and the last.
func (d drawing) outputs(area image.Rectangle) {
	lines := [2][]string{OutputLines(d.Sides[0], d.Printer), OutputLines(d.Sides[1], d.Printer)}
	font, longest := d.Font(paint.Regular, 22), max(len(lines[0]), len(lines[1]))
	columns := paint.Columns(area, 2, d.Px(10))
	room := columns[0].Inset(d.Px(10))
	paint.CutTop(&room, d.Px(24))
	font.Size = min(font.Size, max(d.Px(12), room.Dy()*100/135/longest))
	for _, line := range append(lines[0], lines[1]...) {
		font = d.Shrink(line, font, room.Dx()-d.Px(4))
	}
	fits, first := max(3, room.Dy()/max(1, font.Height())), 0
	for first+fits < longest && LineAt(lines[0], first+1) == LineAt(lines[1], first+1) {
		first++
	}
	for side, box := range columns {
		d.card(box, false)
		box = box.Inset(d.Px(10))
		title := d.Printer.T("stage.output")
		if engine.Side(side) == engine.Buggy {
			title = d.outcome()
		}
		ink, _ := d.sideInks(side)
		d.Label(paint.CutTop(&box, d.Px(18)), title, d.Font(paint.Bold, 15), ink, paint.Left)
		paint.CutTop(&box, d.Px(6))
		d.Clipped(box.Inset(-d.Px(4)), func() { d.excerpt(box, lines[side], lines[1-side], first, fits, font) })
	}
}

func (d drawing) excerpt(area image.Rectangle, own, other []string, first, fits int, font paint.Font) {
	first = min(first, max(0, len(own)-1))
	for i := first; i < min(len(own), first+fits); i++ {
		row, line, twin := paint.CutTop(&area, font.Height()), own[i], LineAt(other, i)
		switch cut := first+fits < len(own); {
		case cut && i == first+fits-2:
			line, twin = "…", "…"
		case i == len(own)-1 || cut && i == first+fits-1:
			line, twin = own[len(own)-1], LineAt(other, max(0, len(other)-1))
		}
		MarkedLine(d.Canvas, row, line, twin, 0, font)
	}
}
