package scoreboard

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// The table's measures, in units.
const (
	scoreRowHeight  = 28
	scoreNameWidth  = 290
	scoreLeastWidth = 62
	scoreMostWidth  = 130
	scoreListInset  = 3  // what a kit.List keeps to the left of its rows
	scoreListMargin = 14 // and on both sides together
)

// scoreTable draws the scoreboard. The total is always in view, and so are as many groups as fit.
type scoreTable struct {
	s      *Dialog
	header *kit.Surface
	list   *kit.List

	names, pitch float64 // the widths of the first column and of the others, in units
	first, shown int     // the groups in view
	lines        []string
}

func newScoreTable(s *Dialog) *scoreTable {
	t := &scoreTable{s: s}
	t.header, t.list = s.ui.Surface(t.drawHeader), s.ui.List(scoreRowHeight, t.countRows, t.drawRow)
	t.header.Least, t.list.Least = fyne.NewSize(320, 42), fyne.NewSize(320, 90)
	t.header.OnPress = func(image.Point) { t.turnPage() }
	t.list.OnTap = t.tap
	return t
}

// fit shares out a width in units, and keeps the selected group in view.
func (t *scoreTable) fit(width float64) {
	groups := len(t.s.result.Groups)
	t.names = min(scoreNameWidth, width*0.4)
	t.shown = min(groups, max(1, int((width-t.names)/scoreLeastWidth)-1))
	t.pitch = min(scoreMostWidth, (width-t.names)/float64(t.shown+1))
	if selected := t.s.column - 1; selected >= 0 {
		t.first = max(min(t.first, selected), selected-t.shown+1)
	}
	t.first = min(t.first, groups-t.shown)
}

// turnPage brings the next groups into view, and after the last ones the first.
func (t *scoreTable) turnPage() {
	if groups := len(t.s.result.Groups); t.shown < groups {
		t.first = (t.first + t.shown) % groups
		t.s.pick(t.s.row, t.first+1)
	}
}

// columnAt is the scoreboard's column for a place in view.
func (t *scoreTable) columnAt(place int) int { return min(place, 1)*t.first + place }

func (t *scoreTable) cellArea(c *paint.Canvas, row image.Rectangle, place int) image.Rectangle {
	left := row.Min.X + c.Px(t.names+float64(place)*t.pitch)
	return image.Rect(left, row.Min.Y, left+c.Px(t.pitch), row.Max.Y).Inset(c.Px(1.5))
}

func (t *scoreTable) tap(row int, x float64) {
	if !t.s.ready() {
		return
	}
	place := int(max(0, x-t.names) / t.pitch)
	if place <= t.shown {
		t.s.pick(row, t.columnAt(place))
		if x >= t.names {
			t.s.openSelected()
		}
	}
}

func (t *scoreTable) drawHeader(c *paint.Canvas) {
	if !t.s.ready() {
		return
	}
	ui, area, font := t.s.ui, c.Bounds(), c.Font(paint.Bold, 13)
	t.fit(float64(area.Dx())/c.Unit - scoreListMargin)
	area.Min.X += c.Px(scoreListInset)
	corner := ui.T("score.passed")
	if groups := t.s.result.Groups; t.shown < len(groups) {
		corner = ui.T("score.more-groups", "from", t.first+1, "to", t.first+t.shown, "total", len(groups))
	}
	c.Paragraph(image.Rect(area.Min.X+c.Px(8), 0, c.Px(t.names), area.Max.Y), corner, font, c.Palette.Muted, paint.Left)
	for place := range t.shown + 1 {
		title, cell := ui.T("cli.score.all"), t.cellArea(c, area, place)
		if place > 0 {
			title = ui.Printer.Say(judge.GroupTitle(t.s.result.Groups[t.columnAt(place)-1]))
		}
		c.Paragraph(cell.Inset(c.Px(2)), title, c.Font(paint.Bold, 12.5), c.Palette.Text, paint.Middle)
	}
}

// countRows gives the table's rows, or else the lines that say why there are none.
func (t *scoreTable) countRows(c *paint.Canvas, width int) int {
	if t.s.ready() {
		t.fit(float64(c.Bounds().Dx())/c.Unit - scoreListMargin)
		return len(t.s.result.Rows)
	}
	text := t.s.ui.T("score.counting")
	if t.s.fault != nil {
		text = t.s.ui.T("score.refused", "game", t.s.ui.T("game."+t.s.game.ID), "why", t.s.fault)
	}
	t.lines = c.Wrap(text, c.Font(paint.Regular, 15), width-c.Px(16))
	return len(t.lines)
}

func (t *scoreTable) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	s, p, name := t.s, c.Palette, area
	name.Min.X += c.Px(8)
	if !s.ready() {
		c.Label(name, t.lines[row], c.Font(paint.Regular, 15), p.Text, paint.Left)
		return
	}
	name.Max.X = area.Min.X + c.Px(t.names-6)
	if row == s.row {
		c.Box(area, c.Px(5), p.AccentSoft)
	}
	style := paint.Bold
	if len(s.result.Rows[row].Program.Bugs) > 0 {
		style, name.Min.X = paint.Regular, name.Min.X+c.Px(14)
	}
	if s.uncaught(row) {
		tag, font := s.ui.T("score.not-caught"), c.Font(paint.Bold, 11)
		c.Label(name, tag, font, p.Wrong, paint.Right)
		name.Max.X -= c.Width(tag, font) + c.Px(6)
	}
	c.Label(name, s.ui.Printer.Say(s.rowTitle(row)), c.Font(style, 15), p.Text, paint.Left)
	for place := range t.shown + 1 {
		t.drawCell(c, t.cellArea(c, area, place), row, t.columnAt(place))
	}
}

func (t *scoreTable) drawCell(c *paint.Canvas, area image.Rectangle, row, column int) {
	tally, p := t.s.tally(row, column), c.Palette
	ink, ground, style := p.Right, p.RightSoft, paint.Regular
	if tally.Passed < tally.Total {
		ink, ground, style = p.Wrong, p.WrongSoft, paint.Bold
	}
	c.Box(area, c.Px(4), ground)
	c.Label(area.Inset(c.Px(3)), fmt.Sprintf("%d/%d", tally.Passed, tally.Total), c.Font(style, 14), ink, paint.Middle)
	if row == t.s.row && column == t.s.column {
		c.Frame(area, c.Px(4), c.Px(2), p.Text)
	}
}
