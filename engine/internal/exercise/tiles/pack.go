package tiles

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/twenty48"
)

var packSwipes = []struct {
	way   engine.Direction
	count int
}{{engine.Left, 30}, {engine.Right, 19}, {engine.Up, 19}, {engine.Down, 32}}

// tileShape is what CLUE OJ says of a test.
type tileShape struct{ full, merges, moves, makes2048, gap bool }

// tileShapes adds up to 100 tests, of which 67 are full.
var tileShapes = []struct {
	count int
	tileShape
}{
	{1, tileShape{full: true}},
	{1, tileShape{}},
	{1, tileShape{moves: true}},
	{1, tileShape{full: true, merges: true, moves: true, makes2048: true}},
	{65, tileShape{full: true, merges: true, moves: true}},
	{16, tileShape{merges: true, moves: true, gap: true}},
	{15, tileShape{merges: true, moves: true}},
}

func (Exercise) Pack() []exercise.Group {
	rng := exercise.Stream(exercise.StreamPack)
	var shapes []tileShape
	for _, entry := range tileShapes {
		shapes = append(shapes, slices.Repeat([]tileShape{entry.tileShape}, entry.count)...)
	}
	rng.Shuffle(len(shapes), func(i, j int) { shapes[i], shapes[j] = shapes[j], shapes[i] })
	var groups []exercise.Group
	for _, swipe := range packSwipes {
		group := exercise.Group{ID: string(swipe.way)}
		for _, shape := range shapes[:swipe.count] {
			group.Puzzles = append(group.Puzzles, shape.draw(rng, swipe.way))
		}
		groups, shapes = append(groups, group), shapes[swipe.count:]
	}
	return groups
}

// draw tries random boards until one has the shape. Each takes its tiles from a few values in a
// row, as the boards of a real game do.
func (s tileShape) draw(rng *rand.Rand, way engine.Direction) engine.Puzzle {
	const powers = 10 // 2 to 1024
	for {
		values := 3 + rng.IntN(4)
		lowest := 1 + rng.IntN(powers-values+1)
		puzzle := engine.Puzzle{Board: engine.NewBoard(4, 4), Direction: way}
		for i := range puzzle.Board.Cells {
			if s.full || rng.IntN(10) >= 3 {
				puzzle.Board.Cells[i] = 1 << (lowest + rng.IntN(values))
			}
		}
		if shapeOfTiles(puzzle) == s {
			return puzzle
		}
	}
}

func shapeOfTiles(puzzle engine.Puzzle) tileShape {
	board := puzzle.Board
	shape := tileShape{full: board.Pieces() == len(board.Cells)}
	for _, line := range linesOf(puzzle.Direction, board.Rows) {
		last, hole, gap := 0, false, false
		for _, cell := range line {
			tile := board.Cells[cell]
			if tile == engine.Empty {
				hole, gap = true, true
				continue
			}
			merges := tile == last
			shape.merges = shape.merges || merges
			shape.moves = shape.moves || merges || hole
			shape.gap = shape.gap || merges && gap
			shape.makes2048 = shape.makes2048 || merges && tile == 1024
			last, gap = tile, false
		}
	}
	return shape
}

// shortLines lists the lines of four cells with tiles up to 16, the fewest and smallest first. A
// line with no 2 is left out, since it moves as its half does.
var shortLines = sync.OnceValue(func() []engine.Board {
	tiles := []int{2, 4, 8, 16, 0}
	var lines []engine.Board
	for i := range 5 * 5 * 5 * 5 {
		if cells := []int{tiles[i/125], tiles[i/25%5], tiles[i/5%5], tiles[i%5]}; slices.Contains(cells, 2) {
			lines = append(lines, engine.Board{Rows: 1, Cols: 4, Cells: cells})
		}
	}
	slices.SortStableFunc(lines, func(a, b engine.Board) int { return cmp.Or(a.Pieces()-b.Pieces(), tileSum(a.Cells)-tileSum(b.Cells)) })
	return lines
})

// Smallest fills only the first line, since no line of a move affects another. It tries the
// hint's direction first, and columns last, because they seldom show what rows do not.
func (Exercise) Smallest(hint engine.Puzzle) iter.Seq[engine.Puzzle] {
	passes := [][]engine.Direction{{engine.Left, engine.Right}, {engine.Up, engine.Down}}
	if hint.Direction != 0 {
		passes = slices.Insert(passes, 0, []engine.Direction{hint.Direction})
	}
	return func(yield func(engine.Puzzle) bool) {
		for _, ways := range passes {
			for _, line := range shortLines() {
				for _, way := range ways {
					if !yield(firstLinePuzzle(way, line.Cells)) {
						return
					}
				}
			}
		}
	}
}

// firstLinePuzzle lays tiles in the top row from the left, or in the left column from the top.
func firstLinePuzzle(way engine.Direction, tiles []int) engine.Puzzle {
	board := engine.NewBoard(len(tiles), len(tiles))
	for k, cell := range slices.Sorted(slices.Values(linesOf(way, len(tiles))[0])) {
		board.Cells[cell] = tiles[k]
	}
	return engine.Puzzle{Board: board, Direction: way}
}

func (Exercise) Random(rng *rand.Rand) engine.Puzzle {
	side := game.JudgeRows + rng.IntN(game.MaxSide-game.JudgeRows+1)
	return engine.Puzzle{Board: twenty48.Random(rng, side), Direction: packSwipes[rng.IntN(len(packSwipes))].way}
}

func (e Exercise) Plain() iter.Seq[engine.Puzzle] { return e.Smallest(engine.Puzzle{}) }

func (Exercise) Tidy(board engine.Board) engine.Board { return board }
