package judge

import (
	"errors"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func errorKey(err error) string {
	message, _ := errors.AsType[engine.Message](err)
	return message.Key
}

func TestAnUnknownGameGivesNothingOrAnError(t *testing.T) {
	lookalike, puzzle := *twenty48.Game, twenty48.Game.Examples[0].Puzzle
	for _, game := range []*engine.Game{nil, {}, &lookalike} {
		if Pack(game) != nil || InputFormats(game) != nil || FormatOf(game, "2 2\n0") != "" || NewQuestion(game, "", puzzle) != nil {
			t.Errorf("%v has a pack, a format or a question", game)
		}
		program := engine.Program{Game: game, Method: lookalike.Methods[0], Bugs: []string{"merge-twice"}}
		_, loading := LoadTests(game, t.TempDir())
		_, checking := Check(t.Context(), CheckRequest{Game: game, Command: []string{"mine.py"}})
		_, searching := Counterexample(t.Context(), program, puzzle)
		_, judging := JudgeCounterexample(t.Context(), program)
		for i, err := range []error{loading, checking, searching, judging} {
			if errorKey(err) != "input.unknown-game" {
				t.Errorf("call %d: %v", i, err)
			}
		}
		for _, q := range []*Inquiry{NewInquiry(game, Kattis), {}} {
			q.Add(games.NewInput(game, puzzle), "0")
			if q.Next() != nil || q.Candidates() != nil {
				t.Error("an inquiry of no game goes on")
			}
			assertReport(t, q.Report(), NoOutput, nil, "input.unknown-game")
		}
	}
	if _, err := Score(t.Context(), nil, nil); errorKey(err) != "input.unknown-game" {
		t.Errorf("Score: %v", err)
	}
	if board, err := Score(t.Context(), &lookalike, Pack(twenty48.Game)); err != nil || board.Rows[0].Passed != 100 {
		t.Errorf("a game of the caller's own cannot be scored: %v", err)
	}
}

func TestATestNeedsOnlyItsInput(t *testing.T) {
	game := twenty48.Game
	first := Pack(game)[0]
	tests := []Test{{Input: first.Input, Want: first.Want}, {Input: first.Input}}
	mine := listingFile(t, withBugs(t, game, ""), engine.Python)
	if report := mustCheck(t, CheckRequest{Game: game, Command: []string{mine}, Tests: tests}); report.Passed != 2 {
		t.Errorf("got %+v", report)
	}
	if board, err := Score(t.Context(), game, tests); err != nil || board.Rows[0].Passed != 2 || tests[0].Puzzles != nil {
		t.Errorf("got %+v, %v", board.Rows, err)
	}
}

func TestABadTestIsNamed(t *testing.T) {
	for key, tests := range map[string][]Test{
		"tests.in-file":      {{}, {Input: "RGB"}, {Puzzles: []engine.Puzzle{{}}}, Pack(samegame.Game)[0]},
		"tests.wrong-answer": {{Input: "L\n2 2\n0 0\n", Want: "2 2\n0 0\n"}},
	} {
		for _, test := range tests {
			_, checking := Check(t.Context(), CheckRequest{Game: twenty48.Game, Command: []string{"mine.py"}, Tests: []Test{test}})
			_, scoring := Score(t.Context(), twenty48.Game, []Test{test})
			if errorKey(checking) != key || errorKey(scoring) != key {
				t.Errorf("%+v: %v, and %v", test, checking, scoring)
			}
		}
	}
}

func TestASearchTakesAnyProgramAndStart(t *testing.T) {
	game := samegame.Game
	for key, program := range map[string]engine.Program{
		"counterexample.no-bug": {},
		"program.none":          {Game: game, Bugs: []string{"last-tie"}},
		"program.unknown-bug":   {Game: game, Method: game.Methods[0], Bugs: []string{"merge-twice"}},
	} {
		if _, err := Counterexample(t.Context(), program, engine.Puzzle{}); errorKey(err) != key {
			t.Errorf("got %v, want %s", err, key)
		}
	}
	for _, program := range []engine.Program{withBugs(t, twenty48.Game, "", "merge-twice"), withBugs(t, game, "", "last-tie")} {
		want, _ := Counterexample(t.Context(), program, engine.Puzzle{})
		got, err := Counterexample(t.Context(), program, engine.Puzzle{Board: engine.Board{Rows: 3, Cols: -2}, Direction: '?'})
		if err != nil || !got.Board.Equal(want.Board) || got.Direction != want.Direction {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
	}
}

func TestAnInquiryPassesOverWhatItCannotPlay(t *testing.T) {
	game := twenty48.Game
	q := NewInquiry(game, "unheard-of")
	for _, input := range []*games.Input{nil, games.NewInput(game), games.NewInput(game, engine.Puzzle{}), games.NewInput(samegame.Game, samegame.Game.Examples[0].Puzzle)} {
		q.Add(input, "0")
	}
	if report := q.Report(); report.Total != 0 || report.Format != Clue || q.Next() != nil {
		t.Errorf("got %+v", report)
	}
	if NewQuestion(game, Kattis, engine.Puzzle{}) != nil || (*Failure)(nil).Puzzle().Board.Cells != nil || new(Failure).Puzzle().Board.Cells != nil {
		t.Error("a puzzle came from nothing")
	}
}
