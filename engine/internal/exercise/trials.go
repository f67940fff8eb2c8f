package exercise

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// Trials looks for a simpler input on which a student's program fails in the same way. Every input
// that it keeps has been run.
type Trials struct {
	Best *answer.Run
	Cost func(*answer.Run) []int
	// Attempt runs an input, and returns nil if it does not fail in the same way or time is up.
	Attempt func(puzzles ...engine.Puzzle) *answer.Run
	// TrySuspect tries the judge's counterexample to the bugs that were named, if any were.
	TrySuspect func()
}

// Simpler reports whether one failure costs less than another.
func (t *Trials) Simpler(r, than *answer.Run) bool {
	return slices.Compare(t.Cost(r), t.Cost(than)) < 0
}

// Try keeps an input if it fails and is simpler.
func (t *Trials) Try(puzzles ...engine.Puzzle) (kept bool) {
	r := t.Attempt(puzzles...)
	if r == nil || !t.Simpler(r, t.Best) {
		return false
	}
	t.Best = r
	return true
}

// TryBoard tries another board in the place of game i.
func (t *Trials) TryBoard(i int, board engine.Board) (kept bool) {
	puzzles := slices.Clone(t.Best.Puzzles)
	if board.Pieces() == 0 || board.Equal(puzzles[i].Board) {
		return false
	}
	puzzles[i].Board = board
	return t.Try(puzzles...)
}

// DropPieces takes pieces off the first board, one at a time, until none can go.
func (t *Trials) DropPieces() {
	for before := (*answer.Run)(nil); before != t.Best; {
		before = t.Best
		for _, cell := range Cells(before.Puzzles[0].Board) {
			t.TryBoard(0, t.Best.Puzzles[0].Board.With(cell, engine.Empty))
		}
	}
}
