package stones

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

// quiet is like calm, but draws its stones by chance. A regular pattern would line up into large
// clusters as soon as a column fell.
func quiet(rng *rand.Rand, board engine.Board) engine.Board {
	const passes = 12
	given := board.Cells
	board.Cells = slices.Clone(given)
	// Where three colors hem a cell in, it takes one, and its neighbour gives way in the next pass.
	for pass, clashed := 0, true; pass < passes && clashed; pass++ {
		clashed = false
		for i := range given {
			if given[i] != engine.Empty || board.Cells[i] != engine.Empty && !hasPartner(board, i) {
				continue
			}
			first := rng.IntN(len(samegame.Colors))
			for try := range samegame.Colors {
				board.Cells[i] = stoneColor(first + try)
				if !hasPartner(board, i) {
					break
				}
			}
			clashed = clashed || hasPartner(board, i)
		}
	}
	return board
}

// hasPartner reports whether the stone at an index touches one of its own color.
func hasPartner(board engine.Board, i int) bool {
	cells, cols := board.Cells, board.Cols
	stone := cells[i]
	return stone != engine.Empty && (i%cols > 0 && cells[i-1] == stone || i%cols < cols-1 && cells[i+1] == stone ||
		i >= cols && cells[i-cols] == stone || i+cols < len(cells) && cells[i+cols] == stone)
}

// paired counts the stones that touch one of their own color.
func paired(board engine.Board) int {
	count := 0
	for i := range board.Cells {
		if hasPartner(board, i) {
			count++
		}
	}
	return count
}
