package ui

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/stage"
)

// mostQuoted is how many lines of an input or an output a report prints.
const mostQuoted = 40

// finding is a report, and what it is about.
type finding struct {
	judge.Report
	game   *engine.Game
	source engine.Message
	// theirs is the student's side of the failure, as it is drawn.
	theirs judge.Outcome
}

// newFinding may trace a whole game, so it belongs off the UI thread.
func newFinding(report judge.Report, game *engine.Game, source engine.Message) *finding {
	f := &finding{Report: report, game: game, source: source}
	if report.Failure != nil {
		f.theirs = report.Failure.Given
		if report.Match != nil && report.Failure.Move > 0 {
			f.replayStones()
		}
	}
	return f
}

// replayStones finds the board that the program had. Its output does not tell, but the bug that matches does.
func (f *finding) replayStones() {
	trace := f.Match.Trace(f.Failure.Puzzle())
	moves := trace.Outline()
	first := moves[min(f.Failure.Move, len(moves))-1].First
	f.theirs.Board, f.theirs.Cells = trace.Board(first), nil
	for i := first; i < trace.Len() && len(f.Failure.Given.Cells) > 0; i++ {
		if trace.Position(i).Phase == "choose" {
			for _, mark := range trace.Step(i).Marks {
				if mark.Role == engine.RoleBest {
					f.theirs.Cells = append(f.theirs.Cells, mark.Cell)
				}
			}
			return
		}
	}
}

func (f *finding) write(p *page) {
	c, say := p.c, p.w.Printer.Say
	ink, ground := c.Palette.Wrong, c.Palette.WrongSoft
	if f.Verdict == judge.Accepted {
		ink, ground = c.Palette.Right, c.Palette.RightSoft
	}
	p.block(c.Px(40), func(area image.Rectangle) {
		c.Box(area, c.Px(6), ground)
		area = area.Inset(c.Px(10))
		source, font := say(f.source), c.Font(paint.Regular, 13)
		verdict := paint.CutLeft(&area, max(area.Dx()*3/5, area.Dx()-c.Width(source, font)))
		c.Label(verdict, say(f.Summary()), c.Font(paint.Bold, 19), ink, paint.Left)
		c.Label(area, source, font, c.Palette.Text, paint.Right)
	})
	p.gap()
	for i, note := range f.Notes {
		if i == 0 && f.Match != nil {
			p.heading(say(note.Message))
		} else {
			p.paragraph(say(note.Message))
		}
		p.quote(note.Quote)
		p.block(c.Px(4), func(image.Rectangle) {})
	}
	if f.Verdict == judge.CompileError {
		p.paragraph(p.w.T("dialog.set-flags"))
	}
	if f.Failure != nil {
		f.writeFailure(p)
	}
}

func (f *finding) writeFailure(p *page) {
	failure, w := f.Failure, p.w
	p.gap()
	p.heading(w.Printer.Say(failure.Where))
	// Tiles that can be read show on their boards. Anything else needs its lines too.
	tiles := failure.Move == 0
	if (!tiles || len(failure.Given.Cells) == 0) && failure.Expected.Line+failure.Given.Line > 0 {
		f.writeLine(p, w.T("dialog.expected"), p.c.Palette.Right, failure.Expected.Text, failure.Expected.Text)
		f.writeLine(p, w.T("dialog.yours"), p.c.Palette.Wrong, failure.Given.Text, failure.Expected.Text)
	}
	if !tiles {
		caption := w.T("dialog.stones-caption", "move", failure.Move)
		if f.Match != nil {
			caption = w.T("dialog.stones-replayed", "move", failure.Move)
		}
		p.text(caption, p.c.Font(paint.Regular, 13), p.c.Palette.Muted)
	}
	p.gap()
	tallest := p.width/3 + p.c.Px(28) // three square boards, and two of stones come to about the same
	p.block(min(max(p.room(), p.c.Px(190)), tallest), func(area image.Rectangle) { f.drawBoards(p, area) })
	p.gap()
	p.heading(w.T("cli.check.input"))
	p.quote(firstLines(failure.Input))
	if failure.Given.Output != "" {
		p.gap()
		p.heading(w.T("dialog.printed"))
		p.quote(firstLines(failure.Given.Output))
	}
}

