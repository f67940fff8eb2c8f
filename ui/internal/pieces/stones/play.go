package stones

import (
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/task"
)

// DealMatch returns a 5×7 board.
func (Pieces) DealMatch(rng *rand.Rand) engine.Board { return samegame.Blobs(rng, 5, 7) }

// Take removes a cell's cluster, and joins each stone's fall and its shift into one move.
func (Pieces) Take(b engine.Board, cell engine.Cell) (task.Turn, bool) {
	taken, legal := samegame.Take(b, cell)
	turn := task.Turn{Cluster: taken.Cluster, Points: taken.Points, Removed: taken.Removed, After: taken.Shifted}
	for i, stone := range taken.Removed.Cells {
		from := engine.Cell{Row: i / b.Cols, Col: i % b.Cols}
		if to := follow(taken.Shifts, follow(taken.Falls, from)); stone != engine.Empty && to != from {
			turn.Moves = append(turn.Moves, engine.Move{From: from, To: to})
		}
	}
	return turn, legal
}

func follow(moves []engine.Move, cell engine.Cell) engine.Cell {
	for _, move := range moves {
		if move.From == cell {
			return move.To
		}
	}
	return cell
}

// Bonus is for a board with no stone left.
func (Pieces) Bonus(b engine.Board) int {
	if b.Pieces() > 0 {
		return 0
	}
	return samegame.ClearBonus
}

// Par is greedy's score.
func (Pieces) Par(b engine.Board) int {
	return playThrough(task.MustProgram(samegame.Game, ""), b).score
}
