package ui

import (
	"image"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

func (w *window) helpCommands() []command {
	return inMenu("help",
		command{title: "command.keys", keys: append(named(fyne.KeyF1), typed("?")...), run: w.showKeys, global: true},
		command{title: "command.about", run: w.showAbout, global: true},
	)
}

// keyRow is a heading if it has no keys.
type keyRow struct{ keys, does string }

func (w *window) keyRows() []keyRow {
	var rows []keyRow
	for _, menu := range []string{"step", "board", "bugs", "learn", "edit", "view", "file", "help"} {
		heading := []keyRow{{does: w.T("menu." + menu)}}
		for _, c := range w.commands {
			if keys := w.keyNames(c); c.menu == menu && len(keys) > 0 {
				rows, heading = append(append(rows, heading...), keyRow{strings.Join(keys, "   "), w.T(c.title)}), nil
			}
		}
	}
	return append(rows,
		keyRow{does: w.T("help.editing")},
		keyRow{"← ↑ → ↓", w.T("help.select")},
		keyRow{"0…9   +   -", w.T("help.tiles")},
		keyRow{"R   G   B", w.T("help.stones")},
		keyRow{"Delete", w.T("help.erase")},
		keyRow{"Esc", w.T("help.escape")},
		keyRow{does: w.T("help.anywhere")},
		keyRow{"Tab", w.T("help.tab")},
		keyRow{"Alt", w.T("help.alt")},
	)
}

func (w *window) showKeys() {
	rows := w.keyRows()
	list := w.List(25, func(*paint.Canvas, int) int { return len(rows) }, func(c *paint.Canvas, area image.Rectangle, index int) {
		area.Min.X += c.Px(8)
		if row := rows[index]; row.keys == "" {
			c.Label(area, row.does, c.Font(paint.Bold, 15), c.Palette.Accent, paint.Left)
		} else {
			c.Label(paint.CutLeft(&area, area.Dx()/3), row.keys, c.Font(paint.Bold, 14), c.Palette.Text, paint.Left)
			c.Label(area, row.does, c.Font(paint.Regular, 14), c.Palette.Text, paint.Left)
		}
	})
	w.Modal(w.T("command.keys"), fyne.NewSize(620, 720), list.Surface).OnKey = scrollKeys(list)
}

// scrollKeys lets the arrows scroll a dialog's list.
func scrollKeys(list *kit.List) func(kit.Key) bool {
	return func(key kit.Key) bool {
		step, isArrow := arrowSteps[key.Name]
		list.ScrollBy(4*step.Row + 16*step.Col)
		return isArrow
	}
}

func (w *window) showAbout() {
	var lines []string
	font := func(c *paint.Canvas) paint.Font { return c.Font(paint.Regular, 12) }
	notices := w.List(17, func(c *paint.Canvas, width int) int {
		lines = c.Wrap(fonts.Notices(), font(c), width)
		return len(lines)
	}, func(c *paint.Canvas, area image.Rectangle, row int) {
		c.Label(area, lines[row], font(c), c.Palette.Muted, paint.Left)
	})
	about := container.NewVBox(kit.Heading(w.T("help.version", "version", w.version)), kit.Text(w.T("help.about")))
	w.Modal(w.T("command.about"), fyne.NewSize(560, 460), kit.Frame(about, notices.Surface, nil)).OnKey = scrollKeys(notices)
}
