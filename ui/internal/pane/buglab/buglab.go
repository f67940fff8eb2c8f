// Package buglab is the dialog that switches bugs on and explains them.
package buglab

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/stage"
)

// bugLab lists the bugs of the game in view, beside the card of the selected one.
type bugLab struct {
	ui       pane.UI
	rows     []bugRow
	selected int
	list     *kit.List
	card     *bugCard
	message  *kit.Surface
	note     engine.Message
	refusal  error
}

// bugRow is a bug, or the heading of a group if bug is nil.
type bugRow struct {
	bug     *engine.Bug
	heading string
}

// bugRows puts the editorial's bugs first, and groups the rest by phase.
func bugRows(game *engine.Game) []bugRow {
	var headings []string
	groups := map[string][]bugRow{}
	for _, bug := range game.Bugs {
		heading := "phase." + bug.Phase
		if bug.Letter != "" {
			heading = "lab.editorial"
		}
		if groups[heading] == nil {
			headings = append(headings, heading)
		}
		groups[heading] = append(groups[heading], bugRow{bug: bug})
	}
	var rows []bugRow
	for _, heading := range headings {
		rows = append(append(rows, bugRow{heading: heading}), groups[heading]...)
	}
	return rows
}

// Show opens the dialog.
func Show(ui pane.UI) {
	l := &bugLab{ui: ui, rows: bugRows(ui.Session().Game()), card: newBugCard(ui)}
	l.list = ui.List(27, func(*paint.Canvas, int) int { return len(l.rows) }, l.drawRow)
	l.list.Least = fyne.NewSize(320, 100)
	l.list.OnTap = func(row int, x float64) {
		if again := row == l.selected; l.rows[row].bug != nil {
			l.pick(row)
			if x < 36 || again {
				l.toggle()
			}
		}
	}
	l.message = ui.Surface(l.drawMessage)
	l.message.Least = fyne.NewSize(150, 34)
	l.pick(max(1, slices.IndexFunc(l.rows, func(row bugRow) bool { return row.bug != nil && l.isOn(row.bug) })))
	example := ui.Act(l.showExample)
	modal := ui.Modal(ui.T("lab.title", "game", engine.Msg("game."+ui.Session().Game().ID)), fyne.NewSize(980, 690),
		kit.Frame(nil, container.NewBorder(nil, nil, l.list.Surface, nil, l.card.Surface), l.message),
		ui.Button(ui.T("command.clear-bugs"), nil, func() {
			ui.Session().ClearBugs()
			l.changed(engine.Message{}, nil)
		}),
		ui.Primary(ui.T("lab.show"), example))
	modal.OnKey, modal.OnEnter = l.press, example
}

func (l *bugLab) isOn(bug *engine.Bug) bool {
	return slices.Contains(l.ui.Session().Program().Bugs, bug.ID)
}

func (l *bugLab) press(key kit.Key) bool {
	switch key.Name {
	case fyne.KeyUp, fyne.KeyDown:
		next := func(row int) int { return (row + kit.Arrows[key.Name].Row + len(l.rows)) % len(l.rows) }
		row := next(l.selected)
		for l.rows[row].bug == nil {
			row = next(row)
		}
		l.pick(row)
	case fyne.KeyLeft, fyne.KeyRight:
		l.card.ScrollBy(5 * kit.Arrows[key.Name].Col)
	case fyne.KeySpace:
		l.toggle()
	default:
		return false
	}
	return true
}

func (l *bugLab) pick(row int) {
	l.selected = row
	l.card.program = l.programOf(l.rows[row].bug)
	l.card.Rewrite()
	l.list.ScrollTo(row)
}

// programOf has the one bug, in the method in view if it belongs there.
func (l *bugLab) programOf(bug *engine.Bug) engine.Program {
	game := l.ui.Session().Game()
	program, err := game.Program(l.ui.Session().Program().Method.ID, bug.ID)
	if err != nil {
		program, _ = game.Program("", bug.ID) // every bug has a method
	}
	return program
}

func (l *bugLab) toggle() { l.changed(l.ui.Session().ToggleBug(l.rows[l.selected].bug)) }

func (l *bugLab) changed(note engine.Message, refusal error) {
	l.note, l.refusal = note, refusal
	l.ui.Refresh()
	l.pick(l.selected)
	l.message.Redraw()
}

func (l *bugLab) showExample() {
	bug := l.rows[l.selected].bug
	l.ui.ShowMistake(l.programOf(bug), bug.Example)
}

func (l *bugLab) drawMessage(c *paint.Canvas) {
	text, font, ink := l.ui.T("lab.hint"), c.Font(paint.Regular, 14), c.Palette.Muted
	if l.refusal != nil {
		text, font.Style, ink = l.ui.Printer.Error(l.refusal), paint.Bold, c.Palette.Wrong
	} else if l.note.Key != "" {
		text, font.Style, ink = l.ui.Printer.Error(l.note), paint.Bold, c.Palette.Accent
	}
	c.Paragraph(c.Bounds(), text, font, ink, paint.Left)
}

func (l *bugLab) drawRow(c *paint.Canvas, area image.Rectangle, index int) {
	row, p := l.rows[index], c.Palette
	if row.bug == nil {
		area.Min = area.Min.Add(image.Pt(c.Px(6), c.Px(6)))
		c.Label(area, l.ui.T(row.heading), c.Font(paint.Bold, 13), p.Muted, paint.Left)
		return
	}
	if index == l.selected {
		c.Box(area, c.Px(5), p.AccentSoft)
		c.Frame(area, c.Px(5), c.Px(1), p.Accent)
	}
	box := paint.Around(paint.Centre(paint.CutLeft(&area, c.Px(34))), c.Px(9))
	if l.isOn(row.bug) {
		c.Box(box, c.Px(4), p.Accent)
		c.Label(box, "✓", c.Font(paint.Bold, 15), p.OnAccent, paint.Middle)
	} else {
		c.Frame(box, c.Px(4), c.Px(2), p.Muted)
	}
	area.Max.X -= c.Px(6)
	if len(row.bug.Methods) < len(l.ui.Session().Game().Methods) {
		method, font := l.ui.T("method."+row.bug.Methods[0]), c.Font(paint.Regular, 12)
		c.Label(area, method, font, p.Muted, paint.Right)
		area.Max.X -= c.Width(method, font) + c.Px(6)
	}
	c.Label(area, l.ui.Printer.Say(stage.BugTitle(row.bug)), c.Font(paint.Regular, 15), p.Text, paint.Left)
}
