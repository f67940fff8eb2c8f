package stage

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// A panel shows as much of a board as fits at the usual size of a cell, in units. For the whole
// board, or to show anything at all, it goes down to the least size.
const usualInPanel, leastInPanel = 25, 18

// Progress is how far the sides have come through a panel. It is lit if either works on it.
func (d *Drawing) Progress(index int) engine.Progress {
	progress := engine.Waiting
	for _, side := range d.Sides {
		if own := side.Panels[index].Progress; own == engine.Active && !side.Held || progress == engine.Waiting {
			progress = own
		}
	}
	return progress
}

// PanelTitle draws a panel's number, and its name if there is room.
func (d *Drawing) PanelTitle(area image.Rectangle, index int, phase string, progress engine.Progress) {
	p := d.Palette
	disc, digit, ink := p.Control, p.Text, p.Muted
	switch progress {
	case engine.Active:
		disc, digit, ink = p.Accent, p.OnAccent, p.Accent
	case engine.Finished:
		ink = p.Text
	}
	name := d.Printer.T("phase." + phase)
	badge := paint.CutLeft(&area, area.Dy())
	d.Disc(paint.Centre(badge), badge.Dx()/2, disc)
	d.Label(badge, strconv.Itoa(index+1), d.Small(paint.Bold), digit, paint.Middle)
	paint.CutLeft(&area, d.Px(5))
	d.Note(area, name, d.Font(paint.Bold, 16), ink, paint.Left)
}

// Notes words a panel's note: once if the sides agree on it, and else once for each with its sign.
func (d *Drawing) Notes(panels ...engine.Panel) []string {
	var notes []string
	for _, panel := range panels {
		notes = append(notes, d.Say(panel.Note))
	}
	if notes = slices.Compact(notes); len(notes) > 1 {
		for side, note := range notes {
			notes[side] = Sign(side) + " " + cmp.Or(note, "…")
		}
	}
	return notes
}

// WriteNotes writes what [Drawing.Notes] returned, a line for each.
func (d *Drawing) WriteNotes(area image.Rectangle, notes []string, align paint.Align) {
	for side, note := range notes {
		ink := d.Palette.Text
		if len(notes) > 1 {
			ink, _ = d.Inks(side)
		}
		d.Note(paint.CutTop(&area, d.Px(18)), note, d.Small(paint.Regular), ink, align)
	}
}

func (d *Drawing) panels(boxes []image.Rectangle) {
	const beside = 160 // units for a title whose note stands beside it, to leave the board more height
	for i, box := range boxes {
		var panels []engine.Panel
		for _, side := range d.Sides {
			panels = append(panels, side.Panels[i])
		}
		progress := d.Progress(i)
		d.Card(box, progress == engine.Active)
		box = box.Inset(d.Px(6))
		notes := d.Notes(panels...)
		title := paint.CutTop(&box, d.Px(21))
		d.PanelTitle(title, i, panels[0].Phase, progress)
		paint.CutTop(&box, d.Px(3))
		if progress == engine.Waiting && !d.Phases {
			d.about(box, panels[0].Phase)
			continue
		}
		if d.Phases && len(d.Sides) == 1 && !d.Narrow(boxes[0].Union(boxes[len(boxes)-1])) {
			paint.CutLeft(&title, d.Px(beside))
			d.WriteNotes(title, notes, paint.Left)
			d.panelBoards(box, panels)
			continue
		}
		foot := paint.CutBottom(&box, d.Px(18)*len(notes))
		if fitted := d.panelBoards(box, panels); !fitted {
			foot = foot.Sub(image.Pt(0, box.Dy()/2))
		}
		d.WriteNotes(foot, notes, paint.Middle)
	}
}

// about says what a phase that has not begun will do.
func (d *Drawing) about(area image.Rectangle, phase string) {
	words, font := d.Printer.T("phase."+phase+".about"), d.Font(paint.Regular, 15)
	if len(d.Wrap(words, font, area.Dx()))*font.Height() <= area.Dy() {
		d.Paragraph(area, words, font, d.Palette.Muted, paint.Middle)
	}
}

// panelBoards draws one picture where the sides agree, and else the same part of both. It reports
// whether there was room.
func (d *Drawing) panelBoards(area image.Rectangle, panels []engine.Panel) bool {
	first, last := panels[0].Pictures[0], panels[len(panels)-1].Pictures[0]
	var differing []engine.Cell
	switch {
	case panels[0].Progress == engine.Waiting:
		panels = panels[len(panels)-1:]
	case panels[len(panels)-1].Progress == engine.Waiting, first.Board.Equal(last.Board) && slices.Equal(first.Marks, last.Marks):
		panels = panels[:1]
	default:
		differing = first.Board.Diff(last.Board)
	}

	boxes, whole := paint.Columns(area, len(panels), d.Px(4)), board.Whole(first.Board)
	room := boxes[0].Size().Sub(image.Pt(1, 1).Mul(board.Gutter(d.Canvas) + 2))
	part := whole
	if !d.Phases {
		fitting, most := room.Div(d.Px(usualInPanel)), room.Div(d.Px(leastInPanel))
		if min(fitting.X, fitting.Y) < 3 || most.X >= whole.Dx() && most.Y >= whole.Dy() {
			fitting = most
		}
		if fitting.X < min(2, whole.Dx()) || fitting.Y < min(2, whole.Dy()) {
			return false
		}
		part = board.Choose(first.Board, fitting, changes(panels[len(panels)-1]), differing)
	}
	for side, panel := range panels {
		picture := panel.Pictures[0]
		if len(panels) > 1 {
			strong, soft := d.Inks(side)
			d.Box(boxes[side].Inset(-d.Px(1)), d.Px(5), soft)
			d.Text(boxes[side].Min.X+d.Px(3), boxes[side].Max.Y-d.Px(9), Sign(side), d.Small(paint.Bold), strong)
		}
		view := d.View(engine.Step{Board: picture.Board, Marks: picture.Marks, Trail: panel.Moves})
		view.Part, view.MaxCell, view.Wall = part, d.Px(110), 0
		board.Draw(d.Canvas, boxes[side], view)
	}
	return true
}

// changes lists the cells that a panel's phase has changed or holds in hand. Of a search that is
// the cluster that it counts, or else the best so far.
func changes(panel engine.Panel) (cells []engine.Cell) {
	for _, move := range panel.Moves {
		cells = append(cells, move.From)
		if panel.Pictures[0].Board.At(move.From) != engine.Empty {
			cells[len(cells)-1] = move.To
		}
	}
	for _, role := range []engine.Role{engine.RoleGroup, engine.RoleBest, engine.RoleRemoved, engine.RoleMoved} {
		if len(cells) == 0 {
			cells = Marked(panel.Pictures[0].Marks, role)
		}
	}
	return cells
}
