package stage

import (
	"image"
	"image/color"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// Options say how a moment is drawn.
type Options struct {
	Printer *text.Printer
	// Large is for a projector: the caption gets more room, and a comparison states its outcome.
	Large bool
	// Left is the share of the arriving animation that is still to come. Zero is at rest.
	Left float64
}

// The smallest stage, in units, that the layout works on, and the size beyond which all grows.
const (
	minWidth, minHeight   = 500, 360
	fullWidth, fullHeight = 1000, 700
)

type drawing struct {
	*paint.Canvas
	Moment
	Options
}

// Draw paints a moment into an area, and returns where each side's board is. The layout depends
// only on the area and the shape of the run, so nothing jumps between steps.
func Draw(c *paint.Canvas, area image.Rectangle, moment Moment, options Options) []board.Geometry {
	unit := c.Unit
	defer func() { c.Unit = unit }()
	width, height := float64(area.Dx()), float64(area.Dy())
	c.Unit = min(max(unit, min(width/fullWidth, height/fullHeight)), width/minWidth, height/minHeight)

	d := drawing{Canvas: c, Moment: moment, Options: options}
	area = area.Inset(c.Px(8))
	captionHeight := c.Px(66)
	switch {
	case len(d.Sides) > 1 && d.Large:
		captionHeight = c.Px(100)
	case len(d.Sides) > 1 || d.Large:
		captionHeight = c.Px(80)
	}
	if len(d.Sides[0].Panels) > 0 {
		d.footer(paint.CutBottom(&area, d.panelsHeight(area, captionHeight)))
		paint.CutBottom(&area, c.Px(6))
	}
	if d.Large && len(d.Sides) > 1 {
		d.Label(paint.CutTop(&area, c.Px(28)), d.outcome(), d.Font(paint.Bold, 20), d.Palette.Text, paint.Middle)
		paint.CutTop(&area, c.Px(4))
	}
	var boards []board.Geometry
	for i, column := range paint.Columns(area, len(d.Sides), c.Px(10)) {
		d.caption(paint.CutBottom(&column, captionHeight), i)
		paint.CutBottom(&column, c.Px(3))
		boards = append(boards, d.side(column, i))
	}
	return boards
}

// panelsHeight gives the panels their least, and any height that wide boards cannot use.
func (d drawing) panelsHeight(area image.Rectangle, captionHeight int) int {
	least := min(d.Px(132), area.Dy()/4)
	if len(d.Sides) > 1 && !d.Large {
		least = min(d.Px(176), area.Dy()*27/100)
	}
	shape := d.Sides[0].Board
	boardHeight := (area.Dx()/len(d.Sides)-d.Px(44))*shape.Rows/shape.Cols + d.Px(44+70)
	return max(least, min(area.Dy()-captionHeight-boardHeight, area.Dy()*32/100))
}

func (d drawing) footer(area image.Rectangle) {
	if len(d.Sides) > 1 && d.Sides[engine.Correct].Phase == engine.PhaseDone {
		d.outputs(area)
	} else {
		d.panels(area)
	}
}

// outcome is empty while it is being kept from a learner.
func (d drawing) outcome() string {
	if d.Outcome == "" {
		return ""
	}
	return d.Printer.T("outcome." + string(d.Outcome))
}

// sideInks returns the strong and the soft colour of a side.
func (d drawing) sideInks(side int) (strong, soft color.RGBA) {
	switch {
	case len(d.Sides) == 1:
		return d.Palette.Accent, d.Palette.AccentSoft
	case engine.Side(side) == engine.Correct:
		return d.Palette.Right, d.Palette.RightSoft
	default:
		return d.Palette.Wrong, d.Palette.WrongSoft
	}
}

// sideSign tells the sides apart without their colours.
func sideSign(side int) string { return []string{"✓", "×"}[side] }

func (d drawing) side(area image.Rectangle, index int) board.Geometry {
	side := d.Sides[index]
	if len(side.Title) > 0 {
		d.title(paint.CutTop(&area, d.Px(30)), index)
	}
	view := board.View{
		Style: d.Style, Board: side.Board, Marks: side.Marks, Path: side.Path,
		Axes: true, Wall: d.Direction, MaxCell: d.Px(150), Motion: side.Motion,
	}
	view.Motion.Left = d.Left
	if len(side.Stats) > 0 {
		view.MaxCell = d.Px(104) // a search also looks at the cells around the board
	}
	switch lists := listsInHand(side); {
	case len(lists) > 0 && len(d.Sides) > 1:
		d.lists(paint.Columns(paint.CutBottom(&area, d.Px(46)), len(lists), d.Px(14)), lists)
	case len(lists) > 0:
		beside := area
		area = paint.CutLeft(&beside, area.Dx()*56/100)
		height := min(beside.Dy(), len(lists)*d.Px(100))
		paint.CutTop(&beside, (beside.Dy()-height)/2)
		d.lists(paint.Rows(paint.CutTop(&beside, height).Inset(d.Px(8)), len(lists), d.Px(24)), lists)
	case len(side.Stats) == 0:
	case len(d.Sides) > 1:
		d.statsRow(paint.CutTop(&area, d.Px(38)), side.Stats, d.Sides[1-index].Stats)
	default:
		statsWidth := d.Px(130)
		area.Max.X -= statsWidth
		bounds := board.Fit(d.Canvas, area, view).Bounds()
		left := bounds.Max.X + d.Px(28)
		d.statsColumn(image.Rect(left, area.Min.Y, left+statsWidth-d.Px(8), area.Max.Y), side.Stats)
	}
	return board.Draw(d.Canvas, area, view)
}

func (d drawing) title(area image.Rectangle, index int) {
	var names []string
	for _, title := range d.Sides[index].Title {
		names = append(names, d.Printer.Say(title))
	}
	label := strings.Join(names, " + ")
	if len(d.Sides) > 1 {
		label = sideSign(index) + "  " + label
	}
	strong, soft := d.sideInks(index)
	d.Box(area, d.Px(7), soft)
	d.Label(area.Inset(d.Px(6)), label, d.Font(paint.Bold, 17), strong, paint.Middle)
}

func (d drawing) statsRow(area image.Rectangle, stats, others []engine.Stat) {
	paint.CutTop(&area, d.Px(3))
	for i, box := range paint.Columns(area, len(stats), d.Px(4)) {
		d.Label(paint.CutTop(&box, d.Px(15)), d.Printer.T("stat."+stats[i].ID), d.Font(paint.Regular, 12), d.Palette.Muted, paint.Middle)
		value, ink := strconv.Itoa(stats[i].Value), d.Palette.Text
		if d.Parted && stats[i] != others[i] {
			value, ink = "≠ "+value, d.Palette.Wrong
		}
		d.Label(box, value, d.Font(paint.Bold, 20), ink, paint.Middle)
	}
}

func (d drawing) statsColumn(area image.Rectangle, stats []engine.Stat) {
	height := min(d.Px(76), area.Dy()/len(stats))
	paint.CutTop(&area, (area.Dy()-height*len(stats))/2)
	for _, stat := range stats {
		box := paint.CutTop(&area, height).Inset(d.Px(3))
		d.card(box, false)
		box = box.Inset(d.Px(5))
		label := paint.CutTop(&box, box.Dy()*2/5)
		d.Label(label, d.Printer.T("stat."+stat.ID), d.Font(paint.Regular, 14), d.Palette.Muted, paint.Middle)
		d.Label(box, strconv.Itoa(stat.Value), paint.Font{Style: paint.Bold, Size: box.Dy() * 5 / 6}, d.Palette.Text, paint.Middle)
	}
}

func (d drawing) card(box image.Rectangle, lit bool) {
	d.Box(box, d.Px(8), d.Palette.Card)
	if lit {
		d.Frame(box, d.Px(8), d.Px(2.5), d.Palette.Accent)
	} else {
		d.Frame(box, d.Px(8), d.Px(1), d.Palette.Border)
	}
}

func (d drawing) caption(area image.Rectangle, index int) {
	side, size := d.Sides[index], 22.0
	if d.Large {
		size = 30
	}
	if len(d.Sides) > 1 {
		size *= 0.84
	}
	sentence, font, ink := d.Printer.Say(side.Caption), d.Font(paint.Regular, size), d.Palette.Text
	strong, soft := d.sideInks(index)
	switch {
	case d.Parting:
		d.Box(area, d.Px(8), soft)
		d.Frame(area, d.Px(8), d.Px(2), strong)
		sentence, font.Style = d.Printer.T([]string{"stage.did-right", "stage.did-wrong"}[index], "what", sentence), paint.Bold
	case side.Crash != "":
		ink, font.Style = d.Palette.Wrong, paint.Bold
	case side.Held:
		sentence, ink = d.Printer.T("stage.held", "last", sentence), d.Palette.Muted
	}
	area.Min.X, area.Max.X = area.Min.X+d.Px(8), area.Max.X-d.Px(8)
	d.Paragraph(area.Inset(d.Px(2)), sentence, font, ink, paint.Middle)
}
