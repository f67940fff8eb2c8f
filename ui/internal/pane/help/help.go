// Package help is the dialogs that welcome a new user, state the problems, list the keys and tell about Gridstep.
package help

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine/games"
	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
)

// Commands open the dialogs. all returns every command of the window, and check is as for [Welcome].
func Commands(ui pane.UI, version string, all func() []kit.Command, check func()) []kit.Command {
	return kit.InMenu("help",
		kit.Command{Title: "welcome.open", Run: func() { Welcome(ui, check) }, Global: true},
		kit.Command{Title: "problem.open", Keys: kit.Named(fyne.KeyF2), Run: func() { Problem(ui) }, Global: true},
		kit.Command{Title: "command.keys", Keys: append(kit.Named(fyne.KeyF1), kit.Typed("?")...), Run: func() { showKeys(ui, all()) }, Global: true},
		kit.Command{Title: "command.about", Run: func() { showAbout(ui, version) }, Global: true},
	)
}

func showKeys(ui pane.UI, commands []kit.Command) {
	page := ui.Page(25, func(page *kit.Page) { writeKeys(ui, page, commands) })
	ui.Modal(ui.T("command.keys"), fyne.NewSize(620, 720), page.Surface).OnKey = scrollKeys(page.List)
}

func writeKeys(ui pane.UI, page *kit.Page, commands []kit.Command) {
	c := page.Canvas
	heading := func(title string) {
		page.Block(1, func(area image.Rectangle) {
			area.Min.X += c.Px(8)
			c.Label(area, ui.T(title), c.Font(paint.Bold, 15), c.Palette.Accent, paint.Left)
		})
	}
	row := func(does string, keys ...string) {
		page.Block(1, func(area image.Rectangle) {
			area.Min.X += c.Px(8)
			c.Label(paint.CutLeft(&area, area.Dx()/3), strings.Join(keys, "   "), c.Font(paint.Bold, 14), c.Palette.Text, paint.Left)
			c.Label(area, ui.T(does), c.Font(paint.Regular, 14), c.Palette.Text, paint.Left)
		})
	}
	about := ui.T("web.keys")
	if ui.HasChords() {
		about = ui.T("help.chords", "key", kit.ChordName())
	}
	for _, line := range c.Wrap(about, c.Font(paint.Regular, 14), page.Width-c.Px(16)) {
		page.Block(1, func(area image.Rectangle) {
			c.Text(area.Min.X+c.Px(8), paint.Centre(area).Y, line, c.Font(paint.Regular, 14), c.Palette.Text)
		})
	}
	for _, menu := range []string{"step", "board", "bugs", "learn", "editor", "edit", "view", "file", "help"} {
		if !slices.ContainsFunc(commands, func(c kit.Command) bool { return c.Menu == menu }) {
			continue
		}
		heading("menu." + menu)
		for _, command := range commands {
			if keys := ui.KeyNames(command); command.Menu == menu && len(keys) > 0 {
				row(command.Title, append(keys, ui.ChordNames(command)...)...)
			}
		}
	}
	heading("help.editing")
	row("help.select", "← ↑ → ↓")
	for _, game := range games.All() {
		keys := []string{"0…9", "+", "-"}
		if game.Letters {
			keys = kit.Labels(game.Pieces, func(piece int) string { return string(rune(piece)) })
		}
		row("help.pieces."+game.ID, keys...)
	}
	row("help.erase", "Delete")
	row("help.escape", "Esc")
	heading("help.anywhere")
	row("help.tab", "Tab")
	row("help.alt", "Alt")
}

// scrollKeys lets the arrows scroll a dialog's list.
func scrollKeys(list *kit.List) func(kit.Key) bool {
	return func(key kit.Key) bool {
		step, isArrow := kit.Arrows[key.Name]
		list.ScrollBy(4*step.Row + 16*step.Col)
		return isArrow
	}
}

func showAbout(ui pane.UI, version string) {
	notices := ui.Page(17, func(page *kit.Page) {
		c, font := page.Canvas, page.Canvas.Font(paint.Regular, 12)
		for _, line := range c.Wrap(fonts.Notices(), font, page.Width) {
			page.Block(1, func(area image.Rectangle) { c.Label(area, line, font, c.Palette.Muted, paint.Left) })
		}
	})
	about := container.NewVBox(kit.Heading(ui.T("help.version", "version", version)), kit.Text(ui.T("help.about")))
	ui.Modal(ui.T("command.about"), fyne.NewSize(560, 460), kit.Frame(about, notices.Surface, nil)).OnKey = scrollKeys(notices.List)
}
