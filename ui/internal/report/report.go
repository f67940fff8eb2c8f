// Package report shows the result of a check on a scrolling page, for every pane that has one.
package report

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

// Finding is a report, and what it is about.
type Finding struct {
	judge.Report
	Game     *engine.Game
	source   engine.Message
	Evidence stage.Evidence
	// Reworded gives other keys to the evidence's texts, for a reader who did not write the program.
	Reworded map[string]string
}

// New may trace a whole game, so it belongs off the UI thread.
func New(report judge.Report, game *engine.Game, source engine.Message) *Finding {
	f := &Finding{Report: report, Game: game, source: source}
	if report.Failure != nil {
		f.Evidence = pieces.For(game).Evidence(report)
	}
	return f
}

// Write adds the whole report to a page.
func (f *Finding) Write(p *Page) {
	c, say := p.c, p.ui.Printer.Say
	ink, ground := c.Palette.Wrong, c.Palette.WrongSoft
	if f.Verdict == judge.Accepted {
		ink, ground = c.Palette.Right, c.Palette.RightSoft
	}
	summary, source, large, small := say(f.Summary()), say(f.source), c.Font(paint.Bold, 19), c.Font(paint.Regular, 13)
	sideBySide := c.Width(summary, large)+c.Width(source, small)+c.Px(40) <= p.width
	p.Picture(c.Px(40), func(area image.Rectangle) {
		c.Box(area, c.Px(6), ground)
		area = area.Inset(c.Px(10))
		c.Label(area, summary, large, ink, paint.Left)
		if sideBySide {
			c.Label(area, source, small, c.Palette.Text, paint.Right)
		}
	})
	if !sideBySide {
		p.Text(source, small, c.Palette.Text)
	}
	p.Gap()
	for _, note := range f.Notes {
		if f.Match != nil && strings.Contains(note.Message.Key, ".match") {
			p.Heading(say(note.Message))
		} else {
			p.Paragraph(say(note.Message))
		}
		p.Quote(note.Quote)
		p.Picture(c.Px(4), func(image.Rectangle) {})
	}
	if f.FlagsMayHelp {
		p.Paragraph(p.ui.T("dialog.set-flags"))
	}
	if f.Failure != nil {
		f.writeFailure(p)
	}
}

func (f *Finding) writeFailure(p *Page) {
	failure, ui := f.Failure, p.ui
	p.Gap()
	p.Heading(ui.Printer.Say(failure.Where))
	f.WriteEvidence(p)
	p.Heading(ui.T("cli.check.input"))
	p.Quote(firstLines(failure.Input))
	if failure.Given.Output != "" {
		p.Gap()
		p.Heading(ui.T("dialog.printed"))
		p.Quote(firstLines(failure.Given.Output))
	}
}

// WriteEvidence adds only the lines and the boards that show the failure.
func (f *Finding) WriteEvidence(p *Page) {
	failure, ui := f.Failure, p.ui
	if f.Evidence.Lines && failure.Expected.Line+failure.Given.Line > 0 {
		writeLine(p, ui.T("dialog.expected"), p.c.Palette.Right, failure.Expected.Text, failure.Expected.Text)
		writeLine(p, f.say(p, engine.Msg("dialog.yours")), p.c.Palette.Wrong, failure.Given.Text, failure.Expected.Text)
	}
	if caption := f.say(p, f.Evidence.Caption); caption != "" {
		p.Text(caption, p.c.Font(paint.Regular, 13), p.c.Palette.Muted)
	}
	p.Gap()
	tallest := p.width/3 + p.c.Px(28) // three square boards, and two of stones come to about the same
	p.Picture(min(max(p.Room(), p.c.Px(190)), tallest), func(area image.Rectangle) { f.drawBoards(p, area) })
	p.Gap()
}

func (f *Finding) say(p *Page, message engine.Message) string {
	if key, ok := f.Reworded[message.Key]; ok {
		message.Key = key
	}
	return p.ui.Printer.Say(message)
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
func writeLine(p *Page, title string, ink color.RGBA, line, expected string) {
	c := p.c
	if line == "" {
		line = p.ui.T("cli.check.nothing-here")
		expected = line
	}
	font, indent, words := c.Font(paint.Mono, 14), c.Px(84), 0
	for i, piece := range c.Wrap(line, font, p.width-indent) {
		skipped := words
		words += len(strings.Fields(piece))
		p.Picture(c.Px(24), func(area image.Rectangle) {
			if margin := paint.CutLeft(&area, indent); i == 0 {
				c.Label(margin, title, c.Font(paint.Bold, 14), ink, paint.Left)
			}
			stage.MarkedLine(c, area, piece, expected, skipped, font)
		})
	}
}

func (f *Finding) drawBoards(p *Page, area image.Rectangle) {
	c := p.c
	inks := map[stage.Tone]color.RGBA{stage.ToneNeutral: c.Palette.Text, stage.ToneRight: c.Palette.Right, stage.ToneWrong: c.Palette.Wrong}
	for i, column := range paint.Columns(area, len(f.Evidence.Exhibits), c.Px(6)) {
		exhibit := f.Evidence.Exhibits[i]
		c.Label(paint.CutTop(&column, c.Px(20)), f.say(p, exhibit.Title), c.Font(paint.Bold, 15), inks[exhibit.Tone], paint.Middle)
		if len(exhibit.View.Board.Cells) == 0 {
			c.Paragraph(column.Inset(c.Px(20)), f.say(p, engine.Msg("dialog.no-board")), c.Font(paint.Regular, 14), c.Palette.Muted, paint.Middle)
			continue
		}
		board.Draw(c, column, exhibit.View)
	}
}
