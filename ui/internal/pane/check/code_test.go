package check

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine/judge"
	"gridstep/engine/twenty48"
)

func TestPastedCodeRunsOnTheBoardInViewAndItsReportIsText(t *testing.T) {
	d, c := openChecker(t, "2048")
	temp := t.TempDir()
	t.Setenv("TMPDIR", temp)
	c.tab = c.code
	c.Open()
	if d.Hit(fyne.KeyF5); c.code.fault == nil {
		t.Error("an empty box was checked")
	}
	c.code.onBoard = true
	c.code.entry.SetText(cppSource(mustProgram(t, twenty48.Game)))
	d.Hit(fyne.KeyF5)
	if found := d.drawnReport(t); found.Verdict != judge.Accepted || found.Total != 1 || !c.save.Visible() {
		t.Fatalf("%+v", found.Report)
	}
	c.code.entry.OnLongPaste("if True:\n\u00a0print('7 \\x1b[2J')")
	d.Hit(fyne.KeyEscape)
	c.Again()
	found := d.drawnReport(t)
	if found.Verdict != judge.WrongAnswer || !found.Failure.Puzzle().Board.Equal(d.Session().Puzzle().Board) {
		t.Fatalf("%+v", found.Report)
	}
	saved := found.AsText(d.Printer)
	if !strings.HasPrefix(saved, "Pasted code (Python)") || !strings.Contains(saved, "Wrong answer") || strings.Contains(saved, "\x1b") {
		t.Errorf("the report is\n%s", saved)
	}
	if left, _ := os.ReadDir(temp); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestTheLanguageOfPastedCodeIsFound(t *testing.T) {
	samples := map[string]string{
		"program a;\nBegin readln End.\n": ".pas", "fn main() { print!(\"\") }": ".rs", "console.log(1)": ".js", "hello": "",
	}
	for _, name := range []string{"tiles.c", "visit.cpp", "solution.java", "three_rows.go", "as_list.py"} {
		source, err := os.ReadFile(filepath.Join("../../../../engine/judge/testdata/students", name))
		if err != nil {
			t.Fatal(err)
		}
		samples[string(source)] = filepath.Ext(name)
	}
	for source, want := range samples {
		if got, err := (pastedCode{text: source}).language(); got.ending != want || (err != nil) != (want == "") {
			t.Errorf("got %q, %v for\n%s", got.ending, err, source)
		}
	}
}
