package judge

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestCheckTellsTheFormAndTheLogicApart(t *testing.T) {
	for _, c := range []struct {
		file    string
		verdict Verdict
		bugs    []string
		notes   []string
	}{
		{"list-hides-bug.c", WrongAnswer, []string{"merge-twice"}, []string{"check.shape.list", "check.form.also"}},
		{"debug-line-hides-bug.c", WrongAnswer, []string{"merge-twice"}, []string{"check.shape.debug", "check.form.source", "check.form.also"}},
		{"float-tiles.py", WrongAnswer, nil, []string{"check.form.only", "check.form.float"}},
		{"press-enter-to-exit.py", Crashed, nil, []string{"check.form.only", "check.form.pause"}},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			request := CheckRequest{Game: twenty48.Game, Command: []string{studentFile(c.file)}}
			if c.bugs == nil {
				request.Tests, request.KeepInput = fewTests(twenty48.Game, 3), true
			}
			report := mustCheck(t, request)
			assertReport(t, report, c.verdict, c.bugs, c.notes...)
			allRight := report.Answers.Passed == report.Total
			if report.Passed != 0 || report.Answers.Passed == 0 || report.Answers.Total != report.Total || allRight != (c.bugs == nil) {
				t.Errorf("%d of %d passed, with the answers %v", report.Passed, report.Total, report.Answers)
			}
		})
	}
}

func TestCheckDiagnosesEachDirection(t *testing.T) {
	for file, unwritten := range map[string]string{"two-ways-unwritten.c": "check.way.nothing.always", "two-ways-echoed.c": "check.way.unchanged"} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{studentFile(file)}})
			assertReport(t, report, WrongAnswer, nil)
			for i, want := range []string{"id:merge-twice", unwritten} {
				if said := fmt.Sprint(report.Notes[i]); !strings.Contains(said, want) || strings.Count(said, "direction.") != 2 {
					t.Errorf("note %d is %s", i, said)
				}
			}
		})
	}
}

func TestCheckNoticesAProgramForTheOtherExercise(t *testing.T) {
	for file, game := range map[string]*engine.Game{"tiles.c": samegame.Game, "stones.c": twenty48.Game} {
		report := mustCheck(t, CheckRequest{Game: game, Command: []string{studentFile(file)}, Tests: fewTests(game, 2), KeepInput: true})
		if id := noteOf(t, report, "check.other-game").Message.Args["id"]; id == game.ID {
			t.Errorf("%s is said to be for %s", file, id)
		}
	}
}

func TestCheckFindsTheAnswersOfAProgramThatFloodsWithoutItsFile(t *testing.T) {
	source := filepath.Join(folderOf(t, map[string]string{"a.c": `#include <stdio.h>
int main(void) {
    freopen("a.out", "w", stdout);
    if (!freopen("a.inp", "r", stdin)) for (;;) puts("no input");
    puts("2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0");
}`}), "a.c")
	board := engine.NewBoard(4, 4).With(engine.Cell{Col: 3}, 2)
	tests := []Test{{Puzzles: []engine.Puzzle{{Board: board, Direction: engine.Left}}}}
	report, err := Check(t.Context(), CheckRequest{Game: twenty48.Game, Command: []string{source}, Tests: tests, Format: Clue, Timeout: patience, KeepInput: true})
	if err != nil || report.Passed != 0 || report.Answers.Passed != 1 {
		t.Errorf("%+v, %v", report, err)
	}
}
