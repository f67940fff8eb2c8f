package tiles

import (
	"slices"

	"gridstep/engine"
)

// row is one list of the pipeline: what a phase made of the row above it.
type row struct {
	engine.Picture
	// panel is the phase that made it, and has its threads as Moves. The first row may have none.
	panel engine.Panel
}

// rowsOf joins a step's panels. Each one's last picture is the next one's first, and is drawn once.
// A panel with one picture only gives the first row.
func rowsOf(step engine.Step) []row {
	var rows []row
	for _, panel := range step.Panels {
		from, to := panel.Pictures[0], panel.Pictures[len(panel.Pictures)-1]
		switch last := len(rows) - 1; {
		case len(panel.Pictures) == 1:
		case last < 0:
			rows = append(rows, row{Picture: from})
		case panel.Progress == engine.Active:
			rows[last].Board = from.Board
			fallthrough
		case panel.Progress == engine.Finished:
			rows[last].Marks = slices.Concat(rows[last].Marks, from.Marks)
		}
		rows = append(rows, row{to, panel})
	}
	return rows
}

func (r row) same(other row) bool {
	return r.Board.Equal(other.Board) && slices.Equal(r.panel.Moves, other.panel.Moves) &&
		slices.Equal(r.marked(engine.RoleIndex), other.marked(engine.RoleIndex)) &&
		slices.Equal(r.marked(engine.RoleOrder), other.marked(engine.RoleOrder))
}

func (r row) marked(role engine.Role) []engine.Mark {
	return slices.DeleteFunc(slices.Clone(r.Marks), func(mark engine.Mark) bool { return mark.Role != role })
}

// lineName names the row or column of a cell, whichever the swipe runs along.
func lineName(way engine.Direction, cell engine.Cell) engine.Message {
	if alongRows(way) {
		return engine.Msg("line.row", "t", cell.Row)
	}
	return engine.Msg("line.column", "t", cell.Col)
}

// shared keeps the marks that both sides have, for a picture that stands for both.
func shared(own, others []engine.Mark) []engine.Mark {
	return slices.DeleteFunc(slices.Clone(own), func(mark engine.Mark) bool { return !slices.Contains(others, mark) })
}
