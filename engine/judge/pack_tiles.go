package judge

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"gridstep/engine"
	"gridstep/engine/twenty48"
)

// tileGenerator makes up puzzles of 2048.
type tileGenerator struct{}

type packSwipe struct {
	way   engine.Direction
	count int
}

var packSwipes = []packSwipe{{engine.Left, 30}, {engine.Right, 19}, {engine.Up, 19}, {engine.Down, 32}}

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

func (tileGenerator) pack() []packGroup {
	rng := seededStream(streamTilePack)
	var shapes []tileShape
	for _, entry := range tileShapes {
		shapes = append(shapes, slices.Repeat([]tileShape{entry.tileShape}, entry.count)...)
	}
	rng.Shuffle(len(shapes), func(i, j int) { shapes[i], shapes[j] = shapes[j], shapes[i] })
	var groups []packGroup
	for _, swipe := range packSwipes {
		group := packGroup{id: string(swipe.way)}
		for _, shape := range shapes[:swipe.count] {
			group.puzzles = append(group.puzzles, shape.draw(rng, swipe.way))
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
	for t := range board.Rows {
		last, hole, gap := 0, false, false
		for k := range board.Rows {
			tile := board.At(cellFromWall(puzzle.Direction, t, k, board.Rows))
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

func cellFromWall(way engine.Direction, t, k, n int) engine.Cell {
	if way == engine.Right || way == engine.Down {
		k = n - 1 - k
	}
	if way == engine.Left || way == engine.Right {
		return engine.Cell{Row: t, Col: k}
	}
	return engine.Cell{Row: k, Col: t}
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
	sum := func(line engine.Board) int { return line.Cells[0] + line.Cells[1] + line.Cells[2] + line.Cells[3] }
	slices.SortStableFunc(lines, func(a, b engine.Board) int { return cmp.Or(a.Pieces()-b.Pieces(), sum(a)-sum(b)) })
	return lines
})

// smallest fills only the first line, since no line of a move affects another. It tries the
// hint's direction first, and columns last, because they seldom show what rows do not.
func (tileGenerator) smallest(hint engine.Puzzle) iter.Seq[engine.Puzzle] {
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

func firstLinePuzzle(way engine.Direction, tiles []int) engine.Puzzle {
	board, stride := engine.NewBoard(len(tiles), len(tiles)), 1
	if way == engine.Up || way == engine.Down {
		stride = len(tiles)
	}
	for k, tile := range tiles {
		board.Cells[k*stride] = tile
	}
	return engine.Puzzle{Board: board, Direction: way}
}

func (tileGenerator) random(rng *rand.Rand) engine.Puzzle {
	side := twenty48.Game.JudgeRows + rng.IntN(twenty48.Game.MaxSide-twenty48.Game.JudgeRows+1)
	return engine.Puzzle{Board: twenty48.Random(rng, side), Direction: packSwipes[rng.IntN(len(packSwipes))].way}
}

func (g tileGenerator) plain() iter.Seq[engine.Puzzle] { return g.smallest(engine.Puzzle{}) }

func (tileGenerator) tidy(board engine.Board) engine.Board { return board }
