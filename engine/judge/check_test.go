package judge

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestCheckOtherTilePrograms(t *testing.T) {
	program := builtStudent(t, studentFile("tiles.c"))
	for _, c := range []struct {
		args    string
		verdict Verdict
		bugs    []string
		tiles   int // after shrinking
		notes   []string
	}{
		{"kattis", Accepted, nil, 0, []string{"check.format.found"}},
		{"merge-twice", WrongAnswer, []string{"merge-twice"}, 3, []string{"check.match", "check.shared.sum-kept"}},
		{"merge-twice kattis trailing", WrongAnswer, []string{"merge-twice"}, 3, nil},
		{"merge-twice cap", WrongAnswer, nil, 2, []string{"check.no-match"}},
		{"cap", WrongAnswer, nil, 2, []string{"check.no-match", "check.shared.large-tile"}},
		{"square kattis", WrongAnswer, nil, 2, []string{"check.no-match", "check.shared.sum-changes"}},
		{"no-down", WrongAnswer, nil, 1, []string{"check.way"}},
		{"debug kattis", WrongAnswer, nil, 1, []string{"check.form.only", "check.shape.debug"}},
		{"one-line", WrongAnswer, nil, 1, []string{"check.form.only", "check.form.layout"}},
		{"one-line kattis", Accepted, nil, 0, []string{"check.form.tokens"}},
		{"debug merge-twice", WrongAnswer, []string{"merge-twice"}, 3, []string{"check.shape.debug", "check.form.also", "check.match"}},
		{"silent", NoOutput, nil, 1, []string{"check.no-output"}},
		{"status", Crashed, nil, 1, []string{"check.crash.status", "check.crash.after-answer"}},
		{"flood", OutputLimit, nil, 1, []string{"check.output-limit", "check.stopped-early", "check.format.guessed"}},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: append([]string{program}, strings.Fields(c.args)...)})
			assertReport(t, report, c.verdict, c.bugs, c.notes...)
			if (report.Format == Kattis) != strings.Contains(c.args, "kattis") {
				t.Errorf("the format is %s", report.Format)
			}
			if report.Failure != nil && report.Failure.Puzzle().Board.Pieces() != c.tiles {
				t.Errorf("want %d tiles:\n%s", c.tiles, report.Failure.Input)
			}
		})
	}
}

func TestCheckOtherStonePrograms(t *testing.T) {
	program := builtStudent(t, studentFile("stones.c"))
	for _, c := range []struct {
		args        string
		verdict     Verdict
		bugs        []string
		games, move int // after shrinking, the move at most
		notes       []string
	}{
		{"no-blank", Accepted, nil, 0, 0, []string{"check.space.missing-blank"}},
		{"min-three", WrongAnswer, []string{"min-three"}, 1, 1, []string{"check.shared.ends-early"}},
		{"min-four", WrongAnswer, nil, 1, 1, []string{"check.no-match"}},
		{"min-three byte", WrongAnswer, nil, 1, 1, []string{"check.no-match"}},
		{"min-three score-kept", WrongAnswer, nil, 1, 1, []string{"check.no-match"}},
		{"byte", WrongAnswer, nil, 1, 1, []string{"check.shared.large-cluster", "check.shared.points"}},
		{"bonus-100", WrongAnswer, nil, 1, 2, []string{"check.shared.cleared", "check.shared.score"}},
		{"from-top", WrongAnswer, nil, 1, 1, []string{"check.shared.place"}},
		{"late", WrongAnswer, nil, 1, 14, []string{"check.shared.points"}},
		{"wording", WrongAnswer, nil, 1, 1, []string{"check.form.only", "check.form.wording"}},
		{"score-kept", WrongAnswer, nil, 2, 1, []string{"check.not-reset", "check.shared.several"}},
		{"first-only", WrongAnswer, nil, 2, 1, []string{"check.game-loop"}},
		// It dies with the signal of no-visited, and on the same boards.
		{"null", Crashed, nil, 1, 1, []string{"check.crash.memory", "check.shared.has-move"}},
	} {
		t.Run(c.args, func(t *testing.T) {
			t.Parallel()
			report := mustCheck(t, CheckRequest{Game: samegame.Game, Command: append([]string{program}, strings.Fields(c.args)...)})
			assertReport(t, report, c.verdict, c.bugs, c.notes...)
			if f := report.Failure; f != nil && (len(f.Puzzles) != c.games || f.Move > c.move) {
				t.Errorf("%d games, wrong at move %d:\n%s", len(f.Puzzles), f.Move, f.Input)
			}
		})
	}
}

