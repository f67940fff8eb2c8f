package board

import (
	"image"
	"image/color"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// Style is how one game's cells look.
type Style struct {
	Look      func(p *paint.Palette, piece int) (fill color.RGBA, label string)
	Roundness int  // a corner's radius, in hundredths of a piece
	TextSize  int  // in hundredths of a piece
	JudgeAxes bool // from 1 at the bottom left, not from 0 at the top left
	// Vanishing is the phase in which pieces leave the board without moving, if there is one.
	Vanishing string
}

// smallestLabelled is the smallest piece, in pixels, whose label can be read.
const smallestLabelled = 11

type spriteKey struct {
	style        *Style
	piece, pitch int
	faded, zeros bool
}

func (d *drawing) pieces(board engine.Board) {
	for i, piece := range board.Cells {
		cell := engine.Cell{Row: i / board.Cols, Col: i % board.Cols}
		area := d.Rect(cell)
		key := spriteKey{style: d.Style, piece: piece, pitch: d.Pitch, faded: d.faded(cell), zeros: d.isList()}
		d.Sprite(key, area, func() {
			d.Fill(area, d.Palette.Board)
			d.piece(area.Inset(d.gap), piece, key.faded)
		})
	}
}

// isList tells a list of numbers, whose zeros are items, from a board, whose zeros are holes.
func (d *drawing) isList() bool { return d.Board.Rows == 1 && !d.Style.JudgeAxes }

// faded pieces step back, so that those in hand stand out.
func (d *drawing) faded(cell engine.Cell) bool {
	if d.has(cell, engine.RoleGroup) || d.has(cell, engine.RoleBest) {
		return false
	}
	return d.has(cell, engine.RoleVisited)
}

func (d *drawing) radius(box image.Rectangle) int { return box.Dx() * d.Style.Roundness / 100 }

func (d *drawing) piece(box image.Rectangle, piece int, faded bool) {
	fill, label, ink := d.Palette.Hole, "", d.Palette.Text
	switch {
	case piece == engine.Unset:
		fill = paint.Mix(d.Palette.Hole, d.Palette.Board, 0.5)
	case piece != engine.Empty:
		fill, label = d.Style.Look(d.Palette, piece)
		if faded {
			fill = paint.Mix(fill, d.Palette.Hole, 0.62)
		}
		ink = paint.InkOn(fill)
	case d.isList():
		label = "0"
	}
	d.Box(box, d.radius(box), fill)
	if box.Dx() < smallestLabelled {
		return
	}
	font := paint.Font{Style: paint.Bold, Size: max(box.Dx()*d.Style.TextSize/100, min(d.Px(15), box.Dx()*3/4))}
	if faded || piece == engine.Empty {
		font.Style = paint.Regular
	}
	d.Label(box.Inset(box.Dx()/12), label, font, ink, paint.Middle)
	if faded {
		d.Disc(image.Pt(box.Max.X-box.Dx()/5, box.Min.Y+box.Dx()/5), max(1, box.Dx()/12), ink)
	}
}
