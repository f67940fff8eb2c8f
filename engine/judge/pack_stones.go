package judge

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

// stoneGenerator makes up puzzles of Same Game.
type stoneGenerator struct{}

const (
	stoneRows, stoneCols = 10, 15
	// bigCluster is where a size no longer fits a signed byte.
	bigCluster = 128
)

type stoneKind struct {
	id    string
	count int
	// draw makes the kind's i-th board.
	draw func(rng *rand.Rand, i int) engine.Board
}

var stoneKinds = []stoneKind{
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

func (stoneGenerator) pack() []packGroup {
	var groups []packGroup
	for k, kind := range stoneKinds {
		rng, group := seededStream(streamStonePack+uint64(k)), packGroup{id: kind.id}
		for i := range kind.count {
			group.puzzles = append(group.puzzles, engine.Puzzle{Board: kind.draw(rng, i)})
		}
		groups = append(groups, group)
	}
	return groups
}

func stoneColor(i int) int { return int(samegame.Colors[i%len(samegame.Colors)]) }

func drawTwoColors(rng *rand.Rand, i int) engine.Board {
	board := engine.NewBoard(stoneRows, stoneCols)
	for cell := range board.Cells {
		board.Cells[cell] = stoneColor(i + rng.IntN(2))
	}
	return board
}

func drawOneColor(_ *rand.Rand, i int) engine.Board {
	return engine.Board{Rows: stoneRows, Cols: stoneCols, Cells: slices.Repeat([]int{stoneColor(i)}, stoneRows*stoneCols)}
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
		left := rng.IntN(stoneCols - width)
		paintStones(board, stoneRows, left, width, func() int { return stoneColor(i) })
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
		if strings.Contains(rightAnswer(samegame.Game, []engine.Puzzle{{Board: board}}), " 0 balls remaining") {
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
			board.Cells[i] = stoneColor(rng.IntN(len(samegame.Colors)))
		}
	}
	return board
}

// paintStones recolors a rectangle that stands on the floor.
func paintStones(board engine.Board, height, left, width int, color func() int) {
	for row := board.Rows - height; row < board.Rows; row++ {
		for col := left; col < left+width; col++ {
			board.Cells[row*board.Cols+col] = color()
		}
	}
}

// clusterSizes lists the sizes of a board's clusters, the largest first.
func clusterSizes(board engine.Board) []int {
	board.Cells = slices.Clone(board.Cells)
	var take func(row, col, color int) int
	take = func(row, col, color int) int {
		if board.At(engine.Cell{Row: row, Col: col}) != color {
			return 0
		}
		board.Cells[row*board.Cols+col] = engine.Empty
		return 1 + take(row-1, col, color) + take(row+1, col, color) + take(row, col-1, color) + take(row, col+1, color)
	}
	var sizes []int
	for i := range board.Cells {
		if color := board.Cells[i]; color != engine.Empty {
			sizes = append(sizes, take(i/board.Cols, i%board.Cols, color))
		}
	}
	slices.SortFunc(sizes, func(a, b int) int { return b - a })
	return sizes
}
