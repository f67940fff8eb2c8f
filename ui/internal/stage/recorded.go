package stage

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
)

// Recorded is what a step of a student's own program adds to a [Moment].
type Recorded struct {
	judge.RecordingView
	// Given is the board of the input's game that the program is at, one of so many Games.
	Given engine.Board
	Games int
	// HasBoard says that the board was found among the variables, at some time of the run.
	HasBoard bool
	// Wrong is set at the first wrong moment, and Summary at the last step of a run that finished.
	Wrong   *judge.WrongMoment
	Summary engine.Message
	// Passes says that the run's answer is right.
	Passes bool
	// Line is the text of the line that has just run.
	Line string
	// Overlay is the array that is laid over the board, while it is in view.
	Overlay judge.Overlay
}

// AnyFlags, as the name of an overlay, asks for the first array in view that only tells yes from no.
// It gives way to the marks of the first wrong moment.
const AnyFlags = "*"

// RecordedAt returns what a step of a recording looks like, with an array laid over its board.
func RecordedAt(look Look, recording *judge.Recording, step int, overlay string) Moment {
	trace, view := recording.Trace(), recording.View(step)
	puzzle := recording.Puzzles[min(view.Puzzle, len(recording.Puzzles)-1)]
	r := &Recorded{RecordingView: view, Given: puzzle.Board, Games: len(recording.Puzzles), HasBoard: recording.BoardVariable != ""}
	side := Side{Step: trace.Step(step)}
	if number, _ := strconv.Atoi(side.Anchor); number >= 1 && number <= len(recording.Listing) {
		r.Line = recording.Listing[number-1].Text
	}
	if side.Phase == engine.PhaseCrash {
		side.Crash = trace.Result().Crash
	} else if step == trace.Len()-1 {
		r.Summary, r.Passes = recording.Summary, recording.Right
	}
	if wrong := recording.FirstWrong; wrong != nil && wrong.Step == step {
		r.Wrong = wrong
		side.Marks = slices.DeleteFunc(side.Marks, func(mark engine.Mark) bool { // or a ring would cover the outline
			return mark.Role != engine.RoleDiffers && slices.Contains(wrong.Cells, mark.Cell)
		})
		if len(wrong.Right.Cells) > 0 {
			r.Right = wrong.Right
		}
	}
	chosen := func(o judge.Overlay) bool {
		return o.Variable == overlay || overlay == AnyFlags && o.Flags && r.Wrong == nil
	}
	if i := slices.IndexFunc(view.Overlays, chosen); i >= 0 {
		r.Overlay = view.Overlays[i]
	}
	return Moment{Look: look, Direction: puzzle.Direction, Sides: []Side{side}, Recorded: r}
}

// Lengths, in units.
const (
	partTitle = 26
	// leastTwin is the smallest cell at which the two boards are drawn at one size.
	leastTwin = 25
)

// recorded draws the student's board, the correct one and the output, and returns where the first is.
func (d *Drawing) recorded(area image.Rectangle) []board.Geometry {
	if !d.FromZero {
		d.sourceLine(paint.CutBottom(&area, d.Px(30)))
	}
	parts := d.layOutRecorded(area)
	d.printed(parts.output)
	d.Paragraph(parts.note, d.boardNote(), d.noteFont(), d.Palette.Muted, paint.Middle)
	if !d.Recorded.HasBoard {
		d.partTitle(&parts.theirs, d.Printer.T("watch.given"), d.Palette.Text, d.Palette.Control)
		board.Draw(d.Canvas, parts.theirs, d.plainView(d.Recorded.Given))
		return nil
	}
	d.rightBoard(parts.right)
	return []board.Geometry{d.theirBoard(parts.theirs)}
}

// sourceLine stands in for the code where that is out of view, as in an exported picture.
func (d *Drawing) sourceLine(box image.Rectangle) {
	paint.CutTop(&box, d.Px(3))
	d.Box(box, d.Px(6), d.Palette.AccentSoft)
	number, font := paint.CutLeft(&box, d.Px(48)), d.Font(paint.Mono, 16)
	d.Box(number, d.Px(6), d.Palette.Accent)
	d.Label(number, d.Sides[0].Anchor, font, d.Palette.OnAccent, paint.Middle)
	box.Min.X, box.Max.X = box.Min.X+d.Px(10), box.Max.X-d.Px(6)
	line := strings.TrimSpace(paint.Printable(d.Recorded.Line))
	d.Label(box, paint.Shorten(line, box.Dx()*10/(d.Floor*7)), font, d.Palette.Text, paint.Left)
}

// recordedParts is where the parts of the picture stand.
type recordedParts struct{ theirs, note, right, output image.Rectangle }

