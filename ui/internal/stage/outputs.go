package stage

import (
	"cmp"
	"image"
	"slices"
	"strings"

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

// outputs stands the two answers side by side, or one if they are the same. Of long ones it shows
// the first lines that differ, and the last.
func (d *Drawing) outputs(area image.Rectangle) {
	lines := [][]string{OutputLines(d.Sides[0], d.Printer), OutputLines(d.Sides[1], d.Printer)}
	first := 0
	for first+1 < max(len(lines[0]), len(lines[1])) && LineAt(lines[0], first) == LineAt(lines[1], first) {
		first++
	}
	titles := []string{d.Printer.T("stage.output"), cmp.Or(d.outcome(), d.Printer.T("side.buggy"))}
	if slices.Equal(lines[0], lines[1]) {
		titles, first = []string{d.Printer.T("stage.same-output")}, 0
	}
	boxes, font := paint.Columns(area, len(titles), d.Px(10)), d.Font(paint.Regular, 26)
	for _, own := range lines {
		for _, line := range own[min(first, len(own)):] {
			font = d.Shrink(line, font, boxes[0].Dx()-d.Px(24))
		}
	}
	font.Size = max(font.Size, d.Px(15))
	for side, box := range boxes {
		d.Card(box, false)
		box = box.Inset(d.Px(8))
		ink := d.Palette.Text
		if len(titles) > 1 {
			ink, _ = d.Inks(side)
		}
		d.Note(paint.CutTop(&box, d.Px(26)), titles[side], d.Font(paint.Bold, 17), ink, paint.Left)
		d.excerpt(box, lines[side], lines[1-side], first, font)
	}
}

// excerpt writes lines from the first on. If they do not all fit, the last one still does.
func (d *Drawing) excerpt(area image.Rectangle, own, other []string, first int, font paint.Font) {
	type piece struct {
		text, twin string
		skipped    int
	}
	wrapped := func(line, twin string) (pieces []piece) {
		skipped := 0
		for _, text := range d.Wrap(line, font, area.Dx()) {
			pieces, skipped = append(pieces, piece{text, twin, skipped}), skipped+len(strings.Fields(text))
		}
		return pieces
	}
	last, fits := max(0, len(own)-1), area.Dy()/max(1, font.Height())
	end := wrapped(LineAt(own, last), LineAt(other, max(0, len(other)-1)))
	var pieces []piece
	for i := first; i < last; i++ {
		next := wrapped(own[i], LineAt(other, i))
		if len(pieces)+len(next)+len(end)+min(1, last-i-1) > fits {
			pieces = append(pieces, piece{"…", "…", 0})
			break
		}
		pieces = append(pieces, next...)
	}
	pieces = append(pieces, end...)
	for _, p := range pieces[max(0, len(pieces)-fits):] {
		MarkedLine(d.Canvas, paint.CutTop(&area, font.Height()), p.text, p.twin, p.skipped, font)
	}
}