func TestCheckOtherLanguages(t *testing.T) {
	for _, c := range []struct {
		file        string
		game        *engine.Game
		verdict     Verdict
		note, quote string
	}{
		{"as_list.py", twenty48.Game, WrongAnswer, "check.shape.list", "["},
		{"blank_row.py", samegame.Game, Crashed, "check.crash.status", "IndexError"},
		{"solution.java", twenty48.Game, WrongAnswer, "check.no-match", ""},
		{"three_rows.go", twenty48.Game, WrongAnswer, "check.no-match", ""},
		{"freopen.cpp", twenty48.Game, NoOutput, "check.freopen", `6: freopen("input.txt"`},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			tests := fewTests(c.game, 3)
			if c.game == twenty48.Game {
				far := engine.NewBoard(4, 4)
				copy(far.Cells, []int{0, 0, 0, 8, 4, 4, 2, 0})
				tests = append(tests, Test{Puzzles: []engine.Puzzle{{Board: far, Direction: engine.Left}}})
			}
			report := mustCheck(t, CheckRequest{Game: c.game, Command: []string{studentFile(c.file)}, Tests: tests})
			assertReport(t, report, c.verdict, nil)
			if quote := noteOf(t, report, c.note).Quote; !strings.Contains(quote, c.quote) || strings.Contains(quote, "old.txt") {
				t.Errorf("the note quotes %q", quote)
			}
			if c.game == twenty48.Game && report.Failure.Puzzle().Board.Pieces() != 1 {
				t.Errorf("not shrunk:\n%s", report.Failure.Input)
			}
		})
	}
}

func TestCheckAcceptsAndShowsWhiteSpace(t *testing.T) {
	program := builtStudent(t, studentFile("tiles.c"))
	tests := Pack(twenty48.Game)[:2]
	lines := answer.Read(tests[0].Want)
	first, last := answer.Visible(lines[0].Text), answer.Visible(lines[3].Text)
	for habit, want := range map[string]Note{
		"trailing":   {Message: engine.Msg("check.space.trailing"), Quote: first + "·¶"},
		"no-newline": {Message: engine.Msg("check.space.no-newline"), Quote: last},
		"blank":      {Message: engine.Msg("check.space.extra-blank"), Quote: last + "¶\n¶"},
		"crlf":       {},
		"stderr":     {Message: engine.Msg("check.form.stderr"), Quote: "way = 0"},
	} {
		report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{program, habit}, Tests: tests, Format: Clue})
		assertReport(t, report, Accepted, nil)
		if got := append(report.Notes, Note{})[0]; got.Message.Key != want.Message.Key || got.Quote != want.Quote {
			t.Errorf("%s: got %v, want %v", habit, got, want)
		}
	}
}

func TestCheckStopsEarlyOnAnEndlessLoop(t *testing.T) {
	program := builtStudent(t, studentFile("tiles.c"))
	for _, habit := range []string{"loop", "loop-up"} {
		report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{program, habit}, Timeout: 400 * time.Millisecond})
		assertReport(t, report, TimeLimit, nil, "check.time-limit")
		unrun := noteOf(t, report, "check.stopped-early").Message.Args["count"].(int)
		if waited := report.Total - unrun - report.Passed; waited > diagnose.MostWorkers {
			t.Errorf("%s: sat through %d time-outs", habit, waited)
		}
		if habit == "loop-up" && report.Failure.Puzzle().Direction != engine.Up {
			t.Errorf("it does not hang on\n%s", report.Failure.Input)
		}
	}
}

func TestCheckShowsTheCompilersMessageAndTakesFlags(t *testing.T) {
	request := CheckRequest{Game: twenty48.Game, Command: []string{studentFile("visit.cpp")}, Tests: fewTests(twenty48.Game, 4)}
	request.Flags = []string{"-std=c++17"}
	report := mustCheck(t, request)
	assertReport(t, report, CompileError, nil, "check.compile.name-clash")
	if quote := noteOf(t, report, "check.compile.failed").Quote; !strings.Contains(quote, "visit.cpp:13") {
		t.Errorf("the note quotes %q", quote)
	}
	request.Flags = nil
	assertReport(t, mustCheck(t, request), WrongAnswer, nil, "check.build.other-dialect", "check.way")
}

func TestCheckLeavesSanitizersRoomToRun(t *testing.T) {
	assertReport(t, mustCheck(t, CheckRequest{
		Game: twenty48.Game, Command: []string{studentFile("tiles.c")}, Tests: fewTests(twenty48.Game, 2),
		Flags: []string{"-O0", "-fsanitize=address,undefined"},
	}), Accepted, nil)
}

func TestCheckCleansUpWhenDoneOrCancelled(t *testing.T) {
	program, temp := builtStudent(t, studentFile("tiles.c")), t.TempDir()
	for _, name := range []string{"TMPDIR", "TMP"} {
		t.Setenv(name, temp)
	}
	mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{studentFile("freopen.cpp")}, Tests: fewTests(twenty48.Game, 2)})
	for stage, command := range map[string][]string{
		"check.stage.build":   {studentFile("tiles.c")},
		"check.stage.test":    {program, "loop"},
		"check.stage.confirm": {program, "merge-twice"},
		"check.stage.shrink":  {program, "square"},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := Check(ctx, CheckRequest{Game: twenty48.Game, Command: command, Format: Clue, Timeout: time.Hour, Progress: func(p CheckProgress) {
			if p.Stage.Key == stage {
				cancel()
			}
		}})
		if cancel(); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", stage, err)
		}
	}
	if left, err := os.ReadDir(temp); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}
