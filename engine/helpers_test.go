package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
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
	rows, cols := game.MinSide+rng.IntN(4), game.MinSide+rng.IntN(5)
	if game.Square {
		cols = rows
	}
	puzzle := engine.Puzzle{Board: engine.NewBoard(rows, cols)}
	kinds, emptyInTen := min(2+rng.IntN(2), len(game.Pieces)), rng.IntN(4)
	for i := range puzzle.Board.Cells {
		if rng.IntN(10) >= emptyInTen {
			puzzle.Board.Cells[i] = game.Pieces[rng.IntN(kinds)]
		}
	}
	if len(game.Directions) > 0 {
		puzzle.Direction = game.Directions[rng.IntN(len(game.Directions))]
	}
	return puzzle
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(2048, 758)) }
