package paint

import (
	"image"
	"image/color"
	"sort"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/math/fixed"
)

// Align is where text stands in the width of its box.
type Align int

// The alignments.
const (
	Left Align = iota
	Middle
	Right
)

// Width measures text.
func (c *Canvas) Width(text string, f Font) int {
	face, width := c.face(f), fixed.Int26_6(0)
	for _, char := range text {
		width += face.glyph(char, 0).advance
	}
	return width.Round()
}

// Text draws one line from x, with its capitals centred on y, and returns the x at which it ends.
func (c *Canvas) Text(x, y int, text string, f Font, ink color.RGBA) int {
	if f.Size < c.Smallest.Font.Size && text != "" {
		c.Smallest = Run{text, f}
	}
	face, pen, baseline := c.face(f), fixed.I(x), y+(f.Size*72+100)/200
	for _, char := range text {
		glyph := face.glyph(char, int32(pen&63)*subpixels/64)
		origin := image.Pt(pen.Floor(), baseline)
		area := glyph.mask.Rect.Add(origin).Intersect(c.clip)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			row := c.row(area, y)
			for i, alpha := range glyph.mask.Pix[glyph.mask.PixOffset(area.Min.X-origin.X, y-origin.Y):][:area.Dx()] {
				if alpha != 0 {
					blend(row[4*i:], ink, uint32(alpha))
				}
			}
		}
		pen += glyph.advance
	}
	return pen.Round()
}

// Shrink returns the font, made smaller if the text would not fit the width.
func (c *Canvas) Shrink(text string, f Font, width int) Font {
	if needed := c.Width(text, f); needed > max(width, 0) {
		f.Size = max(1, f.Size*width/needed)
	}
	return f
}

// Label draws one line in a box, made smaller if it would not fit. A long line that would come out
// at less than half of its size loses its middle instead.
func (c *Canvas) Label(box image.Rectangle, text string, f Font, ink color.RGBA, align Align) {
	const longLine = 80
	if len(text) > longLine {
		text = Shorten(text, max(longLine, utf8.RuneCountInString(text)*2*box.Dx()/max(1, c.Width(text, f))))
	}
	f = c.Shrink(text, f, box.Dx())
	c.Text(box.Min.X+(box.Dx()-c.Width(text, f))*int(align)/2, Centre(box).Y, text, f, ink)
}

// Clip draws one line from the left and cuts it short, where [Canvas.Label] would shrink it until it could not be read.
func (c *Canvas) Clip(box image.Rectangle, text string, f Font, ink color.RGBA) {
	if chars := []rune(text); len(chars) > box.Dx() || c.Width(text, f) > box.Dx() {
		fitting := sort.Search(min(len(chars), box.Dx()), func(n int) bool { return c.Width(string(chars[:n+1])+"…", f) > box.Dx() })
		text = string(chars[:max(fitting, 0)]) + "…"
	}
	c.Text(box.Min.X, Centre(box).Y, text, f, ink)
}

// Paragraph wraps text in the middle of a box's height, made smaller if it would not fit.
func (c *Canvas) Paragraph(box image.Rectangle, text string, f Font, ink color.RGBA, align Align) {
	lines := c.Wrap(text, f, box.Dx())
	for len(lines)*f.Height() > box.Dy() && f.Size > 7 {
		f.Size--
		lines = c.Wrap(text, f, box.Dx())
	}
	CutTop(&box, max(0, box.Dy()-len(lines)*f.Height())/2)
	for _, line := range lines {
		if row := CutTop(&box, f.Height()); !row.Empty() {
			c.Label(row, line, f, ink, align)
		}
	}
}

// Printable makes a line of a user's text fit to draw. A tab goes to the next multiple of four columns.
func Printable(line string) string {
	var drawn []rune
	for _, char := range line {
		switch {
		case char == '\t':
			drawn = append(drawn, []rune("    ")[len(drawn)%4:]...)
		case unicode.Is(unicode.Cf, char):
		case unicode.IsPrint(char):
			drawn = append(drawn, char)
		default:
			drawn = append(drawn, ' ')
		}
	}
	return string(drawn)
}

// Shorten leaves out the middle of a text of more than so many characters: a path ends with the
// file's name, and a message with its cause.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	chars := []rune(text)
	return string(chars[:(most-1)/2]) + "…" + string(chars[len(chars)-most/2:])
}
