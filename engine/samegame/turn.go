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

// Take removes the cluster of a cell, by the same code as the greedy method. It reports false for
// a hole, a lone stone and a cell outside the board.
func Take(board engine.Board, cell engine.Cell) (Turn, bool) {
	if board.At(cell) == engine.Empty {
		return Turn{}, false
	}
	g := newGreedy(&engine.Recorder{}, board)
	g.erase(board.Rows-1-cell.Row, cell.Col, byte(board.At(cell)))
	turn := Turn{Removed: g.board.board()}
	if turn.Cluster = board.Diff(turn.Removed); g.rules.tooSmall(g, len(turn.Cluster)) {
		return Turn{}, false
	}
	turn.Points = (len(turn.Cluster) - 2) * (len(turn.Cluster) - 2)
	g.applyGravity()
	turn.Fallen = g.board.board()
	g.shiftColumns()
	turn.Shifted = g.board.board()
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
