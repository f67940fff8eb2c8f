// Package tiles is 2048 in the window.
package tiles

import (
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/twenty48"
	"gridstep/ui/internal/pieces/plain"
)

// Pieces is the tiles.
type Pieces struct{ plain.Pieces }

// New returns the tiles.
func New() Pieces { return Pieces{plain.New(twenty48.Game)} }

// Fill makes a board of small tiles.
func (Pieces) Fill(_ int, rng *rand.Rand, rows, _ int) engine.Board {
	return twenty48.Random(rng, rows)
}

// HasPhasesView is false: the phases are always in view, as one pipeline.
func (Pieces) HasPhasesView() bool { return false }

// PrintsBoard is true: the answer is the board after the swipe.
func (Pieces) PrintsBoard() bool { return true }

// Deal returns a 4×4 board with any swipe.
func (Pieces) Deal(rng *rand.Rand) engine.Puzzle {
	return engine.Puzzle{Board: twenty48.Random(rng, 4), Direction: engine.Direction("LRUD"[rng.IntN(4)])}
}

// Blank returns an empty 4×4 board.
func (Pieces) Blank() engine.Puzzle {
	return engine.Puzzle{Board: engine.NewBoard(4, 4), Direction: engine.Left}
}
