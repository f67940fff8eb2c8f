package stones

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
)

const (
	stoneRows, stoneCols = 10, 15
	// bigCluster is where a size no longer fits a signed byte.
	bigCluster = 128
)

var stoneKinds = []struct {
	id    string
	count int
	draw  func(rng *rand.Rand, i int) engine.Board // makes the kind's i-th board
}{
	{"noise", 12, func(rng *rand.Rand, _ int) engine.Board { return samegame.Noise(rng, stoneRows, stoneCols) }},
	{"blobs", 12, func(rng *rand.Rand, _ int) engine.Board { return samegame.Blobs(rng, stoneRows, stoneCols) }},
	{"two-colors", 6, drawTwoColors},
	{"one-color", 3, drawOneColor},
	{"big-cluster", 4, drawBigCluster},
	{"ties", 6, drawTie},
	{"empty-columns", 6, drawEmptyColumns},
	{"cleared", 6, drawCleared},
	{"no-move", 5, drawNoMove},
}

func (Exercise) Pack() []exercise.Group {
	var groups []exercise.Group
	for k, kind := range stoneKinds {
		rng, group := exercise.Stream(exercise.StreamGroups+uint64(k)), exercise.Group{ID: kind.id}
		for i := range kind.count {
			group.Puzzles = append(group.Puzzles, engine.Puzzle{Board: kind.draw(rng, i)})
		}
		groups = append(groups, group)
	}
	return groups
}

func stoneColor(i int) int { return int(samegame.Colors[i%len(samegame.Colors)]) }

func drawTwoColors(rng *rand.Rand, i int) engine.Board {
	return twoColors(rng, stoneRows, stoneCols, stoneColor(i), stoneColor(i+1))
}

func drawOneColor(_ *rand.Rand, i int) engine.Board {
	return filled(stoneRows, stoneCols, stoneColor(i))
}

func drawBigCluster(rng *rand.Rand, i int) engine.Board {
	for {
		board := drawOneColor(rng, i)
		for _, cell := range rng.Perm(len(board.Cells))[:len(board.Cells)-bigCluster-5*i] {
			board.Cells[cell] = stoneColor(i + 1 + rng.IntN(2))
		}
		if clusterSizes(board)[0] >= bigCluster {
			return board
		}
	}
}

// drawTie makes a board whose first move has two largest clusters to choose from.
func drawTie(rng *rand.Rand, _ int) engine.Board {
	for {
		board := samegame.Noise(rng, stoneRows, stoneCols)
		if sizes := clusterSizes(board); sizes[0] == sizes[1] {
			return board
		}
	}
}

// drawEmptyColumns makes a board whose first move empties two or three columns side by side.
func drawEmptyColumns(rng *rand.Rand, i int) engine.Board {
	for {
		board, width := samegame.Noise(rng, stoneRows, stoneCols), 2+i%2
		board = paint(board, 0, rng.IntN(stoneCols-width), stoneRows, width, stoneColor(i))
		if clusterSizes(board)[1] < width*stoneRows {
			return board
		}
	}
}

func drawCleared(rng *rand.Rand, _ int) engine.Board {
	for {
		board := samegame.Blobs(rng, stoneRows, stoneCols)
		// Two colors clear far more often than three, so most of the third is painted over.
		for cell, stone := range board.Cells {
			if stone == stoneColor(2) && cell%stoneCols >= 4 {
				board.Cells[cell] = stoneColor(cell / stoneCols / 3 % 2)
			}
		}
		if strings.Contains(exercise.RightAnswer(game, engine.Puzzle{Board: board}), " 0 balls remaining") {
			return board
		}
	}
}

func drawNoMove(rng *rand.Rand, _ int) engine.Board {
	board := engine.NewBoard(stoneRows, stoneCols)
	for i := range board.Cells {
		row, col := i/stoneCols, i%stoneCols
		above, left := board.At(engine.Cell{Row: row - 1, Col: col}), board.At(engine.Cell{Row: row, Col: col - 1})
		for board.Cells[i] == engine.Empty || board.Cells[i] == above || board.Cells[i] == left {
			board.Cells[i] = color(rng)
		}
	}
	return board
}

// clusterSizes lists the sizes of a full board's clusters, the largest first.
func clusterSizes(board engine.Board) []int {
	var sizes []int
	taken := map[engine.Cell]bool{}
	for _, start := range exercise.Cells(board) {
		if !taken[start] {
			cells := cluster(board, start)
			sizes = append(sizes, len(cells))
			for _, cell := range cells {
				taken[cell] = true
			}
		}
	}
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return sizes
}