// layOutRecorded depends on the shape of the board alone, so that nothing jumps between steps.
func (d *Drawing) layOutRecorded(area image.Rectangle) (parts recordedParts) {
	gap, shape := d.Px(10), d.Recorded.Given
	pitch := func(box image.Rectangle) int {
		paint.CutTop(&box, d.Px(partTitle))
		return board.Fit(d.Canvas, box, d.plainView(shape)).Pitch
	}
	cutNote := func(box *image.Rectangle) image.Rectangle {
		lines := 1
		if d.Narrow(*box) || !d.Recorded.HasBoard {
			lines = 2
		}
		return paint.CutBottom(box, lines*d.noteFont().Height()+d.Px(3))
	}
	lower := area
	upper := paint.CutTop(&lower, area.Dy()*66/100)
	note := cutNote(&upper)
	if !d.Recorded.HasBoard {
		return recordedParts{theirs: upper, note: note, output: lower}
	}
	if twin := pitch(paint.Columns(area, 2, gap)[0]); twin >= d.Px(leastTwin) {
		lower = area
		upper = paint.CutTop(&lower, area.Dy()*76/100)
		note = cutNote(&upper)
		spare := max(0, upper.Dy()-twin*shape.Rows-d.Px(partTitle+6)-2*board.Gutter(d.Canvas))
		upper.Max.Y, lower.Min.Y = upper.Max.Y-spare, lower.Min.Y-spare
		twins := paint.Columns(upper, 2, gap)
		return recordedParts{twins[0], note.Sub(image.Pt(0, spare)), twins[1], lower}
	}
	beside := area
	left := paint.CutLeft(&beside, area.Dx()*60/100)
	if under := cutNote(&left); pitch(left) > pitch(upper) {
		paint.CutLeft(&beside, gap)
		rows := paint.Rows(beside, 2, gap)
		return recordedParts{left, under, rows[0], rows[1]}
	}
	halves := paint.Columns(lower, 2, gap)
	return recordedParts{upper, note, halves[0], halves[1]}
}

func (d *Drawing) noteFont() paint.Font { return paint.Font{Size: max(d.Floor, d.Px(13))} }

func (d *Drawing) plainView(b engine.Board) board.View {
	view := board.View{Style: d.Look.Style(), Board: b, Axes: true, Stressed: true, Wall: d.Direction, MaxCell: d.Px(130), Seen: &d.Seen}
	if view.Style.JudgeAxes {
		view.Part = board.Whole(b) // which spares the two gutters that have no numbers
	}
	return view
}

func (d *Drawing) partTitle(area *image.Rectangle, words string, ink, ground color.RGBA) {
	box := paint.CutTop(area, d.Px(partTitle))
	d.Box(box, d.Px(7), ground)
	d.Label(box.Inset(d.Px(4)), words, d.Font(paint.Bold, 16), ink, paint.Middle)
	paint.CutTop(area, d.Px(3))
}

// boardNote says how the program holds the board, or what it calls the cell under the mouse.
func (d *Drawing) boardNote() string {
	r, shown := d.Recorded, d.Sides[0].Board
	switch cell := d.Pointed; {
	case !r.HasBoard:
		return d.Printer.T("watch.no-board")
	case len(shown.Cells) == 0:
		return d.Printer.T("watch.unread")
	case cell != nil && shown.Contains(*cell) && len(r.Names) == len(shown.Cells) && r.Names[cell.Row*shown.Cols+cell.Col] != "":
		return d.Printer.T("watch.pointed", "name", r.Names[cell.Row*shown.Cols+cell.Col])
	default:
		return d.Printer.Say(r.Held)
	}
}

func (d *Drawing) theirBoard(area image.Rectangle) board.Geometry {
	r, step := d.Recorded, d.Sides[0].Step
	title := d.Printer.T("watch.yours")
	if r.Variable != "" {
		title = d.Printer.T("watch.yours.in", "name", r.Variable)
	}
	if r.Games > 1 {
		title += "  ·  " + d.Printer.T("board.case", "number", r.Puzzle+1, "total", r.Games)
	}
	d.partTitle(&area, title, d.Palette.Accent, d.Palette.AccentSoft)
	view := d.plainView(unset(r.Given))
	if len(step.Board.Cells) > 0 {
		view = d.plainView(step.Board)
		view.Marks, view.Dim = slices.Concat(step.Marks, d.overlayMarks()), dimmer(step.Board, engine.MarkAll(engine.RoleDiffers, r.disputed()...))
		view.RowLabels, view.ColumnLabels = r.RowLabels, r.ColumnLabels
	}
	return board.Draw(d.Canvas, area, view)
}

func (r *Recorded) disputed() []engine.Cell {
	if r.Wrong == nil {
		return nil
	}
	return r.Wrong.Cells
}

