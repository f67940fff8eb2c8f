package proof

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

var allPairs = flag.Bool("pairs", false, "also prove every pair of bugs, which takes several times as long")

var languages = []engine.Language{engine.CPP, engine.Python}

// combinations are proven besides each bug alone. They are bugs whose lines stand close together
// or feed each other.
var combinations = map[string][]string{
	"lines": {"zeros-last no-skip one-merge", "far-pair write-forward merge-twice one-merge"},
	"slide": {"merge-twice scan-order", "cascade one-step mirrored"},
	"greedy": {
		"diagonal edge-wrap row-scan last-tie", "up-right-only no-visited",
		"stale-visited short-fall skip-column min-three no-bonus",
	},
}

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
			for _, bugs := range append(sets, combinations[method.ID]...) {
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

// randomPuzzles go through the directions, or the kinds of board, in turn.
func randomPuzzles(game *engine.Game, count, rows, cols int) []engine.Puzzle {
	rng := rand.New(rand.NewPCG(uint64(rows), uint64(cols)))
	puzzles := make([]engine.Puzzle, count)
	for i := range puzzles {
		switch {
		case game == twenty48.Game:
			puzzles[i] = engine.Puzzle{Board: twenty48.Random(rng, rows), Direction: engine.Direction("RDLU"[i%4])}
		case i%2 == 0:
			puzzles[i].Board = samegame.Blobs(rng, rows, cols)
		default:
			puzzles[i].Board = samegame.Noise(rng, rows, cols)
		}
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
