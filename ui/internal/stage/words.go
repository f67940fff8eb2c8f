package stage

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"maps"
	"regexp"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// The words on the stage: the caption, the legend, and notes.

func (d *Drawing) captionHeight(area image.Rectangle) int {
	units := 58.0
	if d.Large {
		units += 24
	}
	if len(d.Sides) > 1 || d.Recorded != nil {
		units += 14
	}
	// The narrower the stage, the more lines a sentence takes.
	lacking := min(max((fullWidth-150-float64(area.Dx())/d.Unit)/350, 0), 1)
	units += lacking * 14 * float64(len(d.Sides)*len(d.Sides))
	return d.Px(units)
}

// captions writes a sentence for each side, or one for both if it is the same.
func (d *Drawing) captions(area image.Rectangle) {
	if d.Recorded != nil && d.verdict(area) {
		return
	}
	size := 21.0
	if d.Large {
		size = 29
	}
	var sentences []string
	for _, side := range d.Sides {
		sentence := d.Say(side.Caption)
		if side.Held && !d.Parting {
			sentence = d.Printer.T("stage.held", "last", sentence)
		}
		sentences = append(sentences, sentence)
	}
	if !d.Parting {
		sentences = slices.Compact(sentences)
	}
	for i, box := range paint.Columns(area, len(sentences), d.Px(10)) {
		font, ink := d.Font(paint.Regular, size*(1-0.16*float64(len(sentences)-1))), d.Palette.Text
		strong, soft := d.Inks(i)
		switch side := d.Sides[i]; {
		case d.Parting:
			d.Box(box, d.Px(8), soft)
			d.Frame(box, d.Px(8), d.Px(2), strong)
			sentences[i] = d.Printer.T([]string{"stage.did-right", "stage.did-wrong"}[i], "what", sentences[i])
		case side.Crash != "":
			ink, font.Style = d.Palette.Wrong, paint.Bold
		case side.Held:
			ink = d.Palette.Muted
		case len(sentences) > 1:
			ink = strong
		}
		box.Min.X, box.Max.X = box.Min.X+d.Px(6), box.Max.X-d.Px(6)
		d.Paragraph(box.Inset(d.Px(2)), sentences[i], font, ink, paint.Middle)
	}
}

const legendRow = 25

func (d *Drawing) legendHeight(area image.Rectangle) int {
	if d.Narrow(area) && d.Recorded == nil {
		return d.Px(2*legendRow + 2)
	}
	return d.Px(legendRow + 2)
}

// legend names the marks that were drawn, in as many rows as it has. Where they do not all fit,
// the last ones, which matter least, are left out.
func (d *Drawing) legend(area image.Rectangle) {
	type entry struct {
		board.Sign
		name  string
		width int
	}
	font, size, gap := paint.Font{Size: max(d.Floor, d.Px(13))}, d.Px(19), d.Px(12)
	rows, used := [][]entry{nil}, []int{0}
	for sign, name := range d.Seen.All {
		name = cmp.Or(d.signNames[sign], d.Printer.T("mark."+name))
		next := entry{sign, name, size + d.Px(6) + d.Width(name, font) + gap}
		if used[len(used)-1]+next.width > area.Dx()+gap {
			rows, used = append(rows, nil), append(used, 0)
		}
		rows[len(rows)-1], used[len(used)-1] = append(rows[len(rows)-1], next), used[len(used)-1]+next.width
	}
	paint.CutTop(&area, d.Px(3))
	for i, entries := range rows[:min(len(rows), (area.Dy()+d.Px(4))/d.Px(legendRow))] {
		row := paint.CutTop(&area, d.Px(legendRow))
		paint.CutLeft(&row, (row.Dx()-used[i]+gap)/2)
		for _, e := range entries {
			box := paint.CutLeft(&row, e.width)
			y := paint.Centre(box).Y
			board.Sample(d.Canvas, image.Rect(0, 0, size, size).Add(image.Pt(box.Min.X, y-size/2)), d.Look.Style(), e.Sign, d.Lists)
			d.Text(box.Min.X+size+d.Px(6), y, e.name, font, d.Palette.Muted)
		}
	}
}

// Small is the font of a note.
func (d *Drawing) Small(style paint.Style) paint.Font { return d.Font(style, 14) }

// Say words a message, with its cells numbered as the axes are.
func (d *Drawing) Say(message engine.Message) string {
	if d.FromZero && d.Look.Style().JudgeAxes && d.Recorded == nil {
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

// Note writes a line that the picture can do without: smaller if need be, but never too small to read.
func (d *Drawing) Note(area image.Rectangle, words string, font paint.Font, ink color.RGBA, align paint.Align) {
	if font = d.Shrink(words, font, area.Dx()); font.Size >= d.Floor && d.Width(words, font) <= area.Dx() {
		d.Label(area, words, font, ink, align)
	}
}
