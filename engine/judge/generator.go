// Package judge holds the test packs, scores methods and bugs on tests, finds boards that break a
// bug, and checks a student's program.
package judge

import (
	"iter"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// generator makes up the puzzles of one game.
type generator interface {
	pack() []packGroup
	// smallest yields every puzzle of a few pieces that is worth trying, the fewest pieces first.
	smallest(hint engine.Puzzle) iter.Seq[engine.Puzzle]
	// random returns a puzzle of any size.
	random(rng *rand.Rand) engine.Puzzle
	// plain yields puzzles that are legal for the judge and short to play out.
	plain() iter.Seq[engine.Puzzle]
	// tidy returns the board in the form that a counterexample is shown in.
	tidy(board engine.Board) engine.Board
}

func generatorOf(game *engine.Game) generator {
	return map[*engine.Game]generator{twenty48.Game: tileGenerator{}, samegame.Game: stoneGenerator{}}[game]
}

// seededStream gives each use its own numbers, so that a change to one leaves the others as they are.
func seededStream(use uint64) *rand.Rand { return rand.New(rand.NewPCG(2048_758, use)) }

const (
	streamTilePack = iota
	streamSearch
	streamPlain
	streamStonePack // and one more for each kind
)
