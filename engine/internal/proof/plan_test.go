package proof

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"gridstep/engine"
)

// plan is what a method tells the proofs, in listings/ID.json in its game's folder.
type plan struct {
	Board, Marks string   // the listings' globals
	Role         string   // the role that shows the marks: a key of roles
	MarksShownIn []string // the phases; none for all

	SeveralPuzzles bool     // one input may hold several
	Combinations   []string // bugs whose lines stand close together or feed each other
	CutsOff        []string // bugs that keep every input from some lines of the correct program

	EmptyInTen              int     // how many cells of a random board are empty
	Probed, ProbedIfCorrect []draws // the random boards that are followed step by step
	ExamplesWithin          [2]int  // the empty board in which buggy programs play the smaller examples

	game *engine.Game
}

// draws asks for random boards.
type draws struct {
	Count, Rows, Cols int
	Kinds             int    // of piece; 0 for three
	Within            [2]int // the size of an empty board to put each in, if any
}

var roles = map[string]engine.Role{"merged": engine.RoleMerged, "visited": engine.RoleVisited, "group": engine.RoleGroup}

func planOf(t *testing.T, game *engine.Game, method string) plan {
	t.Helper()
	paths, _ := filepath.Glob("../../*/listings/" + method + ".json")
	if len(paths) != 1 {
		t.Fatalf("want one listings/%s.json, found %v", method, paths)
	}
	text, err := os.ReadFile(paths[0])
	if err != nil {
		t.Fatal(err)
	}
	found, decoder := plan{game: game}, json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&found); err != nil {
		t.Fatalf("%s: %v", paths[0], err)
	}
	return found
}

// random goes through the directions in turn. On every other board most cells copy a neighbour.
func (p plan) random(all ...draws) (puzzles []engine.Puzzle) {
	for _, d := range all {
		rng := rand.New(rand.NewPCG(uint64(d.Rows), uint64(d.Cols)))
		kinds := min(cmp.Or(d.Kinds, 3), len(p.game.Pieces))
		for n := range d.Count {
			puzzle := engine.Puzzle{Board: engine.NewBoard(d.Rows, d.Cols)}
			for i, cells := 0, puzzle.Board.Cells; i < len(cells); i++ {
				switch roll := rng.IntN(10); {
				case rng.IntN(10) < p.EmptyInTen:
				case n%2 == 0 && roll < 3 && i%d.Cols > 0:
					cells[i] = cells[i-1]
				case n%2 == 0 && roll < 6 && i >= d.Cols:
					cells[i] = cells[i-d.Cols]
				default:
					cells[i] = p.game.Pieces[rng.IntN(kinds)]
				}
			}
			if ways := p.game.Directions; len(ways) > 0 {
				puzzle.Direction = ways[len(puzzles)%len(ways)]
			}
			puzzles = append(puzzles, padded(puzzle, max(d.Rows, d.Within[0]), max(d.Cols, d.Within[1])))
		}
	}
	return puzzles
}
