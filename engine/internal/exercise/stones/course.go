package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
)

// Telltale aims at a game of two moves, the first of which drops stones and closes a column.
func (e Exercise) Telltale(like engine.Puzzle) engine.Puzzle {
	const tries, wantedMoves = 300, 2
	rows, cols := like.Board.Rows, like.Board.Cols
	rng := exercise.Stream(exercise.StreamPlain)
	var best engine.Puzzle
	for try, fewest := 0, 0; try < tries && fewest != wantedMoves; try++ {
		board := paint(engine.NewBoard(rows, cols), 0, max(cols-2, 0), rows, 1, 'R')
		board = paint(board, min(1, rows-1), cols-1, 1, 1, 'R')
		board = paint(board, 0, 0, 1, min(2, cols), 'G')
		for i, cell := range exercise.Cells(board) {
			first := rng.IntN(len(samegame.Colors))
			for k := 0; k < len(samegame.Colors) && (k == 0) == (board.Cells[i] == engine.Empty); k++ {
				if board.Cells[i] = stoneColor(first + k); len(partners(board, cell)) == 0 {
					break
				}
			}
		}
		puzzle := engine.Puzzle{Board: board}
		if moves := len(e.Course(puzzle).Moves); try == 0 || moves >= wantedMoves && moves < fewest {
			best, fewest = puzzle, moves
		}
	}
	return best
}

func (Exercise) Course(puzzle engine.Puzzle) (course exercise.Course) {
	for p := opening(puzzle.Board); ; {
		taken := p.largest()
		if taken == nil {
			return course
		}
		p = p.without(taken)
		course.Moves = append(course.Moves, exercise.Move{Taken: slices.Sorted(slices.Values(taken)), After: p.board})
	}
}
