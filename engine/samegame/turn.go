package samegame

import "gridstep/engine"

// ClearBonus is what a board with no stone left earns.
const ClearBonus = 1000

// Turn is one move of a person's own choice.
type Turn struct {
	Cluster []engine.Cell
	Points  int // without the bonus
	// The board after each phase, and how the stones moved in the last two.
	Removed, Fallen, Shifted engine.Board
	Falls, Shifts            []engine.Move
}

// Take removes the cluster of a cell, by the rules of the greedy method. It reports false for a
// hole, a lone stone, a cell outside the board, and a board that is not one of stones.
func Take(board engine.Board, cell engine.Cell) (Turn, bool) {
	if !playable(board) || board.At(cell) == engine.Empty {
		return Turn{}, false
	}
	stones := newGrid(board)
	stones.erase(board.Rows-1-cell.Row, cell.Col, byte(board.At(cell)))
	turn := Turn{Removed: stones.board()}
	turn.Cluster = board.Diff(turn.Removed)
	if len(turn.Cluster) < 2 {
		return Turn{}, false
	}
	turn.Points = points(len(turn.Cluster))
	stones.applyGravity()
	turn.Fallen = stones.board()
	stones.shiftColumns()
	turn.Shifted = stones.board()
	turn.Falls, turn.Shifts = travels(turn.Removed, turn.Fallen), travels(turn.Fallen, turn.Shifted)
	return turn, true
}

// travels pairs the stones of two boards: neither gravity nor a shift changes their scan order.
func travels(before, after engine.Board) []engine.Move {
	var moves []engine.Move
	targets := stonesInScanOrder(after)
	for i, from := range stonesInScanOrder(before) {
		if from != targets[i] {
			moves = append(moves, engine.Move{From: from, To: targets[i]})
		}
	}
	return moves
}

func stonesInScanOrder(board engine.Board) []engine.Cell {
	cells := make([]engine.Cell, 0, len(board.Cells))
	for col := range board.Cols {
		for row := board.Rows - 1; row >= 0; row-- {
			if cell := (engine.Cell{Row: row, Col: col}); board.At(cell) != engine.Empty {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}
