package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func exerciseOf(t *testing.T, game *engine.Game) exercise.Exercise {
	t.Helper()
	e, err := exercise.Of(game)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func seen(e exercise.Exercise, puzzle engine.Puzzle, result answer.Result) *answer.Run {
	return seeThrough(e, "", answer.Judge([]engine.Puzzle{puzzle}, "", exercise.RightAnswer(e.Game(), puzzle), result))
}

func pasted(t *testing.T, text, output string) Report {
	t.Helper()
	input, err := games.Parse(text, games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	q := NewInquiry(input.Game(), FormatOf(input.Game(), text))
	q.Add(input, output)
	return q.Report()
}

func TestNoFormHidesOrChangesAnAnswer(t *testing.T) {
	tiles, stones := twenty48.Game, samegame.Game
	for _, c := range []struct {
		game              *engine.Game
		pattern, by, slip string
	}{
		{tiles, `\A`, "start\n3\n1 2\n", answer.SlipExtra},
		{tiles, `\n`, "\n-----\n", answer.SlipExtra},
		{tiles, `\n`, "\ni = 1\n", answer.SlipExtra},
		{tiles, `\A`, "1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n\n", "check.form.last-board"},
		{tiles, `\A`, "Row 1: Row 2: Direction (0-3)? ", answer.SlipPrompt},
		{tiles, `(?m)^(.+)$`, "[$1]", "check.shape.list"},
		{tiles, `(\d+)`, "np.int64($1),", "check.form.marks"},
		{tiles, `(\d+)`, "| $1", "check.form.marks"},
		{tiles, `(\d+)`, "$1.0", answer.SlipFloat},
		{tiles, `\n`, " ", answer.SlipLayout},
		{tiles, ` `, "\n", answer.SlipLayout},
		{tiles, `\z`, "Press any key to continue . . .", slipPause},
		{stones, `Move`, "visiting 0 0\nMove", answer.SlipExtra},
		{stones, `\A`, "game 0\n", answer.SlipExtra},
		{stones, `\A`, "How many games? ", answer.SlipPrompt},
		{stones, `(\d) points`, "$1.0 points", answer.SlipFloat},
		{stones, `color`, "colour", "check.form.wording"},
		{stones, `,(\d+)\):`, ", $1) :", "check.form.wording"},
	} {
		e, rng, shown := exerciseOf(t, c.game), exercise.Stream(1), 0
		for _, p := range append(allSuspects(c.game)[:len(c.game.Bugs)], exercise.Reference(c.game)) {
			puzzle := e.Sample(rng, 4, 4)
			result := p.Solve(puzzle)
			output := regexp.MustCompile(c.pattern).ReplaceAllString(result.Output, c.by)
			// An answer that equals the input cannot be told from a copy of it.
			if result.Crash != "" || output == result.Output || slices.Equal(answer.Numbers(result.Output), puzzle.Board.Cells) {
				continue
			}
			shown++
			r := seen(e, puzzle, answer.Result{Stdout: output})
			if r.Verdict != answer.WrongAnswer || !r.Meant().Got.Equal(answer.Read(result.Output)) || !hasNote(r.Slips, c.slip) {
				t.Errorf("%q was read as %q, with %v", output, r.Meant().Stdout, r.Slips)
			}
		}
		if shown < 5 {
			t.Errorf("%q changed only %d outputs", c.by, shown)
		}
	}
}

func TestOnlyAnAnswerIsReadPastABadEnding(t *testing.T) {
	e := exerciseOf(t, twenty48.Game)
	puzzle := sampleOf(e)
	right := exercise.RightAnswer(e.Game(), puzzle)
	_, echo, _ := strings.Cut(e.Game().Format(puzzle), "\n")
	wrong := "1" + right
	for _, c := range []struct {
		stdout, stderr string
		meant          answer.Verdict
	}{
		{right, "EOFError", answer.Accepted},
		{wrong, "EOFError", answer.WrongAnswer},
		{wrong, "", answer.WrongAnswer},
		{wrong, "IndexError", answer.Crashed},
		{echo, "EOFError", answer.Crashed},
		{"", "EOFError", answer.Crashed},
	} {
		r := seen(e, puzzle, answer.Result{Stdout: c.stdout, Stderr: c.stderr, ExitCode: 1})
		if r.Verdict != answer.Crashed || r.Meant().Verdict != c.meant {
			t.Errorf("%q and %q: %s, and %s once mended", c.stdout, c.stderr, r.Verdict, r.Meant().Verdict)
		}
	}
}

func TestPastedOutputIsReadPastItsForm(t *testing.T) {
	const zeros = "0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	const clue, kattis, row = "R\n2 2 2 2\n" + zeros, "2 2 2 2\n" + zeros + "2\n", "R\n2 2 2 2\n"
	oneLine := "0 0 4 4" + strings.Repeat(" 0", 12)
	for _, c := range []struct {
		input, output   string
		passed, answers int
		note            string
	}{
		{clue, "[0, 2, 2, 4]\n" + strings.Repeat("[0, 0, 0, 0]\n", 3), 0, 0, "check.pasted.match"},
		{row, "0 0 4 4\n", 1, 1, "check.pasted.right"},
		{row, "[0, 0, 4, 4]\n", 0, 1, "check.shape.list"},
		{row, "0 2 2 4\n", 0, 0, "check.pasted.match"},
		{clue, "0 0 4 4\n", 0, 0, "check.no-match"},
		{kattis, oneLine, 1, 1, slipTokens},
		{kattis, oneLine + " 0", 0, 0, "check.no-match"},
		{clue, oneLine, 0, 1, answer.SlipLayout},
		{clue, "0 0 4 4\n" + zeros + "before:\n2 2 2 2\n" + zeros, 0, 1, "check.form.only"},
		{clue, "4 0 0 4\n" + zeros, 0, 0, "check.way.with-example"},
		{clue, "Game 1:\n\nFinal score: 0, with 150 balls remaining.\n", 0, 0, "check.other-output"},
		{clue, strings.Repeat("0 2 2 4\n"+zeros+"row 1\nswap\nmerge\n", 2), 0, 0, "check.shape.stray"},
		{"RRGG\n", "Game 1:\nMove 1 at (1,1): removed 2 balls of color 82, got 0 points.\n" +
			"Move 2 at (1,1): removed 2 balls of color G, got 0 points.\nFinal score: 1000, with 0 balls remaining.\n", 0, 0, "check.shape.stray"},
		{"RRGG\n", "0 0 4 4\n" + zeros, 0, 0, "check.other-output"},
		{"RRGG\n", "Game 1:\nTurn 1 (1,1) 2 R 0\nFinal score: 1000, with 0 balls remaining.\n", 0, 0, "check.shape.stray"},
	} {
		report := pasted(t, c.input, c.output)
		if report.Passed != c.passed || report.Answers != (AnswerCount{c.answers, 1}) || !hasNote(report.Notes, c.note) {
			t.Errorf("%q for %q: %d passed, %v, %v", c.output, c.input, report.Passed, report.Answers, report.Notes)
		}
		if report.Failure != nil && report.Failure.Given.Output != c.output {
			t.Errorf("%q is shown as %q", c.output, report.Failure.Given.Output)
		}
	}
}

func TestPrintOfNamesALineOnlyIfItIsTheOnlyOne(t *testing.T) {
	const source = "// puts(\"way\");\nprintf(\"way = %d\\n\", way);\nputs(\"here\");\nputs(\"here\");\nname = \"total\";\n"
	for printed, want := range map[string]int{"way = 2": 2, "here": 0, "total": 0, "7": 0} {
		if got, _ := printOf(source, printed); got != want {
			t.Errorf("%q: line %d, want %d", printed, got, want)
		}
	}
}

func TestTheWrongLineOfAGameIsExplainedAsItsBugAllows(t *testing.T) {
	e := exerciseOf(t, samegame.Game)
	for bug, allowed := range map[string]string{
		"last-tie": "tie", "no-bonus": "score", "min-three": "ends-early", "stale-visited": "ends-early",
		"row-scan": "stone tie", "diagonal": "size goes-on", "up-right-only": "size not-largest tie stone ends-early",
	} {
		p, err := e.Game().Program("", bug)
		if err != nil {
			t.Fatal(err)
		}
		rng, failures := exercise.Stream(2), 0
		for range 60 {
			puzzle := e.Sample(rng, 4, 5)
			r := seen(e, puzzle, answer.Result{Stdout: p.Solve(puzzle).Output})
			if r.Verdict == answer.Accepted {
				continue
			}
			failures++
			notes := lineNotes(e, describeFailure(e, r), r)
			if len(notes) != 1 || !slices.Contains(strings.Fields(allowed), strings.TrimPrefix(notes[0].Message.Key, "check.line.")) {
				t.Errorf("%s: %v for\n%s", bug, notes, r.Stdout)
			}
		}
		if failures == 0 {
			t.Errorf("%s never showed", bug)
		}
	}
}
