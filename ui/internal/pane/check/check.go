// Package check is the dialog "Check my program".
package check

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/report"
)

// Dialog outlives its widgets, so the program and the last report are still there when it opens again.
type Dialog struct {
	// OnOtherProgram is called when a check starts on another program than the one last watched.
	OnOtherProgram func()

	ui      pane.UI
	program *programCheck
	code    *programCheck // as program, but for pasted code
	latest  *programCheck // the one of those two that was run last, or nil
	pasted  *pastedCheck
	tab     checkTab
	// wantsWatch is set if the dialog was opened to ask which program to watch.
	wantsWatch bool
	watched    subject

	modal       *kit.Modal
	page        *report.Page
	submit      *kit.Button
	watchMine   *kit.Button
	watch, copy *kit.Button
	save        *kit.Button
	saveFault   error
	formats     *kit.Segments
}

// checkTab is one way to check: by running a program, or from what it printed.
type checkTab interface {
	// build puts the tab's controls round the report, and names the one to type in, if any.
	build(view fyne.CanvasObject) (fyne.CanvasObject, fyne.Focusable)
	// assignment is what the user chose, and chosen is called after a change to it.
	assignment() *assignment
	chosen()
	submit()
	shortcut(fyne.Shortcut)
	// show updates the controls, and returns the title of the button that submits.
	show() string
	// finding is nil while there is no report to act on.
	finding() *report.Finding
	write(p *report.Page)
}

// assignment is a game, and the format that the program reads it in. An empty one is found by trying.
type assignment struct {
	game   *engine.Game
	format judge.InputFormat
}

// usedFormat is empty for a game that has no formats to choose from.
func (a assignment) usedFormat() judge.InputFormat {
	if slices.Contains(judge.InputFormats(a.game), a.format) {
		return a.format
	}
	return ""
}

// New returns a dialog that is closed.
func New(ui pane.UI) *Dialog {
	c := &Dialog{ui: ui, OnOtherProgram: func() {}}
	c.program, c.pasted = newProgramCheck(c, nil), &pastedCheck{c: c, stop: func() {}}
	c.code = newProgramCheck(c, &pastedCode{})
	c.tab = c.program
	if !ui.RunsPrograms() {
		c.tab = c.pasted
	}
	return c
}

func (c *Dialog) isOpen() bool { return c.modal != nil && c.modal.Open() }

// Again runs the program that the user has checked before. With none, it only opens the dialog.
func (c *Dialog) Again() {
	if c.latest != nil {
		c.tab = c.latest
	}
	c.Open()
	if c.latest != nil {
		c.latest.submit()
	}
}

// OnTop reports whether the dialog is showing, with no other over it.
func (c *Dialog) OnTop() bool { return c.modal != nil && c.modal.OnTop() }

// Offer opens the dialog on a source file, and runs nothing. The game may be nil.
func (c *Dialog) Offer(path string, game *engine.Game) {
	p := c.program
	if game == nil && !c.isOpen() && path != p.command {
		game = c.ui.Session().Game()
	}
	if p.task.game = cmp.Or(game, p.task.game); path != p.command {
		p.stop()
		p.command, p.asked, p.found, p.ladder, p.fault, c.latest = path, false, nil, nil, nil, nil
	}
	c.tab = p
	c.open(c.isOpen() && c.wantsWatch)
}

// Open shows the dialog as it was left.
func (c *Dialog) Open() { c.open(false) }

func (c *Dialog) open(wantsWatch bool) {
	ui := c.ui
	if c.tab != c.pasted && !ui.RunsPrograms() {
		c.tab, wantsWatch = c.pasted, false
		defer ui.SendToDesktop("web.no-programs")
	}
	c.wantsWatch = wantsWatch
	ui.CloseModals()
	ui.Pause()
	c.page = report.NewPage(ui.Kit, c.write)
	body, focus := c.tab.build(c.page.Surface)
	c.submit = ui.Primary("", c.tab.submit)
	c.watch, c.copy = ui.Button("", nil, c.watchMistake), ui.Button(ui.T("dialog.copy-failing"), nil, c.copyFailing)
	c.save = ui.Button("", nil, c.saveReport)
	c.watchMine = ui.Button("", nil, c.watchProgram)
	c.modal = ui.Modal(ui.T("toolbar.check"), fyne.NewSize(1000, 744), kit.Frame(c.choices(), body, nil), c.save, c.copy, c.watch, c.watchMine, c.submit)
	c.modal.OnKey, c.modal.OnShortcut = c.press, c.tab.shortcut
	c.changed()
	if c.tab.finding() == nil {
		ui.Focus(focus)
	}
}

func (c *Dialog) write(p *report.Page) {
	if c.saveFault != nil {
		p.Warning(c.ui.Printer.Error(c.saveFault))
		p.Gap()
	}
	c.tab.write(p)
}

