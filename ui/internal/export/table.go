package export

import (
	"fmt"

	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// table is the measures of the rounds, each of which is a row of panels.
type table struct {
	rows, across int
	// folded is set where the panels are too wide for one row. Each then has its own heading.
	folded       bool
	axes         bool
	indent       float64 // of the first panel
	width, tall  float64 // of a panel
	cell, spaces float64
}

// newTable makes the cells as large, and the rows as airy, as a height allows.
func (p *page) newTable(room float64) table {
	if len(p.task.Rounds) == 0 {
		return table{}
	}
	panels := p.task.Rounds[0].Panels
	shape := panels[len(panels)-1].Board
	t := table{rows: len(p.task.Rounds), across: len(panels), indent: nameWidth, spaces: 1}
	t.width = (p.free.width-t.indent+gap)/float64(t.across) - gap
	if t.width < (smallestCell+1)*float64(shape.Cols) {
		t = table{rows: 2 * t.rows, across: 2, folded: true, width: (p.free.width - gap) / 2}
		t.axes = shape.Rows > 1
	}
	t.tall = fieldHeight * float64(len(panels[0].Fields))
	if shape.Cols > 0 {
		t.spaces = 3
		rows := float64(shape.Rows)
		widest := min(largestCell, (t.width-t.axesRoom())/float64(shape.Cols), max(smallestCell, 60/rows))
		fitting := (t.tall + (room-t.height())/float64(t.rows) - t.axesRoom()) / rows
		t.cell = widest
		if fitting >= smallestCell { // else it takes more than one page in any case
			t.cell = min(widest, fitting)
		}
		t.tall = max(t.tall, t.cell*rows+t.axesRoom())
	}
	t.spaces += min(max(0, room-t.height())/float64(t.rows), 10)
	return t
}

func (t table) axesRoom() float64 {
	if t.axes {
		return axesRoom
	}
	return 0
}

func (t table) height() float64 {
	headings := 1
	if t.folded {
		headings = t.rows
	}
	return float64(t.rows)*(t.tall+t.spaces) + float64(headings)*headHeight
}

func (p *page) drawRounds() {
	t := p.newTable(p.free.height)
	for r, round := range p.task.Rounds {
		for first := 0; first < len(round.Panels); first += t.across {
			headed, need := t.folded || r == 0, t.tall+t.spaces/2
			if headed {
				need += headHeight
			}
			if need > p.free.height {
				p.begin()
				headed = true
			}
			p.drawRow(t, round, first, headed)
		}
	}
}

func (p *page) drawRow(t table, r task.Round, first int, headed bool) {
	var head box
	if headed {
		head = p.take(headHeight)
	}
	row := p.take(t.tall + t.spaces)
	if !t.folded {
		p.rule(row.x, row.y, row.width, 0.15, 0xB0)
		row.y += t.spaces / 2
		p.label(box{row.x, row.y, nameWidth - 2, t.tall}, p.Printer.Say(r.Name), bodyPen, paint.Left)
	}
	for i, content := range r.Panels[first:min(first+t.across, len(r.Panels))] {
		x := row.x + t.indent + float64(i)*(t.width+gap)
		if content.Fields != nil {
			p.fields(box{x, row.y, t.width, t.tall}, content.Fields)
		} else {
			view := board.View{Style: pieces.For(p.Program.Game).Style(), Board: p.shown(content.Board), Axes: t.axes, List: content.Board.Rows == 1 && !p.Program.Game.Letters}
			p.board(x+t.axesRoom(), row.y, t.cell, view, p.answerPalette())
		}
		heading := fmt.Sprint(first+i+1, ". ", p.Printer.Say(p.task.Columns[first+i]))
		if t.folded {
			heading = p.Printer.Say(r.Name) + "  ·  " + heading
		}
		if headed {
			p.label(box{x, head.y, t.width, head.height}, heading, headPen, paint.Left)
		}
	}
}
