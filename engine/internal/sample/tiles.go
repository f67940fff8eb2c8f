// Package sample draws boards that are legal for the judges, to try a student's program on.
package sample

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
)

// Ways lists the directions in the order of Kattis's numbers.
var Ways = []engine.Direction{engine.Left, engine.Up, engine.Right, engine.Down}

// Tiles returns a 2048 puzzle of a few neighbouring values up to 1024, so that merges are likely.
func Tiles(rng *rand.Rand, n int) engine.Puzzle {
	board := engine.NewBoard(n, n)
	values, gaps := 2+rng.IntN(2), rng.IntN(6)
	least := 2 << (rng.IntN(2) * rng.IntN(11-values))
	for i := range board.Cells {
		if rng.IntN(10) >= gaps {
			board.Cells[i] = least << rng.IntN(values)
		}
	}
	return engine.Puzzle{Board: board, Direction: Ways[rng.IntN(len(Ways))]}
}

// Lines returns the rows or columns that a swipe works on, as indices of cells from the wall.
func Lines(way engine.Direction, n int) [][]int {
	lines := make([][]int, n)
	for t := range lines {
		for k := range n {
			if way == engine.Left || way == engine.Right {
				lines[t] = append(lines[t], t*n+k)
			} else {
				lines[t] = append(lines[t], k*n+t)
			}
		}
		if way == engine.Right || way == engine.Down {
			slices.Reverse(lines[t])
		}
	}
	return lines
}

// Sparse returns boards that together hold every line of just so many tiles, each least or
// its double, within the four cells nearest the wall.
func Sparse(way engine.Direction, n, tiles, least int) []engine.Puzzle {
	var puzzles []engine.Puzzle
	lines, next := Lines(way, n), 0
	patterns := 1
	for range min(n, 4) {
		patterns *= 3
	}
	for pattern := range patterns {
		line := engine.NewBoard(1, n)
		for k := 0; pattern > 0; k, pattern = k+1, pattern/3 {
			line.Cells[k] = pattern % 3 * least
		}
		if line.Pieces() != tiles {
			continue
		}
		if next%n == 0 {
			puzzles = append(puzzles, engine.Puzzle{Board: engine.NewBoard(n, n), Direction: way})
		}
		for k, cell := range lines[next%n] {
			puzzles[next/n].Board.Cells[cell] = line.Cells[k]
		}
		next++
	}
	return puzzles
}
