package report

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// A page scrolls by thin slices, so that its blocks can be of any height. Both are in units.
const (
	pageSlice  = 4
	pageMargin = 10
)

// Page is a scrolling column of text and pictures.
type Page struct {
	*kit.Page
	ui    *kit.Kit
	c     *paint.Canvas
	width int // between the margins
	links []link
}

// link is the rows of a page that take a click.
type link struct {
	from, to int
	open     func()
}

// NewPage makes a page that write fills, anew whenever its size or look changes.
func NewPage(ui *kit.Kit, write func(*Page)) *Page {
	p := &Page{ui: ui}
	p.Page = ui.Page(pageSlice, func(blank *kit.Page) {
		p.c, p.width = blank.Canvas, blank.Width-2*blank.Canvas.Px(pageMargin)
		p.links = nil
		p.Gap()
		write(p)
		p.Gap()
	})
	p.Least = fyne.NewSize(200, 100)
	p.OnTap = func(row int, _ float64) {
		if i := slices.IndexFunc(p.links, func(l link) bool { return l.from <= row && row < l.to }); i >= 0 {
			p.links[i].open()
		}
	}
	return p
}

// Link makes all that write adds take a click.
func (p *Page) Link(open, write func()) {
	from := p.Rows()
	write()
	p.links = append(p.links, link{from, p.Rows(), open})
}

var scrollUnits = map[fyne.KeyName]int{fyne.KeyUp: -44, fyne.KeyDown: 44, fyne.KeyPageUp: -300, fyne.KeyPageDown: 300}

// Scroll reports whether the key is one that scrolls.
func (p *Page) Scroll(key fyne.KeyName) bool {
	units := scrollUnits[key]
	if units != 0 {
		p.ScrollBy(units / pageSlice)
	}
	return units != 0
}

// Picture adds a picture of a height in pixels.
func (p *Page) Picture(height int, draw func(area image.Rectangle)) {
	slice := p.c.Px(pageSlice)
	p.Block((height+slice-1)/slice, func(area image.Rectangle) {
		area.Min.X += p.c.Px(pageMargin)
		area.Max.X = area.Min.X + p.width
		draw(area)
	})
}

// Room is the height in pixels that is left before the page needs scrolling.
func (p *Page) Room() int {
	return p.c.Bounds().Dy() - p.Rows()*p.c.Px(pageSlice) - p.c.Px(2*pageMargin)
}

// Gap leaves a little space.
func (p *Page) Gap() { p.Picture(p.c.Px(8), func(image.Rectangle) {}) }

// Text wraps words in any font and ink.
func (p *Page) Text(text string, font paint.Font, ink color.RGBA) {
	for _, line := range p.c.Wrap(text, font, p.width) {
		p.Picture(font.Height(), func(area image.Rectangle) { p.c.Label(area, line, font, ink, paint.Left) })
	}
}

// Paragraph adds plain words.
func (p *Page) Paragraph(text string) { p.Text(text, p.c.Font(paint.Regular, 15), p.c.Palette.Text) }

// Heading adds words that stand out.
func (p *Page) Heading(text string) { p.Text(text, p.c.Font(paint.Bold, 15), p.c.Palette.Accent) }

// Warning adds words about a fault.
func (p *Page) Warning(text string) { p.Text(text, p.c.Font(paint.Bold, 15), p.c.Palette.Wrong) }

// Quote keeps every space, and breaks a long line at the edge, so that a compiler's ^ points true.
func (p *Page) Quote(text string) {
	font, inset := p.c.Font(paint.Mono, 13), p.c.Px(8)
	columns := max(1, (p.width-2*inset)*10/p.c.Width(strings.Repeat("0", 10), font))
	for line := range strings.Lines(text) {
		for rest, first := []rune(paint.Printable(strings.TrimRight(line, "\n"))), true; first || len(rest) > 0; first = false {
			piece := rest[:min(columns, len(rest))]
			rest = rest[len(piece):]
			p.Picture(font.Height(), func(area image.Rectangle) {
				p.c.Fill(area, paint.Mix(p.c.Palette.Card, p.c.Palette.Control, 0.6))
				area.Min.X += inset
				p.drawQuoted(area, string(piece), font)
			})
		}
	}
}

// drawQuoted lights up the signs that stand for white space, which are otherwise easy to miss.
func (p *Page) drawQuoted(area image.Rectangle, line string, font paint.Font) {
	c, y := p.c, paint.Centre(area).Y
	for {
		at := strings.IndexAny(line, "·¶")
		if at < 0 {
			c.Text(area.Min.X, y, line, font, c.Palette.Text)
			return
		}
		_, size := utf8.DecodeRuneInString(line[at:])
		area.Min.X = c.Text(area.Min.X, y, line[:at], font, c.Palette.Text)
		sign := paint.CutLeft(&area, c.Px(12)).Inset(c.Px(1))
		c.Box(sign, c.Px(2), c.Palette.AccentSoft)
		c.Label(sign, line[at:at+size], c.Font(paint.Bold, 13), c.Palette.Accent, paint.Middle)
		line = line[at+size:]
	}
}
