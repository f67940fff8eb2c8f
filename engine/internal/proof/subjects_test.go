package proof

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
)

var allPairs = flag.Bool("pairs", false, "also prove every pair of bugs, which takes several times as long")

var languages = []engine.Language{engine.CPP, engine.Python}

// eachMethod runs a parallel test for each method, with its programs: the correct one first.
func eachMethod(t *testing.T, test func(t *testing.T, programs []engine.Program)) {
	t.Parallel()
	// The slowest first, so that no core is left idle at the end.
	for _, game := range slices.Backward(games.All()) {
		for _, method := range game.Methods {
			sets := []string{""}
			for _, bug := range game.Bugs {
				if slices.Contains(bug.Methods, method.ID) {
					sets = append(sets, bug.ID)
				}
			}
			var programs []engine.Program
			for _, bugs := range append(sets, planOf(t, game, method.ID).Combinations...) {
				programs = append(programs, programOf(t, game, method.ID, bugs))
			}
			if *allPairs {
				programs = append(programs, pairsOf(game, method.ID)...)
			}
			t.Run(method.ID, func(t *testing.T) {
				t.Parallel()
				test(t, programs)
			})
		}
	}
}

func pairsOf(game *engine.Game, method string) []engine.Program {
	var programs []engine.Program
	for i, first := range game.Bugs {
		for _, second := range game.Bugs[i+1:] {
			if program, err := game.Program(method, first.ID, second.ID); err == nil {
				programs = append(programs, program)
			}
		}
	}
	return programs
}

func programOf(t *testing.T, game *engine.Game, method, bugs string) engine.Program {
	program, err := game.Program(method, strings.Fields(bugs)...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func nameOf(p engine.Program) string {
	if len(p.Bugs) == 0 {
		return "correct"
	}
	return strings.Join(p.Bugs, "+")
}

func judgeListing(p engine.Program, language engine.Language) engine.Listing {
	return p.Listing(language, p.Game.JudgeRows, p.Game.JudgeCols)
}

// examples are the game's own and those of the program's bugs.
func examples(p engine.Program) []engine.Puzzle {
	var puzzles []engine.Puzzle
	for _, example := range p.Game.Examples {
		puzzles = append(puzzles, example.Puzzle)
	}
	for _, bug := range p.Bugs {
		puzzles = append(puzzles, p.Game.Bug(bug).Example)
	}
	return puzzles
}

// padded puts a board in the bottom left corner of a larger, empty one.
func padded(puzzle engine.Puzzle, rows, cols int) engine.Puzzle {
	small, board := puzzle.Board, engine.NewBoard(rows, cols)
	for row := range small.Rows {
		copy(board.Cells[(rows-small.Rows+row)*cols:], small.Cells[row*small.Cols:][:small.Cols])
	}
	puzzle.Board = board
	return puzzle
}
