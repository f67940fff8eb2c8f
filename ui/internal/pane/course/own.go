package course

import (
	"image"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/shelf"
)

// Own is the user's own lessons, and what can be done with them.
type Own struct {
	Shelf      shelf.Shelf
	Open, Edit func(path string)
	Write      func()
}

// The widths, in units, of the two buttons that end an own lesson's row.
const editWidth, removeWidth = 58, 30

// addOwn puts the user's lessons first, where the built-in ones cannot push them out of view.
func (c *course) addOwn() {
	entries, err := c.own.Shelf.List()
	c.ui.SaveFailed(err)
	var rows []courseRow
	for _, entry := range entries {
		row := c.lessonRow(entry, engine.Msg("shelf.heading"))
		row.sign, row.path, row.start = "·", entry.ID, func() { c.own.Open(entry.ID) }
		rows = append(rows, row)
	}
	c.rows[Lessons] = append(rows, c.rows[Lessons]...)
	c.selected[Lessons] += len(rows)
}

// drawOwn takes the buttons' room from a row's area.
func (c *course) drawOwn(canvas *paint.Canvas, area *image.Rectangle) {
	c.rowWidth = float64(area.Dx()) / canvas.Unit
	buttons, p := area.Inset(canvas.Px(8)), canvas.Palette
	area.Max.X -= canvas.Px(editWidth + removeWidth)
	buttons.Min.X, buttons.Max.X = area.Max.X, area.Max.X+canvas.Px(editWidth+removeWidth)
	edit := paint.CutLeft(&buttons, canvas.Px(editWidth))
	canvas.Box(edit, canvas.Px(5), p.Control)
	canvas.Label(edit, c.ui.T("shelf.edit"), canvas.Font(paint.Bold, 14), p.Text, paint.Middle)
	canvas.Cross(paint.Centre(buttons), canvas.Px(5), float64(canvas.Px(2)), p.Muted)
}

func (c *course) selectedPath() string { return c.rows[c.column][c.selected[c.column]].path }

// tap gets a click on the selected row.
func (c *course) tap(x float64) {
	switch fromRight := c.rowWidth - x; {
	case c.selectedPath() == "" || fromRight > editWidth+removeWidth:
		c.start()
	case fromRight > removeWidth:
		c.edit()
	default:
		c.askRemove()
	}
}

func (c *course) edit() {
	if path := c.selectedPath(); path != "" {
		c.modal.Close()
		c.ui.Do(func() { c.own.Edit(path) })
	}
}

func (c *course) askRemove() {
	if ui, path := c.ui, c.selectedPath(); path != "" {
		ui.Confirm(ui.T("shelf.remove.title"), ui.T("shelf.remove.question", "path", path), ui.T("shelf.remove"), func() {
			ui.SaveFailed(c.own.Shelf.Remove(path))
			c.fill()
			c.redraw()
		})
	}
}
