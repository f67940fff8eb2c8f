package engine_test

import (
	"encoding/json"
	"os"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
)

// vectorPuzzle reads the one plain form that the vectors use, so that they do not test the reader.
func vectorPuzzle(t *testing.T, game, input string) engine.Puzzle {
	words := strings.Fields(input)
	if game == "samegame" {
		board := engine.NewBoard(len(words)-1, len(words[1]))
		for i, stone := range strings.Join(words[1:], "") {
			if stone != '.' {
				board.Cells[i] = int(stone)
			}
		}
		return engine.Puzzle{Board: board}
	}
	n := strings.Count(input, "\n") - 1
	board := engine.NewBoard(n, n)
	for i, word := range words[1:] {
		tile, err := strconv.Atoi(word)
		if err != nil {
			t.Fatal(err)
		}
		board.Cells[i] = tile
	}
	return engine.Puzzle{Board: board, Direction: engine.Direction(words[0][0])}
}

func TestVectors(t *testing.T) {
	for _, game := range games.All() {
		data, err := os.ReadFile("testdata/" + game.ID + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			var vector struct {
				Method, Input, Output string
				Bugs                  []string
				Crash                 engine.Crash
			}
			if err := json.Unmarshal([]byte(line), &vector); err != nil {
				t.Fatal(err)
			}
			program := mustProgram(t, game, vector.Method, vector.Bugs...)
			puzzle := vectorPuzzle(t, game.ID, vector.Input)
			got := program.Solve(puzzle)
			if got.Crash != vector.Crash || got.Crash == "" && got.Output != vector.Output {
				t.Errorf("%s on\n%s\ngave %+v\nwant %q %s", name(program), vector.Input, got, vector.Output, vector.Crash)
			}
			if traced := program.Trace(puzzle).Result(); traced != got {
				t.Errorf("%s on\n%s\ntraced %+v, solved %+v", name(program), vector.Input, traced, got)
			}
			if formatted := game.Format(puzzle); formatted != vector.Input {
				t.Errorf("formatted %q as %q", vector.Input, formatted)
			}
		}
	}
}
