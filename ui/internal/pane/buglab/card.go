package buglab

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// exampleRows is the height of a bug's small boards, in rows of the card.
const exampleRows = 9

// bugCard explains one bug: its symptom, why people write it, the fix, a board, and its lines.
type bugCard struct {
	*kit.Page
	ui      pane.UI
	program engine.Program
}

func newBugCard(ui pane.UI) *bugCard {
	b := &bugCard{ui: ui}
	b.Page = ui.Page(code.RowHeight+1, b.write)
	b.Least = fyne.NewSize(200, 100)
	return b
}

func (b *bugCard) write(page *kit.Page) {
	c, width := page.Canvas, page.Width-page.Canvas.Px(12)
	block := func(rows int, draw func(area image.Rectangle)) {
		page.Block(rows, func(area image.Rectangle) {
			area.Min.X += c.Px(8)
			draw(area)
		})
	}
	text := func(words string, font paint.Font, ink color.RGBA, drop int) {
		for _, line := range c.Wrap(words, font, width) {
			block(1, func(area image.Rectangle) {
				area.Min.Y += drop
				c.Label(area, line, font, ink, paint.Left)
			})
		}
	}
	heading := func(words string) { text(words, c.Font(paint.Bold, 13), c.Palette.Accent, c.Px(4)) }

	game, bug := b.program.Game, b.program.Game.Bug(b.program.Bugs[0])
	text(b.ui.Printer.Say(stage.BugTitle(bug)), c.Font(paint.Bold, 17), c.Palette.Text, 0)
	for _, part := range []string{"symptom", "why", "fix"} {
		heading(b.ui.T("lab." + part))
		text(b.ui.T("bug."+bug.ID+"."+part), c.Font(paint.Regular, 15), c.Palette.Text, 0)
	}
	heading(b.ui.T("lab.example"))
	run := b.program.Lockstep(bug.Example)
	end := stage.At(pieces.For(game), b.program, bug.Example, run, engine.LevelPhase, run.Len()-1)
	block(exampleRows, func(area image.Rectangle) { c.Clipped(area, func() { b.drawExample(c, area, bug.Example, end) }) })
	for i, language := range code.Languages {
		heading(b.ui.T("lab.lines", "language", code.LanguageNames[i]))
		sheet := code.NewSheet(b.program.Listing(language, game.JudgeRows, game.JudgeCols))
		sheet.KeepChanges()
		for row := range sheet.LayOut(c, width) {
			block(1, func(area image.Rectangle) { sheet.Draw(c, area, row, code.Marks{}) })
		}
	}
}

func (b *bugCard) drawExample(c *paint.Canvas, area image.Rectangle, puzzle engine.Puzzle, end stage.Moment) {
	title := b.ui.Printer.Say(stage.Swipe(puzzle.Direction))
	for i, column := range paint.Columns(area, 3, c.Px(8)) {
		ink, view := c.Palette.Text, board.View{Style: end.Look.Style(), Board: puzzle.Board, Axes: true, MaxCell: c.Px(36)}
		if i > 0 {
			title, ink = b.ui.T("side.correct"), c.Palette.Right
			if i == 2 {
				title, ink = b.ui.T("side.buggy"), c.Palette.Wrong
			}
			view.Board = end.Sides[i-1].Board
		}
		c.Label(paint.CutTop(&column, c.Px(20)), title, c.Font(paint.Bold, 13), ink, paint.Middle)
		if i == 0 || pieces.For(b.program.Game).PrintsBoard() {
			board.Draw(c, column, view)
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
