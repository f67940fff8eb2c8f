package tiles

import (
	"slices"
	"testing"

	"gridstep/engine"
)

func TestTheSurveyHasEverySmallLineInEveryDirection(t *testing.T) {
	type swipe struct {
		way   engine.Direction
		tiles line
	}
	seen := map[swipe]bool{}
	for _, puzzle := range (Exercise{}).Survey() {
		if puzzle.Board.Pieces() == 0 || slices.Max(puzzle.Board.Cells) > 1024 {
			t.Errorf("the judge would not give %v", puzzle.Board)
		}
		for _, cells := range linesOf(puzzle.Direction, judgeSide) {
			var tiles line
			for k, cell := range cells {
				tiles[k] = puzzle.Board.Cells[cell]
			}
			if slices.Max(tiles[:]) <= 8 {
				seen[swipe{puzzle.Direction, tiles}] = true
			}
		}
	}
	if len(seen) != 4*256 {
		t.Errorf("%d of %d", len(seen), 4*256)
	}
}