func unset(shape engine.Board) engine.Board {
	shape.Cells = slices.Repeat([]int{engine.Unset}, len(shape.Cells))
	return shape
}

// overlayMarks tags a cell with its number, or dots it, and has the legend name the array.
func (d *Drawing) overlayMarks() (marks []engine.Mark) {
	overlay, cols := d.Recorded.Overlay, d.Sides[0].Board.Cols
	for i, value := range overlay.Cells {
		mark := engine.Mark{Cell: engine.Cell{Row: i / cols, Col: i % cols}, Role: engine.RoleVisited}
		if number, err := strconv.Atoi(value); err == nil && !overlay.Flags {
			mark.Role, mark.Label = engine.RoleOrder, number
		}
		if value != "" {
			marks = append(marks, mark)
		}
	}
	d.signNames = map[board.Sign]string{
		board.Sign(engine.RoleVisited): d.Printer.T("watch.overlay.set", "name", overlay.Variable),
		board.Sign(engine.RoleOrder):   overlay.Variable,
	}
	return marks
}

func (d *Drawing) rightBoard(area image.Rectangle) {
	r, title := d.Recorded, "watch.right.next"
	if r.Wrong != nil || r.Summary.Key != "" {
		title = "watch.right.now"
	}
	d.partTitle(&area, Sign(int(engine.Correct))+"  "+d.Printer.T(title), d.Palette.Right, d.Palette.RightSoft)
	view := d.plainView(r.Right)
	if len(r.Right.Cells) == 0 {
		view = d.plainView(unset(r.Given))
	}
	view.Marks, view.RowLabels, view.ColumnLabels = engine.MarkAll(engine.RoleDiffers, r.disputed()...), r.RowLabels, r.ColumnLabels
	view.Dim = dimmer(view.Board, view.Marks)
	if theirs := d.Sides[0].Board; r.Wrong == nil && r.Summary.Key == "" { // only what has yet to change stands out
		view.Dim = func(cell engine.Cell) bool {
			return !theirs.Contains(cell) || theirs.At(cell) == engine.Unset || theirs.At(cell) == view.Board.At(cell)
		}
	}
	view.Axes = board.Fit(d.Canvas, area, view).Pitch >= d.Px(leastTwin-5)
	board.Draw(d.Canvas, area, view)
}

// printed shows the last lines of the output so far.
func (d *Drawing) printed(area image.Rectangle) {
	const mostBytes = 2000
	output, title := d.Sides[0].Output, "side.printed"
	if output == "" {
		title = "side.nothing-printed"
	}
	d.partTitle(&area, d.Printer.T(title), d.Palette.Muted, d.Palette.Control)
	area = area.Inset(d.Px(3))
	font := d.Font(paint.Mono, min(max(float64(area.Dy())/d.Unit/6, 13), 18))
	if area.Dx() < d.Px(400) {
		font = d.Font(paint.Regular, 13)
	}
	var lines []string
	room, printed := area.Dy()/font.Height(), LastPrinted(output, mostBytes)
	for _, line := range printed[max(0, len(printed)-room):] {
		lines = append(lines, d.Wrap(line, font, area.Dx())...)
	}
	for _, line := range lines[max(0, len(lines)-room):] {
		d.Label(paint.CutTop(&area, font.Height()), line, font, d.Palette.Text, paint.Left)
	}
}

// LastPrinted returns the lines in the last bytes of a student's output, fit to draw.
func LastPrinted(output string, bytes int) (lines []string) {
	if len(output) > bytes {
		output = "…" + strings.ToValidUTF8(output[len(output)-bytes:], "")
	}
	for line := range strings.Lines(output) {
		lines = append(lines, paint.Printable(strings.TrimRight(line, "\r\n")))
	}
	return lines
}

// verdict says under a step's caption why the run is wrong from here on, or how it has ended.
func (d *Drawing) verdict(box image.Rectangle) (drawn bool) {
	r := d.Recorded
	words, ink, ground := r.Summary, d.Palette.Wrong, d.Palette.WrongSoft
	if r.Wrong != nil {
		words = r.Wrong.Why
	} else if r.Passes {
		ink, ground = d.Palette.Right, d.Palette.RightSoft
	}
	if words.Key == "" && d.Sides[0].Crash == "" {
		return false
	}
	d.Box(box, d.Px(8), ground)
	d.Frame(box, d.Px(8), d.Px(2), ink)
	size := 19.0
	if d.Large {
		size = 26
	}
	d.Paragraph(box.Inset(d.Px(5)), strings.TrimSpace(d.Say(d.Sides[0].Caption)+"\n"+d.Say(words)), d.Font(paint.Regular, size), d.Palette.Text, paint.Middle)
	return true
}
