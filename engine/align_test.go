package engine_test

import (
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestLockstepProperties(t *testing.T) {
	rng := seeded()
	for _, program := range programs(2) {
		for range 40 / (1 + len(program.Bugs)) {
			puzzle := randomPuzzle(rng, program.Game)
			if fault := lockstepFault(program.Lockstep(puzzle)); fault != "" {
				t.Fatalf("%s: %s on\n%s", name(program), fault, program.Game.Format(puzzle))
			}
		}
	}
}

func lockstepFault(run *engine.Lockstep) string {
	for side := range engine.Side(run.Sides()) {
		if run.Index(side, 0) != 0 || run.Index(side, run.Len()-1) != run.Trace(side).Len()-1 {
			return "a side does not run from its first step to its last"
		}
		for row := 1; row < run.Len(); row++ {
			if stride := run.Index(side, row) - run.Index(side, row-1); stride < 0 || stride > 1 {
				return "a side skips or repeats a step"
			}
		}
	}
	for n := range run.Stops(engine.LevelPhase) {
		row := run.Stop(engine.LevelPhase, n)
		if run.Stop(engine.LevelCell, run.StopAt(engine.LevelCell, row)) != row {
			return "a phase stop is no cell stop"
		}
		if found, ok := run.Find(run.Place(row)); !ok || found != row {
			return "a place does not lead back to its row"
		}
	}
	if run.Sides() == 1 {
		return ""
	}
	first, mistake := run.FirstDecision()
	if mistake == nil {
		if first = run.Len(); run.Outcome() != engine.NeverActs {
			return "the answers differ with no different decision"
		}
	}
	for n := 0; n < run.Stops(engine.LevelPhase) && run.Stop(engine.LevelPhase, n) < first; n++ {
		row := run.Stop(engine.LevelPhase, n)
		correct, buggy := run.Index(engine.Correct, row), run.Index(engine.Buggy, row)
		if run.Held(engine.Correct, row) || run.Held(engine.Buggy, row) {
			return "a phase is unpaired before the first different decision"
		}
		if !run.Trace(engine.Correct).Board(correct).Equal(run.Trace(engine.Buggy).Board(buggy)) {
			return "the boards differ before the first different decision"
		}
	}
	return ""
}

func TestEveryBugShowsOnItsExample(t *testing.T) {
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			for _, method := range bug.Methods {
				run := mustProgram(t, game, method, bug.ID).Lockstep(bug.Example)
				_, mistake := run.FirstDecision()
				if run.Outcome() != engine.WrongAnswer || mistake == nil || mistake.Bug != bug.ID {
					t.Errorf("%s in %s: outcome %s, mistake %+v", bug.ID, method, run.Outcome(), mistake)
				}
			}
		}
	}
}

func TestThreeOutcomes(t *testing.T) {
	program := mustProgram(t, twenty48.Game, "", "scan-order")
	for input, want := range map[string]engine.Outcome{
		"L\n2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n": engine.NeverActs,
		"R\n2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n": engine.StillRight,
		"R\n2 4 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n": engine.WrongAnswer,
	} {
		if got := program.Lockstep(vectorPuzzle(t, "2048", input)).Outcome(); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

// A line with no pair comes out right, but its panels already show the mistake.
func TestABugActsAsSoonAsItShows(t *testing.T) {
	for _, bug := range []string{"far-pair", "zeros-last"} {
		run := mustProgram(t, twenty48.Game, "", bug).Lockstep(vectorPuzzle(t, "2048", "R\n0 2 8\n0 0 0\n0 0 0\n"))
		if got := run.Outcome(); got != engine.StillRight {
			t.Errorf("%s: %s", bug, got)
		}
	}
}

func TestBugsThatChangeOneLineExcludeEachOther(t *testing.T) {
	for _, c := range []struct {
		game         *engine.Game
		method, want string
		bugs         []string
	}{
		{twenty48.Game, "", "program.same-line", []string{"merge-twice", "cascade"}},
		{twenty48.Game, "", "program.same-line", []string{"merge-twice", "no-skip"}},
		{twenty48.Game, "", "program.no-method", []string{"scan-order", "no-skip"}},
		{twenty48.Game, "lines", "program.other-method", []string{"scan-order"}},
		{twenty48.Game, "greedy", "program.unknown-method", nil},
		{twenty48.Game, "", "program.unknown-bug", []string{"diagonal"}},
		{samegame.Game, "", "program.same-line", []string{"diagonal", "up-right-only"}},
		{samegame.Game, "", "program.same-line", []string{"edge-wrap", "past-edge"}},
		{samegame.Game, "", "program.same-line", []string{"skip-column", "row-pack"}},
	} {
		_, err := c.game.Program(c.method, c.bugs...)
		if message, _ := err.(engine.Message); message.Key != c.want {
			t.Errorf("%s %v: got %v, want %s", c.method, c.bugs, err, c.want)
		}
	}
}

func TestAnExponentialSearchEndsAtTheStepLimit(t *testing.T) {
	board := engine.NewBoard(20, 20)
	for i := range board.Cells {
		board.Cells[i] = 'R'
	}
	got := mustProgram(t, samegame.Game, "", "up-right-only", "no-visited").Solve(engine.Puzzle{Board: board})
	if got.Crash != engine.StepLimit {
		t.Errorf("got %+v", got)
	}
	if got := mustProgram(t, samegame.Game, "").Solve(engine.Puzzle{Board: board}); got.Crash != "" {
		t.Errorf("the deepest correct flood ended in %s", got.Crash)
	}
}
