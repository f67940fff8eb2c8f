package tiles

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Cost prefers few tiles, and then small ones.
func (Exercise) Cost(r *answer.Run) []int {
	return []int{len(r.Puzzles), r.Puzzles[0].Board.Pieces(), tileSum(r.Puzzles[0].Board.Cells)}
}

func (Exercise) Shrink(t *exercise.Trials) {
	dropTiles(t)
	// Taking tiles away can end at 2 2 2 2 where 4 2 2 would do, so try the shorter lines too.
	way, n := t.Best.Puzzles[0].Direction, t.Best.Puzzles[0].Board.Rows
	for tiles := 1; tiles < min(t.Best.Puzzles[0].Board.Pieces(), 5); tiles++ {
		for _, puzzle := range slices.Concat(sparse(way, n, tiles, 2), sparse(way, n, tiles, 512)) {
			before := t.Best
			if r := t.Attempt(puzzle); r != nil {
				t.Best = r
				dropTiles(t)
				if t.Simpler(t.Best, before) {
					break
				}
				t.Best = before
			}
		}
	}
	lowerTiles(t)
}

func dropTiles(t *exercise.Trials) {
	puzzle := t.Best.Puzzles[0]
	for _, line := range linesOf(puzzle.Direction, puzzle.Board.Rows) {
		alone := engine.NewBoard(puzzle.Board.Rows, puzzle.Board.Cols)
		for _, i := range line {
			alone.Cells[i] = puzzle.Board.Cells[i]
		}
		t.TryBoard(0, alone)
	}
	t.DropPieces()
}

// lowerTiles halves every tile, or else all those from some value up, while that still fails.
func lowerTiles(t *exercise.Trials) {
	board := t.Best.Puzzles[0].Board
	for _, from := range slices.Compact(slices.Sorted(slices.Values(board.Cells))) {
		lower := board
		lower.Cells = slices.Clone(board.Cells)
		for i, tile := range board.Cells {
			if tile >= from && from > 2 {
				lower.Cells[i] = tile / 2
			}
		}
		if kept := t.TryBoard(0, lower); kept {
			lowerTiles(t)
			return
		}
	}
}

// sparse returns boards that together hold every line of just so many tiles, each least or
// its double, within the four cells nearest the wall.
func sparse(way engine.Direction, n, tiles, least int) []engine.Puzzle {
	var puzzles []engine.Puzzle
	lines, next := linesOf(way, n), 0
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
