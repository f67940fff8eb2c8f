package check

import (
	"image"
	"image/color"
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

// page is a scrolling column of text and pictures. It is written anew when its size changes.
type page struct {
	ui    env
	list  *kit.List
	write func(*page)

	c      *paint.Canvas
	size   image.Point
	width  int
	slices []pageBlock
}

// pageBlock is drawn whole for its first slice in view.
type pageBlock struct {
	top, height int // in slices
	draw        func(area image.Rectangle)
}

func newPage(ui env, write func(*page)) *page {
	p, drawn := &page{ui: ui, write: write}, -1
	p.list = ui.List(pageSlice, func(c *paint.Canvas, width int) int {
		drawn = -1
		if p.size != c.Bounds().Size() {
			p.c, p.size, p.width, p.slices = c, c.Bounds().Size(), width-2*c.Px(pageMargin), nil
			p.gap()
			p.write(p)
			p.gap()
		}
		return len(p.slices)
	}, func(c *paint.Canvas, slice image.Rectangle, index int) {
		if block := p.slices[index]; block.top != drawn {
			drawn = block.top
			corner := slice.Min.Add(image.Pt(c.Px(pageMargin), (block.top-index)*slice.Dy()))
			block.draw(image.Rectangle{Min: corner, Max: corner.Add(image.Pt(p.width, block.height*slice.Dy()))})
		}
	})
	p.list.Least = fyne.NewSize(200, 100)
	return p
}

func (p *page) rewrite() {
	p.size = image.Point{}
	p.list.Reveal(0)
	p.list.Redraw()
}

// scroll reports whether the key is one that scrolls.
func (p *page) scroll(key fyne.KeyName) bool {
	units := map[fyne.KeyName]int{fyne.KeyUp: -44, fyne.KeyDown: 44, fyne.KeyPageUp: -300, fyne.KeyPageDown: 300}[key]
	if units != 0 {
		p.list.ScrollBy(units / pageSlice)
	}
	return units != 0
}

// block adds a picture of a height in pixels.
func (p *page) block(height int, draw func(area image.Rectangle)) {
	slice := p.c.Px(pageSlice)
	block := pageBlock{top: len(p.slices), height: (height + slice - 1) / slice, draw: draw}
	for range block.height {
		p.slices = append(p.slices, block)
	}
}

// room is the height in pixels that is left before the page needs scrolling.
func (p *page) room() int { return p.size.Y - len(p.slices)*p.c.Px(pageSlice) - p.c.Px(2*pageMargin) }

func (p *page) gap() { p.block(p.c.Px(8), func(image.Rectangle) {}) }

func (p *page) text(text string, font paint.Font, ink color.RGBA) {
	for _, line := range p.c.Wrap(text, font, p.width) {
		p.block(font.Height(), func(area image.Rectangle) { p.c.Label(area, line, font, ink, paint.Left) })
	}
}

func (p *page) paragraph(text string) { p.text(text, p.c.Font(paint.Regular, 15), p.c.Palette.Text) }
func (p *page) heading(text string)   { p.text(text, p.c.Font(paint.Bold, 15), p.c.Palette.Accent) }
func (p *page) warning(text string)   { p.text(text, p.c.Font(paint.Bold, 15), p.c.Palette.Wrong) }

// quote keeps every space, and breaks a long line at the edge, so that a compiler's ^ points true.
func (p *page) quote(text string) {
	font, inset := p.c.Font(paint.Mono, 13), p.c.Px(8)
	columns := max(1, (p.width-2*inset)*10/p.c.Width(strings.Repeat("0", 10), font))
	for line := range strings.Lines(text) {
		for rest, first := []rune(strings.TrimRight(line, "\n")), true; first || len(rest) > 0; first = false {
			piece := rest[:min(columns, len(rest))]
			rest = rest[len(piece):]
			p.block(font.Height(), func(area image.Rectangle) {
				p.c.Fill(area, paint.Mix(p.c.Palette.Card, p.c.Palette.Control, 0.6))
				area.Min.X += inset
				p.drawQuoted(area, string(piece), font)
			})
		}
	}
}

// drawQuoted lights up the signs that stand for white space, which are otherwise easy to miss.
func (p *page) drawQuoted(area image.Rectangle, line string, font paint.Font) {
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