func (c *Dialog) choices() fyne.CanvasObject {
	ui, task, tabs := c.ui, c.tab.assignment(), []checkTab{c.program, c.code, c.pasted}
	ways := ui.Choice([]string{ui.T("dialog.tab.program"), ui.T("dialog.tab.code"), ui.T("dialog.tab.pasted")}, slices.Index(tabs, c.tab), func(i int) {
		c.tab = tabs[i]
		c.open(c.wantsWatch)
	})
	formats, names := []judge.InputFormat{"", judge.Clue, judge.Kattis}, []string{ui.T("dialog.any-format"), "CLUE OJ", "Kattis"}
	if c.tab == c.pasted { // with nothing to run, no format can be tried
		formats, names = formats[1:], names[1:]
	}
	c.formats = ui.Choice(names, max(0, slices.Index(formats, task.format)), func(i int) {
		task.format = formats[i]
		c.tab.chosen()
	})
	var row *fyne.Container
	format := container.NewHBox(widget.NewLabel(ui.T("dialog.format")), c.formats.Container)
	showFormats := func() { kit.SetVisible(format, len(judge.InputFormats(task.game)) > 0) }
	game := ui.Choice(ui.GameNames(), slices.Index(games.All(), task.game), func(i int) {
		task.game = games.All()[i]
		showFormats()
		row.Refresh()
		c.tab.chosen()
	})
	showFormats()
	row = kit.Flow(ways.Container, layout.NewSpacer(), format, container.NewHBox(widget.NewLabel(ui.T("dialog.game")), game.Container))
	return row
}

// changed shows a new report from its top.
func (c *Dialog) changed() {
	if c.isOpen() {
		c.saveFault = nil
		c.page.Rewrite()
		c.update()
	}
}

// update leaves the report where it is scrolled to.
func (c *Dialog) update() {
	if !c.isOpen() {
		return
	}
	c.submit.SetLabel(c.tab.show())
	found := c.tab.finding()
	failed, title := found != nil && found.Failure != nil, "dialog.open-board"
	named := failed && found.Match != nil
	expected := c.submit
	if named {
		title, expected = "dialog.watch", c.watch
	}
	program, runs := c.tab.(*programCheck)
	if runs && (program.climbable() || c.wantsWatch) {
		expected = c.watchMine
	}
	c.modal.OnEnter = expected.OnTapped
	for _, button := range []*kit.Button{c.watch, c.watchMine, c.submit} {
		button.SetLit(button == expected)
	}
	kit.SetVisible(c.watchMine, runs && program.offersWatch())
	c.watchMine.SetLabel(c.ui.T("dialog.watch-on-board"))
	if runs && program.watchesFailure() {
		c.watchMine.SetLabel(c.ui.T("dialog.watch-mine"))
	}
	c.watch.SetLabel(c.ui.T(title))
	c.copy.SetLabel(c.ui.T("dialog.copy-failing"))
	kit.SetVisible(c.watch, failed)
	kit.SetVisible(c.copy, failed && c.tab != c.pasted)
	c.save.SetLabel(c.ui.T("dialog.save"))
	kit.SetVisible(c.save, found != nil)
	c.page.Update()
	c.modal.Refresh()
}

func (c *Dialog) press(key kit.Key) bool {
	program, runs := c.tab.(*programCheck)
	switch {
	case key.Name == fyne.KeyF5:
		c.tab.submit()
	case key.Name == fyne.KeyEscape && runs && program.underWay() != nil:
		program.cancel()
	case key.Rune == 'd' || key.Rune == 'D':
		c.watchMistake()
	case key.Name == fyne.KeyF7:
		c.watchProgram()
	case key.Rune >= '1' && key.Rune <= '4' && runs:
		program.climb(rung(key.Rune - '1'))
	default:
		return c.page.Scroll(key.Name)
	}
	return true
}

// watchMistake opens the failing board: beside the bug that matches, or else in the correct program.
func (c *Dialog) watchMistake() {
	found := c.tab.finding()
	if found == nil || found.Failure == nil {
		return
	}
	program := engine.Program{Game: found.Game, Method: found.Game.Methods[0]}
	if found.Match != nil {
		program = *found.Match
	}
	c.ui.Do(func() {
		c.ui.ShowMistake(program, found.Failure.Puzzle())
		s := c.ui.Session()
		s.WhenTraced(func() {
			if moves, move := s.Run().Trace(engine.Correct).Outline(), found.Failure.Move; found.Match == nil && move > 1 {
				s.GoToRow(s.Run().Row(engine.Correct, moves[min(move, len(moves))-1].First))
			}
		})
	})
}

func (c *Dialog) copyFailing() { c.copyText(c.copy, c.tab.finding().Failure.Input) }

// copyText says so on the button, since the window's notices lie under the dialog.
func (c *Dialog) copyText(button *kit.Button, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	button.SetLabel(c.ui.T("dialog.copied"))
}
