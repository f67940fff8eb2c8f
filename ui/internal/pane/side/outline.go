package side

import (
	"image"
	"sort"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// newOutlineTab lists the lines, tiles or moves of the correct run. A click goes to one.
func newOutlineTab(p *Pane) tab {
	ui, s, current := p.ui, p.ui.Session(), 0
	sections := func() []engine.Section { return s.Run().Trace(engine.Correct).Outline() }
	list := ui.List(30, func(*paint.Canvas, int) int {
		if ui.HidesAhead() {
			return max(0, current)
		}
		return len(sections())
	}, func(c *paint.Canvas, area image.Rectangle, row int) {
		font, ink := c.Font(paint.Regular, 15), c.Palette.Text
		switch {
		case row == current:
			c.Box(area, c.Px(5), c.Palette.AccentSoft)
			c.Chevron(image.Pt(area.Min.X+c.Px(11), paint.Centre(area).Y), 1, 0, c.Px(4), float64(c.Px(2)), c.Palette.Accent)
			font.Style = paint.Bold
		case row > current:
			ink = c.Palette.Muted
		}
		area.Min.X += c.Px(22)
		c.Label(area, ui.Printer.Say(sections()[row].Title), font, ink, paint.Left)
	})
	list.OnTap = func(row int, _ float64) {
		if row < len(sections()) {
			ui.Do(ui.Stepping(func() { s.GoToRow(s.Run().Row(engine.Correct, sections()[row].First)) }))
		}
	}
	return tab{list.Surface, func() {
		step := s.Run().Index(engine.Correct, s.Row())
		current = sort.Search(len(sections()), func(i int) bool { return sections()[i].First > step }) - 1
		list.ScrollTo(max(current, 0))
	}}
}
