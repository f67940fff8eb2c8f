package ui

import (
	"image"
	"math/rand/v2"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/ui/internal/kit"
)

// Editing the board with the mouse and the keys.

// pressBoard only selects on the click that starts editing, so that a stray click changes nothing.
func (p *player) pressBoard(at image.Point) {
	p.w.act(func() {
		editor := &p.session.Editor
		cell, onBoard := p.cellAt(at)
		if !onBoard || p.tapCell(cell) {
			return
		}
		paints := editor.Active() && !editor.HasTiles()
		editor.Start()
		p.w.complain(editor.Select(cell))
		if paints {
			p.stroke = &cell
			editor.Paint(cell)
		}
	})()
}

// dragBrush paints the cells in between too, since a quick hand skips some.
func (p *player) dragBrush(at image.Point) {
	cell, onBoard := p.cellAt(at)
	if p.stroke == nil || !onBoard || cell == *p.stroke || !p.session.Editor.Active() || p.session.Editor.HasTiles() {
		return
	}
	rows, cols := cell.Row-p.stroke.Row, cell.Col-p.stroke.Col
	steps := max(rows, -rows, cols, -cols)
	cells := make([]engine.Cell, steps)
	for i := range cells {
		cells[i] = engine.Cell{Row: cell.Row - rows*(steps-1-i)/steps, Col: cell.Col - cols*(steps-1-i)/steps}
	}
	p.session.Editor.Paint(cells...)
	p.stroke = &cell
	p.w.show()
}

func (p *player) liftBrush() {
	p.stroke = nil
	p.session.EndGesture()
}

func (p *player) wheel(at image.Point, by int) {
	editor := &p.session.Editor
	if cell, onBoard := p.cellAt(at); onBoard && editor.Active() && editor.HasTiles() {
		p.w.act(func() {
			if cell != editor.Selected() {
				p.w.complain(editor.Select(cell))
			}
			editor.Scale(by > 0)
		})()
	}
}

var arrowSteps = map[fyne.KeyName]engine.Cell{
	fyne.KeyLeft: {Col: -1}, fyne.KeyRight: {Col: 1}, fyne.KeyUp: {Row: -1}, fyne.KeyDown: {Row: 1},
}

// edit handles a key while the board is being edited, and reports whether it was one for that.
func (p *player) edit(key kit.Key) bool {
	editor := &p.session.Editor
	if !editor.Active() {
		return false
	}
	var err error
	used := true
	switch step, isArrow := arrowSteps[key.Name]; {
	case isArrow:
		err = editor.Select(engine.Cell{Row: editor.Selected().Row + step.Row, Col: editor.Selected().Col + step.Col})
	case key.Name == fyne.KeySpace || key.Name == fyne.KeyReturn:
		err = editor.Advance(1)
	case key.Name == fyne.KeyDelete || key.Name == fyne.KeyBackspace:
		editor.Erase()
	case key.Name == fyne.KeyEscape:
		err = editor.Finish()
	default:
		used, err = editor.Type(key.Rune)
	}
	p.w.complain(err)
	return used
}

func (w *window) toggleEditing() {
	if editor := &w.session.Editor; editor.Active() {
		w.complain(editor.Finish())
	} else {
		w.Focus(nil)
		editor.Start()
	}
}

func (w *window) useResult() { w.complain(w.session.UseResult()) }

func (w *window) clearBoard() {
	shape := w.session.Puzzle().Board
	w.session.Editor.SetBoard(engine.NewBoard(shape.Rows, shape.Cols))
}

func (w *window) randomBoard(blobs bool) {
	rng, shape := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())), w.session.Puzzle().Board
	switch editor := &w.session.Editor; {
	case editor.HasTiles():
		editor.SetBoard(twenty48.Random(rng, shape.Rows))
	case blobs:
		editor.SetBoard(samegame.Blobs(rng, shape.Rows, shape.Cols))
	default:
		editor.SetBoard(samegame.Noise(rng, shape.Rows, shape.Cols))
	}
}
