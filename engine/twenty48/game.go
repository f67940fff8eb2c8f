// Package twenty48 is one move of 2048, by two methods, with their bugs and listings.
package twenty48

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
)

// MaxTile is the largest tile that an input may hold.
const MaxTile = 1 << 20

//go:embed listings/*.cpp listings/*.py
var listings embed.FS

// Game is 2048.
var Game = &engine.Game{
	ID:        "2048",
	Methods:   []*engine.Method{linesMethod, slideMethod},
	Bugs:      catalogue(),
	Examples:  examples,
	JudgeRows: 4, JudgeCols: 4,
	MinSide: 2, MaxSide: 8,
	Pieces:     tiles(),
	Directions: []engine.Direction{engine.Left, engine.Up, engine.Right, engine.Down},
	Square:     true,
	Format:     format,
}

func tiles() (all []int) {
	for tile := 2; tile <= MaxTile; tile *= 2 {
		all = append(all, tile)
	}
	return all
}

// Random returns an n×n board of small tiles, so that merges and gaps are likely.
func Random(rng *rand.Rand, n int) engine.Board {
	tiles := []int{0, 0, 0, 2, 2, 2, 2, 4, 4, 4, 8, 8, 16}
	board := engine.NewBoard(n, n)
	for i := range board.Cells {
		board.Cells[i] = tiles[rng.IntN(len(tiles))]
	}
	return board
}

// format writes CLUE OJ's input, which holds one puzzle.
func format(puzzles ...engine.Puzzle) string {
	var text strings.Builder
	for _, puzzle := range puzzles {
		text.WriteString(string(puzzle.Direction) + "\n" + matrixText(puzzle.Board))
	}
	return text.String()
}

func matrixText(board engine.Board) string {
	if !board.Valid() {
		return ""
	}
	var text []byte
	for i, tile := range board.Cells {
		text = strconv.AppendInt(text, int64(tile), 10)
		if (i+1)%board.Cols == 0 {
			text = append(text, '\n')
		} else {
			text = append(text, ' ')
		}
	}
	return string(text)
}

func (a matrix) board() engine.Board {
	return engine.Board{Rows: len(a), Cols: len(a), Cells: slices.Concat(a...)}
}

func horizontal(way engine.Direction) bool { return way == engine.Left || way == engine.Right }

// forward is the direction along the same lines whose wall is at index 0.
func forward(way engine.Direction) engine.Direction {
	if horizontal(way) {
		return engine.Left
	}
	return engine.Up
}

// lineCells lists the cells of line t from the wall.
func lineCells(way engine.Direction, t, n int) []engine.Cell {
	cells := make([]engine.Cell, n)
	for k := range cells {
		cells[k].Row, cells[k].Col = locate(n, way, t, k)
	}
	return cells
}
