package bars

import (
	"strconv"
	"weak"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/player"
)

// Tools is the row that takes the place of the stepping controls while a board is edited, so that
// the board stays where it was clicked.
type Tools struct {
	ui               pane.UI
	Row              *fyne.Container
	Tray             *player.Tray
	size, rows, cols *kit.Button
	shown            weak.Pointer[engine.Lockstep] // so that a hidden row keeps no run alive
}

// NewTools makes the widgets.
func NewTools(ui pane.UI, commands []kit.Command, tray *player.Tray) *Tools {
	s, t := ui.Session(), &Tools{ui: ui, Tray: tray}
	t.size = t.sizeMenu(func(n int) { s.Editor.Resize(n, n) })
	t.rows = t.sizeMenu(func(n int) { s.Editor.Resize(n, s.Puzzle().Board.Cols) })
	t.cols = t.sizeMenu(func(n int) { s.Editor.Resize(s.Puzzle().Board.Rows, n) })
	fill := ui.Dropdown(ui.T("edit.fill"), func() []*fyne.MenuItem {
		fills := ui.Choices(ui.Words("", pieces.For(s.Game()).Fills()...), -1, s.Editor.Fill)
		return append(fills, fyne.NewMenuItem(ui.T("edit.clear"), ui.Act(kit.Titled(commands, "command.clear").Run)))
	})
	done := button(ui, "edit.done", commands, "command.edit")
	done.SetLit(true)
	t.Row = kit.Flow(tray.Surface, t.size, t.rows, t.cols, fill, done)
	t.Row.Hide()
	return t
}

func (t *Tools) sizeMenu(resize func(n int)) *kit.Button {
	return t.ui.Dropdown("", func() []*fyne.MenuItem {
		game := t.ui.Session().Game()
		var sizes []string
		for n := game.MinSide; n <= game.MaxSide; n++ {
			sizes = append(sizes, strconv.Itoa(n))
		}
		return t.ui.Choices(sizes, -1, func(i int) { resize(game.MinSide + i) })
	})
}

// Show brings the widgets up to date.
func (t *Tools) Show() {
	ui, s := t.ui, t.ui.Session()
	t.Tray.Show()
	if t.shown == s.InView().Run {
		return
	}
	t.shown = s.InView().Run
	square, shape := s.Game().Square, s.Puzzle().Board
	kit.SetVisible(t.size, square)
	kit.SetVisible(t.rows, !square)
	kit.SetVisible(t.cols, !square)
	t.size.SetLabel(ui.T("edit.size", "n", shape.Rows))
	t.rows.SetLabel(ui.T("edit.rows", "n", shape.Rows))
	t.cols.SetLabel(ui.T("edit.columns", "n", shape.Cols))
	relayOut(t.Row)
}
