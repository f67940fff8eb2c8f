// Package bars is the two rows of controls above the stage.
package bars

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
)

// action returns what the command of a title does.
func action(commands []kit.Command, title string) func() {
	return commands[slices.IndexFunc(commands, func(c kit.Command) bool { return c.Title == title })].Run
}

var directions = []engine.Direction{engine.Left, engine.Up, engine.Right, engine.Down}

// Toolbar chooses what is run.
type Toolbar struct {
	ui                 pane.UI
	Row                *fyne.Container
	games, directions  *kit.Segments
	method, edit, bugs *kit.Button
	shown              *engine.Lockstep
}

// NewToolbar makes the widgets.
func NewToolbar(ui pane.UI, commands []kit.Command) *Toolbar {
	t := &Toolbar{ui: ui}
	t.games = ui.Segments(ui.GameNames(), func(i int) { ui.Do(func() { ui.Session().SetGame(games.All()[i]) }) })
	t.method = ui.Dropdown("", t.methodItems)
	t.directions = ui.Segments(make([]string, len(directions)), func(i int) {
		ui.Do(func() { ui.Session().SetDirection(directions[i]) })
	})
	for i, icon := range []fyne.Resource{theme.NavigateBackIcon(), theme.MoveUpIcon(), theme.NavigateNextIcon(), theme.MoveDownIcon()} {
		t.directions.Buttons[i].SetIcon(icon)
	}
	t.edit = ui.Button(ui.T("toolbar.edit"), theme.DocumentCreateIcon(), ui.Act(action(commands, "command.edit")))
	t.bugs = ui.Button("", nil, ui.Act(action(commands, "command.bugs")))
	t.Row = kit.Flow(t.games.Container, t.method, ui.Dropdown(ui.T("toolbar.examples"), func() []*fyne.MenuItem { return Examples(ui) }), t.directions.Container,
		t.edit, layout.NewSpacer(), t.bugs)
	for _, c := range commands {
		if c.Toolbar != "" {
			t.Row.Add(ui.Button(ui.T(c.Toolbar), nil, ui.Act(c.Run)))
		}
	}
	return t
}

// Show brings the widgets up to date.
func (t *Toolbar) Show() {
	s := t.ui.Session()
	t.edit.SetLit(s.Editor.Active())
	if t.shown == s.Run() {
		return
	}
	t.shown = s.Run()
	t.games.Select(slices.Index(games.All(), s.Game()))
	t.method.SetLabel(t.ui.T("method." + s.Program().Method.ID))
	t.directions.Select(slices.Index(directions, s.Puzzle().Direction))
	t.bugs.SetLabel(t.ui.T("toolbar.bugs", "on", len(s.Program().Bugs)))
	t.bugs.SetLit(len(s.Program().Bugs) > 0)
	kit.SetVisible(t.method, len(s.Game().Methods) > 1)
	kit.SetVisible(t.directions.Container, len(s.Game().Directions) > 0)
	t.Row.Layout.Layout(t.Row.Objects, t.Row.Size())
}

func (t *Toolbar) methodItems() []*fyne.MenuItem {
	ui, methods := t.ui, t.ui.Session().Game().Methods
	names := kit.Labels(methods, func(method *engine.Method) string {
		return ui.T("toolbar.method", "name", engine.Msg("method."+method.ID), "id", method.ID)
	})
	return ui.Choices(names, slices.Index(methods, ui.Session().Program().Method), func(i int) { ui.Tell(ui.Session().SetMethod(methods[i].ID)) })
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
