package judge

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func checkListing(t *testing.T, p engine.Program, language engine.Language, tests []Test) {
	t.Run(strings.Join(append([]string{p.Method.ID, string(language)}, p.Bugs...), " "), func(t *testing.T) {
		t.Parallel()
		request := CheckRequest{Game: p.Game, Command: []string{listingFile(t, p, language)}, Tests: tests}
		if language == engine.CPP {
			request.Flags = []string{"-O0"} // it builds in half the time
		}
		report := mustCheck(t, request)
		if len(p.Bugs) == 0 {
			assertReport(t, report, Accepted, nil)
			return
		}
		verdict := WrongAnswer
		if slices.Contains(p.Bugs, "past-edge") || slices.Contains(p.Bugs, "no-visited") {
			verdict = Crashed
		}
		assertReport(t, report, verdict, p.Bugs)
		f := report.Failure
		if predicted := exercise.Predict(*report.Match, f.Puzzles); predicted.Output == f.Expected.Output {
			t.Errorf("the match has nothing to replay on\n%s", f.Input)
		} else if verdict == WrongAnswer && predicted.Output != f.Given.Output {
			t.Errorf("the match prints %q, and the program %q", predicted.Output, f.Given.Output)
		}
		if p.Game == samegame.Game && f.Move > 2 {
			t.Errorf("the first wrong move is %d", f.Move)
		}
		if p.Game == twenty48.Game {
			smallest, err := JudgeCounterexample(t.Context(), p)
			if err != nil || f.Puzzle().Board.Pieces() > smallest.Board.Pieces() {
				t.Errorf("%d tiles would do (%v):\n%s", smallest.Board.Pieces(), err, f.Input)
			}
		}
	})
}

func TestCheckNamesEveryListing(t *testing.T) {
	for _, game := range games.All() {
		for _, method := range game.Methods {
			checkListing(t, withBugs(t, game, method.ID), engine.CPP, nil)
		}
		for _, bug := range game.Bugs {
			for _, method := range bug.Methods {
				checkListing(t, withBugs(t, game, method, bug.ID), engine.CPP, nil)
			}
		}
	}
	checkListing(t, withBugs(t, twenty48.Game, "", "merge-twice", "scan-order"), engine.CPP, nil)
	checkListing(t, withBugs(t, samegame.Game, "", "last-tie", "no-bonus"), engine.CPP, nil)
	checkListing(t, withBugs(t, samegame.Game, "", "no-visited"), engine.Python, fewTests(samegame.Game, 4))
	checkListing(t, withBugs(t, samegame.Game, "", "past-edge"), engine.Python, fewTests(samegame.Game, 4))
}

func TestCheckFindsASecondBugThatTheTestsHide(t *testing.T) {
	both := withBugs(t, samegame.Game, "", "min-three", "no-bonus")
	tests := slices.DeleteFunc(Pack(samegame.Game), func(test Test) bool {
		return exercise.Predict(both, test.Puzzles) != exercise.Predict(withBugs(t, samegame.Game, "", "min-three"), test.Puzzles)
	})
	checkListing(t, both, engine.CPP, tests)
}

func BenchmarkCheck(b *testing.B) {
	programs := map[string]engine.Program{}
	for _, bug := range []string{"merge-twice", "skip-column", "no-bonus", "no-visited"} {
		programs[bug] = withBugs(b, games.OfBug(bug), "", bug)
	}
	for _, game := range games.All() { // only a right program meets all the fresh boards
		programs["right-"+game.ID] = withBugs(b, game, "")
	}
	for _, name := range slices.Sorted(maps.Keys(programs)) {
		b.Run(name, func(b *testing.B) {
			p := programs[name]
			request := CheckRequest{Game: p.Game, Command: []string{builtStudent(b, listingFile(b, p, engine.CPP))}}
			for b.Loop() {
				if report, err := Check(b.Context(), request); err != nil || (report.Match == nil) != (len(p.Bugs) == 0) {
					b.Fatal(report, err)
				}
			}
		})
	}
}
