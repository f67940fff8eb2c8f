package study

import (
	"image"
	"image/color"
	"reflect"
	"strconv"

	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// Sheet draws passages. They shrink a little to fit, since a clicker cannot scroll, and
// scroll if that is not enough.
type Sheet struct {
	*kit.Surface
	ui     *kit.Kit
	onPick func(index int)

	passages     []Passage
	placed       []placedPassage
	offset, most int
	toEnd        bool
}

type placedPassage struct {
	Passage
	box   image.Rectangle
	font  paint.Font
	lines [][]paint.Run
}

// Text sizes in units, on a sheet of the usual width.
const sheetText, sheetTextLeast = 16.5, 13.0

func newSheet(ui *kit.Kit, onPick func(index int)) *Sheet {
	s := &Sheet{ui: ui, onPick: onPick}
	s.Surface = ui.Surface(s.draw)
	s.Least.Height = 120
	s.OnPress = s.pick
	s.Slide = s.scroll
	return s
}

// set shows the top of a new page, and the end of one that has gained or changed a box.
func (s *Sheet) set(passages []Passage) {
	if reflect.DeepEqual(passages, s.passages) {
		return
	}
	const head = 2 // the title and the line under it name a page
	if len(s.passages) < head || !reflect.DeepEqual(passages[:head], s.passages[:head]) {
		s.offset, s.toEnd = 0, false
	} else {
		s.toEnd = true
	}
	s.passages = passages
	s.Redraw()
}

func (s *Sheet) scroll(pixels int) {
	s.offset += pixels
	s.Redraw()
}

// press scrolls on ↑ and ↓, if there is anything out of view.
func (s *Sheet) press(key kit.Key) bool {
	rows := kit.Arrows[key.Name].Row
	if rows == 0 || s.most == 0 {
		return false
	}
	s.scroll(rows * 4 * s.placed[0].font.Height())
	return true
}

func (s *Sheet) pick(at image.Point) {
	for _, placed := range s.placed {
		switch {
		case !at.Add(image.Pt(0, s.offset)).In(placed.box):
		case placed.Option > 0:
			s.ui.Do(func() { s.onPick(placed.Option - 1) })
			return
		case placed.Tone == Field:
			s.ui.ShowKeyboard()
		}
	}
}

func (s *Sheet) draw(c *paint.Canvas) {
	c.Box(c.Bounds(), c.Px(8), c.Palette.Card)
	area, size := c.Bounds().Inset(c.Px(12)), sheetText
	size *= max(1, float64(c.Bounds().Dx())/c.Unit/studyWidth)
	s.most = s.layOut(c, area, size)
	for s.most > 0 && size > sheetTextLeast {
		size = max(size-1, sheetTextLeast)
		s.most = s.layOut(c, area, size)
	}
	if s.toEnd {
		s.offset, s.toEnd = s.most, false
	}
	s.offset = max(0, min(s.offset, s.most))
	c.Clipped(c.Bounds().Inset(c.Px(3)), func() {
		for _, placed := range s.placed {
			placed.box = placed.box.Sub(image.Pt(0, s.offset))
			placed.draw(c)
		}
	})
	if s.most > 0 {
		total := area.Dy() + s.most
		thumb := image.Rect(area.Max.X+c.Px(4), 0, area.Max.X+c.Px(9), area.Dy()*area.Dy()/total)
		c.Box(thumb.Add(image.Pt(0, area.Min.Y+s.offset*area.Dy()/total)), c.Px(2), c.Palette.Muted)
	}
	c.Frame(c.Bounds(), c.Px(8), c.Px(1), c.Palette.Border)
}

// layOut returns the height that does not fit.
func (s *Sheet) layOut(c *paint.Canvas, area image.Rectangle, size float64) int {
	s.placed = s.placed[:0]
	top, bottom := area.Min.Y, area.Min.Y
	for _, passage := range s.passages {
		p, gap := placedPassage{Passage: passage, font: c.Font(paint.Regular, size)}, c.Px(size*0.65)
		switch p.Tone {
		case Title:
			p.font, gap = c.Font(paint.Bold, size*1.15), 0
		case Aside:
			p.font = c.Font(paint.Regular, max(size*0.87, sheetTextLeast-1))
		case Prompt:
			p.font.Style = paint.Bold
		}
		if p.Tone >= Option {
			gap = c.Px(6)
		}
		var runs []paint.Run
		for _, span := range p.Spans {
			font := p.font
			if span.Code {
				font = paint.Font{Style: paint.Mono, Size: font.Size * 15 / 16}
			}
			runs = append(runs, paint.Run{Text: span.Text, Font: font})
		}
		pad, indent := p.margins()
		p.lines = c.WrapRuns(runs, area.Dx()-2*pad-indent)
		bottom = top + max(1, len(p.lines))*p.font.Height() + 2*pad
		p.box, top = image.Rect(area.Min.X, top, area.Max.X, bottom), bottom+gap
		s.placed = append(s.placed, p)
	}
	return max(0, bottom-area.Max.Y)
}

// signs tell the boxes apart without their colours.
var signs = map[Tone]string{Right: "✓", Wrong: "×"}

func (p placedPassage) sign() string {
	if p.Option > 0 {
		return strconv.Itoa(p.Option)
	}
	return signs[p.Tone]
}

func (p placedPassage) margins() (pad, indent int) {
	if p.Tone >= Option {
		pad = p.font.Size / 2
	}
	if p.sign() != "" {
		indent = p.font.Size * 7 / 4
	}
	return pad, indent
}

func (p placedPassage) inks(palette *paint.Palette) (ground, edge color.RGBA) {
	switch p.Tone {
	case Right:
		return palette.RightSoft, palette.Right
	case Wrong:
		return palette.WrongSoft, palette.Wrong
	case Note:
		return palette.AccentSoft, palette.Accent
	case Field:
		return palette.Card, palette.Accent
	default:
		return palette.Background, palette.Muted
	}
}

func (p placedPassage) draw(c *paint.Canvas) {
	pad, indent := p.margins()
	area, ink := p.box.Inset(pad), c.Palette.Text
	ground, edge := p.inks(c.Palette)
	switch {
	case p.Tone >= Option:
		c.Box(p.box, c.Px(6), ground)
		c.Frame(p.box, c.Px(6), c.Px(1), edge)
	case p.Tone == Aside:
		ink = c.Palette.Muted
	case p.Tone == Prompt:
		ink = c.Palette.Accent
	}
	if reach := p.font.Size * 2 / 3; indent > 0 {
		centre := area.Min.Add(image.Pt(reach, p.font.Height()/2))
		c.Disc(centre, reach, edge)
		c.Label(paint.Around(centre, reach), p.sign(), paint.Font{Style: paint.Bold, Size: p.font.Size * 9 / 10}, c.Palette.OnAccent, paint.Middle)
	}
	x, y := area.Min.X, paint.Centre(area).Y
	for _, line := range p.lines {
		x, y = area.Min.X+indent, paint.Centre(paint.CutTop(&area, p.font.Height())).Y
		for _, run := range line {
			runInk := ink
			if run.Font.Style == paint.Mono && p.Tone <= Prompt {
				runInk = c.Palette.Keyword
			}
			x = c.Text(x, y, run.Text, run.Font, runInk)
		}
	}
	if p.Tone == Field {
		c.Fill(image.Rect(x+c.Px(1), y-p.font.Size*2/3, x+c.Px(3), y+p.font.Size*2/3), c.Palette.Accent)
	}
}

// String is all the text, a passage to a line.
func (s *Sheet) String() (text string) {
	for _, passage := range s.passages {
		for _, span := range passage.Spans {
			text += span.Text
		}
		text += "\n"
	}
	return text
}
