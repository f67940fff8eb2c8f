package report

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/paint"
)

// Hints is what the search for the faulty line found, with its code ready to draw.
type Hints struct {
	judge.Location
	excerpts []*code.Sheet // one for each suspect
	diff     *code.Sheet
}

// NewHints colours the source by its file's name, which is slow, so it belongs off the UI thread.
func NewHints(location judge.Location, fileName string) *Hints {
	h := &Hints{Location: location}
	if len(location.Suspects) == 0 {
		return h
	}
	var listing engine.Listing
	for line := range strings.Lines(location.Source) {
		listing = append(listing, engine.Line{Text: strings.TrimRight(line, "\r\n"), Anchor: strconv.Itoa(len(listing) + 1)})
	}
	whole := coloured(listing, fileName)
	for _, suspect := range location.Suspects {
		h.excerpts = append(h.excerpts, whole.Excerpt(func(i int) bool {
			return slices.ContainsFunc(suspect.Lines, func(line int) bool { return i+1 == line || len(suspect.Lines) == 1 && i <= line && i+2 >= line })
		}))
	}
	if location.Repair != nil {
		h.diff = diffOf(listing, location.Repair.Hunks, fileName)
	}
	return h
}

func coloured(listing engine.Listing, fileName string) *code.Sheet {
	sheet := code.NewSheet(listing)
	if language := code.LanguageOf(fileName); language != "" {
		sheet.SetColours(code.Colour(listing, language))
	}
	return sheet
}

// diffOf shows two lines on each side of a change.
func diffOf(listing engine.Listing, hunks []judge.Hunk, fileName string) *code.Sheet {
	const context = 2
	listing = slices.Clone(listing)
	for _, hunk := range slices.Backward(hunks) {
		first := min(hunk.Line-1, len(listing))
		last := min(first+len(hunk.Old), len(listing))
		for i := first; i < last; i++ {
			listing[i].Change = engine.Removed
		}
		for i, text := range hunk.New {
			listing = slices.Insert(listing, last+i, engine.Line{Text: text, Change: engine.Added})
		}
	}
	sheet := coloured(listing, fileName)
	sheet.Mends = true
	return sheet.Excerpt(func(i int) bool {
		return slices.ContainsFunc(listing[max(0, i-context):min(len(listing), i+context+1)], func(line engine.Line) bool { return line.Change != engine.Kept })
	})
}

// WriteSuspects adds each suspect with its reason, and the notes. A click on a suspect calls open.
func (h *Hints) WriteSuspects(p *Page, open func(judge.Suspect)) {
	c, say := p.c, p.ui.Printer.Say
	for i, suspect := range h.Suspects {
		p.Link(func() { open(suspect) }, func() {
			p.Text(say(suspect.Title()), c.Font(paint.Bold, 17), c.Palette.Text)
			p.Paragraph(say(suspect.Why))
			p.Gap()
			p.code(h.excerpts[i], suspect.Lines)
			p.action(p.ui.T("ladder.show-line", "count", len(suspect.Lines)))
		})
		p.Gap()
		p.Gap()
	}
	for _, note := range h.Notes {
		p.Paragraph(say(note.Message))
		p.Quote(note.Quote)
		p.Gap()
	}
}

// WriteRepair adds the edit as a diff.
func (h *Hints) WriteRepair(p *Page) {
	p.Text(p.ui.T("locate.repair"), p.c.Font(paint.Bold, 17), p.c.Palette.Text)
	p.Paragraph(p.ui.T("ladder.diff"))
	p.Gap()
	p.code(h.diff, nil)
	p.Gap()
	p.Paragraph(p.ui.T("ladder.after-edit"))
}

// code draws a sheet in a frame, a little larger than beside the stage.
func (p *Page) code(sheet *code.Sheet, suspects []int) {
	const enlarged = 1.15
	c, unit, pad := p.c, p.c.Unit, p.c.Px(5)
	c.Unit *= enlarged
	rows, height := sheet.LayOut(c, p.width-2*pad), c.Px(code.RowHeight)
	c.Unit = unit
	p.Picture(rows*height+2*pad, func(area image.Rectangle) {
		c.Frame(area, c.Px(6), c.Px(1), c.Palette.Border)
		area = area.Inset(pad)
		c.Unit *= enlarged
		for row := range rows {
			number, _ := strconv.Atoi(sheet.Line(row).Anchor)
			sheet.Draw(c, paint.CutTop(&area, height), row, code.Marks{Suspect: slices.Contains(suspects, number)})
		}
		c.Unit = unit
	})
}

// action looks like a button. It belongs in a [Page.Link].
func (p *Page) action(label string) {
	c, font := p.c, p.c.Font(paint.Bold, 14)
	p.Picture(c.Px(38), func(area image.Rectangle) {
		paint.CutTop(&area, c.Px(7))
		box := paint.CutLeft(&area, c.Width(label, font)+c.Px(40))
		c.Box(box, c.Px(6), c.Palette.AccentSoft)
		c.Chevron(paint.Centre(paint.CutLeft(&box, c.Px(28))), 1, 0, c.Px(4), float64(c.Px(2)), c.Palette.Accent)
		c.Label(box, label, font, c.Palette.Accent, paint.Left)
	})
}
