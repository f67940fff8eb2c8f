package buglab

import (
	"image"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// exampleRows is the height of a bug's small boards, in rows of the card.
const exampleRows = 7

// bugCard explains one bug: its symptom, why people write it, the fix, a board, and its lines.
type bugCard struct {
	ui      env
	list    *kit.List
	program engine.Program
	width   int
	rows    []func(c *paint.Canvas, area image.Rectangle)
}

func newBugCard(ui env) *bugCard {
	card := &bugCard{ui: ui}
	card.list = ui.List(code.RowHeight+1, card.layOut, func(c *paint.Canvas, area image.Rectangle, row int) {
		area.Min.X += c.Px(8)
		card.rows[row](c, area)
	})
	card.list.Least = fyne.NewSize(200, 100)
	return card
}

func (b *bugCard) show(program engine.Program) {
	b.program, b.width = program, 0
	b.list.Reveal(0)
	b.list.Redraw()
}

func (b *bugCard) layOut(c *paint.Canvas, width int) int {
	if width == b.width {
		return len(b.rows)
	}
	b.width, b.rows = width, nil
	width -= c.Px(12)
	write := func(text string, font paint.Font, heading bool) {
		for _, line := range c.Wrap(text, font, width) {
			b.rows = append(b.rows, func(c *paint.Canvas, area image.Rectangle) {
				ink := c.Palette.Text
				if heading {
					ink, area.Min.Y = c.Palette.Accent, area.Min.Y+c.Px(4)
				}
				c.Label(area, line, font, ink, paint.Left)
			})
		}
	}
	bug, heading := b.program.Game.Bug(b.program.Bugs[0]), c.Font(paint.Bold, 13)
	write(b.ui.Printer.Say(stage.BugTitle(bug)), c.Font(paint.Bold, 17), false)
	for _, part := range []string{"symptom", "why", "fix"} {
		write(b.ui.T("lab."+part), heading, true)
		write(b.ui.T("bug."+bug.ID+"."+part), c.Font(paint.Regular, 15), false)
	}
	write(b.ui.T("lab.example"), heading, true)
	b.addExample(bug)
	for i, language := range code.Languages {
		write(b.ui.T("lab.lines", "language", code.LanguageNames[i]), heading, true)
		sheet := code.NewSheet(b.program.Listing(language, b.program.Game.JudgeRows, b.program.Game.JudgeCols))
		sheet.KeepChanges()
		for row := range sheet.LayOut(c, width) {
			b.rows = append(b.rows, func(c *paint.Canvas, area image.Rectangle) { sheet.Draw(c, area, row, code.Marks{}) })
		}
	}
	return len(b.rows)
}

// addExample draws the same picture in each of its rows, clipped, so that it scrolls with the text.
func (b *bugCard) addExample(bug *engine.Bug) {
	run := b.program.Lockstep(bug.Example)
	end := stage.At(pieces.For(b.program.Game).Style(), b.program, bug.Example, run, engine.LevelPhase, run.Len()-1)
	for row := range exampleRows {
		b.rows = append(b.rows, func(c *paint.Canvas, area image.Rectangle) {
			whole := area.Sub(image.Pt(0, row*area.Dy()))
			whole.Max.Y = whole.Min.Y + exampleRows*area.Dy()
			c.Clipped(area, func() { b.drawExample(c, whole, bug.Example, end) })
		})
	}
}

func (b *bugCard) drawExample(c *paint.Canvas, area image.Rectangle, puzzle engine.Puzzle, end stage.Moment) {
	title := b.ui.Printer.Say(stage.Swipe(puzzle.Direction))
	for i, column := range paint.Columns(area, 3, c.Px(8)) {
		ink, view := c.Palette.Text, board.View{Style: end.Style, Board: puzzle.Board, MaxCell: c.Px(36)}
		if i > 0 {
			title, ink = b.ui.T("side.correct"), c.Palette.Right
			if i == 2 {
				title, ink = b.ui.T("side.buggy"), c.Palette.Wrong
			}
			view.Board = end.Sides[i-1].Board
		}
		c.Label(paint.CutTop(&column, c.Px(20)), title, c.Font(paint.Bold, 13), ink, paint.Middle)
		if i == 0 || pieces.For(b.program.Game).PrintsBoard() {
			board.Draw(c, column.Inset(c.Px(2)), view)
			continue
		}
		// The last boards may well be equal, so the answers are shown.
		own, other := stage.OutputLines(end.Sides[i-1], b.ui.Printer), stage.OutputLines(end.Sides[2-i], b.ui.Printer)
		line := 0
		for line < len(own)-1 && own[line] == stage.LineAt(other, line) {
			line++
		}
		c.Paragraph(column, own[line], c.Font(paint.Regular, 14), c.Palette.Text, paint.Middle)
	}
}
