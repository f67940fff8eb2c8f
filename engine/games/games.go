// Package games is the list of games, and the one reader of their inputs.
package games

import (
	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/exercise/stones"
	"gridstep/engine/internal/exercise/tiles"
)

// The one list of games, in the order that people see them.
func init() {
	exercise.List(
		tiles.Exercise{},
		stones.Exercise{},
	)
}

// All lists the games in the order that people see them.
func All() []*engine.Game {
	var all []*engine.Game
	for _, e := range exercise.All() {
		all = append(all, e.Game())
	}
	return all
}

// ByID returns the game of that ID, or nil.
func ByID(id string) *engine.Game {
	for _, game := range All() {
		if game.ID == id {
			return game
		}
	}
	return nil
}

// OfBug returns the game that has the bug, or nil.
func OfBug(id string) *engine.Game {
	for _, game := range All() {
		if game.Bug(id) != nil {
			return game
		}
	}
	return nil
}

// Passes counts the tests of its game's pack that a program passes: of one group, or of all for "".
func Passes(p engine.Program, group string) (passed, total int) {
	e, err := exercise.Of(p.Game)
	if err != nil {
		return 0, 0
	}
	for _, tests := range e.Pack() {
		if group != "" && group != tests.ID {
			continue
		}
		total += len(tests.Puzzles)
		for _, puzzle := range tests.Puzzles {
			if p.Solve(puzzle) == exercise.Reference(p.Game).Solve(puzzle) {
				passed++
			}
		}
	}
	return passed, total
}
