package player

import (
	"image"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
)

// Editing the board with the mouse and the keys.

// pressBoard only selects on the click that starts editing, so that a stray click changes nothing.
// While presenting, a click is for pointing, and starts none.
func (p *Player) pressBoard(at image.Point) {
	p.ui.Do(func() {
		editor := &p.Session.Editor
		cell, onBoard := p.CellAt(at)
		taken := onBoard && p.tapCell(cell)
		if !onBoard || taken || p.ui.Presenting() && !editor.Active() {
			return
		}
		paints := editor.Active() && editor.Paints()
		editor.Start()
		p.ui.Complain(editor.Select(cell))
		if paints {
			p.stroke = &cell
			editor.Paint(cell)
		}
	})
}

// dragBrush paints the cells in between too, since a quick hand skips some.
func (p *Player) dragBrush(at image.Point) {
	cell, onBoard := p.CellAt(at)
	if p.stroke == nil || !onBoard || cell == *p.stroke || !p.Session.Editor.Active() || !p.Session.Editor.Paints() {
		return
	}
	rows, cols := cell.Row-p.stroke.Row, cell.Col-p.stroke.Col
	steps := max(rows, -rows, cols, -cols)
	cells := make([]engine.Cell, steps)
	for i := range cells {
		cells[i] = engine.Cell{Row: cell.Row - rows*(steps-1-i)/steps, Col: cell.Col - cols*(steps-1-i)/steps}
	}
	p.Session.Editor.Paint(cells...)
	p.stroke = &cell
	p.ui.Refresh()
}

func (p *Player) liftBrush() {
	p.stroke = nil
	p.Session.EndGesture()
}

func (p *Player) wheel(at image.Point, by int) {
	editor := &p.Session.Editor
	if cell, onBoard := p.CellAt(at); onBoard && editor.Active() && !editor.Paints() {
		p.ui.Do(func() {
			if cell != editor.Selected() {
				p.ui.Complain(editor.Select(cell))
			}
			editor.Scale(by > 0)
		})
	}
}

// Edit handles a key while the board is being edited, and reports whether it was one for that.
func (p *Player) Edit(key kit.Key) bool {
	editor := &p.Session.Editor
	if !editor.Active() {
		return false
	}
	var err error
	used := true
	switch step, isArrow := kit.Arrows[key.Name]; {
	case isArrow:
		err = editor.Select(engine.Cell{Row: editor.Selected().Row + step.Row, Col: editor.Selected().Col + step.Col})
	case key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn:
		err = editor.Advance()
	case key.Name == fyne.KeyDelete || key.Name == fyne.KeyBackspace:
		editor.Erase()
	case key.Name == fyne.KeyEscape:
		err = editor.Finish()
	default:
		used, err = editor.Type(key.Rune)
	}
	p.ui.Complain(err)
	return used
}
