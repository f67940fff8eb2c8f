package stones

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Cost prefers an answer that goes wrong early, then a short one, then few clusters.
func (Exercise) Cost(r *answer.Run) []int {
	inClusters := 0
	for _, puzzle := range r.Puzzles {
		inClusters += paired(puzzle.Board)
	}
	return []int{len(r.Puzzles), r.FirstWrong(), len(r.Want), inClusters}
}

// Shrink keeps the boards full, as the judge's are, and breaks up the clusters that do not matter.
func (Exercise) Shrink(t *exercise.Trials) {
	first := t.Best.Puzzles[0].Board
	empty := engine.NewBoard(first.Rows, first.Cols)
	for i := range t.Best.Puzzles {
		t.TryBoard(i, calm(empty))
		t.TryBoard(i, filled(empty.Rows, empty.Cols, 'R'))
		t.TryBoard(i, calm(paint(empty, 0, 0, 1, 3, 'R')))
	}
	if len(t.Best.Puzzles) == 1 {
		t.TrySuspect()
		skipMoves(t)
		searchPlanted(t, empty)
	}
	for _, size := range []struct{ rows, cols int }{{empty.Rows, 8}, {5, empty.Cols}, {5, 4}, {empty.Rows, 1}, {1, empty.Cols}, {2, 2}} {
		for i := range t.Best.Puzzles {
			calmBlocks(t, i, size.rows, size.cols)
		}
	}
}

// skipMoves starts from a board that the game reaches shortly before it goes wrong, filled up again.
func skipMoves(t *exercise.Trials) {
	puzzle, wrongMove := t.Best.Puzzles[0], t.Best.FirstWrong()
	for move := wrongMove; move > max(wrongMove-3, 1); move-- {
		t.TryBoard(0, calm(boardBeforeMove(puzzle, move)))
	}
}

// searchPlanted gives the program many boards of few clusters at once, and then tries alone
// those that went wrong soonest.
func searchPlanted(t *exercise.Trials, empty engine.Board) {
	const batches, perBatch, triedAlone = 5, 24, 2
	rng := rand.New(rand.NewPCG(10, 15))
	for batch := 0; batch < batches && t.Best.Verdict == answer.WrongAnswer && t.Best.FirstWrong() > 1; batch++ {
		puzzles := make([]engine.Puzzle, perBatch)
		for i := range puzzles {
			puzzles[i].Board = planted(rng, empty.Rows, empty.Cols)
		}
		r := t.Attempt(puzzles...)
		if r == nil {
			continue
		}
		type find struct{ game, line int }
		var finds []find
		got := append(r.Got.Split("Game "), make([]answer.Lines, perBatch)...)
		for i, want := range r.Want.Split("Game ") {
			if line := got[i].Shared(want); !got[i].Equal(want) && line < t.Best.FirstWrong() {
				finds = append(finds, find{i, line})
			}
		}
		slices.SortStableFunc(finds, func(a, b find) int { return cmp.Compare(a.line, b.line) })
		for _, found := range finds[:min(len(finds), triedAlone)] {
			t.Try(puzzles[found.game])
		}
	}
}

// calmBlocks breaks up the clusters of game i, one block of the board at a time.
func calmBlocks(t *exercise.Trials, i, rows, cols int) {
	size := t.Best.Puzzles[i].Board
	for top := 0; top < size.Rows; top += rows {
		for left := 0; left < size.Cols; left += cols {
			board := t.Best.Puzzles[i].Board
			calmer := calm(paint(board, top, left, rows, cols, engine.Empty))
			if paired(calmer) < paired(board) {
				t.TryBoard(i, calmer)
			}
		}
	}
}
