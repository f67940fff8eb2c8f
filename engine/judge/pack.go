package judge

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
)

// Test is one input file with its right answer.
type Test struct {
	Name, Group string
	Puzzles     []engine.Puzzle
	Input, Want string
}

// Pack returns the game's own tests, which are the same on every call. Each holds one puzzle of
// the judge's size.
func Pack(game *engine.Game) []Test {
	var tests []Test
	for _, group := range generatorOf(game).pack() {
		for i, puzzle := range group.puzzles {
			puzzles := []engine.Puzzle{puzzle}
			tests = append(tests, Test{
				Name: fmt.Sprintf("%s-%02d", group.id, i+1), Group: group.id,
				Puzzles: puzzles, Input: game.Format(puzzle), Want: rightAnswer(game, puzzles),
			})
		}
	}
	return tests
}

// GroupTitle names a group of tests for people. A teacher's own group keeps its name.
func GroupTitle(group string) engine.Message {
	isSwipe := func(swipe packSwipe) bool { return string(swipe.way) == group }
	isKind := func(kind stoneKind) bool { return kind.id == group }
	if group == ungrouped || slices.ContainsFunc(packSwipes, isSwipe) || slices.ContainsFunc(stoneKinds, isKind) {
		return engine.Msg("group." + group)
	}
	return engine.Msg("group.named", "name", group)
}

// packGroup is the puzzles of one column of the scoreboard.
type packGroup struct {
	id      string
	puzzles []engine.Puzzle
}

// referenceProgram is the game's default method with no bug.
func referenceProgram(game *engine.Game) engine.Program {
	return engine.Program{Game: game, Method: game.Methods[0]}
}

// rightAnswer is the judge's output for an input, with a blank line between its games.
func rightAnswer(game *engine.Game, puzzles []engine.Puzzle) string {
	answers := make([]string, len(puzzles))
	for i, puzzle := range puzzles {
		puzzle.Number = i + 1
		answers[i] = referenceProgram(game).Solve(puzzle).Output
	}
	return strings.Join(answers, "\n")
}
