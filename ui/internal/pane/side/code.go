package side

import (
	"context"
	"image"
	"slices"
	"weak"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/state"
)

func setCodeLanguage(ui pane.UI, language engine.Language) {
	ui.Prefer(func(s *settings.Settings) { s.Code = string(language) })
}

// NextLanguage shows the code in the next language.
func (p *Pane) NextLanguage() { setCodeLanguage(p.ui, pane.After(code.Languages, p.ui.CodeLanguage())) }

// goToHit makes the action that goes to the next hit of a breakpoint (by 1), or the one before (by -1).
func goToHit(ui pane.UI, by int) func() {
	return ui.Try(func() bool { return ui.Session().GoToBreakpoint(by) }, "code.no-hit")
}

// codeTab is the listing, with the variables, the stack and the cost below it.
type codeTab struct {
	ui        pane.UI
	list      *kit.List
	languages *kit.Segments
	method    *kit.Button
	inspector *inspector
	content   fyne.CanvasObject
	split     *container.Split

	run      weak.Pointer[engine.Lockstep] // whose code the listing is
	language engine.Language
	listing  engine.Listing
	sheet    *code.Sheet
	place    codePlace
	current  string
	covered  map[string]bool
}

type codePlace struct {
	state.Step
	frame, width int
	sheet        *code.Sheet
}

func newCodeTab(p *Pane) tab {
	ui := p.ui
	t := &codeTab{ui: ui, inspector: newInspector(p)}
	t.list = ui.List(code.RowHeight, t.layOut, t.drawRow)
	t.list.Flat = true
	t.list.Least = fyne.NewSize(100, 40)
	t.list.OnTap = t.tap
	t.languages = ui.Segments(code.LanguageNames, func(i int) { ui.Do(func() { setCodeLanguage(ui, code.Languages[i]) }) })
	t.method = ui.Dropdown("", t.methods)
	split := container.NewVSplit(t.list.Surface, t.inspector.content)
	split.Offset = 0.66
	if p.short { // the stack still needs its rows
		split.Offset = 0.57
	}
	if p.tallStack {
		split.Offset = 0.5
	}
	if t.split, t.content = split, split; p.spare {
		return tab{split, t.show}
	}
	commands := p.Commands()
	step := func(label, title string) fyne.CanvasObject {
		c := kit.Titled(commands, title)
		button := ui.Button(ui.T(label), nil, ui.Act(c.Run))
		button.Tip = ui.WithKey(c)
		return button
	}
	tools := kit.Flow(t.languages.Container, t.method, layout.NewSpacer(), step("code.over", "command.over"), step("code.out", "command.out"),
		ui.CommandIcon(theme.MediaFastRewindIcon(), kit.Titled(commands, "command.previous-hit")),
		ui.CommandIcon(theme.MediaFastForwardIcon(), kit.Titled(commands, "command.next-hit")))
	t.content = kit.Frame(kit.Quiet(tools), split, nil)
	return tab{t.content, t.show}
}

func (t *codeTab) methods() []*fyne.MenuItem {
	ui, methods := t.ui, t.ui.Session().Game().Methods
	names := kit.Labels(methods, func(method *engine.Method) string {
		return ui.T("toolbar.method", "name", engine.Msg("method."+method.ID), "id", method.ID)
	})
	return ui.Choices(names, slices.Index(methods, ui.Session().Program().Method), func(i int) { ui.Tell(ui.Session().SetMethod(methods[i].ID)) })
}

func (t *codeTab) show() {
	ui, s := t.ui, t.ui.Session()
	language, listing, watched := ui.CodeLanguage(), t.listing, s.Watched()
	if watched != nil {
		language = watched.Language
	}
	if s.InView().Run != t.run || language != t.language {
		t.run, t.language, listing = s.InView().Run, language, s.Source().Listing(language)
		t.method.SetLabel(ui.T("method." + s.Program().Method.ID))
		kit.SetVisible(t.method, watched == nil && len(s.Game().Methods) > 1)
		kit.SetVisible(t.languages.Container, watched == nil)
		if changed := kit.SetVisible(t.inspector.cost, watched == nil); changed && watched != nil {
			t.split.Offset = min(t.split.Offset, 0.6) // a student's program has more variables
		}
		t.content.Refresh()
	}
	if t.sheet == nil || !slices.Equal(listing, t.listing) {
		sheet := code.NewSheet(listing)
		t.listing, t.sheet = listing, sheet
		// The lexer's first use takes longer than the first frame may, so the colours come after it.
		ui.Background(func(context.Context) func() {
			colours := code.Colour(listing, language)
			return func() {
				sheet.SetColours(colours)
				t.list.Redraw()
			}
		})
	}
	t.languages.Select(slices.Index(code.Languages, language))
	t.list.Redraw()
	t.inspector.show()
}

func (t *codeTab) layOut(c *paint.Canvas, width int) int {
	s := t.ui.Session()
	rows := t.sheet.LayOut(c, width)
	if place := (codePlace{s.InView(), s.Frame(), width, t.sheet}); place != t.place {
		t.place, t.current, t.covered = place, t.inspector.frame().Anchor, s.Covered()
		t.list.Reveal(t.sheet.RowOf(t.current))
	}
	return rows
}

func (t *codeTab) drawRow(c *paint.Canvas, area image.Rectangle, row int) {
	line := t.sheet.Line(row)
	runs, watched := line.Anchor != "" && line.Change != engine.Removed, t.ui.Session().Watched()
	t.sheet.Draw(c, area, row, code.Marks{
		Current:    runs && line.Anchor == t.current,
		Covered:    runs && t.covered[line.Anchor],
		Breakpoint: runs && t.ui.Session().HasBreakpoint(line.Anchor),
		Suspect:    watched != nil && watched.Suspected(line.Anchor),
	})
}

// tap puts a breakpoint on the line, or on the next one that runs.
func (t *codeTab) tap(row int, x float64) {
	if anchor := t.sheet.AnchorFrom(row); x <= code.GutterWidth && anchor != "" {
		t.ui.Do(func() { t.ui.Session().ToggleBreakpoint(anchor) })
	}
}

// Commands step through the code, and bring it into view.
func (p *Pane) Commands() []kit.Command {
	ui, s := p.ui, p.ui.Session()
	inCode := func(move func()) func() { return ui.Stepping(func() { move(); p.ShowCode() }) }
	return kit.InMenu("step",
		kit.Command{Title: "command.over", Keys: kit.Typed("oO"), Run: inCode(s.StepOver), Divider: true},
		kit.Command{Title: "command.out", Keys: kit.Typed("uU"), Run: inCode(s.StepOut)},
		kit.Command{Title: "command.breakpoint", Keys: kit.Named(fyne.KeyF9), Run: func() { s.ToggleBreakpoint(""); p.ShowCode() }},
		kit.Command{Title: "command.next-hit", Keys: kit.Typed("nN"), Run: inCode(goToHit(ui, 1))},
		kit.Command{Title: "command.previous-hit", Keys: kit.Typed("pP"), Run: inCode(goToHit(ui, -1))},
		kit.Command{Title: "command.outer-frame", Keys: kit.Named(fyne.KeyDown), Run: func() { s.SelectFrame(s.Frame() + 1) }},
		kit.Command{Title: "command.inner-frame", Keys: kit.Named(fyne.KeyUp), Run: func() { s.SelectFrame(s.Frame() - 1) }},
	)
}

// CopyCode puts the program on the clipboard.
func (p *Pane) CopyCode() {
	p.ui.Copy(p.ui.Session().Source().Listing(p.ui.CodeLanguage()).String(), "file.copied-code")
}
