// Package help is the dialogs that list the keys and tell about Gridstep.
package help

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine/games"
	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
)

// Commands open the dialogs. all returns every command of the window.
func Commands(ui *kit.Kit, version string, all func() []kit.Command) []kit.Command {
	return kit.InMenu("help",
		kit.Command{Title: "command.keys", Keys: append(kit.Named(fyne.KeyF1), kit.Typed("?")...), Run: func() { showKeys(ui, all()) }, Global: true},
		kit.Command{Title: "command.about", Run: func() { showAbout(ui, version) }, Global: true},
	)
}

// keyRow is a heading if it has no keys.
type keyRow struct{ keys, does string }

func keyRows(ui *kit.Kit, commands []kit.Command) []keyRow {
	var rows []keyRow
	for _, menu := range []string{"step", "board", "bugs", "learn", "edit", "view", "file", "help"} {
		heading := []keyRow{{does: ui.T("menu." + menu)}}
		for _, c := range commands {
			if keys := ui.KeyNames(c); c.Menu == menu && len(keys) > 0 {
				rows, heading = append(append(rows, heading...), keyRow{strings.Join(keys, "   "), ui.T(c.Title)}), nil
			}
		}
	}
	rows = append(rows, keyRow{does: ui.T("help.editing")}, keyRow{"← ↑ → ↓", ui.T("help.select")})
	for _, game := range games.All() {
		keys := "0…9   +   -"
		if game.Letters {
			keys = strings.Join(pane.BrushNames(ui, game)[:len(game.Pieces)], "   ")
		}
		rows = append(rows, keyRow{keys, ui.T("help.pieces." + game.ID)})
	}
	return append(rows,
		keyRow{"Delete", ui.T("help.erase")},
		keyRow{"Esc", ui.T("help.escape")},
		keyRow{does: ui.T("help.anywhere")},
		keyRow{"Tab", ui.T("help.tab")},
		keyRow{"Alt", ui.T("help.alt")},
	)
}

func showKeys(ui *kit.Kit, commands []kit.Command) {
	rows := keyRows(ui, commands)
	list := ui.List(25, func(*paint.Canvas, int) int { return len(rows) }, func(c *paint.Canvas, area image.Rectangle, index int) {
		area.Min.X += c.Px(8)
		if row := rows[index]; row.keys == "" {
			c.Label(area, row.does, c.Font(paint.Bold, 15), c.Palette.Accent, paint.Left)
		} else {
			c.Label(paint.CutLeft(&area, area.Dx()/3), row.keys, c.Font(paint.Bold, 14), c.Palette.Text, paint.Left)
			c.Label(area, row.does, c.Font(paint.Regular, 14), c.Palette.Text, paint.Left)
		}
	})
	ui.Modal(ui.T("command.keys"), fyne.NewSize(620, 720), list.Surface).OnKey = scrollKeys(list)
}

// scrollKeys lets the arrows scroll a dialog's list.
func scrollKeys(list *kit.List) func(kit.Key) bool {
	return func(key kit.Key) bool {
		step, isArrow := kit.Arrows[key.Name]
		list.ScrollBy(4*step.Row + 16*step.Col)
		return isArrow
	}
}

func showAbout(ui *kit.Kit, version string) {
	var lines []string
	font := func(c *paint.Canvas) paint.Font { return c.Font(paint.Regular, 12) }
	notices := ui.List(17, func(c *paint.Canvas, width int) int {
		lines = c.Wrap(fonts.Notices(), font(c), width)
		return len(lines)
	}, func(c *paint.Canvas, area image.Rectangle, row int) {
		c.Label(area, lines[row], font(c), c.Palette.Muted, paint.Left)
	})
	about := container.NewVBox(kit.Heading(ui.T("help.version", "version", version)), kit.Text(ui.T("help.about")))
	ui.Modal(ui.T("command.about"), fyne.NewSize(560, 460), kit.Frame(about, notices.Surface, nil)).OnKey = scrollKeys(notices)
}
