package stones

import (
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

const lastRow, lastCol = stoneRows - 1, stoneCols - 1

// Survey lets its kinds of board take turns. Most are a few clusters on a quiet background.
func (Exercise) Survey() []engine.Puzzle {
	rng := exercise.Stream(exercise.StreamSurvey)
	var kinds [][]engine.Puzzle
	for _, kind := range []func(*rand.Rand) []engine.Board{edgePairs, topRowFalls, ties, emptiedColumns, endings, longGames, samples} {
		boards := kind(rng)
		puzzles := make([]engine.Puzzle, len(boards))
		for i, from := range rng.Perm(len(boards)) {
			puzzles[i].Board = quiet(rng, boards[from])
		}
		kinds = append(kinds, puzzles)
	}
	return exercise.Interleave(kinds...)
}

// patch is a board that is empty but for one rectangle.
func patch(top, left, height, width, stone int) engine.Board {
	return paint(engine.NewBoard(stoneRows, stoneCols), top, left, height, width, stone)
}

// edgePairs has every pair that touches an edge as the only move.
func edgePairs(rng *rand.Rand) (boards []engine.Board) {
	for row := range stoneRows {
		for col := range stoneCols {
			if col < lastCol && (row == 0 || row == lastRow || col == 0 || col == lastCol-1) {
				boards = append(boards, patch(row, col, 1, 2, color(rng)))
			}
			if row < lastRow && (col == 0 || col == lastCol || row == 0 || row == lastRow-1) {
				boards = append(boards, patch(row, col, 2, 1, color(rng)))
			}
		}
	}
	return boards
}

// topRowFalls has the top stone of each column fall beside a partner, by a little and to the floor.
func topRowFalls(*rand.Rand) (boards []engine.Board) {
	for col := range stoneCols {
		beside := col + 1
		if col == lastCol {
			beside = col - 1
		}
		for _, drop := range []int{2, lastRow} {
			board := paint(patch(1, col, drop, 1, stoneColor(col)), 0, col, 1, 1, stoneColor(col+1))
			boards = append(boards, paint(board, drop, beside, 1, 1, stoneColor(col+1)))
		}
	}
	return boards
}

// ties has two largest clusters, in every order of their rows and columns.
func ties(rng *rand.Rand) (boards []engine.Board) {
	spots := []engine.Cell{{}, {Row: lastRow - 1}, {Col: lastCol - 1}, {Row: lastRow - 1, Col: lastCol - 1}, {Row: 4}, {Row: 4, Col: 7}, {Row: 4, Col: lastCol - 1}}
	for i, a := range spots {
		for _, b := range spots[:i] {
			boards = append(boards,
				paint(patch(a.Row, a.Col, 1, 2, color(rng)), b.Row, b.Col, 2, 1, color(rng)),
				paint(patch(a.Row, a.Col+1, 2, 1, color(rng)), b.Row, b.Col+1, 2, 1, color(rng)))
		}
	}
	// A hook starts further left than the bar inside it, but the bar reaches lower.
	for _, left := range []int{0, 6, lastCol - 3} {
		for _, top := range []int{0, lastRow - 5} {
			hook := paint(patch(top, left, 1, 4, 'R'), top, left+3, 3, 1, 'R')
			boards = append(boards, paint(paint(hook, top+1, left+1, 5, 1, 'G'), top+5, left+2, 1, 1, 'G'))
		}
	}
	return append(boards, paint(filled(stoneRows, stoneCols, 'B'), 0, 0, stoneRows/2, stoneCols, 'G'))
}

// emptiedColumns empties each column, all the columns on either side of it, and two at once that
// are apart. A pair waits in the last column, to show where that went.
func emptiedColumns(rng *rand.Rand) (boards []engine.Board) {
	for col := range stoneCols {
		stone, waiting := stoneColor(col), patch(rng.IntN(lastRow), lastCol, 2, 1, stoneColor(col+1))
		one := paint(waiting, 0, col, stoneRows, 1, stone)
		boards = append(boards, one,
			paint(waiting, 0, 0, stoneRows, col+1, stone),
			patch(0, col, stoneRows, stoneCols, stone),
			paint(paint(one, 0, col+2, stoneRows, 1, stone), rng.IntN(2)*lastRow, col, 1, 3, stone))
	}
	return boards
}

// endings leave no stone, one or two, from each corner and from the middle.
func endings(rng *rand.Rand) (boards []engine.Board) {
	for _, row := range []int{0, 4, lastRow - 1, lastRow} {
		for _, col := range []int{0, 7, lastCol} {
			i := rng.IntN(3)
			one := paint(filled(stoneRows, stoneCols, stoneColor(i)), row, col, 1, 1, stoneColor(i+1))
			for _, second := range []int{stoneColor(i), stoneColor(i + 1), stoneColor(i + 2)} {
				boards = append(boards, paint(one, rng.IntN(stoneRows), rng.IntN(stoneCols), 1, 1, second))
			}
		}
	}
	return boards
}

// longGames fill a short list of moves or a short queue: dominoes, stripes, and winding clusters.
func longGames(*rand.Rand) (boards []engine.Board) {
	for _, colorAt := range []func(row, col int) int{
		func(row, col int) int { return row/2 + col },
		func(row, col int) int { return (row/2 + col) % 2 },
		func(row, col int) int { return row + col/2 },
		func(row, _ int) int { return row },
		func(_, col int) int { return col },
		func(_, col int) int { return col % 2 },
		func(row, col int) int { return winding(row, col, lastCol) },
		func(row, col int) int { return winding(col, row, lastRow) },
		func(row, col int) int { return min(row, col, lastRow-row, lastCol-col) % 2 },
	} {
		board := engine.NewBoard(stoneRows, stoneCols)
		for i := range board.Cells {
			board.Cells[i] = stoneColor(colorAt(i/stoneCols, i%stoneCols))
		}
		boards = append(boards, board)
	}
	return boards
}

// winding is 0 on a path that runs along every other lane and turns at its end, and else 1.
func winding(lane, along, end int) int {
	if lane%2 == 0 || along == lane/2%2*end {
		return 0
	}
	return 1
}

func samples(rng *rand.Rand) []engine.Board {
	boards := make([]engine.Board, 48)
	for i := range boards {
		boards[i] = anyBoard(rng, stoneRows, stoneCols)
	}
	return boards
}
