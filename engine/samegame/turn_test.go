package samegame

import (
	"math/rand/v2"
	"testing"

	"gridstep/engine"
)

func afterMoves(board engine.Board, moves []engine.Move) engine.Board {
	moved := board
	for _, move := range moves {
		moved = moved.With(move.From, engine.Empty)
	}
	for _, move := range moves {
		moved = moved.With(move.To, board.At(move.From))
	}
	return moved
}

func TestTakeAgreesWithTheGreedyMethod(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	program, _ := Game.Program("")
	for range 40 {
		board := Blobs(rng, 1+rng.IntN(6), 1+rng.IntN(7))
		trace := program.Trace(engine.Puzzle{Board: board})
		var turn Turn
		for i := range trace.Len() {
			agrees := true
			switch trace.Position(i).Anchor {
			case "choose":
				step, legal := trace.Step(i), false
				if cell := step.Stack[len(step.Stack)-1].Cell; cell != nil {
					turn, legal = Take(step.Board, *cell)
				}
				agrees = legal != step.Outcome
			case "report":
				step := trace.Step(i)
				points, _ := step.Stack[len(step.Stack)-1].Var("points")
				agrees = turn.Removed.Equal(step.Board) && turn.Points == points.Value
			case "fallen":
				agrees = turn.Fallen.Equal(trace.Board(i)) && afterMoves(turn.Removed, turn.Falls).Equal(turn.Fallen)
			case "shifted":
				agrees = turn.Shifted.Equal(trace.Board(i)) && afterMoves(turn.Fallen, turn.Shifts).Equal(turn.Shifted)
			}
			if !agrees {
				t.Fatalf("%s differs on\n%s", trace.Position(i).Anchor, format(engine.Puzzle{Board: board}))
			}
		}
	}
}
