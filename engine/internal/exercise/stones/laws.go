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
	for _, w := range runs {
		if r := w.Run(); len(r.Puzzles) == 1 && !r.Got.Equal(r.Want) {
			if breach, ok := unsettled(r.Puzzles[0].Board, slices.Collect(w.Boards())); ok {
				return []exercise.Breach{breach}
			}
		}
	}
	return nil
}

// unsettled looks at the first move whose right board the program never comes to. Of its boards
// with the right number of stones, the one that lasts longest is taken for the end of that move.
func unsettled(start engine.Board, held []exercise.HeldBoard) (exercise.Breach, bool) {
	p, move, all := opening(start), 0, held
	for ; ; move++ {
		reached := slices.IndexFunc(held, func(h exercise.HeldBoard) bool { return h.Equal(p.board) })
		if reached < 0 {
			break
		}
		taken := p.largest()
		if taken == nil {
			return exercise.Breach{}, false
		}
		if p, held = p.without(taken), held[reached:]; move == 0 {
			all = held // without the reading
		}
	}
	end, stones := 0, p.board.Pieces()
	for i, h := range held {
		if h.Pieces() == stones && (end == 0 || h.Steps > held[end].Steps) {
			end = i
		}
	}
	// A board that lasts much less than the one before the move is only on its way to another.
	if move == 0 || end == 0 || held[end].Steps < max(len(start.Cells), held[0].Steps/2) {
		return exercise.Breach{}, false
	}
	down, across := lastMovers(held[:end+1])
	everDown, everAcross := lastMovers(all)
	if cell, ok := inTheAir(held[end].Board); ok {
		if down = cmp.Or(down, everDown); down == 0 {
			return exercise.Breach{Why: engine.Msg("locate.law.no-fall", "move", move)}, true
		}
		return exercise.Breach{Line: down, Why: engine.Msg("locate.law.in-the-air", "move", move, "row", start.Rows-cell.Row, "column", cell.Col+1)}, true
	}
	if col, ok := openColumn(held[end].Board); ok {
		if across = cmp.Or(across, everAcross); across == 0 {
			return exercise.Breach{Why: engine.Msg("locate.law.no-shift", "move", move, "column", col+1)}, true
		}
		return exercise.Breach{Line: across, Why: engine.Msg("locate.law.open-column", "move", move, "column", col+1)}, true
	}
	return exercise.Breach{}, false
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
