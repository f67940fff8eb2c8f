package help

import (
	"strings"
	"testing"

	"gridstep/engine/games"
	"gridstep/lessons/text"
)

func TestEveryGameStatesItsProblemWithAJudgesSample(t *testing.T) {
	for _, game := range games.All() {
		for _, part := range []string{"task", "input", "output"} {
			if key := "problem." + game.ID + "." + part; text.For(text.English).T(key) == key {
				t.Errorf("%s is missing", key)
			}
		}
		input, output := sample(game)
		read, err := games.Parse(input, games.Options{Game: game})
		if err != nil {
			t.Fatal(err)
		}
		program, _ := game.Program("")
		puzzle := read.Puzzle(0)
		if puzzle.Board.Rows != game.JudgeRows || puzzle.Board.Cols != game.JudgeCols ||
			strings.TrimSpace(output) != strings.TrimSpace(program.Solve(puzzle).Output) {
			t.Errorf("the sample is\n%s\n%s", input, output)
		}
	}
}
