package export

import (
	"strconv"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// Lengths are in millimetres.
const (
	margin       = 15.0
	gap          = 5.0
	nameWidth    = 19.0 // of the column that names each round
	headHeight   = 7.0
	fieldHeight  = 6.5
	smallestCell = 4.8 // that a hand can write in
	largestCell  = 10.0
)

var (
	titlePen  = pen{size: 6, bold: true}
	headPen   = pen{size: 3.6, bold: true}
	bodyPen   = pen{size: 3.5}
	fieldPen  = pen{size: 3.1, shade: 0x30}
	answerPen = pen{size: 3.9, bold: true}
	footPen   = pen{size: 2.8, shade: 0x50}
)

// page lays out one task, blank or with its answers, on as many pages as it needs.
type page struct {
	*paper
	Sheet
	task   task.Sheet
	number int
	key    bool
	free   box // what is left of the current page
	// heading gives the words at the top left, the top right and the foot of each page.
	heading func() (title, part, source string)
}

func layOut(pdf *paper, sheet Sheet, t task.Sheet, number int, key bool) {
	p := &page{paper: pdf, Sheet: sheet, task: t, number: number, key: key}
	p.heading = p.sheetHeading
	p.begin()
	if !key {
		p.nameLine()
	}
	for _, instruction := range t.Instructions {
		p.take(p.paragraph(p.free, p.Printer.Say(instruction), bodyPen) + 1)
	}
	p.take(1)
	p.boards()
	p.drawRounds()
}

// take splits a height off the top of the free area.
func (p *page) take(height float64) box {
	taken := p.free
	taken.height = height
	p.free.y, p.free.height = p.free.y+height, p.free.height-height
	return taken
}

func (p *page) begin() {
	p.AddPage()
	width, height := p.GetPageSize()
	p.free = box{margin, margin - 3, width - 2*margin, height - 2*margin + 2}

	title, part, source := p.heading()
	foot := box{margin, height - margin, p.free.width, 5}
	p.label(foot, source, footPen, paint.Left)
	p.label(foot, strconv.Itoa(p.PageNo()), footPen, paint.Right)

	top, partPen := p.take(10), pen{size: 4.6, bold: true}
	p.label(top, part, partPen, paint.Right)
	top.width -= p.measure(part, partPen) + gap
	p.label(top, title, titlePen, paint.Left)
	p.rule(p.free.x, p.free.y, p.free.width, 0.5, 0)
	p.take(3)
}

func (p *page) sheetHeading() (title, part, source string) {
	source = "Gridstep"
	switch {
	case p.Count == 1 && p.key:
		part = p.Printer.T("sheet.key.numbered", "number", p.number)
	case p.Count > 0 && !p.key:
		part = p.Printer.T("sheet.exercise.numbered", "number", p.number)
	case p.key:
		part = p.Printer.T("sheet.key")
	default:
		part = p.Printer.T("sheet.exercise")
	}
	if p.Count > 0 {
		source = p.Printer.T("sheet.seed", "seed", strconv.FormatUint(p.Seed, 10))
	}
	return p.title(), part, source
}

func (p *page) nameLine() {
	line := p.take(9)
	whole := line.width + gap
	for i, key := range []string{"sheet.name", "sheet.class", "sheet.date"} {
		line.width = whole*[]float64{0.5, 0.24, 0.26}[i] - gap
		p.field(line, task.Field{Label: engine.Msg(key)}, 0)
		line.x += line.width + gap
	}
	p.take(2)
}

// field draws a label and a line to write on, which starts at least an indent from the left.
func (p *page) field(area box, f task.Field, indent float64) {
	label := p.Printer.Say(f.Label)
	p.label(area, label, fieldPen, paint.Left)
	indent = max(indent, p.measure(label, fieldPen)) + 1.5
	area.x, area.width = area.x+indent, min(area.width-indent, 75)
	p.rule(area.x, area.y+area.height/2+2.4, area.width, 0.2, 0x60)
	if p.key {
		p.label(area, f.Answer, answerPen, paint.Middle)
	}
}

// boards draws the given board, and the place for the result beside it.
func (p *page) boards() {
	given := board.View{Style: pieces.For(p.Program.Game).Style(), Board: p.task.Puzzle.Board, Axes: true, Wall: p.task.Puzzle.Direction}
	if p.key {
		given.Marks = p.task.Chosen
	}
	head := p.take(headHeight)
	if given.Wall != 0 {
		p.take(axesRoom - 1)
	}
	rows, cols := float64(given.Board.Rows), float64(given.Board.Cols)
	share, cell := 0.62, max(smallestCell, min(9, 54/rows))
	if p.task.Result.Fields == nil {
		// The result is written in cells of the same size, so they take what the table can spare.
		spare := p.free.height - axesRoom - 2 - p.newTable(0).height()
		share, cell = 0.5, min(max(spare/rows, 9), 16)
	}
	cell = min(cell, (p.free.width*share-2*axesRoom-gap)/cols)
	area := p.take(rows*cell + axesRoom + 2)
	p.board(area.x+axesRoom, area.y+1, cell, given, printed)

	beside := box{head.x + head.width*share, area.y + 1, head.width * (1 - share), 20}
	if p.task.Result.Fields != nil {
		p.fields(beside, p.task.Result.Fields)
	} else {
		given.Board, given.Wall = p.shown(p.task.Result.Board), 0
		p.board(beside.x+axesRoom, beside.y, cell, given, p.answerPalette())
	}
	// After the pictures, whose white margins would cover them.
	p.label(head, p.Printer.T("sheet.given"), headPen, paint.Left)
	p.label(box{beside.x, head.y, beside.width, head.height}, p.Printer.T("sheet.result"), headPen, paint.Left)
}

func (p *page) answerPalette() *paint.Palette {
	if p.key {
		return printed
	}
	return blank
}

// shown is an answer in the key, and an empty board of its shape elsewhere.
func (p *page) shown(answer engine.Board) engine.Board {
	if p.key {
		return answer
	}
	return engine.NewBoard(answer.Rows, answer.Cols)
}

func (p *page) fields(area box, fields []task.Field) {
	indent := 0.0
	for _, f := range fields {
		indent = max(indent, p.measure(p.Printer.Say(f.Label), fieldPen))
	}
	area.width, area.height = min(area.width, 60), min(area.height/float64(len(fields)), 10)
	for _, f := range fields {
		p.field(area, f, indent)
		area.y += area.height
	}
}
