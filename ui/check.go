package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
)

// checker is the dialog "Check my program". It outlives its widgets, so the program and the last
// report are still there when it opens again.
type checker struct {
	w       *window
	program *programCheck
	pasted  *pastedCheck
	tab     checkTab

	modal       *kit.Modal
	page        *page
	buttons     *fyne.Container
	submit      *kit.Button
	watch, copy *kit.Button
	formats     *kit.Segments
}

// checkTab is one way to check: by running a program, or from what it printed.
type checkTab interface {
	// build puts the tab's controls round the report, and names the one to type in, if any.
	build(report fyne.CanvasObject) (fyne.CanvasObject, fyne.Focusable)
	// assignment is what the user chose, and chosen is called after a change to it.
	assignment() *assignment
	chosen()
	submit()
	shortcut(fyne.Shortcut)
	// show updates the controls, and returns the title of the button that submits.
	show() string
	// finding is nil while there is no report to act on.
	finding() *finding
	write(p *page)
}

// assignment is a game, and the format that the program reads it in. An empty one is found by trying.
type assignment struct {
	game   *engine.Game
	format judge.InputFormat
}

// usedFormat is empty for a game that has no formats to choose from.
func (e assignment) usedFormat() judge.InputFormat {
	if slices.Contains(judge.InputFormats(e.game), e.format) {
		return e.format
	}
	return ""
}

func (w *window) judgeCommands() []command {
	return inMenu("bugs",
		command{title: "command.scoreboard", keys: typed("sS"), run: w.showScoreboard, divider: true},
		command{title: "command.check", toolbar: "toolbar.check", keys: named(fyne.KeyF6), run: func() { w.checker().open() }, global: true},
		command{title: "command.check-again", keys: named(fyne.KeyF5), run: func() { w.checker().again() }, global: true},
	)
}

func (w *window) checker() *checker {
	if w.check == nil {
		c := &checker{w: w}
		c.program, c.pasted = &programCheck{c: c, timeout: judge.DefaultTimeout}, &pastedCheck{c: c, stop: func() {}}
		c.tab, w.check = c.program, c
	}
	return w.check
}

func (c *checker) isOpen() bool { return c.modal != nil && c.modal.Open() }

// again runs the program that the user has checked before. With none, it only opens the dialog.
func (c *checker) again() {
	if c.program.asked {
		c.tab = c.program
	}
	if c.open(); c.program.asked {
		c.program.submit()
	}
}

func (c *checker) open() {
	w := c.w
	w.CloseModals()
	w.player.pause()
	c.page = newPage(w, c.tab.write)
	body, focus := c.tab.build(c.page.list.Surface)
	c.submit = w.Primary("", c.tab.submit)
	c.watch, c.copy = w.Button("", nil, c.watchMistake), w.Button(w.T("dialog.copy-failing"), nil, c.copyFailing)
	c.buttons = container.NewHBox(c.copy, c.watch, c.submit)
	c.modal = w.Modal(w.T("toolbar.check"), fyne.NewSize(1000, 744), kit.Frame(c.choices(), body, nil), c.buttons)
	c.modal.OnKey, c.modal.OnShortcut = c.press, c.tab.shortcut
	if c.changed(); c.tab.finding() == nil {
		w.Focus(focus)
	}
}

func (c *checker) choices() fyne.CanvasObject {
	w, e, tabs := c.w, c.tab.assignment(), []checkTab{c.program, c.pasted}
	ways := w.Choice([]string{w.T("dialog.tab.program"), w.T("dialog.tab.pasted")}, slices.Index(tabs, c.tab), func(i int) {
		c.tab = tabs[i]
		c.open()
	})
	formats, names := []judge.InputFormat{"", judge.Clue, judge.Kattis}, []string{w.T("dialog.any-format"), "CLUE OJ", "Kattis"}
	if c.tab == c.pasted { // with nothing to run, no format can be tried
		formats, names = formats[1:], names[1:]
	}
	c.formats = w.Choice(names, max(0, slices.Index(formats, e.format)), func(i int) {
		e.format = formats[i]
		c.tab.chosen()
	})
	var row *fyne.Container
	format := container.NewHBox(widget.NewLabel(w.T("dialog.format")), c.formats.Container)
	showFormats := func() { kit.SetVisible(format, len(judge.InputFormats(e.game)) > 0) }
	game := w.Choice(w.gameNames(), slices.Index(games.All(), e.game), func(i int) {
		e.game = games.All()[i]
		showFormats()
		row.Refresh()
		c.tab.chosen()
	})
	showFormats()
	row = kit.Flow(ways.Container, layout.NewSpacer(), format, container.NewHBox(widget.NewLabel(w.T("dialog.game")), game.Container))
	return row
}

// changed shows a new report from its top.
func (c *checker) changed() {
	if !c.isOpen() {
		return
	}
	c.submit.SetLabel(c.tab.show())
	found := c.tab.finding()
	failed, title := found != nil && found.Failure != nil, "dialog.open-board"
	named := failed && found.Match != nil
	if c.modal.OnEnter = c.tab.submit; named {
		title, c.modal.OnEnter = "dialog.watch", c.watchMistake
	}
	c.watch.SetLit(named)
	c.submit.SetLit(!named)
	c.watch.SetLabel(c.w.T(title))
	c.copy.SetLabel(c.w.T("dialog.copy-failing"))
	kit.SetVisible(c.watch, failed)
	kit.SetVisible(c.copy, failed && c.tab == c.program)
	c.page.rewrite()
	c.modal.Refresh()
}

func (c *checker) press(key kit.Key) bool {
	switch {
	case key.Name == fyne.KeyF5:
		c.tab.submit()
	case key.Name == fyne.KeyEscape && c.tab == c.program && c.program.running != nil:
		c.program.cancel()
	case key.Rune == 'd' || key.Rune == 'D':
		c.watchMistake()
	default:
		return c.page.scroll(key.Name)
	}
	return true
}

// watchMistake opens the failing board: beside the bug that matches, or else in the correct program.
func (c *checker) watchMistake() {
	found := c.tab.finding()
	if found == nil || found.Failure == nil {
		return
	}
	program := engine.Program{Game: found.game, Method: found.game.Methods[0]}
	if found.Match != nil {
		program = *found.Match
	}
	c.w.act(func() {
		c.w.showMistake(program, found.Failure.Puzzle())
		if moves, move := c.w.session.Run().Trace(engine.Correct).Outline(), found.Failure.Move; found.Match == nil && move > 1 {
			c.w.session.GoToRow(c.w.session.Run().Row(engine.Correct, moves[min(move, len(moves))-1].First))
		}
	})()
}

func (c *checker) copyFailing() { c.copyText(c.copy, c.tab.finding().Failure.Input) }

// copyText says so on the button, since the window's notices lie under the dialog.
func (c *checker) copyText(button *kit.Button, text string) {
	c.w.app.Clipboard().SetContent(text)
	button.SetLabel(c.w.T("dialog.copied"))
}
