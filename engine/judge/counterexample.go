package judge

import (
	"context"
	"iter"
	"slices"
	"strings"

	"gridstep/engine"
)

const (
	randomTries = 3000
	// furtherTries is how long a search goes on after its first find, which may be a poor one.
	furtherTries = 24
)

// Counterexample returns a board on which the program crashes or gives a wrong answer, and from
// which no one piece can be taken without losing that. A Same Game board is settled and cropped.
//
// The same arguments give the same board. start may be zero: its direction is kept if the bugs
// show in it, and its board is shrunk if none of a few pieces will do. The error is the context's,
// or an [engine.Message].
func Counterexample(ctx context.Context, p engine.Program, start engine.Puzzle) (engine.Puzzle, error) {
	if len(p.Bugs) == 0 {
		return engine.Puzzle{}, engine.Msg("counterexample.no-bug")
	}
	s := &boardSearch{ctx: ctx, program: p, generator: generatorOf(p.Game)}
	found := s.failing(s.generator.smallest(start), 0)
	if len(found) == 0 {
		found = s.failing(s.larger(start), furtherTries)
	}
	for i := range found {
		found[i] = s.takeAway(found[i])
	}
	return s.best(found, func(puzzle engine.Puzzle) []int { return []int{puzzle.Board.Pieces(), len(puzzle.Board.Cells)} })
}

// JudgeCounterexample is [Counterexample] for a board that the judge would take: 4×4 with as few
// tiles as can be, or a full 10×15 whose answer goes wrong early.
func JudgeCounterexample(ctx context.Context, p engine.Program) (engine.Puzzle, error) {
	if len(p.Bugs) == 0 {
		return engine.Puzzle{}, engine.Msg("counterexample.no-bug")
	}
	s := &boardSearch{ctx: ctx, program: p, generator: generatorOf(p.Game)}
	found := s.failing(s.generator.plain(), furtherTries)
	if len(found) == 0 {
		for _, group := range s.generator.pack() {
			found = append(found, s.failing(slices.Values(group.puzzles), furtherTries)...)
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
	ctx       context.Context
	program   engine.Program
	generator generator
	tried     int
}

func (s *boardSearch) fails(puzzle engine.Puzzle) bool {
	if s.ctx.Err() != nil || puzzle.Board.Pieces() == 0 {
		return false
	}
	s.tried++
	return s.program.Solve(puzzle) != s.program.Correct().Solve(puzzle)
}

// failing returns the first puzzle that fails, and any that do among a number of further ones.
func (s *boardSearch) failing(puzzles iter.Seq[engine.Puzzle], further int) []engine.Puzzle {
	var found []engine.Puzzle
	for puzzle := range puzzles {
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
		if !yield(engine.Puzzle{Board: s.generator.tidy(start.Board), Direction: start.Direction}) {
			return
		}
		rng := seededStream(streamSearch)
		for range randomTries {
			if !yield(s.generator.random(rng)) {
				return
			}
		}
		for _, group := range s.generator.pack() {
			for _, puzzle := range group.puzzles {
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
			smaller.Board = s.generator.tidy(smaller.Board)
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
	best, lowest := found[0], cost(found[0])
	for _, puzzle := range found[1:] {
		if costs := cost(puzzle); slices.Compare(costs, lowest) < 0 {
			best, lowest = puzzle, costs
		}
	}
	return best, nil
}
