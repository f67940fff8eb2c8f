package tiles

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/stage"
)

// pipeline draws a line's way through the phases, a row for each, with a thread for each tile.
// Rows on which two runs agree are drawn once, and from the fork on each run has a lane.
type pipeline struct {
	*stage.Drawing
	sides [][]row
	fork  int // the first row on which the sides differ
	name  engine.Message
}

func newPipeline(d *stage.Drawing) pipeline {
	p := pipeline{Drawing: d}
	for _, side := range d.Sides {
		if d.LooksAhead() {
			side.Step = side.Sequel.Step
		}
		p.sides = append(p.sides, rowsOf(side.Step))
		if line := stage.Marked(side.Marks, engine.RoleGroup); len(line) > 0 {
			p.name = lineName(d.Direction, line[0])
		}
	}
	first, last := p.sides[0], p.sides[len(p.sides)-1]
	for p.fork < len(first) && first[p.fork].same(last[p.fork]) {
		first[p.fork].Marks = shared(first[p.fork].Marks, last[p.fork].Marks)
		p.fork++
	}
	return p
}

func (p pipeline) draw(area image.Rectangle) {
	whole, labelWidth := area, p.Px(168)
	if area.Dx() < p.Px(230+190*float64(len(p.sides))) {
		labelWidth = p.Px(26) // the phases go by their numbers
		if len(p.sides) == 1 {
			labelWidth = area.Dx() * 36 / 100
		}
	}
	labels := paint.CutLeft(&area, labelWidth)
	lanes := paint.Columns(area, len(p.sides), p.Px(10))
	if len(p.sides) > 1 {
		height := p.TitleHeight(whole)
		p.Titles(paint.CutTop(&area, height), p.fork == len(p.sides[0]))
		if corner := paint.CutTop(&labels, height); p.LooksAhead() {
			p.Note(corner, p.Printer.T("stage.leads-to"), p.Small(paint.Bold), p.Palette.Text, paint.Left)
		}
	}

	bands, pitches := p.measure(area, lanes[0].Dx())
	if p.fork < len(bands) {
		for side, lane := range lanes {
			_, soft := p.Inks(side)
			lane.Min.Y = bands[p.fork].Min.Y
			p.Box(lane, p.Px(10), soft)
		}
	}
	above := make([]board.Geometry, len(p.sides))
	for i, band := range bands {
		p.label(image.Rect(labels.Min.X, band.Min.Y, labels.Max.X, band.Max.Y), i)
		for side, lane := range lanes {
			if i < p.fork && side > 0 {
				above[side] = above[0]
				continue
			}
			if i >= p.fork {
				band.Min.X, band.Max.X = lane.Min.X, lane.Max.X
			}
			above[side] = p.row(band, pitches[i], side, i, above[side])
		}
	}
}

// measure gives each row a band of the area, and the size of its tiles. Where two runs part, the
// rows on which they agree make room for those on which they do not.
func (p pipeline) measure(area image.Rectangle, laneWidth int) (bands []image.Rectangle, pitches []int) {
	weight := func(i int) int {
		if p.LooksAhead() && i >= p.fork {
			return 14
		}
		return 10
	}
	rows, total := p.sides[0], 0
	for i := range rows {
		total += weight(i)
	}
	parting := 0 // the room for the threads that fan out
	if p.fork > 0 && p.fork < len(rows) && p.LooksAhead() {
		parting = area.Dy() / 10
	}
	height := min(area.Dy()-parting, total*p.Px(15))
	paint.CutTop(&area, (area.Dy()-parting-height)/2)
	widest := min((laneWidth-p.Px(40))/rows[0].Board.Cols, p.Px(104))
	for i := range rows {
		if i == p.fork {
			paint.CutTop(&area, parting)
		}
		bands = append(bands, paint.CutTop(&area, height*weight(i)/total))
		pitches = append(pitches, max(1, min(widest, bands[i].Dy()*64/100)))
	}
	return bands, pitches
}

// progress is that of the phase which made a row. The first row is there as soon as the second begins.
func (p pipeline) progress(i int) engine.Progress {
	progress := engine.Waiting
	for side, rows := range p.sides {
		own := rows[i].panel.Progress
		if rows[i].panel.Phase == "" {
			own = min(rows[i+1].panel.Progress, engine.Active) * engine.Finished
		}
		if own == engine.Active && !p.Sides[side].Held || progress == engine.Waiting {
			progress = own
		}
	}
	switch {
	case !p.LooksAhead():
		return progress
	case i == p.fork:
		return engine.Active
	default:
		return engine.Finished
	}
}

