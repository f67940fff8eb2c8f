package packs

import (
	"context"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

// Scoreboard tells how each method and each bug does on some tests.
type Scoreboard struct {
	Tests  []Test
	Groups []string   // in the order of the tests; see [GroupTitle]
	Rows   []ScoreRow // each method, followed by each of its bugs
	// Uncaught lists the bugs that pass every test, in the game's order.
	Uncaught []string
}

// ScoreRow is the score of a method with one bug or none.
type ScoreRow struct {
	Program engine.Program
	Tally           // over all the tests
	Groups  []Tally // one for each of [Scoreboard.Groups]
}

// Tally is one cell of the scoreboard.
type Tally struct {
	Passed, Total int
	Failing       []Miss
}

// Miss is a failed test. The first puzzle that went wrong is Tests[Test].Puzzles[Case].
type Miss struct{ Test, Case int }

// Score runs every method, alone and with each of its bugs, on tests of the game.
func Score(ctx context.Context, game *engine.Game, tests []Test) (Scoreboard, error) {
	if game == nil || len(game.Methods) == 0 {
		return Scoreboard{}, exercise.ErrUnknownGame
	}
	tests, err := Complete(game, tests)
	if err != nil {
		return Scoreboard{}, err
	}
	board := Scoreboard{Tests: tests}
	for _, test := range tests {
		if !slices.Contains(board.Groups, test.Group) {
			board.Groups = append(board.Groups, test.Group)
		}
	}
	var uncaught []string
	for _, program := range Programs(game) {
		row := ScoreRow{Program: program, Groups: make([]Tally, len(board.Groups))}
		for i, test := range tests {
			wrongCase, passed := firstWrongCase(ctx, program, test)
			if err := ctx.Err(); err != nil {
				return Scoreboard{}, err
			}
			row.count(passed, Miss{Test: i, Case: wrongCase})
			row.Groups[slices.Index(board.Groups, test.Group)].count(passed, Miss{Test: i, Case: wrongCase})
		}
		if row.Passed == row.Total {
			uncaught = append(uncaught, program.Bugs...)
		}
		board.Rows = append(board.Rows, row)
	}
	for _, bug := range game.Bugs {
		if slices.Contains(uncaught, bug.ID) {
			board.Uncaught = append(board.Uncaught, bug.ID)
		}
	}
	return board, nil
}

func (t *Tally) count(passed bool, miss Miss) {
	t.Total++
	if passed {
		t.Passed++
	} else {
		t.Failing = append(t.Failing, miss)
	}
}

// Programs lists each method, followed by that method with each of its bugs.
func Programs(game *engine.Game) []engine.Program {
	var programs []engine.Program
	for _, method := range game.Methods {
		programs = append(programs, engine.Program{Game: game, Method: method})
		for _, bug := range game.Bugs {
			if slices.Contains(bug.Methods, method.ID) {
				programs = append(programs, engine.Program{Game: game, Method: method, Bugs: []string{bug.ID}})
			}
		}
	}
	return programs
}

// firstWrongCase plays a test's puzzles only until one leaves the wanted answer.
func firstWrongCase(ctx context.Context, program engine.Program, test Test) (wrongCase int, passed bool) {
	rest := test.Want
	for i, puzzle := range test.Puzzles {
		puzzle.Number = i + 1
		result := program.Solve(puzzle)
		after, matches := strings.CutPrefix(rest, result.Output)
		if !matches || result.Crash != "" || ctx.Err() != nil {
			return i, false
		}
		rest = strings.TrimPrefix(after, "\n")
	}
	return 0, rest == ""
}
