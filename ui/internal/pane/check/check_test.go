package check

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/report"
	"gridstep/ui/internal/stage"
)

type desk struct {
	*rig.Rig
	check *Dialog
}

func openChecker(t *testing.T, game string) (desk, *Dialog) {
	d := desk{Rig: rig.Empty(t, games.ByID(game))}
	d.check = New(pane.UI{Kit: d.Kit, Host: d})
	d.check.Open()
	return d, d.check
}

func putFile(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// drawnReport waits for the report, and draws it. It cancels the search for the faulty line.
func (d desk) drawnReport(t *testing.T) *report.Finding {
	t.Helper()
	if p, runs := d.check.tab.(*programCheck); runs && d.Until(func() bool { return p.running == nil }) {
		p.cancel()
	}
	d.Finish()
	d.Window.Canvas().Capture()
	if d.check.tab.finding() == nil {
		t.Fatalf("no report: %v, %v", d.check.program.fault, d.check.pasted.fault)
	}
	return d.check.tab.finding()
}

func mustProgram(t *testing.T, game *engine.Game, bugs ...string) engine.Program {
	t.Helper()
	program, err := game.Program("", bugs...)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

func cppSource(program engine.Program) string {
	return program.Listing(code.Languages[0], program.Game.JudgeRows, program.Game.JudgeCols).String()
}

func TestAMistakeIsNamedReplayedAndMended(t *testing.T) {
	d, c := openChecker(t, "2048")
	dir, buggy := t.TempDir(), mustProgram(t, twenty48.Game, "merge-twice")
	test.Type(c.program.entry, putFile(t, dir, "Lan's try #1.cpp", cppSource(buggy)))
	d.Hit(fyne.KeyF5)
	found := d.drawnReport(t)
	if found.Match == nil || !slices.Equal(found.Match.Bugs, buggy.Bugs) {
		t.Fatalf("%+v", found.Report)
	}
	for _, exhibit := range found.Evidence.Exhibits {
		if !exhibit.View.Axes {
			t.Errorf("the board %v has no axes", exhibit.Title)
		}
	}
	if test.Tap(c.copy); fyne.CurrentApp().Clipboard().Content() != found.Failure.Input {
		t.Errorf("copied %q", fyne.CurrentApp().Clipboard().Content())
	}
	d.Keys("d")
	if d.ModalOpen() || !d.Session().Moment().Parting || !d.Session().Puzzle().Board.Equal(found.Failure.Puzzle().Board) {
		t.Errorf("the replay shows %s", d.Session().Input())
	}
	if c.Open(); d.drawnReport(t) != found {
		t.Error("opening the dialog lost the report, or ran the program")
	}
	d.Hit(fyne.KeyEscape)
	putFile(t, dir, "Lan's try #1.cpp", cppSource(buggy.Correct()))
	c.Again()
	if found := d.drawnReport(t); found.Verdict != judge.Accepted || c.watch.Visible() {
		t.Errorf("after the edit: %+v", found.Report)
	}
}

func TestCompilerFlagsReachTheCompiler(t *testing.T) {
	d, c := openChecker(t, "2048")
	test.Type(c.program.entry, putFile(t, t.TempDir(), "mine.c", "int main(void) { return STATUS; }\n"))
	d.Hit(fyne.KeyF5)
	if found := d.drawnReport(t); found.Verdict != judge.CompileError || !strings.Contains(found.Notes[0].Quote, "STATUS") {
		t.Fatalf("%+v", found.Report)
	}
	c.program.flags = `-O0 "-DSTATUS=1 - 1"`
	d.Hit(fyne.KeyF5)
	if found := d.drawnReport(t); found.Verdict != judge.NoOutput {
		t.Errorf("%+v", found.Report)
	}
}

func TestABadCommandIsExplainedAndKept(t *testing.T) {
	d, c := openChecker(t, "2048")
	for line, want := range map[string]string{" ": "Name a source file", `node "mine.js`: "not closed", "no-such-file.cpp": "no-such-file.cpp"} {
		c.program.entry.SetText(line)
		d.Hit(fyne.KeyF5)
		if d.Finish(); c.program.fault == nil || !strings.Contains(d.Printer.Error(c.program.fault), want) || c.program.entry.Text != line {
			t.Errorf("%q: %v", line, c.program.fault)
		}
	}
}

func TestCancelAndQuitEndTheProgram(t *testing.T) {
	for name, end := range map[string]func(desk){
		"cancel": func(d desk) { d.Hit(fyne.KeyEscape); d.Finish() },
		"quit":   func(d desk) { d.End() },
	} {
		t.Run(name, func(t *testing.T) {
			d, c := openChecker(t, "samegame")
			dir := t.TempDir()
			pulse := filepath.Join(dir, "pulse")
			source := "import time\nwhile True:\n    with open(r'" + pulse + "', 'a') as f:\n        f.write('.')\n    time.sleep(0.005)\n"
			c.program.timeout = time.Hour
			test.Type(c.program.entry, putFile(t, dir, "loop.py", source))
			d.Hit(fyne.KeyF5)
			beats := func() int {
				time.Sleep(50 * time.Millisecond)
				data, _ := os.ReadFile(pulse) // absent until the program starts
				return len(data)
			}
			for deadline := time.Now().Add(time.Minute); beats() == 0; {
				if time.Now().After(deadline) {
					t.Fatal("the program never started")
				}
			}
			end(d)
			if before, after := beats(), beats(); before != after || !c.isOpen() || c.program.found != nil {
				t.Errorf("%d beats, then %d; report %v", before, after, c.program.found)
			}
		})
	}
}

func TestACheckBehindAClosedDialogTellsItsVerdict(t *testing.T) {
	d, c := openChecker(t, "2048")
	test.Type(c.program.entry, putFile(t, t.TempDir(), "quiet.c", "int main(void) { return 0; }\n"))
	d.Hit(fyne.KeyF5)
	c.modal.Close()
	if d.Finish(); d.ModalOpen() || !strings.HasPrefix(d.NoticeText(), "No output") {
		t.Errorf("notice %q", d.NoticeText())
	}
}

// answerAs pastes what a program prints for the input on offer.
func (d desk) answerAs(t *testing.T, program engine.Program) *report.Finding {
	t.Helper()
	p := d.check.pasted
	if d.OnShortcut(&fyne.ShortcutCopy{}); fyne.CurrentApp().Clipboard().Content() != p.question.Text {
		t.Errorf("copied %q", fyne.CurrentApp().Clipboard().Content())
	}
	d.Paste(strings.TrimSpace(program.Solve(p.question.Input.Puzzle(0)).Output))
	d.Hit(fyne.KeyF5)
	return d.drawnReport(t)
}

func (c *Dialog) turnToPasted() {
	c.tab = c.pasted
	c.Open()
}

func TestPastedOutputsNarrowDownToOneBug(t *testing.T) {
	d, c := openChecker(t, "2048")
	d.Hit(fyne.KeyEscape)
	input, _ := games.Parse("R\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0", games.Options{})
	d.Session().SetInput(input, "")
	c.turnToPasted()
	if d.Hit(fyne.KeyF5); len(c.pasted.answers) != 0 || c.pasted.fault == nil {
		t.Error("an empty box counted as an answer")
	}
	buggy := mustProgram(t, twenty48.Game, "scan-order")
	found := d.answerAs(t, buggy)
	if found.Verdict != judge.WrongAnswer || !found.Failure.Puzzle().Board.Equal(d.Session().Puzzle().Board) {
		t.Fatalf("%+v", found.Report)
	}
	if test.Tap(c.formats.Buttons[1]); d.drawnReport(t).Total != 1 || strings.ContainsAny(c.pasted.question.Text, "LRUD") {
		t.Errorf("in Kattis's format: %q", c.pasted.question.Text)
	}
	for c.pasted.question != nil {
		found = d.answerAs(t, buggy)
	}
	if found.Match == nil || !slices.Equal(found.Match.Bugs, buggy.Bugs) || found.Total < 2 {
		t.Fatalf("%+v", found.Report)
	}
	if test.Tap(c.pasted.undo); d.drawnReport(t).Total != found.Total-1 {
		t.Error("the last answer was not taken back")
	}
	if test.Tap(c.pasted.anew); c.pasted.finding() != nil || c.pasted.question == nil {
		t.Error("starting over kept the report")
	}
}

func TestAnUnknownMistakeOpensAtItsMove(t *testing.T) {
	d, c := openChecker(t, "samegame")
	c.turnToPasted()
	puzzle := c.pasted.question.Input.Puzzle(0)
	if !suitsJudge(samegame.Game, puzzle) {
		t.Fatalf("a judge would not give\n%s", c.pasted.question.Text)
	}
	c.pasted.entry.SetText(strings.Replace(mustProgram(t, samegame.Game).Solve(puzzle).Output, "Move 3 ", "Move 9 ", 1))
	d.Hit(fyne.KeyF5)
	found := d.drawnReport(t)
	d.Keys("d")
	run := d.Session().Run()
	trace, at := run.Trace(engine.Correct), run.Index(engine.Correct, d.Session().Row())
	if found.Match != nil || run.Sides() != 1 || at < trace.Outline()[2].First || at >= trace.Outline()[3].First {
		t.Errorf("step %d, match %v", at, found.Match)
	}
}

func TestTheirBoardHoldsTheClusterThatTheyPrinted(t *testing.T) {
	for _, bug := range samegame.Game.Bugs {
		program, compared := mustProgram(t, samegame.Game, bug.ID), false
		for _, one := range judge.Pack(samegame.Game) {
			result := program.Solve(one.Puzzles[0])
			if compared || result.Crash != "" || result.Output == one.Want {
				continue
			}
			inquiry := judge.NewInquiry(samegame.Game, "")
			inquiry.Add(games.NewInput(samegame.Game, one.Puzzles...), result.Output)
			told := inquiry.Report()
			told.Match, compared = &program, true
			exhibits := report.New(told, samegame.Game, engine.Message{}).Evidence.Exhibits
			for i, exhibit := range exhibits {
				if exhibit.Title.Key == "dialog.yours" {
					t.Errorf("%s: a board that was never printed is called theirs", bug.ID)
				}
				if i > 0 && exhibit.View.Board.Equal(exhibits[i-1].View.Board) && slices.Equal(exhibit.View.Marks, exhibits[i-1].View.Marks) {
					t.Errorf("%s: two equal boards", bug.ID)
				}
			}
			theirs, shown := told.Failure.Given, exhibits[len(exhibits)-1].View
			if len(theirs.Cells) == 0 && exhibits[len(exhibits)-1].Tone != stage.ToneWrong {
				shown.Marks = nil
			}
			theirs.Board, theirs.Cells = shown.Board, nil
			for _, mark := range shown.Marks {
				if mark.Role == engine.RoleBest {
					theirs.Cells = append(theirs.Cells, mark.Cell)
				}
			}
			if !strings.Contains(theirs.Text, fmt.Sprintf("removed %d balls", len(theirs.Cells))) &&
				!strings.Contains(theirs.Text, fmt.Sprintf("with %d balls", theirs.Board.Pieces())) {
				t.Errorf("%s: %d of %d stones are marked for %q", bug.ID, len(theirs.Cells), theirs.Board.Pieces(), theirs.Text)
			}
		}
	}
}

func TestEscCancelsTheSearchAndHintThreeStartsItAgain(t *testing.T) {
	d, c := openChecker(t, "2048")
	test.Type(c.program.entry, putFile(t, t.TempDir(), "mine.c", "#include <stdio.h>\nint main(void) { puts(\"0\"); }\n"))
	d.Hit(fyne.KeyF5)
	d.Until(func() bool { return c.program.running == nil })
	found, help := c.program.found, c.program.ladder
	if help.searching == nil || !c.program.rungs.cancel.Visible() {
		t.Fatal("no search follows the verdict")
	}
	d.Hit(fyne.KeyEscape)
	if d.Finish(); !c.isOpen() || c.program.finding() != found || help.hints != nil || c.program.rungs.cancel.Visible() {
		t.Fatal("Esc did not end the search, and that alone")
	}
	d.Keys("43")
	d.Finish()
	d.Window.Canvas().Capture()
	if d.Keys("4"); help.hints == nil || len(help.hints.Notes) == 0 || help.inView != rungSuspects {
		t.Errorf("with no edit to show, hint %d is in view, of %+v", help.inView+1, help.hints)
	}
}
