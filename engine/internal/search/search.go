// Package search finds small boards on which a bug gives a wrong answer.
package search

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

const (
	randomTries = 3000
	// furtherTries is how long a search goes on after its first find, which may be a poor one.
	furtherTries = 24
)

// Counterexample is judge.Counterexample, which says what it promises.
func Counterexample(ctx context.Context, p engine.Program, start engine.Puzzle) (engine.Puzzle, error) {
	s, err := newSearch(ctx, p)
	if err != nil {
		return engine.Puzzle{}, err
	}
	if !slices.Contains(p.Game.Directions, start.Direction) {
		start.Direction = 0
	}
	if p.Game.Check(start) != nil {
		start.Board = engine.Board{}
	}
	found := s.failing(s.Smallest(start), 0)
	if len(found) == 0 {
		found = s.failing(s.larger(start), furtherTries)
	}
	for i := range found {
		found[i] = s.takeAway(found[i])
	}
	return s.best(found, func(puzzle engine.Puzzle) []int { return []int{puzzle.Board.Pieces(), len(puzzle.Board.Cells)} })
}

// JudgeCounterexample is [Counterexample] for a board that the judge would take.
func JudgeCounterexample(ctx context.Context, p engine.Program) (engine.Puzzle, error) {
	s, err := newSearch(ctx, p)
	if err != nil {
		return engine.Puzzle{}, err
	}
	found := s.failing(s.Plain(), furtherTries)
	if len(found) == 0 {
		for _, group := range s.exercise.Pack() {
			found = append(found, s.failing(slices.Values(group.Puzzles), furtherTries)...)
		}
	}
	return s.best(found, func(puzzle engine.Puzzle) []int {
		got, want := p.Solve(puzzle).Output, p.Correct().Solve(puzzle).Output
		same := 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		return []int{puzzle.Board.Pieces(), strings.Count(want[:same], "\n"), strings.Count(want+got, "\n")}
	})
}

// boardSearch looks for boards that break one program. Once its context ends, no board does.
type boardSearch struct {
	ctx      context.Context
	program  engine.Program
	exercise exercise.Exercise
	exercise.Searcher
	tried int
}

func newSearch(ctx context.Context, p engine.Program) (*boardSearch, error) {
	if len(p.Bugs) == 0 {
		return nil, engine.Msg("counterexample.no-bug")
	}
	e, err := exercise.Of(p.Game)
	if err != nil {
		return nil, err
	}
	if p.Method == nil {
		return nil, engine.Msg("program.none")
	}
	if _, err := p.Game.Program(p.Method.ID, p.Bugs...); err != nil {
		return nil, err
	}
	searcher, ok := e.(exercise.Searcher)
	if !ok {
		searcher = bySamples{e}
	}
	return &boardSearch{ctx: ctx, program: p, exercise: e, Searcher: searcher}, nil
}

// bySamples stands in for a game that is no [exercise.Searcher], and knows only the judge's size.
type bySamples struct{ exercise.Exercise }

func (b bySamples) Smallest(engine.Puzzle) iter.Seq[engine.Puzzle] { return b.Plain() }
func (bySamples) Plain() iter.Seq[engine.Puzzle]                   { return slices.Values([]engine.Puzzle{}) }
func (bySamples) Tidy(board engine.Board) engine.Board             { return board }

func (b bySamples) Random(rng *rand.Rand) engine.Puzzle {
	return b.Sample(rng, b.Game().JudgeRows, b.Game().JudgeCols)
}

func (s *boardSearch) fails(puzzle engine.Puzzle) bool {
	return s.ctx.Err() == nil && puzzle.Board.Pieces() > 0 && s.program.Solve(puzzle) != s.program.Correct().Solve(puzzle)
}

// failing returns the first puzzle that fails, and any that do among a number of further ones.
func (s *boardSearch) failing(puzzles iter.Seq[engine.Puzzle], further int) []engine.Puzzle {
	var found []engine.Puzzle
	for puzzle := range puzzles {
		if puzzle.Board.Pieces() > 0 {
			s.tried++
		}
		if s.fails(puzzle) {
			found = append(found, puzzle)
		}
		if len(found) > 0 {
			further--
		}
		if further < 0 || s.ctx.Err() != nil {
			break
		}
	}
	return found
}

// larger yields the user's board, random ones, and at last the pack.
func (s *boardSearch) larger(start engine.Puzzle) iter.Seq[engine.Puzzle] {
	return func(yield func(engine.Puzzle) bool) {
		if !yield(engine.Puzzle{Board: s.Tidy(start.Board), Direction: start.Direction}) {
			return
		}
		rng := exercise.Stream(exercise.StreamSearch)
		for range randomTries {
			if !yield(s.Random(rng)) {
				return
			}
		}
		for _, group := range s.exercise.Pack() {
			for _, puzzle := range group.Puzzles {
				if !yield(puzzle) {
					return
				}
			}
		}
	}
}

// takeAway empties runs of cells, long ones first, until no single piece can go.
func (s *boardSearch) takeAway(puzzle engine.Puzzle) engine.Puzzle {
	for run := max(len(puzzle.Board.Cells)/2, 1); run > 0; {
		shrunk := false
		for from := 0; from < len(puzzle.Board.Cells); from += run {
			smaller := puzzle
			smaller.Board.Cells = slices.Clone(puzzle.Board.Cells)
			clear(smaller.Board.Cells[from:min(from+run, len(smaller.Board.Cells))])
			smaller.Board = s.Tidy(smaller.Board)
			if smaller.Board.Pieces() < puzzle.Board.Pieces() && s.fails(smaller) {
				puzzle, shrunk = smaller, true
			}
		}
		if !shrunk {
			run /= 2
		}
	}
	return puzzle
}

// best returns the first of the puzzles with the lowest cost.
func (s *boardSearch) best(found []engine.Puzzle, cost func(engine.Puzzle) []int) (engine.Puzzle, error) {
	if err := s.ctx.Err(); err != nil {
		return engine.Puzzle{}, err
	}
	if len(found) == 0 {
		return engine.Puzzle{}, engine.Msg("counterexample.none", "bugs", strings.Join(s.program.Bugs, " + "), "tried", s.tried)
	}
	return slices.MinFunc(found, func(a, b engine.Puzzle) int { return slices.Compare(cost(a), cost(b)) }), nil
}
