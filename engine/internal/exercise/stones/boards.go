package stones

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

// anyBoard returns a full board of one of several kinds.
func anyBoard(rng *rand.Rand, rows, cols int) engine.Board {
	switch rng.IntN(6) {
	case 0:
		return samegame.Noise(rng, rows, cols)
	case 1:
		return samegame.Blobs(rng, rows, cols)
	case 2:
		return twoColors(rng, rows, cols, color(rng), color(rng))
	case 3:
		// Blocks on one color often clear the board.
		return blocks(rng, filled(rows, cols, color(rng)), 1+rng.IntN(8))
	default:
		return planted(rng, rows, cols)
	}
}

func filled(rows, cols, stone int) engine.Board {
	return engine.Board{Rows: rows, Cols: cols, Cells: slices.Repeat([]int{stone}, rows*cols)}
}

func twoColors(rng *rand.Rand, rows, cols int, colors ...int) engine.Board {
	board := engine.NewBoard(rows, cols)
	for i := range board.Cells {
		board.Cells[i] = colors[rng.IntN(2)]
	}
	return board
}

// planted returns a full board with a few clusters among stones that have no partner.
func planted(rng *rand.Rand, rows, cols int) engine.Board {
	return calm(blocks(rng, engine.NewBoard(rows, cols), 1+rng.IntN(4)))
}

func color(rng *rand.Rand) int { return stoneColor(rng.IntN(len(samegame.Colors))) }

// blocks paints rectangles: whole columns, tiny ones, and ones of any size.
func blocks(rng *rand.Rand, board engine.Board, count int) engine.Board {
	for range count {
		height, width := 1+rng.IntN(board.Rows), 1+rng.IntN(board.Cols)
		switch rng.IntN(3) {
		case 0:
			height, width = board.Rows, min(1+rng.IntN(3), board.Cols)
		case 1:
			height, width = min(1+rng.IntN(2), board.Rows), min(1+rng.IntN(2), board.Cols)
		}
		board = paint(board, rng.IntN(board.Rows-height+1), rng.IntN(board.Cols-width+1), height, width, color(rng))
	}
	return board
}

// paint returns a copy of the board with a rectangle filled, as far as it lies on the board.
func paint(board engine.Board, top, left, height, width, stone int) engine.Board {
	board.Cells = slices.Clone(board.Cells)
	for row := max(top, 0); row < min(top+height, board.Rows); row++ {
		for col := max(left, 0); col < min(left+width, board.Cols); col++ {
			board.Cells[row*board.Cols+col] = stone
		}
	}
	return board
}

// calm returns a copy of the board whose empty cells hold stones that, where it can be done, match
// none of their neighbours. An empty board becomes one with no move.
func calm(board engine.Board) engine.Board {
	board.Cells = slices.Clone(board.Cells)
	for i, stone := range board.Cells {
		cell := engine.Cell{Row: i / board.Cols, Col: i % board.Cols}
		for try := 0; stone == engine.Empty && try < len(samegame.Colors); try++ {
			board.Cells[i] = stoneColor(cell.Row + cell.Col + try)
			if len(partners(board, cell)) == 0 {
				break
			}
		}
	}
	return board
}

func partners(board engine.Board, cell engine.Cell) []engine.Cell {
	var same []engine.Cell
	for _, step := range []engine.Cell{{Row: 1}, {Row: -1}, {Col: 1}, {Col: -1}} {
		next := engine.Cell{Row: cell.Row + step.Row, Col: cell.Col + step.Col}
		if board.At(next) != engine.Empty && board.At(next) == board.At(cell) {
			same = append(same, next)
		}
	}
	return same
}

// cluster lists a cell and the stones that it reaches. It is empty for a cell off the board.
func cluster(board engine.Board, start engine.Cell) []engine.Cell {
	if !board.Contains(start) {
		return nil
	}
	cells := []engine.Cell{start}
	for i := 0; i < len(cells); i++ {
		for _, next := range partners(board, cells[i]) {
			if !slices.Contains(cells, next) {
				cells = append(cells, next)
			}
		}
	}
	return cells
}
