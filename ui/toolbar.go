package ui

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
)

const directions = "LURD"

// toolbar chooses what is run.
type toolbar struct {
	w                  *window
	row                *fyne.Container
	games, directions  *kit.Segments
	method, edit, bugs *kit.Button
	shown              *engine.Lockstep
}

func newToolbar(w *window) *toolbar {
	t := &toolbar{w: w}
	t.games = w.Segments(w.gameNames(), func(i int) { w.act(func() { w.session.SetGame(games.All()[i]) })() })
	t.method = w.Dropdown("", w.methodItems)
	t.directions = w.Segments(make([]string, len(directions)), func(i int) {
		w.act(func() { w.session.SetDirection(engine.Direction(directions[i])) })()
	})
	for i, icon := range []fyne.Resource{theme.NavigateBackIcon(), theme.MoveUpIcon(), theme.NavigateNextIcon(), theme.MoveDownIcon()} {
		t.directions.Buttons[i].SetIcon(icon)
	}
	t.edit = w.Button(w.T("toolbar.edit"), theme.DocumentCreateIcon(), w.act(w.toggleEditing))
	t.bugs = w.Button("", nil, w.act(w.showBugLab))
	t.row = kit.Flow(t.games.Container, t.method, w.Dropdown(w.T("toolbar.examples"), w.exampleItems), t.directions.Container,
		t.edit, layout.NewSpacer(), t.bugs)
	for _, c := range w.commands {
		if c.toolbar != "" {
			t.row.Add(w.Button(w.T(c.toolbar), nil, w.act(c.run)))
		}
	}
	return t
}

func (t *toolbar) show() {
	s := t.w.session
	t.edit.SetLit(s.Editor.Active())
	if t.shown == s.Run() {
		return
	}
	t.shown = s.Run()
	t.games.Select(slices.Index(games.All(), s.Game()))
	t.method.SetLabel(t.w.T("method." + s.Program().Method.ID))
	t.directions.Select(strings.IndexByte(directions, byte(s.Puzzle().Direction)))
	t.bugs.SetLabel(t.w.T("toolbar.bugs", "on", len(s.Program().Bugs)))
	t.bugs.SetLit(len(s.Program().Bugs) > 0)
	kit.SetVisible(t.method, len(s.Game().Methods) > 1)
	kit.SetVisible(t.directions.Container, s.Puzzle().Direction != 0)
	t.row.Layout.Layout(t.row.Objects, t.row.Size())
}

func (w *window) gameNames() []string {
	var names []string
	for _, game := range games.All() {
		names = append(names, w.T("game."+game.ID))
	}
	return names
}

func (w *window) methodItems() []*fyne.MenuItem {
	methods := w.session.Game().Methods
	var names []string
	for _, method := range methods {
		names = append(names, w.T("toolbar.method", "name", engine.Msg("method."+method.ID), "id", method.ID))
	}
	return w.choices(names, slices.Index(methods, w.session.Program().Method), func(i int) { w.tell(w.session.SetMethod(methods[i].ID)) })
}

func (w *window) exampleItems() []*fyne.MenuItem {
	game := w.session.Game()
	var items []*fyne.MenuItem
	for _, example := range game.Examples {
		items = append(items, fyne.NewMenuItem(w.T("example."+game.ID+"."+example.ID), w.act(w.player.stepping(func() {
			w.session.SetInput(games.NewInput(game, example.Puzzle), "")
		}))))
	}
	return items
}
