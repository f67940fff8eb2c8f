package stones

import (
	"slices"
	"testing"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

func TestTheSurveyIsFullBoardsWithALonePairAtEveryEdgeCell(t *testing.T) {
	alone := map[int]bool{}
	for _, puzzle := range (Exercise{}).Survey() {
		if puzzle.Board.Pieces() != stoneRows*stoneCols {
			t.Fatalf("the judge would not give %v", puzzle.Board)
		}
		if paired(puzzle.Board) == 2 {
			for _, i := range opening(puzzle.Board).largest() {
				alone[i] = true
			}
		}
	}
	for i, cell := range exercise.Cells(engine.NewBoard(stoneRows, stoneCols)) {
		if (cell.Row%lastRow == 0 || cell.Col%lastCol == 0) && !alone[i] {
			t.Errorf("no lone pair at %v", cell)
		}
	}
}

func TestAPositionFollowsTheGameAndItsStones(t *testing.T) {
	rng := exercise.Stream(1)
	for range 20 {
		puzzle := Exercise{}.Sample(rng, 1+rng.IntN(6), 1+rng.IntN(8))
		for move := 1; move < 6; move++ {
			p := opening(puzzle.Board).before(move)
			if want := boardBeforeMove(puzzle, move); !slices.Equal(p.board.Cells, want.Cells) {
				t.Fatalf("before move %d of %v: got %v, want %v", move, puzzle.Board, p.board, want)
			}
			for i, stone := range p.board.Cells {
				if stone != engine.Empty && puzzle.Board.Cells[p.start[i]] != stone {
					t.Fatalf("before move %d of %v, stone %d has lost its start", move, puzzle.Board, i)
				}
			}
		}
	}
}
