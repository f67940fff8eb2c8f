package judge

import (
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func inquire(t *testing.T, text, output string) *Inquiry {
	t.Helper()
	input, err := games.Parse(text, games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	q := NewInquiry(input.Game(), "")
	q.Add(input, output)
	return q
}

func TestInquiryNarrowsDownToEachBug(t *testing.T) {
	programs := []engine.Program{withBugs(t, twenty48.Game, "", "merge-twice", "scan-order")}
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			if p := withBugs(t, game, "", bug.ID); p.Solve(bug.Example).Crash == "" {
				programs = append(programs, p)
			}
		}
	}
	for _, p := range programs {
		q := NewInquiry(p.Game, "")
		input := games.NewInput(p.Game, p.Game.Bug(p.Bugs[0]).Example)
		for asked := 0; ; asked++ {
			q.Add(input, p.Solve(input.Puzzle(0)).Output)
			if match := q.Report().Match; match != nil && len(p.Bugs) == 1 && !slices.Equal(match.Bugs, p.Bugs) {
				t.Errorf("%v was named %v", p.Bugs, match.Bugs)
			}
			next := q.Next()
			if next == nil {
				break
			} else if asked == 4 {
				t.Fatalf("%v: the questions do not end", p.Bugs)
			}
			input = next.Input
		}
		assertReport(t, q.Report(), WrongAnswer, p.Bugs, "check.pasted.match")
	}
}

func TestInquiryNamesNoneOfSeveral(t *testing.T) {
	q := inquire(t, "L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n", "8 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n")
	assertReport(t, q.Report(), WrongAnswer, nil, "check.pasted.several")
	candidates, puzzle := q.Candidates(), q.Next().Input.Puzzle(0)
	if len(candidates) != 2 || candidates[0].Solve(puzzle) == candidates[1].Solve(puzzle) {
		t.Errorf("%v are not told apart by %v", candidates, puzzle)
	}
	f := q.Report().Failure
	if want := []engine.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 1}}; !slices.Equal(f.Given.Cells, want) || f.Given.Board.Cells[0] != 8 {
		t.Errorf("marked %v on %v", f.Given.Cells, f.Given.Board)
	}
}

func TestInquiryTakesAnyOutput(t *testing.T) {
	const board = "RRGG\n"
	right := inquire(t, board, "").Report().Failure.Expected.Output
	for output, want := range map[string]struct {
		verdict Verdict
		note    string
	}{
		right:                                    {Accepted, "check.pasted.right"},
		strings.ReplaceAll(right, "\n", " \r\n"): {Accepted, "check.space.trailing"},
		" \n":                                    {NoOutput, "check.pasted.empty"},
		"visiting 0 0\n" + right:                 {WrongAnswer, "check.shape.debug"},
		right + right:                            {WrongAnswer, "check.shape.debug"},
		"\x1b[2J\xff":                            {WrongAnswer, "check.shape.stray"},
		"Game 1:\n":                              {WrongAnswer, "check.no-match"},
		strings.Replace(right, "(1,1)", "(-7,99999999999999999999)", 1): {WrongAnswer, "check.shared.place"},
	} {
		report := inquire(t, board, output).Report()
		assertReport(t, report, want.verdict, nil)
		if quote := noteOf(t, report, want.note).Quote; strings.Contains(quote, "\x1b") {
			t.Errorf("%q would steer the terminal", quote)
		}
	}
}

func TestFailureFindsTheGameTheMoveAndTheClusters(t *testing.T) {
	const text = "2\n\nRGBRGBR\n\nRRBBBGG\n"
	puzzles := inquire(t, text, "").Report().Failure.Puzzles
	f := inquire(t, text, exercise.Predict(withBugs(t, samegame.Game, "", "last-tie"), puzzles).Output).Report().Failure
	if f.Case != 1 || f.Move != 2 || f.Given.Line != 8 || f.Expected.Board.Pieces() != 4 {
		t.Errorf("game %d, move %d, line %d, board %v", f.Case, f.Move, f.Given.Line, f.Expected.Board)
	}
	if !slices.Equal(f.Expected.Cells, []engine.Cell{{Col: 0}, {Col: 1}}) || !slices.Equal(f.Given.Cells, []engine.Cell{{Col: 2}, {Col: 3}}) {
		t.Errorf("marked %v and %v", f.Expected.Cells, f.Given.Cells)
	}
}