func (p pipeline) label(area image.Rectangle, i int) {
	var panels []engine.Panel
	for _, rows := range p.sides {
		panels = append(panels, rows[i].panel)
	}
	phase, notes := panels[0].Phase, p.Notes(panels...)
	paint.CutTop(&area, (area.Dy()-p.Px(24+18*float64(len(notes))))/2)
	title := paint.CutTop(&area, p.Px(24))
	switch phase {
	case "":
		p.Note(title.Add(image.Pt(0, p.Px(9))), p.Say(p.name), p.Font(paint.Bold, 17), p.Palette.Text, paint.Left)
	case engine.PhaseDone:
		p.Note(title.Add(image.Pt(0, p.Px(9))), p.Printer.T("stage.answer"), p.Font(paint.Bold, 17), p.Palette.Text, paint.Left)
	default:
		number := i
		if p.sides[0][0].panel.Phase == "" {
			number--
		}
		p.PanelTitle(title, number, phase, p.progress(i))
		p.WriteNotes(area, notes, paint.Left)
	}
}

// row draws a row of one side with the threads that lead to it, and returns where its tiles are.
func (p pipeline) row(band image.Rectangle, pitch, side, i int, above board.Geometry) board.Geometry {
	r := p.sides[side][i]
	view := board.View{Style: p.Look.Style(), Board: r.Board, Marks: r.Marks, List: r.Label != "" && r.Label != "a", MaxCell: pitch, Seen: &p.Seen}
	ink, thickness := p.Palette.Muted, float64(p.Px(2))
	if i >= p.fork {
		ink, _ = p.Inks(side)
		thickness = float64(p.Px(3.5))
		if p.LooksAhead() {
			view.Marks = slices.Concat(r.Marks, engine.MarkAll(engine.RoleDiffers, r.Board.Diff(p.sides[1-side][i].Board)...))
		}
	} else if p.progress(i) == engine.Active {
		ink, thickness = p.Palette.Accent, float64(p.Px(3.5))
	}
	if p.LooksAhead() && i < p.fork-1 {
		view.Dim = func(engine.Cell) bool { return true }
	}
	paint.CutLeft(&band, p.Px(18))
	geometry := board.Fit(p.Canvas, band, view)
	aside := 0
	if i == p.fork { // both sides' threads leave one row
		aside = (2*side - 1) * above.Pitch / 5
	}
	for col := range r.Board.Cols {
		var starts []image.Point
		for _, move := range r.panel.Moves {
			if from := above.Rect(move.From); move.To.Col == col {
				starts = append(starts, image.Pt(paint.Centre(from).X+aside, from.Max.Y))
			}
		}
		to := geometry.Rect(engine.Cell{Col: col})
		p.threads(starts, image.Pt(paint.Centre(to).X, to.Min.Y), thickness, ink)
	}
	board.Draw(p.Canvas, band, view)

	bounds, font := geometry.Bounds(), p.Font(paint.Mono, 20)
	p.Text(bounds.Min.X-p.Px(21), paint.Centre(bounds).Y, r.Label, font, p.Palette.Text)
	for _, mark := range r.marked(engine.RoleIndex) {
		p.index(image.Pt(bounds.Min.X+min(pitch*(2*mark.Cell.Col+1)/2, bounds.Dx()), bounds.Min.Y), mark.Label)
	}
	return geometry
}

// threads lead to one tile. Those of a merge meet in a knot halfway, so that they cross no other.
func (p pipeline) threads(starts []image.Point, end image.Point, thickness float64, ink color.RGBA) {
	if len(starts) > 1 {
		first, last := slices.MinFunc(starts, byX), slices.MaxFunc(starts, byX)
		knot := image.Pt((first.X+last.X+2*end.X)/4, (first.Y+end.Y)/2)
		for _, start := range starts {
			p.Thread(start, knot, thickness, ink)
		}
		p.Disc(knot, int(thickness)+p.Px(2), ink)
		starts = []image.Point{knot}
	}
	for _, start := range starts {
		p.Thread(start, end, thickness, ink)
	}
}

func byX(a, b image.Point) int { return a.X - b.X }

// index draws the loop's k, pointing down at its place in a list.
func (p pipeline) index(tip image.Point, k int) {
	words, font := "k="+strconv.Itoa(k), p.Small(paint.Bold)
	width := p.Width(words, font) + p.Px(10)
	tag := image.Rect(-width/2, -p.Px(19), width-width/2, -p.Px(1)).Add(tip)
	p.Box(tag, p.Px(5), p.Palette.Accent)
	for row := range p.Px(7) {
		p.Fill(image.Rect(tip.X-p.Px(7)+row, tag.Max.Y+row, tip.X+p.Px(7)-row, tag.Max.Y+row+1), p.Palette.Accent)
	}
	p.Label(tag, words, font, p.Palette.OnAccent, paint.Middle)
}
