// Package games is the list of games, and the one reader of their inputs.
package games

import (
	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// All lists the games in the order that people see them.
func All() []*engine.Game { return []*engine.Game{twenty48.Game, samegame.Game} }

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
