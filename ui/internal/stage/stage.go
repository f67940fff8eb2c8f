package stage

import (
	"image"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// Options say how a moment is drawn.
type Options struct {
	Printer *text.Printer
	// Large is for a projector: the text is larger, and a comparison states its outcome.
	Large bool
	// Phases gives the whole picture to the panels, in a game whose panels are boards.
	Phases bool
	// FromZero numbers the cells as the code does, for a screen on which the code shows.
	FromZero bool
	// Left is the share of the arriving animation that is still to come. Zero is at rest.
	Left float64
	// Pointed is the cell of a recorded board that the mouse is over, if any.
	Pointed *engine.Cell
}

// The smallest stage, in units, that the layout works on, and the size beyond which all grows.
const (
	minWidth, minHeight   = 440, 360
	fullWidth, fullHeight = 1000, 700
	// narrow is the width under which text needs more lines.
	narrow = 700
)

// Drawing is one call of [Draw]. Until two runs part, its moment has one side only.
type Drawing struct {
	*paint.Canvas
	Moment
	Options
	// Seen is the signs that the legend must name, and Lists is set if they were drawn on lists.
	Seen  board.Signs
	Lists bool

	signNames map[board.Sign]string // take the place of the usual ones
}

// Draw paints a moment into an area, and returns where the boards are. The layout depends only on
// the area, the shape of the run and whether two runs have parted, so nothing jumps between steps.
func Draw(c *paint.Canvas, area image.Rectangle, moment Moment, options Options) []board.Geometry {
	unit, floor := c.Unit, c.Floor
	defer func() { c.Unit, c.Floor = unit, floor }()
	width, height := float64(area.Dx()), float64(area.Dy())
	c.Unit = min(max(unit, min(width/fullWidth, height/fullHeight)), width/minWidth, height/minHeight)
	c.Floor = c.Px(12)
	if options.Large {
		c.Floor = c.Px(14)
	}

	d := &Drawing{Canvas: c, Moment: moment, Options: options}
	area = area.Inset(c.Px(6))
	picture := d.Look.Picture
	if d.Recorded != nil {
		picture = (*Drawing).recorded
	}
	if len(d.Sides) > 1 {
		d.FromZero = d.FromZero && d.Sides[engine.Correct].Phase != engine.PhaseDone // the outputs count as the judge does
		d.heading(&area)
	}
	legend := paint.CutBottom(&area, d.legendHeight(area))
	d.captions(paint.CutBottom(&area, d.captionHeight(area)))
	paint.CutBottom(&area, c.Px(4))
	boards := picture(d, area)
	d.legend(legend)
	return boards
}

// Narrow reports whether an area is too narrow for things to stand side by side in full.
func (d *Drawing) Narrow(area image.Rectangle) bool { return area.Dx() < d.Px(narrow) }

// Card is the ground of a panel. Only the one in hand is lit, and the others hang from a rule.
func (d *Drawing) Card(box image.Rectangle, lit bool) {
	if lit {
		d.Box(box, d.Px(8), d.Palette.Card)
		d.Frame(box, d.Px(8), d.Px(2.5), d.Palette.Accent)
	} else {
		d.Box(paint.CutTop(&box, d.Px(2)), d.Px(1), d.Palette.Border)
	}
}
