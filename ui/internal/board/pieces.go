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

type spriteKey struct {
	style               *Style
	piece, pitch, floor int
	dim, list           bool
}

func (d *drawing) pieces(board engine.Board) {
	for i, piece := range board.Cells {
		cell := engine.Cell{Row: i / board.Cols, Col: i % board.Cols}
		if !d.Shows(cell) {
			continue
		}
		area := d.Rect(cell)
		key := spriteKey{style: d.Style, piece: piece, pitch: d.Pitch, floor: d.Floor, dim: d.Dim != nil && d.Dim(cell), list: d.List}
		d.Sprite(key, area, func() {
			d.Fill(area, d.Palette.Board)
			d.piece(area.Inset(d.gap), piece, key.dim)
		})
	}
}

func (d *drawing) radius(box image.Rectangle) int { return box.Dx() * d.Style.Roundness / 100 }

func (d *drawing) piece(box image.Rectangle, piece int, dim bool) {
	fill, label, ink := d.Palette.Hole, "", d.Palette.Text
	switch {
	case piece == engine.Unset:
		fill = paint.Mix(d.Palette.Hole, d.Palette.Board, 0.5)
	case piece != engine.Empty:
		fill, label = d.Style.Look(d.Palette, piece)
		if dim {
			fill = paint.Mix(fill, d.Palette.Hole, 0.62)
		}
		ink = paint.InkOn(fill)
	case d.List:
		label = "0"
	}
	d.Box(box, d.radius(box), fill)
	if box.Dx() < d.Floor {
		return
	}
	font := paint.Font{Style: paint.Bold, Size: max(box.Dx()*d.Style.TextSize/100, min(d.Px(15), box.Dx()*3/4), d.Floor)}
	if dim || piece == engine.Empty {
		font.Style = paint.Regular
	}
	room := box.Inset(box.Dx() / 20)
	if d.Shrink(label, font, room.Dx()).Size < d.Floor { // the margins go before the size does
		room, font.Style = box.Inset(-1), paint.Regular
	}
	d.Label(room, label, font, ink, paint.Middle)
}
