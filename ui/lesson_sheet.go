package ui

import (
	"image"
	"image/color"
	"reflect"
	"strconv"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/practice"
)

// tone is the look of a passage.
type tone uint8

const (
	tonePlain tone = iota
	toneTitle
	toneAside
	tonePrompt
	// The rest stand in a box.
	toneOption
	toneField
	toneNote
	toneRight
	toneWrong
)

// passage is one paragraph or box of a lesson or an exercise.
type passage struct {
	tone  tone
	spans []lessons.Span
	// option numbers a passage that can be picked, from 1.
	option int
}

func plainPassage(tone tone, words string) passage {
	return passage{tone: tone, spans: []lessons.Span{{Text: words}}}
}

func (w *window) said(tone tone, key string, namesAndValues ...any) passage {
	return plainPassage(tone, w.T(key, namesAndValues...))
}

// joined makes one passage of several texts, with each paragraph on a new line.
func (w *window) joined(tone tone, texts ...lessons.Text) passage {
	whole := passage{tone: tone}
	for _, text := range texts {
		for _, paragraph := range text.Paragraphs(w.Printer.Language()) {
			if whole.spans != nil {
				whole.spans = append(whole.spans, lessons.Span{Text: "\n"})
			}
			whole.spans = append(whole.spans, paragraph...)
		}
	}
	return whole
}

func (w *window) worded(messages ...engine.Message) []lessons.Text {
	var texts []lessons.Text
	for _, message := range messages {
		texts = append(texts, lessons.Text{"": w.Printer.Say(message)})
	}
	return texts
}

func toneOf(right bool) tone { return map[bool]tone{true: toneRight, false: toneWrong}[right] }

func (w *window) verdictPassage(verdict practice.Verdict) passage {
	return w.joined(toneOf(verdict.Right), w.worded(verdict.Feedback...)...)
}

// studySheet draws passages. They shrink a little to fit, since a clicker cannot scroll, and
// scroll if that is not enough.
type studySheet struct {
	*kit.Surface
	w      *window
	onPick func(index int)
	onDraw func()

	passages     []passage
	placed       []placedPassage
	offset, most int
	toEnd        bool
}

type placedPassage struct {
	passage
	box   image.Rectangle
	font  paint.Font
	lines [][]paint.Run
}

// Text sizes in units, on a sheet of the usual width.
const sheetText, sheetTextPresenting, sheetTextLeast = 16.5, 21, 13

func newStudySheet(w *window, onPick func(index int)) *studySheet {
	s := &studySheet{w: w, onPick: onPick, onDraw: func() {}}
	s.Surface = w.Surface(s.draw)
	s.Least.Height = 120
	s.OnPress = s.pick
	s.OnScroll = func(_ image.Point, by int) { s.scroll(-2 * by) }
	return s
}

// set shows the top of a new page, and the end of one that has gained or changed a box.
func (s *studySheet) set(passages []passage) {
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

func (s *studySheet) scroll(pixels int) {
	s.offset += pixels
	s.Redraw()
}

// press scrolls on ↑ and ↓, if there is anything out of view.
func (s *studySheet) press(key kit.Key) bool {
	rows := arrowSteps[key.Name].Row
	if rows == 0 || s.most == 0 {
		return false
	}
	s.scroll(rows * 4 * s.placed[0].font.Height())
	return true
}

func (s *studySheet) pick(at image.Point) {
	for _, placed := range s.placed {
		if placed.option > 0 && at.Add(image.Pt(0, s.offset)).In(placed.box) {
			s.w.act(func() { s.onPick(placed.option - 1) })()
			return
		}
	}
}

func (s *studySheet) draw(c *paint.Canvas) {
	s.onDraw()
	c.Box(c.Bounds(), c.Px(8), c.Palette.Card)
	area, size := c.Bounds().Inset(c.Px(12)), sheetText
	if s.w.view.presenting {
		size = sheetTextPresenting
	}
	size *= max(1, float64(c.Bounds().Dx())/c.Unit/studyWidth)
	for s.most = s.layOut(c, area, size); s.most > 0 && size > sheetTextLeast; s.most = s.layOut(c, area, size) {
		size--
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
func (s *studySheet) layOut(c *paint.Canvas, area image.Rectangle, size float64) int {
	s.placed = s.placed[:0]
	top, bottom := area.Min.Y, area.Min.Y
	for _, passage := range s.passages {
		p, gap := placedPassage{passage: passage, font: c.Font(paint.Regular, size)}, c.Px(size*0.65)
		switch p.tone {
		case toneTitle:
			p.font, gap = c.Font(paint.Bold, size*1.15), 0
		case toneAside:
			p.font = c.Font(paint.Regular, size*0.87)
		case tonePrompt:
			p.font.Style = paint.Bold
		}
		if p.tone >= toneOption {
			gap = c.Px(6)
		}
		var runs []paint.Run
		for _, span := range p.spans {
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

// sign tells the boxes apart without their colours.
func (p placedPassage) sign() string {
	if p.option > 0 {
		return strconv.Itoa(p.option)
	}
	return map[tone]string{toneRight: "✓", toneWrong: "×"}[p.tone]
}

func (p placedPassage) margins() (pad, indent int) {
	if p.tone >= toneOption {
		pad = p.font.Size / 2
	}
	if p.sign() != "" {
		indent = p.font.Size * 7 / 4
	}
	return pad, indent
}

func (p placedPassage) inks(palette *paint.Palette) (ground, edge color.RGBA) {
	switch p.tone {
	case toneRight:
		return palette.RightSoft, palette.Right
	case toneWrong:
		return palette.WrongSoft, palette.Wrong
	case toneNote:
		return palette.AccentSoft, palette.Accent
	case toneField:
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
	case p.tone >= toneOption:
		c.Box(p.box, c.Px(6), ground)
		c.Frame(p.box, c.Px(6), c.Px(1), edge)
	case p.tone == toneAside:
		ink = c.Palette.Muted
	case p.tone == tonePrompt:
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
			if run.Font.Style == paint.Mono && p.tone <= tonePrompt {
				runInk = c.Palette.Keyword
			}
			x = c.Text(x, y, run.Text, run.Font, runInk)
		}
	}
	if p.tone == toneField {
		c.Fill(image.Rect(x+c.Px(1), y-p.font.Size*2/3, x+c.Px(3), y+p.font.Size*2/3), c.Palette.Accent)
	}
}
