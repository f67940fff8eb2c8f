// Package samegame is UVa 758, The Same Game, with its bugs and listings. A stone is its letter.
package samegame

import (
	"cmp"
	"embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
)

// Colors holds the letters of the stones.
const Colors = "RGB"

//go:embed listings/*.cpp listings/*.py
var listings embed.FS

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
		if puzzle.Board.Valid() {
			for _, row := range slices.Backward(newGrid(puzzle.Board)) {
				text.WriteString(string(row) + "\n")
			}
		}
	}
	return text.String()
}

// The judge's lines.
const (
	gameLine  = "Game %d:\n\n"
	moveLine  = "Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n"
	finalLine = "Final score: %d, with %d balls remaining.\n"
)

// playable reports whether a grid can hold the board, whatever its size and its letters.
func playable(board engine.Board) bool {
	odd := func(stone int) bool { return stone != engine.Empty && (stone < '0' || stone > '~') }
	return board.Valid() && len(board.Cells) > 0 && !slices.ContainsFunc(board.Cells, odd)
}

func newGrid(board engine.Board) grid {
	rows, cells := make(grid, board.Rows), make([]byte, len(board.Cells))
	for i, stone := range board.Cells {
		cells[i] = byte(cmp.Or(stone, hole))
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
