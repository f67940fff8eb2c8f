package samegame

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gridstep/engine"
)

func TestReferenceAgreesWithTheMethod(t *testing.T) {
	program, rng := engine.Program{Game: Game, Method: greedyMethod}, rand.New(rand.NewPCG(7, 58))
	for i := range 400 {
		puzzle := engine.Puzzle{Board: Blobs(rng, 1+rng.IntN(10), 1+rng.IntN(15))}
		if i%2 == 0 {
			wear(rng, puzzle.Board)
		}
		if got, want := "Game 1:\n\n"+newGrid(puzzle.Board).play(), program.Solve(puzzle).Output; got != want {
			t.Fatalf("%s\nthe reference gives\n%s\nthe method\n%s", format(puzzle), got, want)
		}
	}
}

func TestBadBoardsAreTakenCalmly(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 58))
	for _, size := range [][2]int{{0, 0}, {-1, 3}, {3, -1}, {-2, -2}, {3, 0}} {
		if noise, blobs := Noise(rng, size[0], size[1]), Blobs(rng, size[0], size[1]); len(noise.Cells)+len(blobs.Cells) > 0 {
			t.Errorf("%v gave %v and %v", size, noise, blobs)
		}
	}
	pair := []int{'R', 'R'}
	for _, board := range []engine.Board{
		{},
		{Rows: 3},
		{Rows: 2, Cols: 2, Cells: pair},
		{Rows: 1, Cols: 1, Cells: pair},
		{Rows: -1, Cols: -2, Cells: pair},
		{Rows: 1, Cols: 2, Cells: []int{hole, hole}},
		{Rows: 1, Cols: 3, Cells: []int{'R', 'R', 256}},
	} {
		if _, taken := Take(board, engine.Cell{}); taken {
			t.Errorf("took from %v", board)
		}
		if got := string(AppendAnswer([]byte("kept"), engine.Puzzle{Board: board})); got != "kept" {
			t.Errorf("%v is answered with %q", board, got)
		}
		if got := format(engine.Puzzle{Board: board}); !strings.HasPrefix(got, "1\n\n") {
			t.Errorf("%v is written as %q", board, got)
		}
	}
}

func TestLargeBoardsAndOtherLettersAreAnswered(t *testing.T) {
	for _, side := range []int{2, 70} {
		whole := puzzle(strings.Repeat("/"+strings.Repeat("Y", side), side)[1:])
		if turn, _ := Take(whole.Board, engine.Cell{}); len(turn.Cluster) != side*side {
			t.Errorf("took %d stones of %d×%[2]d", len(turn.Cluster), side)
		}
		if got := string(AppendAnswer(nil, whole)); !strings.HasSuffix(got, "with 0 balls remaining.\n") {
			t.Errorf("%d×%[1]d is answered with %q", side, got)
		}
	}
}
