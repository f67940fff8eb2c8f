// Package stones is Same Game in the window.
package stones

import (
	"fmt"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/pieces/plain"
)

// Pieces is the stones.
type Pieces struct{ plain.Pieces }

// New returns the stones.
func New() Pieces {
	p := Pieces{plain.New(samegame.Game)}
	p.Style().Vanishing = "remove"
	return p
}

// Fills has independent stones, and stones in blobs.
func (Pieces) Fills() []string { return []string{"edit.noise", "edit.blobs"} }

// Fill makes a full board.
func (Pieces) Fill(kind int, rng *rand.Rand, rows, cols int) engine.Board {
	if kind == 0 {
		return samegame.Noise(rng, rows, cols)
	}
	return samegame.Blobs(rng, rows, cols)
}

// Judged wants a board with no hole.
func (Pieces) Judged(b engine.Board) bool { return b.Pieces() == len(b.Cells) }

// Deal returns a 4×5 board.
func (Pieces) Deal(rng *rand.Rand) engine.Puzzle {
	dealt := samegame.Blobs(rng, 4, 5)
	if rng.IntN(8) == 0 {
		// Chance alone hardly ever empties two columns side by side.
		left, stone := 1+rng.IntN(2), dealt.Cells[rng.IntN(len(dealt.Cells))]
		for i := left; i < len(dealt.Cells); i += dealt.Cols {
			dealt.Cells[i], dealt.Cells[i+1] = stone, stone
		}
	}
	return engine.Puzzle{Board: dealt, Number: 1}
}

// Blank returns an empty 4×5 board.
func (Pieces) Blank() engine.Puzzle { return engine.Puzzle{Board: engine.NewBoard(4, 5), Number: 1} }

// position writes a cell as the judge does.
func position(b engine.Board, cell engine.Cell) string {
	return fmt.Sprintf("(%d,%d)", b.Rows-cell.Row, cell.Col+1)
}
