package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func mustProgram(t testing.TB, game *engine.Game, method string, bugs ...string) engine.Program {
	t.Helper()
	program, err := game.Program(method, bugs...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// programs lists every method with no bug, with each bug, and with each pair that goes together.
func programs(maxBugs int) []engine.Program {
	var all []engine.Program
	for _, game := range games.All() {
		sets := [][]string{nil}
		for i, first := range game.Bugs {
			sets = append(sets, []string{first.ID})
			for _, second := range game.Bugs[:i] {
				sets = append(sets, []string{first.ID, second.ID})
			}
		}
		for _, method := range game.Methods {
			for _, bugs := range sets {
				if program, err := game.Program(method.ID, bugs...); err == nil && len(bugs) <= maxBugs {
					all = append(all, program)
				}
			}
		}
	}
	return all
}

func name(program engine.Program) string {
	return strings.Join(append([]string{program.Method.ID}, program.Bugs...), "+")
}

func randomPuzzle(rng *rand.Rand, game *engine.Game) engine.Puzzle {
	if game == twenty48.Game {
		return engine.Puzzle{Board: twenty48.Random(rng, 2+rng.IntN(4)), Direction: engine.Direction("LRUD"[rng.IntN(4)])}
	}
	board := samegame.Blobs(rng, 1+rng.IntN(4), 1+rng.IntN(5))
	for range rng.IntN(3) {
		board.Cells[rng.IntN(len(board.Cells))] = engine.Empty
	}
	return engine.Puzzle{Board: board}
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(2048, 758)) }
