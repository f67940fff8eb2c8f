package check

import (
	"image"
	"image/color"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// mostQuoted is how many lines of an input or an output a report prints.
const mostQuoted = 40

// finding is a report, and what it is about.
type finding struct {
	judge.Report
	game     *engine.Game
	source   engine.Message
	evidence stage.Evidence
}

// newFinding may trace a whole game, so it belongs off the UI thread.
func newFinding(report judge.Report, game *engine.Game, source engine.Message) *finding {
	f := &finding{Report: report, game: game, source: source}
	if report.Failure != nil {
		f.evidence = pieces.For(game).Evidence(report)
	}
	return f
}

func (f *finding) write(p *page) {
	c, say := p.c, p.ui.Printer.Say
	ink, ground := c.Palette.Wrong, c.Palette.WrongSoft
	if f.Verdict == judge.Accepted {
		ink, ground = c.Palette.Right, c.Palette.RightSoft
	}
	summary, source, large, small := say(f.Summary()), say(f.source), c.Font(paint.Bold, 19), c.Font(paint.Regular, 13)
	sideBySide := c.Width(summary, large)+c.Width(source, small)+c.Px(40) <= p.width
	p.block(c.Px(40), func(area image.Rectangle) {
		c.Box(area, c.Px(6), ground)
		area = area.Inset(c.Px(10))
		c.Label(area, summary, large, ink, paint.Left)
		if sideBySide {
			c.Label(area, source, small, c.Palette.Text, paint.Right)
		}
	})
	if !sideBySide {
		p.text(source, small, c.Palette.Text)
	}
	p.gap()
	for _, note := range f.Notes {
		if f.Match != nil && strings.Contains(note.Message.Key, ".match") {
			p.heading(say(note.Message))
		} else {
			p.paragraph(say(note.Message))
		}
		p.quote(note.Quote)
		p.block(c.Px(4), func(image.Rectangle) {})
	}
	if f.FlagsMayHelp {
		p.paragraph(p.ui.T("dialog.set-flags"))
	}
	if f.Failure != nil {
		f.writeFailure(p)
	}
}

func (f *finding) writeFailure(p *page) {
	failure, ui := f.Failure, p.ui
	p.gap()
	p.heading(ui.Printer.Say(failure.Where))
	if f.evidence.Lines && failure.Expected.Line+failure.Given.Line > 0 {
		writeLine(p, ui.T("dialog.expected"), p.c.Palette.Right, failure.Expected.Text, failure.Expected.Text)
		writeLine(p, ui.T("dialog.yours"), p.c.Palette.Wrong, failure.Given.Text, failure.Expected.Text)
	}
	if caption := ui.Printer.Say(f.evidence.Caption); caption != "" {
		p.text(caption, p.c.Font(paint.Regular, 13), p.c.Palette.Muted)
	}
	p.gap()
	tallest := p.width/3 + p.c.Px(28) // three square boards, and two of stones come to about the same
	p.block(min(max(p.room(), p.c.Px(190)), tallest), func(area image.Rectangle) { f.drawBoards(p, area) })
	p.gap()
	p.heading(ui.T("cli.check.input"))
	p.quote(firstLines(failure.Input))
	if failure.Given.Output != "" {
		p.gap()
		p.heading(ui.T("dialog.printed"))
		p.quote(firstLines(failure.Given.Output))
	}
}

func firstLines(text string) string {
	const widest = 200
	lines := strings.SplitN(strings.TrimSuffix(text, "\n"), "\n", mostQuoted+1)
	for i, line := range lines {
		chars := []rune(strings.TrimSuffix(line, "\r"))
		lines[i] = string(chars)
		if i == mostQuoted {
			lines[i] = "…"
		} else if len(chars) > widest {
			lines[i] = string(chars[:widest]) + "…"
		}
	}
	return strings.Join(lines, "\n")
}

// writeLine marks the words of a line that the expected one does not have.
func writeLine(p *page, title string, ink color.RGBA, line, expected string) {
	c := p.c
	if line == "" {
		line = p.ui.T("cli.check.nothing-here")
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

func (f *finding) drawBoards(p *page, area image.Rectangle) {
	c := p.c
	inks := map[stage.Tone]color.RGBA{stage.ToneNeutral: c.Palette.Text, stage.ToneRight: c.Palette.Right, stage.ToneWrong: c.Palette.Wrong}
	for i, column := range paint.Columns(area, len(f.evidence.Exhibits), c.Px(6)) {
		exhibit := f.evidence.Exhibits[i]
		c.Label(paint.CutTop(&column, c.Px(20)), p.ui.Printer.Say(exhibit.Title), c.Font(paint.Bold, 15), inks[exhibit.Tone], paint.Middle)
		if len(exhibit.View.Board.Cells) == 0 {
			c.Paragraph(column.Inset(c.Px(20)), p.ui.T("dialog.no-board"), c.Font(paint.Regular, 14), c.Palette.Muted, paint.Middle)
			continue
		}
		board.Draw(c, column, exhibit.View)
	}
}
