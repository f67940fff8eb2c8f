package export

import (
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// The key of a class set: two columns of entries, each with a small board and a line for each round.

const (
	keyCell = 4.6
	keyLine = 3.8
)

var keyPen = pen{size: 2.8}

func layOutKey(pdf *paper, sheet Sheet, tasks []task.Sheet) {
	p := &page{paper: pdf, Sheet: sheet, task: tasks[0], key: true}
	p.heading = p.sheetHeading
	for first := 0; first < len(tasks); first += 2 {
		pair, height := tasks[first:min(first+2, len(tasks))], 0.0
		for _, t := range pair {
			height = max(height, keyCell*float64(t.Puzzle.Board.Rows), keyLine*float64(len(p.keyLines(t))))
		}
		if height += 3; height > p.free.height {
			p.begin()
			p.take(p.paragraph(p.free, p.keyLegend(), fieldPen) + 1)
		}
		row := p.take(height)
		p.rule(row.x, row.y, row.width, 0.15, 0xB0)
		for i, t := range pair {
			p.keyEntry(box{row.x + float64(i)*(row.width+gap)/2, row.y + 1.5, (row.width - gap) / 2, keyLine}, t, first+i+1)
		}
	}
}

func (p *page) keyLegend() string {
	var columns []string
	for _, column := range p.task.Columns {
		columns = append(columns, p.Printer.Say(column))
	}
	key := "sheet.key.legend"
	if p.task.Result.Fields != nil {
		key = "sheet.key.legend-moves"
	}
	return p.Printer.T(key, "columns", strings.Join(columns, " | "))
}

// keyEntry draws the result, or the given board with its first choice if the result is no board.
func (p *page) keyEntry(area box, t task.Sheet, number int) {
	const numberWidth = 7
	view := board.View{Style: pieces.For(p.Program.Game).Style(), Board: t.Result.Board}
	if t.Result.Fields != nil {
		view.Board, view.Marks = t.Puzzle.Board, t.Chosen
	}
	p.board(area.x+numberWidth, area.y, keyCell, view, printed)
	p.label(box{area.x, area.y, numberWidth - 1, keyLine}, strconv.Itoa(number), headPen, paint.Left)
	indent := numberWidth + keyCell*float64(view.Board.Cols) + 2.5
	area.x, area.width = area.x+indent, area.width-indent
	for _, line := range p.keyLines(t) {
		p.label(area, line, keyPen, paint.Left)
		area.y += keyLine
	}
}

func (p *page) keyLines(t task.Sheet) (lines []string) {
	for _, round := range t.Rounds {
		var parts []string
		for i, panel := range round.Panels {
			if panel.Board.Rows <= 1 || i == len(round.Panels)-1 { // of several whole boards, the last tells the rest
				parts = append(parts, p.spell(panel))
			}
		}
		lines = append(lines, p.Printer.Say(round.Name)+":  "+strings.Join(parts, "  |  "))
	}
	var results []string
	for _, f := range t.Result.Fields {
		results = append(results, p.Printer.Say(f.Label)+" "+f.Answer)
	}
	if results != nil {
		lines = append(lines, strings.Join(results, "  ·  "))
	}
	return lines
}

// spell writes a panel's answer on one line. A board of letters loses its empty rows, and has / between the others.
func (p *page) spell(panel task.Panel) string {
	var words []string
	for _, f := range panel.Fields {
		words = append(words, f.Answer)
	}
	between, b := ", ", panel.Board
	if panel.Fields == nil {
		between = ","
	}
	for row := range b.Rows {
		letters := ""
		for _, piece := range b.Cells[row*b.Cols:][:b.Cols] {
			switch {
			case piece == engine.Unset:
			case !p.Program.Game.Letters:
				words = append(words, strconv.Itoa(piece))
			case piece == engine.Empty:
				letters += "·"
			default:
				letters += string(rune(piece))
			}
		}
		if letters = strings.TrimRight(letters, "·"); letters != "" {
			words, between = append(words, letters), "/"
		}
	}
	if words == nil {
		return "–"
	}
	return strings.Join(words, between)
}
