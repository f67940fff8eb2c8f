package stage

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"regexp"
	"slices"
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
	// Large is for a projector: the text is larger, and a comparison states its outcome.
	Large bool
	// Phases gives the whole picture to the panels, in a game whose panels are boards.
	Phases bool
	// FromZero numbers the cells as the code does, for a screen on which the code shows.
	FromZero bool
	// Left is the share of the arriving animation that is still to come. Zero is at rest.
	Left float64
}

// The smallest stage, in units, that the layout works on, and the size beyond which all grows.
const (
	minWidth, minHeight   = 440, 360
	fullWidth, fullHeight = 1000, 700
	// narrow is the width under which text needs more lines.
	narrow = 760
	// mostTrails is how many pieces can show their way without hiding where two boards differ.
	mostTrails = 8
)

// Drawing is one call of [Draw]. Until two runs part, its moment has one side only.
type Drawing struct {
	*paint.Canvas
	Moment
	Options
	// Seen is the signs that the legend must name, and Lists is set if they were drawn on lists.
	Seen  board.Signs
	Lists bool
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
	if len(d.Sides) > 1 {
		d.heading(&area)
	}
	legend := paint.CutBottom(&area, d.legendHeight(area))
	d.captions(paint.CutBottom(&area, d.captionHeight(area)))
	paint.CutBottom(&area, c.Px(4))
	boards := d.Look.Picture(d, area)
	d.legend(legend)
	return boards
}

// Narrow reports whether an area is too narrow for things to stand side by side in full.
func (d *Drawing) Narrow(area image.Rectangle) bool { return area.Dx() < d.Px(narrow) }

// Small is the font of a note.
func (d *Drawing) Small(style paint.Style) paint.Font { return d.Font(style, 14) }

// Say words a message, with its cells numbered as the axes are.
func (d *Drawing) Say(message engine.Message) string {
	if d.FromZero && d.Look.Style().JudgeAxes {
		message = fromZero(message)
	}
	return d.Printer.Say(message)
}

var judgedCell = regexp.MustCompile(`^\((-?\d+),(-?\d+)\)$`)

// fromZero renumbers the cells and the column that a message names.
func fromZero(message engine.Message) engine.Message {
	message.Args = maps.Clone(message.Args)
	for name, value := range message.Args {
		if column, ok := value.(int); ok && name == "column" {
			message.Args[name] = column - 1
		} else if parts := judgedCell.FindStringSubmatch(fmt.Sprint(value)); parts != nil {
			row, _ := strconv.Atoi(parts[1])
			col, _ := strconv.Atoi(parts[2])
			message.Args[name] = fmt.Sprintf("(%d,%d)", row-1, col-1)
		}
	}
	return message
}

// heading stands over a comparison. Until the runs part it names both, and one picture is left.
func (d *Drawing) heading(area *image.Rectangle) {
	if d.Large && d.Outcome != "" {
		d.Label(paint.CutTop(area, d.Px(28)), d.outcome(), d.Font(paint.Bold, 20), d.Palette.Text, paint.Middle)
	}
	if d.Parted {
		return
	}
	bar := paint.CutTop(area, d.TitleHeight(*area))
	paint.CutTop(area, d.Px(4))
	d.Box(bar, d.Px(7), d.Palette.Control)
	words := d.Printer.T("stage.agree", "bugs", d.name(engine.Buggy))
	if d.Sides[engine.Buggy].Phase == engine.PhaseDone {
		words = d.Printer.T("stage.same-output")
	}
	d.Paragraph(bar.Inset(d.Px(1)), words, d.Font(paint.Bold, 16), d.Palette.Text, paint.Middle)
	shown := engine.Buggy // whose code is in view
	if d.Sides[shown].Held {
		shown = engine.Correct
	}
	d.Sides = d.Sides[shown : shown+1]
}

func (d *Drawing) outcome() string {
	if d.Outcome == "" {
		return ""
	}
	return d.Printer.T("outcome." + string(d.Outcome))
}

