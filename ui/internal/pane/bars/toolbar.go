// Package bars is the rows of controls round the stage.
package bars

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
)

// button runs a command, under a label of its own.
func button(ui pane.UI, label string, commands []kit.Command, title string) *kit.Button {
	return ui.Button(ui.T(label), nil, ui.Act(kit.Titled(commands, title).Run))
}

// relayOut places a row's objects again, after some were shown, hidden or labelled anew.
func relayOut(row *fyne.Container) { row.Layout.Layout(row.Objects, row.Size()) }

// Toolbar chooses what is run.
type Toolbar struct {
	ui                   pane.UI
	Row                  *fyne.Container
	games                *kit.Segments
	cases                fyne.CanvasObject
	chooser, swipe, bugs *kit.Button
	shown                *engine.Lockstep
}

// NewToolbar makes the widgets. views stand at its end.
func NewToolbar(ui pane.UI, commands []kit.Command, views ...fyne.CanvasObject) *Toolbar {
	t := &Toolbar{ui: ui}
	t.games = ui.Segments(ui.GameNames(), func(i int) { ui.Do(func() { ui.Session().SetGame(games.All()[i]) }) })
	t.swipe = ui.Dropdown("", func() []*fyne.MenuItem { return ui.Swipes(ui.Session(), ui.Session().SetDirection) })
	t.chooser, t.bugs = button(ui, "", commands, "command.choose-case"), button(ui, "", commands, "command.bugs")
	t.cases = container.NewHBox(ui.CommandIcon(theme.MediaSkipPreviousIcon(), kit.Titled(commands, "command.previous-case")),
		t.chooser, ui.CommandIcon(theme.MediaSkipNextIcon(), kit.Titled(commands, "command.next-case")))
	row := []fyne.CanvasObject{
		t.games.Container, ui.Dropdown(ui.T("toolbar.examples"), func() []*fyne.MenuItem { return Examples(ui) }), t.swipe, t.cases,
		button(ui, "toolbar.edit", commands, "command.edit"), t.bugs, layout.NewSpacer(),
	}
	for _, c := range commands {
		if c.Toolbar != "" {
			row = append(row, button(ui, c.Toolbar, commands, c.Title))
		}
	}
	t.Row = kit.Flow(append(row, views...)...)
	return t
}

// Show brings the widgets up to date.
func (t *Toolbar) Show() {
	ui, s := t.ui, t.ui.Session()
	if t.shown == s.Run() {
		return
	}
	t.shown = s.Run()
	t.games.Select(slices.Index(games.All(), s.Game()))
	kit.SetVisible(t.swipe, len(s.Game().Directions) > 0)
	t.swipe.SetLabel(ui.SwipeName(s.Puzzle().Direction))
	kit.SetVisible(t.cases, s.Input().Len() > 1)
	t.chooser.SetLabel(ui.T("board.case", "number", s.Case()+1, "total", s.Input().Len()))
	bugs, label := len(s.Program().Bugs), ui.T("toolbar.add-bug")
	if bugs > 0 {
		label = ui.T("toolbar.bugs", "count", bugs)
	}
	t.bugs.SetLabel(label)
	t.bugs.SetLit(bugs > 0)
	relayOut(t.Row)
}

// Examples is the menu of the example boards of the game in view.
func Examples(ui pane.UI) []*fyne.MenuItem {
	game := ui.Session().Game()
	names := kit.Labels(game.Examples, func(example engine.Example) string { return ui.T("example." + game.ID + "." + example.ID) })
	return ui.Choices(names, -1, func(i int) {
		ui.Complain(ui.Session().Editor.Finish())
		ui.Session().SetInput(games.NewInput(game, game.Examples[i].Puzzle), "")
	})
}
