package tiles

import (
	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Telltale has many different tiles. Its lines take turns to have a pair and a gap, so each changes.
func (Exercise) Telltale(like engine.Puzzle) engine.Puzzle {
	const kinds = 9 // 2 to 512, so that no merge passes the largest tile of an input
	n := like.Board.Rows
	board := engine.NewBoard(n, n)
	for t, line := range linesOf(like.Direction, n) {
		for k, cell := range line {
			board.Cells[cell] = 2 << ((t*(t+3)/2 + k*(1+3*(t%3))) % kinds)
		}
		if at := t / 2 % max(n-1, 1); t%2 == 0 && n > 1 {
			board.Cells[line[at+1]] = board.Cells[line[at]]
		} else {
			board.Cells[line[at]] = engine.Empty
		}
	}
	return engine.Puzzle{Board: board, Direction: like.Direction}
}

func (Exercise) Course(puzzle engine.Puzzle) exercise.Course {
	after := puzzle.Board
	after.Cells = answer.Numbers(exercise.RightAnswer(game, puzzle))
	course, title := exercise.Course{Moves: []exercise.Move{{After: after}}}, "line.column"
	if puzzle.Direction == engine.Left || puzzle.Direction == engine.Right {
		title = "line.row"
	}
	for t, cells := range linesOf(puzzle.Direction, after.Rows) {
		course.Lines = append(course.Lines, exercise.Line{Title: engine.Msg(title, "t", t), Cells: cells})
	}
	return course
}

func (Exercise) PrintedBoard(r *answer.Run) (engine.Board, bool) {
	given := r.Puzzles[0].Board
	board := given
	board.Cells = answer.Numbers(r.Meant().Stdout)
	return board, r.Legible && len(board.Cells) == len(given.Cells)
}
