package exercise

import (
	"math"
	"math/rand/v2"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// The seeded streams. Each use has its own, so that a change to one leaves the others as they are.
const (
	StreamPack = iota
	StreamSearch
	StreamPlain
	StreamGroups // and one more for each group, in a pack that draws them apart

	StreamSurvey = 1000
)

// Stream returns the random numbers of one use.
func Stream(use uint64) *rand.Rand { return rand.New(rand.NewPCG(2048_758, use)) }

// Reference is the game's default method with no bug.
func Reference(game *engine.Game) engine.Program {
	return engine.Program{Game: game, Method: game.Methods[0]}
}

// Predict is what a program of the catalogue does with a whole input. A blank line parts its games.
func Predict(p engine.Program, puzzles []engine.Puzzle) engine.Result {
	var outputs []string
	var crash engine.Crash
	for i := 0; i < len(puzzles) && crash == ""; i++ {
		puzzle := puzzles[i]
		puzzle.Number = i + 1
		result := p.Solve(puzzle)
		outputs, crash = append(outputs, result.Output), result.Crash
	}
	return engine.Result{Output: strings.Join(outputs, "\n"), Crash: crash}
}

// RightAnswer is the judge's output for an input.
func RightAnswer(game *engine.Game, puzzles ...engine.Puzzle) string {
	return Predict(Reference(game), puzzles).Output
}

// Trait is something that an input may have, and the note for when every failure has it.
type Trait struct {
	Key   string
	Holds func(*answer.Run) bool
	Least int // for the note of an [AtLeast]
}

// AtLeast is the trait of measuring as much as the least of the failures, if that is worth telling.
func AtLeast(key string, floor int, failed []*answer.Run, measure func(*answer.Run) int) Trait {
	least := math.MaxInt
	for _, r := range failed {
		least = min(least, measure(r))
	}
	return Trait{key, func(r *answer.Run) bool { return least >= floor && measure(r) >= least }, least}
}

// Unlikely reports whether so many failures would seldom all fall among those having a trait.
func Unlikely(having, all, failures int) bool {
	const byChance = 0.02
	chance := 1.0
	for i := range failures {
		chance *= float64(having-i) / float64(all-i)
	}
	return chance < byChance
}

// Interleave takes one from each list in turn, so that any first part of the result has some of each.
func Interleave[T any](lists ...[]T) []T {
	var all []T
	for i, more := 0, true; more; i++ {
		more = false
		for _, list := range lists {
			if i < len(list) {
				all, more = append(all, list[i]), true
			}
		}
	}
	return all
}

// Cells lists the places of a board, row by row.
func Cells(board engine.Board) []engine.Cell {
	cells := make([]engine.Cell, len(board.Cells))
	for i := range cells {
		cells[i] = engine.Cell{Row: i / board.Cols, Col: i % board.Cols}
	}
	return cells
}
