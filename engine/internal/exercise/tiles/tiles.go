// Package tiles is 2048 as an exercise: its reader, its tests, and what its wrong answers mean.
package tiles

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
	"gridstep/engine/twenty48"
)

// Exercise is 2048.
type Exercise struct{}

var _ interface {
	exercise.Searcher
	exercise.Surveyor
	exercise.Shrinker
	exercise.Explainer
	exercise.OutputReader
	exercise.TokenJudge
	exercise.Observer
	exercise.Formatter
	exercise.Guide
	exercise.BoardPrinter
} = Exercise{}

// game has its directions in the order of Kattis's numbers.
var game = twenty48.Game

func (Exercise) Game() *engine.Game { return game }

// Recogniser is sure of a direction or a row of numbers. But R may also be a piece, and empty cells
// look alike in all games, so such rows only add up to a likeness.
func (Exercise) Recogniser() func(scan.Row) exercise.Likeness {
	var (
		rows              int
		spaced, rAmong    bool // some row is cells with no letter, or has an R among other cells
		numeric, lettered bool // some row has a number, or a letter
		oneLine           bool // the latest row with an R is a direction and zeros
		paired            bool // a row of two numbers came first, which may be the size of any game's board
	)
	return func(row scan.Row) exercise.Likeness {
		if row.Kind == scan.Cells {
			rows++
			c := row.Census()
			several := len(c.Words) > 1
			numeric, lettered = numeric || c.Numbers > 0 && len(row.Cells) > 1, lettered || c.Letters > 0
			way, _ := scan.LeadingDirection(c.Words)
			_, _, isPair := scan.Pair(row)
			switch {
			case isPair && !paired && !lettered:
				paired = true
			case paired && c.Numbers > 0 && several,
				way != 0 && !strings.EqualFold(c.Words[0].Text, "R") && (!several || c.Letters <= c.Others),
				c.Numbers > 0 && several && c.Letters <= c.Numbers && !c.Lettered():
				return exercise.Sure
			case c.OnlyR && several:
				rAmong, oneLine = true, way != 0 && c.Zeros == len(c.Words)-1 && c.Zeros > 1
			case c.Letters == 0 && several, c.Numbers > 0 && len(row.Cells) > 1 && rows > 1:
				spaced = true
			}
		}
		if paired || spaced && !rAmong || numeric && !lettered || oneLine && rows == 1 || rows == 0 {
			return exercise.Likely
		}
		return exercise.Unlike
	}
}

// Sample returns a puzzle of a few neighbouring values up to 1024, so that merges are likely.
func (Exercise) Sample(rng *rand.Rand, n, _ int) engine.Puzzle {
	board := engine.NewBoard(n, n)
	values, gaps := 2+rng.IntN(2), rng.IntN(6)
	least := 2 << (rng.IntN(2) * rng.IntN(11-values))
	for i := range board.Cells {
		if rng.IntN(10) >= gaps {
			board.Cells[i] = least << rng.IntN(values)
		}
	}
	return engine.Puzzle{Board: board, Direction: game.Directions[rng.IntN(len(game.Directions))]}
}

// linesOf returns the rows or columns that a swipe works on, as indices of cells from the wall.
func linesOf(way engine.Direction, n int) [][]int {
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

func tileSum(tiles []int) int {
	sum := 0
	for _, tile := range tiles {
		sum += tile
	}
	return sum
}