// Inks returns the strong and the soft colour of a side.
func (d *Drawing) Inks(side int) (strong, soft color.RGBA) {
	switch {
	case len(d.Sides) == 1:
		return d.Palette.Accent, d.Palette.AccentSoft
	case engine.Side(side) == engine.Correct:
		return d.Palette.Right, d.Palette.RightSoft
	default:
		return d.Palette.Wrong, d.Palette.WrongSoft
	}
}

// Sign tells the sides apart without their colours.
func Sign(side int) string { return []string{"✓", "×"}[side] }

func (d *Drawing) name(side engine.Side) string {
	var names []string
	for _, title := range d.Sides[side].Title {
		names = append(names, d.Printer.Say(title))
	}
	return strings.Join(names, " + ")
}

// TitleHeight is the room for the titles over an area.
func (d *Drawing) TitleHeight(area image.Rectangle) int {
	if d.Narrow(area) {
		return d.Px(42)
	}
	return d.Px(30)
}

// Title names one side of a comparison.
func (d *Drawing) Title(area image.Rectangle, side int) {
	strong, soft := d.Inks(side)
	d.Box(area, d.Px(7), soft)
	d.Paragraph(area.Inset(d.Px(1)), Sign(side)+"  "+d.name(engine.Side(side)), d.Font(paint.Bold, 17), strong, paint.Middle)
}

// Card is the ground of a panel.
func (d *Drawing) Card(box image.Rectangle, lit bool) {
	d.Box(box, d.Px(8), d.Palette.Card)
	if lit {
		d.Frame(box, d.Px(8), d.Px(2.5), d.Palette.Accent)
	} else {
		d.Frame(box, d.Px(8), d.Px(1), d.Palette.Border)
	}
}

// View is a step's board with its marks, and the trail of the phase in hand.
func (d *Drawing) View(step engine.Step) board.View {
	view := board.View{
		Style: d.Look.Style(), Board: step.Board, Marks: step.Marks, Path: step.Path, Trail: step.Trail,
		Axes: true, FromZero: d.FromZero, Wall: d.Direction, MaxCell: d.Px(130), Seen: &d.Seen,
	}
	view.Dim = dimmer(step.Board, step.Marks)
	return view
}

// SideView is the [Drawing.View] of a side's step, in motion if it has just arrived.
func (d *Drawing) SideView(side int) board.View {
	view := d.View(d.Sides[side].Step)
	view.Motion, view.Tries = d.Sides[side].Motion, d.Sides[side].Tries
	view.Motion.Left = d.Left
	if len(view.Trail) > mostTrails && len(Marked(view.Marks, engine.RoleDiffers)) > 0 {
		view.Trail = nil // the difference is the subject, and the panels show the moves
	}
	return view
}

// dimmer lets the pieces step back that a step is not about: where two boards differ or pieces
// have moved, all that is unmarked; in a search, what it has left behind.
func dimmer(b engine.Board, marks []engine.Mark) func(engine.Cell) bool {
	const passed, inHand = 1, 2
	states := make([]uint8, len(b.Cells))
	has := func(roles ...engine.Role) bool {
		return slices.ContainsFunc(marks, func(mark engine.Mark) bool { return slices.Contains(roles, mark.Role) })
	}
	disputed := has(engine.RoleDiffers, engine.RoleMistake)
	for _, mark := range marks {
		switch role := mark.Role; {
		case !b.Contains(mark.Cell), role == engine.RoleSize, role == engine.RoleOrder, role == engine.RoleMoved && disputed:
		case role == engine.RoleVisited:
			states[mark.Cell.Row*b.Cols+mark.Cell.Col] |= passed
		default:
			states[mark.Cell.Row*b.Cols+mark.Cell.Col] |= inHand
		}
	}
	all, searching := disputed || has(engine.RoleMoved), has(engine.RoleSize, engine.RoleBest)
	return func(cell engine.Cell) bool {
		state := states[cell.Row*b.Cols+cell.Col]
		return state < inHand && (all || searching && state == passed)
	}
}
