package twenty48

import (
	"math/rand/v2"
	"testing"

	"gridstep/engine"
)

func TestReferencesAgreeWithTheMethods(t *testing.T) {
	references := map[string]func(matrix, engine.Direction){"lines": swipeByLines, "slide": swipeBySliding}
	rng := rand.New(rand.NewPCG(20, 48))
	for _, method := range Game.Methods {
		for i := range 2000 {
			puzzle := engine.Puzzle{Board: Random(rng, Game.MinSide+rng.IntN(Game.MaxSide-1)), Direction: Game.Directions[i%4]}
			a := newMatrix(puzzle.Board)
			references[method.ID](a, puzzle.Direction)
			got, want := matrixText(a.board()), engine.Program{Game: Game, Method: method}.Solve(puzzle).Output
			if got != want {
				t.Fatalf("%s on\n%sthe reference gives\n%sthe method\n%s", method.ID, format(puzzle), got, want)
			}
		}
	}
}

func TestBadSizesGiveEmptyBoards(t *testing.T) {
	for _, n := range []int{0, -1} {
		if board := Random(rand.New(rand.NewPCG(20, 48)), n); !board.Equal(engine.Board{}) {
			t.Errorf("%d gave %v", n, board)
		}
	}
	if got := format(engine.Puzzle{Board: engine.Board{Cells: []int{2}}, Direction: engine.Left}); got != "L\n" {
		t.Errorf("a board with no shape is written as %q", got)
	}
}
