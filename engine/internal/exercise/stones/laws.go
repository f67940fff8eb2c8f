package stones

import (
	"cmp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

var _ exercise.Lawgiver = Exercise{}

// LawProbes has a game in which nothing falls, and one in which stones fall and a column closes.
func (Exercise) LawProbes(engine.Puzzle) []engine.Puzzle {
	return []engine.Puzzle{
		{Board: calm(patch(0, 3, 1, 2, 'R'))},
		{Board: calm(paint(patch(0, 1, stoneRows, 1, 'R'), lastRow-1, 6, 2, 2, 'R'))},
	}
}

func (Exercise) Breaches(runs []exercise.Watched) []exercise.Breach {
	var down, across, watched int
	var unsettled engine.Board
	move := 0
	for _, w := range runs {
		r, held := w.Run(), slices.Collect(w.Boards())
		read := slices.IndexFunc(held, func(h exercise.HeldBoard) bool { return h.Equal(r.Puzzles[0].Board) })
		if read < 0 || len(r.Puzzles) > 1 {
			continue
		}
		falls, shifts := lastMovers(held[read:])
		down, across, watched = cmp.Or(down, falls), cmp.Or(across, shifts), watched+1
		if move == 0 && !r.Got.Equal(r.Want) {
			unsettled, move = firstWrongRest(held[read:])
		}
	}
	cell, floats := inTheAir(unsettled)
	col, isOpen := openColumn(unsettled)
	// Code is called missing only if the probes, which need it, were watched too.
	switch isMissing := watched == len(runs) && watched > 1; {
	case floats && down > 0:
		return []exercise.Breach{{Line: down, Why: engine.Msg("locate.law.in-the-air", "move", move, "row", unsettled.Rows-cell.Row, "column", cell.Col+1)}}
	case floats && isMissing:
		return []exercise.Breach{{Why: engine.Msg("locate.law.no-fall", "move", move)}}
	case isOpen && across > 0:
		return []exercise.Breach{{Line: across, Why: engine.Msg("locate.law.open-column", "move", move, "column", col+1)}}
	case isOpen && isMissing:
		return []exercise.Breach{{Why: engine.Msg("locate.law.no-shift", "move", move, "column", col+1)}}
	default:
		return nil
	}
}

// firstWrongRest finds the first move whose right board the program never comes to. Of its boards
// with the right number of stones, the one that lasts longest is taken for the end of that move.
func firstWrongRest(held []exercise.HeldBoard) (board engine.Board, move int) {
	p := opening(held[0].Board)
	for reached := 0; reached >= 0; move++ {
		taken := p.largest()
		if taken == nil {
			return engine.Board{}, 0
		}
		p, held = p.without(taken), held[reached:]
		reached = slices.IndexFunc(held, func(h exercise.HeldBoard) bool { return h.Equal(p.board) })
	}
	// A board that lasts much less than the one before the move is only on its way to another.
	longest := max(len(p.board.Cells), held[0].Steps/2)
	for _, h := range held {
		if h.Pieces() == p.board.Pieces() && h.Steps > longest {
			board, longest = h.Board, h.Steps
		}
	}
	if len(board.Cells) == 0 {
		return board, 0
	}
	return board, move
}

// lastMovers returns the last lines that put a stone in a column that had some, and in an empty one.
func lastMovers(held []exercise.HeldBoard) (down, across int) {
	for i := 1; i < len(held); i++ {
		for _, cell := range held[i].Diff(held[i-1].Board) {
			switch {
			case held[i].At(cell) == engine.Empty:
			case isEmptyColumn(held[i-1].Board, cell.Col):
				across = held[i].Line
			case across != held[i].Line:
				down = held[i].Line
			}
		}
	}
	return down, across
}

func isEmptyColumn(board engine.Board, col int) bool {
	for row := range board.Rows {
		if board.At(engine.Cell{Row: row, Col: col}) != engine.Empty {
			return false
		}
	}
	return true
}

func inTheAir(board engine.Board) (engine.Cell, bool) {
	for _, cell := range slices.Backward(exercise.Cells(board)) {
		below := engine.Cell{Row: cell.Row + 1, Col: cell.Col}
		if board.Contains(below) && board.At(cell) != engine.Empty && board.At(below) == engine.Empty {
			return cell, true
		}
	}
	return engine.Cell{}, false
}

func openColumn(board engine.Board) (int, bool) {
	for col := range board.Cols - 1 {
		if isEmptyColumn(board, col) && !isEmptyColumn(board, col+1) {
			return col, true
		}
	}
	return 0, false
}
