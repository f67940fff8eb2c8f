package twenty48

import (
	"fmt"
	"strings"

	"gridstep/engine"
)

// What the views of both methods share.

func wall(way engine.Direction) engine.Message { return engine.Msg("wall." + string(way)) }

func indexed(cell engine.Cell) string { return fmt.Sprintf("a[%d][%d]", cell.Row, cell.Col) }

// spaced writes a list as the judge writes a row.
func spaced(list []int) string {
	if len(list) == 0 {
		return "[]"
	}
	return strings.Trim(fmt.Sprint(list), "[]")
}

func lineName(way engine.Direction, t int) engine.Message {
	if horizontal(way) {
		return engine.Msg("line.row", "t", t)
	}
	return engine.Msg("line.column", "t", t)
}

func piecesAt(board engine.Board, cells []engine.Cell) []int {
	pieces := make([]int, len(cells))
	for k, cell := range cells {
		pieces[k] = board.At(cell)
	}
	return pieces
}

// strip is a list drawn as n slots.
func strip(label string, n int, list []int, marks ...engine.Mark) engine.Picture {
	board := engine.NewBoard(1, n)
	for k := copy(board.Cells, list); k < n; k++ {
		board.Cells[k] = engine.Unset
	}
	return engine.Picture{Label: label, Board: board, Marks: marks}
}

// thread adds a tile's way from a slot of one list to a slot of the next. A zero has none.
func thread(moves []engine.Move, tile, from, to int) []engine.Move {
	if tile == 0 {
		return moves
	}
	return append(moves, engine.Move{From: engine.Cell{Col: from}, To: engine.Cell{Col: to}})
}

func slot(k int, role engine.Role) engine.Mark {
	return engine.Mark{Cell: engine.Cell{Col: k}, Role: role}
}

// number returns a variable of the line that has just run, or -1.
func number(step *engine.Step, name string) int {
	if value, ok := step.Caption.Args[name].(int); ok {
		return value
	}
	return -1
}

// describeEnds words the first and the last step.
func describeEnds(step *engine.Step, way engine.Direction, before engine.Board) {
	step.Caption.Args["direction"] = engine.Msg("direction." + string(way))
	step.Caption.Args["wall"] = wall(way)
	if step.Phase == engine.PhaseDone && step.Board.Equal(before) {
		step.Caption.Key += ".unmoved"
	}
}
