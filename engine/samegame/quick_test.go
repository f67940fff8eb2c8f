package samegame

import (
	"math/rand/v2"
	"testing"

	"gridstep/engine"
)

// wear gives a board holes, an empty column or fewer colours.
func wear(rng *rand.Rand, board engine.Board) {
	holes, gap, colors := rng.IntN(3)*rng.IntN(40), rng.IntN(2*board.Cols), 1+rng.IntN(6)
	for i, stone := range board.Cells {
		switch {
		case rng.IntN(100) < holes || i%board.Cols == gap:
			board.Cells[i] = engine.Empty
		case colors == 1 || colors == 2 && stone == 'B':
			board.Cells[i] = 'R'
		}
	}
}

func TestQuickSolverAgreesWithTheMethod(t *testing.T) {
	program, err := Game.Program("")
	if err != nil {
		t.Fatal(err)
	}
	rng := rand.New(rand.NewPCG(7, 58))
	check := func(board engine.Board) {
		puzzle := engine.Puzzle{Board: board, Number: rng.IntN(3)}
		if got, want := string(AppendAnswer(nil, puzzle)), program.Solve(puzzle).Output; got != want {
			t.Fatalf("%s\ngot\n%s\nwant\n%s", format(puzzle), got, want)
		}
	}
	for rows := Game.MinSide; rows <= Game.MaxSide; rows++ {
		for cols := Game.MinSide; cols <= Game.MaxSide; cols++ {
			for _, board := range []engine.Board{Noise(rng, rows, cols), Blobs(rng, rows, cols)} {
				check(board)
				wear(rng, board)
				check(board)
			}
		}
	}
	for range 300 {
		check(Noise(rng, Game.JudgeRows, Game.JudgeCols))
	}
}

func BenchmarkAppendAnswer(b *testing.B) {
	rng := rand.New(rand.NewPCG(7, 58))
	puzzles := make([]engine.Puzzle, 1000)
	for i := range puzzles {
		puzzles[i].Board = Noise(rng, Game.JudgeRows, Game.JudgeCols)
	}
	var out []byte
	for i := 0; b.Loop(); i++ {
		out = AppendAnswer(out[:0], puzzles[i%len(puzzles)])
	}
}
