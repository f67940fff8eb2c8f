package stones

import (
	"iter"
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
)

// everyBoardUpTo is how many stones the search goes to before it turns to chance. There are some
// 4,700 settled boards that small, and six times as many with each further stone.
const everyBoardUpTo = 6

func (Exercise) Smallest(engine.Puzzle) iter.Seq[engine.Puzzle] {
	return func(yield func(engine.Puzzle) bool) {
		for stones := 1; stones <= everyBoardUpTo; stones++ {
			for _, heights := range skylines(stones) {
				for colors := range colorings(stones) {
					var columns [][]int
					for _, height := range heights {
						columns, colors = append(columns, colors[:height]), colors[height:]
					}
					if !yield(engine.Puzzle{Board: boardOfColumns(columns)}) {
						return
					}
				}
			}
		}
	}
}

// skylines lists the ways to pile stones into columns: those with the fewest holes first, and of
// those the widest.
func skylines(stones int) [][]int {
	var all [][]int
	for stacked := range 1 << (stones - 1) {
		heights := []int{1}
		for i := range stones - 1 {
			if stacked>>i&1 == 1 {
				heights[len(heights)-1]++
			} else {
				heights = append(heights, 1)
			}
		}
		all = append(all, heights)
	}
	slices.SortStableFunc(all, func(a, b []int) int { return len(a)*slices.Max(a) - len(b)*slices.Max(b) })
	return all
}

// colorings yields the ways to color stones, leaving out those that only rename the colors.
func colorings(stones int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var extend func(colors []int, used int) bool
		extend = func(colors []int, used int) bool {
			if len(colors) == stones {
				return yield(colors)
			}
			for i := range min(used+1, len(samegame.Colors)) {
				if !extend(append(colors, stoneColor(i)), max(used, i+1)) {
					return false
				}
			}
			return true
		}
		extend(make([]int, 0, stones), 0)
	}
}

func (Exercise) Random(rng *rand.Rand) engine.Puzzle {
	return engine.Puzzle{Board: samegame.Blobs(rng, 1+rng.IntN(6), 1+rng.IntN(8))}
}

// Plain paints a patch on a board with no move, so that the game is over in a few lines.
func (Exercise) Plain() iter.Seq[engine.Puzzle] {
	return func(yield func(engine.Puzzle) bool) {
		rng := exercise.Stream(exercise.StreamPlain)
		if !yield(engine.Puzzle{Board: drawOneColor(rng, 0)}) {
			return
		}
		for i := range 200 {
			board := engine.NewBoard(stoneRows, stoneCols)
			for cell := range board.Cells {
				board.Cells[cell] = stoneColor(1 + (cell/stoneCols+cell%stoneCols)%2)
			}
			height, width, colors := []int{1, 2, 3, stoneRows}[rng.IntN(4)], 1+rng.IntN(3), 1+i%3
			for k := range height * width { // the patch stands in the bottom left corner
				board.Cells[(stoneRows-height+k/width)*stoneCols+k%width] = stoneColor(rng.IntN(colors))
			}
			if !yield(engine.Puzzle{Board: board}) {
				return
			}
		}
	}
}

// Tidy lets the stones fall, closes empty columns and crops the board to what is left.
func (Exercise) Tidy(board engine.Board) engine.Board {
	var columns [][]int
	for col := range board.Cols {
		var column []int
		for row := board.Rows - 1; row >= 0; row-- {
			if stone := board.At(engine.Cell{Row: row, Col: col}); stone != engine.Empty {
				column = append(column, stone)
			}
		}
		if len(column) > 0 {
			columns = append(columns, column)
		}
	}
	return boardOfColumns(columns)
}

// boardOfColumns takes each column from the bottom.
func boardOfColumns(columns [][]int) engine.Board {
	rows := 0
	for _, column := range columns {
		rows = max(rows, len(column))
	}
	board := engine.NewBoard(rows, len(columns))
	for col, column := range columns {
		for height, stone := range column {
			board.Cells[(rows-1-height)*board.Cols+col] = stone
		}
	}
	return board
}
