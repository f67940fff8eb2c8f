package side

import (
	"image"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// mostPrinted is how many bytes of a student's output are shown, since a loop may print megabytes.
const mostPrinted = 20_000

// outputPiece is as much of a line of output as fits one row.
type outputPiece struct {
	text    string
	twin    string // the same line of the other run
	skipped int    // the words of the line before this piece
}

// outputTab shows the judge's output as it grows: of both runs, side by side, when a bug is on.
type outputTab struct {
	ui    pane.UI
	list  *kit.List
	rows  [][2]outputPiece
	sides int
	shown [2]string
}

func newOutputTab(p *Pane) tab {
	t := &outputTab{ui: p.ui}
	t.list = p.ui.List(21, t.layOut, t.drawRow)
	return tab{t.list.Surface, t.list.Redraw}
}

func (t *outputTab) font(c *paint.Canvas) paint.Font {
	if pieces.For(t.ui.Session().Game()).PrintsBoard() {
		return c.Font(paint.Mono, 16)
	}
	return c.Font(paint.Regular, 14-float64(t.sides-1))
}

func (t *outputTab) layOut(c *paint.Canvas, width int) int {
	moment := t.ui.Session().Moment()
	t.sides, t.rows = len(moment.Sides), make([][2]outputPiece, 1) // the first row is the heading
	var lines [2][]string
	var printed [2]string
	for side, shown := range moment.Sides {
		if printed[side] = shown.Output; moment.Recorded != nil {
			lines[side] = stage.LastPrinted(shown.Output, mostPrinted)
		} else {
			lines[side] = stage.OutputLines(shown, t.ui.Printer)
		}
	}
	for i := range max(len(lines[0]), len(lines[1])) {
		first := len(t.rows)
		for side := range t.sides {
			skipped, twin := 0, stage.LineAt(lines[t.sides-1-side], i)
			for n, text := range c.Wrap(stage.LineAt(lines[side], i), t.font(c), width/t.sides-c.Px(14)) {
				if first+n == len(t.rows) {
					t.rows = append(t.rows, [2]outputPiece{})
				}
				t.rows[first+n][side] = outputPiece{text: text, twin: twin, skipped: skipped}
				skipped += len(strings.Fields(text))
			}
		}
	}
	if printed != t.shown {
		t.shown = printed
		t.list.Reveal(len(t.rows) - 1)
	}
	return len(t.rows)
}

func (t *outputTab) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	for side, column := range paint.Columns(area, t.sides, 0) {
		if engine.Side(side) == engine.Buggy {
			c.Fill(paint.CutLeft(&column, c.Px(1)), c.Palette.Border)
		}
		column.Min.X += c.Px(7)
		if piece := t.rows[row][side]; row > 0 {
			stage.MarkedLine(c, column, piece.text, piece.twin, piece.skipped, t.font(c))
			continue
		}
		title := []string{"side.correct", "side.buggy"}[side]
		if t.sides == 1 && len(t.rows) == 1 {
			title = "side.nothing-printed"
		} else if t.sides == 1 {
			title = "side.printed"
		}
		c.Label(column, t.ui.T(title), c.Font(paint.Bold, 13), c.Palette.Muted, paint.Left)
	}
}
