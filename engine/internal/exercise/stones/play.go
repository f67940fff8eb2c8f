package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

// position is a board in a correct game that remembers where its stones started.
type position struct {
	board engine.Board
	start []int // for each cell that holds a stone, that stone's index on the given board
}

func opening(board engine.Board) position {
	p := position{board, make([]int, len(board.Cells))}
	for i := range p.start {
		p.start[i] = i
	}
	return p
}

// largest lists the indices of the cluster that the next move takes, or none if the game is over.
func (p position) largest() (best []int) {
	cells, cols := p.board.Cells, p.board.Cols
	seen := make([]bool, len(cells))
	for col := range cols {
		for first := len(cells) - cols + col; first >= 0; first -= cols {
			if seen[first] || !hasPartner(p.board, first) {
				continue
			}
			found := []int{first}
			seen[first] = true
			for k := 0; k < len(found); k++ {
				i := found[k]
				for _, next := range [...]int{i - cols, i + cols, i - min(i%cols, 1), i + min(cols-1-i%cols, 1)} {
					if next >= 0 && next < len(cells) && !seen[next] && cells[next] == cells[first] {
						seen[next], found = true, append(found, next)
					}
				}
			}
			if len(found) > len(best) {
				best = found
			}
		}
	}
	return best
}

// without takes a cluster away, lets the stones fall and closes the empty columns.
func (p position) without(taken []int) position {
	rows, cols := p.board.Rows, p.board.Cols
	cells, next := slices.Clone(p.board.Cells), opening(engine.NewBoard(rows, cols))
	for _, i := range taken {
		cells[i] = engine.Empty
	}
	width := 0
	for col := range cols {
		floor := rows - 1
		for i := (rows-1)*cols + col; i >= 0; i -= cols {
			if cells[i] != engine.Empty {
				next.board.Cells[floor*cols+width], next.start[floor*cols+width] = cells[i], p.start[i]
				floor--
			}
		}
		if floor < rows-1 {
			width++
		}
	}
	return next
}

// before plays on until a move, counted from 1, is due or the game is over.
func (p position) before(move int) position {
	for range move - 1 {
		taken := p.largest()
		if taken == nil {
			break
		}
		p = p.without(taken)
	}
	return p
}

// involved lists the cells of a given board whose stones are in a cluster at the start, are taken
// by a move up to the wrong one, or are then among those that the program named.
func involved(board engine.Board, move int, named []engine.Cell) []engine.Cell {
	p := opening(board)
	idle := make([]bool, len(board.Cells))
	for i := range idle {
		idle[i] = !hasPartner(board, i)
	}
	for played := 1; played <= move; played++ {
		taken := p.largest()
		for _, i := range taken {
			idle[p.start[i]] = false
		}
		if played < move {
			p = p.without(taken)
		}
	}
	for _, cell := range named {
		if p.board.At(cell) != engine.Empty {
			idle[p.start[cell.Row*board.Cols+cell.Col]] = false
		}
	}
	return slices.DeleteFunc(exercise.Cells(board), func(cell engine.Cell) bool { return idle[cell.Row*board.Cols+cell.Col] })
}
