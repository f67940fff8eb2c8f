// Package samegame is UVa 758, The Same Game, with its bugs and listings. A stone is its letter.
package samegame

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"gridstep/engine"
)

// Colors holds the letters of the stones.
const Colors = "RGB"

// Game is Same Game.
var Game = &engine.Game{
	ID:        "samegame",
	Methods:   []*engine.Method{greedyMethod},
	Bugs:      catalogue(),
	Examples:  examples,
	JudgeRows: 10, JudgeCols: 15,
	MinSide: 1, MaxSide: 20,
	Pieces:  []int{'R', 'G', 'B'},
	Letters: true, FromBottom: true,
	Format: format,
}

// Noise returns a full board of independent stones.
func Noise(rng *rand.Rand, rows, cols int) engine.Board {
	board := engine.NewBoard(rows, cols)
	for i := range board.Cells {
		board.Cells[i] = int(Colors[rng.IntN(len(Colors))])
	}
	return board
}

// Blobs returns a full board on which most stones copy a neighbour.
func Blobs(rng *rand.Rand, rows, cols int) engine.Board {
	board := Noise(rng, rows, cols)
	for i := range board.Cells {
		switch roll := rng.IntN(10); {
		case roll < 3 && i%cols > 0:
			board.Cells[i] = board.Cells[i-1]
		case roll < 6 && i >= cols:
			board.Cells[i] = board.Cells[i-cols]
		}
	}
	return board
}

func format(puzzles ...engine.Puzzle) string {
	var text strings.Builder
	text.WriteString(strconv.Itoa(len(puzzles)) + "\n")
	for _, puzzle := range puzzles {
		text.WriteByte('\n')
		rows := newGrid(puzzle.Board)
		for r := len(rows) - 1; r >= 0; r-- {
			text.Write(rows[r])
			text.WriteByte('\n')
		}
	}
	return text.String()
}

const hole = '.'

// grid is the listings' board[r][c], whose row 0 is at the bottom.
type grid [][]byte

func newGrid(board engine.Board) grid {
	rows, cells := make(grid, board.Rows), make([]byte, len(board.Cells))
	for i, stone := range board.Cells {
		if cells[i] = byte(stone); stone == engine.Empty {
			cells[i] = hole
		}
	}
	for r := range rows {
		rows[r] = cells[(board.Rows-1-r)*board.Cols:][:board.Cols]
	}
	return rows
}

func (g grid) board() engine.Board {
	board := engine.NewBoard(len(g), len(g[0]))
	for r, row := range g {
		cells := board.Cells[(board.Rows-1-r)*board.Cols:]
		for c, stone := range row {
			if stone != hole {
				cells[c] = int(stone)
			}
		}
	}
	return board
}