func firstLines(text string) string {
	const widest = 200
	lines := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostQuoted+1)
	for i, line := range lines {
		chars := []rune(strings.TrimSuffix(line, "\r"))
		if lines[i] = string(chars); i == mostQuoted {
			lines[i] = "…"
		} else if len(chars) > widest {
			lines[i] = string(chars[:widest]) + "…"
		}
	}
	return strings.Join(lines, "\n")
}

// writeLine marks the words of a line that the expected one does not have.
func (*finding) writeLine(p *page, title string, ink color.RGBA, line, expected string) {
	c := p.c
	if line == "" {
		line = p.w.T("cli.check.nothing-here")
		expected = line
	}
	font, indent, words := c.Font(paint.Mono, 14), c.Px(84), 0
	for i, piece := range c.Wrap(line, font, p.width-indent) {
		skipped := words
		words += len(strings.Fields(piece))
		p.block(c.Px(24), func(area image.Rectangle) {
			if margin := paint.CutLeft(&area, indent); i == 0 {
				c.Label(margin, title, c.Font(paint.Bold, 14), ink, paint.Left)
			}
			stage.MarkedLine(c, area, piece, expected, skipped, font)
		})
	}
}

// boardPanel is one of the boards of a failure, under its title.
type boardPanel struct {
	title string
	ink   color.RGBA
	view  board.View
}

func (f *finding) panels(w *window) []boardPanel {
	failure, role := f.Failure, engine.RoleBest
	var panels []boardPanel
	if puzzle := failure.Puzzle(); puzzle.Direction != 0 {
		title := w.T("lab.swipe", "direction", engine.Msg("direction."+string(puzzle.Direction)))
		panels = []boardPanel{{title, w.Palette.Text, board.View{Board: puzzle.Board, Wall: puzzle.Direction}}}
		role = engine.RoleDiffers
	}
	side := func(outcome judge.Outcome) board.View {
		view := board.View{Board: outcome.Board, Marks: engine.MarkAll(role, outcome.Cells...)}
		if b := outcome.Board; role == engine.RoleBest && len(outcome.Cells) > 0 {
			// The other stones fade, as visited ones do, so that the cluster stands out.
			others := slices.DeleteFunc(b.Diff(engine.NewBoard(b.Rows, b.Cols)), func(c engine.Cell) bool { return slices.Contains(outcome.Cells, c) })
			view.Marks = append(view.Marks, engine.MarkAll(engine.RoleVisited, others...)...)
		}
		return view
	}
	return append(panels,
		boardPanel{w.T("dialog.expected"), w.Palette.Right, side(failure.Expected)},
		boardPanel{w.T("dialog.yours"), w.Palette.Wrong, side(f.theirs)})
}

func (f *finding) drawBoards(p *page, area image.Rectangle) {
	c, panels := p.c, f.panels(p.w)
	for i, column := range paint.Columns(area, len(panels), c.Px(6)) {
		panel := panels[i]
		c.Label(paint.CutTop(&column, c.Px(20)), panel.title, c.Font(paint.Bold, 15), panel.ink, paint.Middle)
		if len(panel.view.Board.Cells) == 0 || i == len(panels)-1 && f.Failure.Given.Output == "" {
			c.Paragraph(column.Inset(c.Px(20)), p.w.T("dialog.no-board"), c.Font(paint.Regular, 14), c.Palette.Muted, paint.Middle)
			continue
		}
		// Stones are numbered as the judge's lines number them. The code's indices would only mislead.
		panel.view.Game, panel.view.Axes = f.game, f.Failure.Move > 0
		if !panel.view.Axes {
			column = column.Inset(c.Px(8))
		}
		board.Draw(c, column, panel.view)
	}
}
