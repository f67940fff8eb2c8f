// Package packs makes each game's tests, loads a teacher's, and scores methods and bugs on them.
package packs

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/exercise"
)

// Test is one input file with its right answer. If it has no Puzzles, they are read from Input.
type Test struct {
	Name, Group string
	Puzzles     []engine.Puzzle
	Input, Want string
}

// Pack returns the game's own tests, or none for an unknown game.
func Pack(game *engine.Game) []Test {
	e, err := exercise.Of(game)
	if err != nil {
		return nil
	}
	var tests []Test
	for _, group := range e.Pack() {
		for i, puzzle := range group.Puzzles {
			tests = append(tests, Test{
				Name: fmt.Sprintf("%s-%02d", group.ID, i+1), Group: group.ID,
				Puzzles: []engine.Puzzle{puzzle}, Input: game.Format(puzzle), Want: exercise.RightAnswer(game, puzzle),
			})
		}
	}
	return tests
}

var ourGroups = sync.OnceValue(func() []string {
	ids := []string{ungrouped}
	for _, e := range exercise.All() {
		for _, group := range e.Pack() {
			ids = append(ids, group.ID)
		}
	}
	return ids
})

// GroupTitle names a group of tests for people.
func GroupTitle(group string) engine.Message {
	if slices.Contains(ourGroups(), group) {
		return engine.Msg("group." + group)
	}
	return engine.Msg("group.named", "name", group)
}

// Complete returns the tests with their puzzles, or says which of them cannot be run and why.
func Complete(game *engine.Game, tests []Test) ([]Test, error) {
	tests = slices.Clone(tests)
	for i := range tests {
		test, name := &tests[i], cmp.Or(tests[i].Name, fmt.Sprint("#", i+1))
		if err := Playable(game, test.Puzzles); err != nil {
			return nil, inFile(name, err)
		}
		if len(test.Puzzles) > 0 {
			continue
		}
		stated := test.Want
		if err := test.read(game); err != nil {
			return nil, inFile(name, err)
		}
		if err := verifyAnswer(name, cmp.Or(stated, test.Want), test.Want); err != nil {
			return nil, err
		}
	}
	return tests, nil
}

// read works out Puzzles and Want from Input.
func (t *Test) read(game *engine.Game) error {
	input, err := games.Parse(t.Input, games.Options{Game: game})
	t.Puzzles = Puzzles(input)
	t.Want = exercise.RightAnswer(game, t.Puzzles...)
	return err
}

// Puzzles lists all that an input holds.
func Puzzles(input *games.Input) []engine.Puzzle {
	puzzles := make([]engine.Puzzle, input.Len())
	for i := range puzzles {
		puzzles[i] = input.Puzzle(i)
	}
	return puzzles
}

// Playable says why the game refuses one of the puzzles. It plays some that no input could hold.
func Playable(game *engine.Game, puzzles []engine.Puzzle) error {
	for _, puzzle := range puzzles {
		if err := game.Check(puzzle); err != nil && exercise.Reference(game).Solve(puzzle).Crash == engine.Refused {
			return err
		}
	}
	return nil
}
