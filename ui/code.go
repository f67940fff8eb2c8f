package ui

import (
	"context"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/settings"
)

var (
	codeLanguages     = []engine.Language{engine.CPP, engine.Python}
	codeLanguageNames = []string{"C++", "Python"}
)

func (w *window) codeLanguage() engine.Language { return engine.Language(w.settings.Get().Code) }

func (w *window) setCodeLanguage(language engine.Language) {
	w.prefer(func(s *settings.Settings) { s.Code = string(language) })
}

func (w *window) listing() engine.Listing {
	shape := w.session.Puzzle().Board
	return w.session.Program().Listing(w.codeLanguage(), shape.Rows, shape.Cols)
}

func (w *window) goToHit(by int) {
	if !w.session.GoToBreakpoint(by) {
		w.tell(engine.Msg("code.no-hit"))
	}
}

// codeTab is the listing, with the variables, the stack and the cost below it.
type codeTab struct {
	w         *window
	list      *kit.List
	languages *kit.Segments
	inspector *inspector

	source  string // what the sheet was made from
	sheet   *code.Sheet
	place   codePlace
	current string
	covered map[string]bool
}

type codePlace struct {
	shownStep
	frame, width int
	sheet        *code.Sheet
}

func newCodeTab(w *window) tab {
	t, s := &codeTab{w: w, inspector: newInspector(w)}, w.session
	t.list = w.List(code.RowHeight, t.layOut, t.drawRow)
	t.list.Least = fyne.NewSize(100, 40)
	t.list.OnTap = t.tap
	t.languages = w.Segments(codeLanguageNames, func(i int) { w.act(func() { w.setCodeLanguage(codeLanguages[i]) })() })
	step := func(label string, icon fyne.Resource, move func()) fyne.CanvasObject {
		return w.Button(label, icon, w.act(w.player.stepping(move)))
	}
	tools := kit.Flow(t.languages.Container, layout.NewSpacer(),
		step(w.T("code.over"), nil, s.StepOver), step(w.T("code.out"), nil, s.StepOut),
		container.NewHBox(
			step("", theme.MediaFastRewindIcon(), func() { w.goToHit(-1) }),
			step("", theme.MediaFastForwardIcon(), func() { w.goToHit(1) })))
	split := container.NewVSplit(t.list.Surface, t.inspector.content)
	split.Offset = 0.62
	return tab{kit.Frame(tools, split, nil), t.show}
}

func (t *codeTab) show() {
	w, s := t.w, t.w.session
	shape, language := s.Puzzle().Board, w.codeLanguage()
	if source := fmt.Sprint(s.Program().Method.ID, s.Program().Bugs, language, shape.Rows, shape.Cols); source != t.source {
		listing := w.listing()
		sheet := code.NewSheet(listing)
		t.source, t.sheet = source, sheet
		// The lexer's first use takes longer than the first frame may, so the colours come after it.
		w.background(func(context.Context) func() {
			colours := code.Colour(listing, language)
			return func() {
				sheet.SetColours(colours)
				t.list.Redraw()
			}
		})
	}
	t.languages.Select(slices.Index(codeLanguages, language))
	t.list.Redraw()
	t.inspector.show()
}

func (t *codeTab) layOut(c *paint.Canvas, width int) int {
	s := t.w.session
	rows := t.sheet.LayOut(c, width)
	if place := (codePlace{shownStep{s.Run(), s.Level(), s.Stop()}, s.Frame(), width, t.sheet}); place != t.place {
		t.place, t.current, t.covered = place, t.inspector.frame().Anchor, s.Covered()
		t.list.Reveal(t.sheet.RowOf(t.current))
	}
	return rows
}

func (t *codeTab) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	line := t.sheet.Line(row)
	runs := line.Anchor != "" && line.Change != engine.Removed
	t.sheet.Draw(c, area, row, code.Marks{
		Current:    runs && line.Anchor == t.current,
		Covered:    runs && t.covered[line.Anchor],
		Breakpoint: runs && t.w.session.HasBreakpoint(line.Anchor),
	})
}

// tap puts a breakpoint on the line, or on the next one that runs.
func (t *codeTab) tap(row int, x float64) {
	if anchor := t.sheet.AnchorFrom(row); x <= code.GutterWidth && anchor != "" {
		t.w.act(func() { t.w.session.ToggleBreakpoint(anchor) })()
	}
}
