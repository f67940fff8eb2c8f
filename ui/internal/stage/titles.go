package stage

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// What stands over a comparison, and how its sides are told apart.

// heading stands over a comparison. Until the runs part it names both, and one picture is left.
func (d *Drawing) heading(area *image.Rectangle) {
	if d.Large && d.Outcome != "" {
		d.Label(paint.CutTop(area, d.Px(28)), d.outcome(), d.Font(paint.Bold, 20), d.Palette.Text, paint.Middle)
	}
	if d.Parted {
		return
	}
	d.Titles(paint.CutTop(area, d.TitleHeight(*area)), true)
	paint.CutTop(area, d.Px(4))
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

// Titles names the sides of a comparison, each over its half. Over one picture that stands for
// both, it says so instead.
func (d *Drawing) Titles(area image.Rectangle, alike bool) {
	if !alike {
		for side, box := range d.columns(area) {
			strong, soft := d.Inks(side)
			d.Box(box, d.Px(7), soft)
			d.Paragraph(box.Inset(d.Px(1)), Sign(side)+"  "+d.name(engine.Side(side)), d.Font(paint.Bold, 17), strong, paint.Middle)
		}
		return
	}
	key := "stage.agree"
	if correct, buggy := d.Sides[engine.Correct], d.Sides[engine.Buggy]; buggy.Phase == engine.PhaseDone && correct.Output == buggy.Output {
		key = "stage.same-output"
	} else if d.Parted {
		key = "stage.alike"
	}
	d.Box(area, d.Px(7), d.Palette.Control)
	d.Paragraph(area.Inset(d.Px(1)), d.Printer.T(key, "bugs", d.name(engine.Buggy)), d.Font(paint.Bold, 16), d.Palette.Text, paint.Middle)
}

// Alike reports whether both sides would draw the same board, with the same figures and output.
func (d *Drawing) Alike() bool {
	first, last := d.Sides[0], d.Sides[len(d.Sides)-1]
	return !d.Parting && first.Board.Equal(last.Board) && slices.Equal(first.Marks, last.Marks) &&
		slices.Equal(first.Stats, last.Stats) && first.Output == last.Output && first.Crash == last.Crash
}
