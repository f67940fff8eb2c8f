package board

import (
	"image"
	"math"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Motion is the way from the board before to the one in view. The zero Motion stands still.
type Motion struct {
	Before engine.Board
	Moves  []engine.Move
	// Left is the share of the animation that is still to come, from 1 to 0.
	Left float64
}

func (m Motion) running() bool { return m.Left > 0 && len(m.Before.Cells) > 0 }

// popShare is the last part of an animation, in which merged tiles swell.
const popShare = 0.3

func (d *drawing) animate() {
	if d.Motion.Left > popShare {
		travelled := (1 - d.Motion.Left) / (1 - popShare)
		d.travel(travelled * travelled * (3 - 2*travelled))
		return
	}
	d.pieces(d.Board)
	swell := int(math.Sin(d.Motion.Left/popShare*math.Pi) * float64(d.Pitch) / 12)
	for _, move := range d.Motion.Moves {
		if piece := d.Board.At(move.To); piece != d.Motion.Before.At(move.From) {
			d.piece(d.Rect(move.To).Inset(d.gap-swell), piece, false)
		}
	}
	d.marks()
}

// travel draws moving pieces part of the way, and lets those that leave the board shrink.
func (d *drawing) travel(share float64) {
	before := d.Motion.Before
	still := before
	still.Cells = slices.Clone(before.Cells)
	for _, move := range d.Motion.Moves {
		still.Cells[move.From.Row*still.Cols+move.From.Col] = engine.Empty
	}
	leaving := slices.DeleteFunc(still.Diff(d.Board), func(cell engine.Cell) bool { return d.Board.At(cell) != engine.Empty })
	for _, cell := range leaving {
		still.Cells[cell.Row*still.Cols+cell.Col] = engine.Empty
	}
	d.pieces(still)
	for _, cell := range leaving {
		fill, _ := d.Style.Look(d.Palette, before.At(cell))
		box := paint.Around(paint.Centre(d.Rect(cell)), int(float64(d.Pitch/2-d.gap)*(1-share)))
		d.Box(box, d.radius(box), fill)
	}
	for _, move := range d.Motion.Moves {
		from, to := d.square(move.From), d.square(move.To)
		way := image.Pt(int(float64(to.Min.X-from.Min.X)*share), int(float64(to.Min.Y-from.Min.Y)*share))
		d.piece(from.Add(way).Inset(d.gap), before.At(move.From), false)
	}
}
