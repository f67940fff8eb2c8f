package scoreboard

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/pane"
)

type desk struct {
	*rig.Rig
	scores *Dialog
}

func openDesk(t *testing.T, game string) desk {
	d := rig.Empty(t, games.ByID(game))
	return desk{d, New(pane.UI{Kit: d.Kit, Host: d})}
}

func putFile(t *testing.T, dir, name, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// scoreFolder answers the chooser as a teacher would: Enter goes into the folder, and Enter takes it.
func (d desk) scoreFolder(dir string) {
	d.scores.Open()
	test.Tap(d.scores.sources.Buttons[1])
	entry := d.Window.Canvas().Focused()
	test.Type(entry, dir)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	d.Finish()
	d.Window.Canvas().Capture()
}

func TestAScoreCellOpensAFailingTestOfItsGroup(t *testing.T) {
	d := openDesk(t, "2048")
	d.scores.Open()
	d.Hit(fyne.KeyDown, fyne.KeyReturn) // nothing is counted yet
	d.Finish()
	s := d.scores
	row := slices.IndexFunc(s.result.Rows, func(r judge.ScoreRow) bool { return slices.Contains(r.Program.Bugs, "scan-order") })
	d.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, row-1)...)
	d.Hit(fyne.KeyRight, fyne.KeyReturn)
	if !s.modal.Open() || !strings.Contains(s.selectionText(), "passes all 30") {
		t.Fatalf("scan-order never fails to the left, but: %s", s.selectionText())
	}
	d.Hit(fyne.KeyRight, fyne.KeyReturn)
	if d.ModalOpen() || d.Session().Puzzle().Direction != engine.Right || d.Session().Run().Outcome() != engine.WrongAnswer ||
		!slices.Equal(d.Session().Program().Bugs, []string{"scan-order"}) || !d.Session().Moment().Parting {
		t.Errorf("opened %s with %v", d.Session().Input(), d.Session().Program().Bugs)
	}
	d.scores.Open()
	if d.Finish(); s.row != row || s.column != 2 {
		t.Errorf("it reopens at row %d, column %d", s.row, s.column)
	}
}

func TestATeachersTestsNameTheBugsThatTheyMiss(t *testing.T) {
	d, dir := openDesk(t, "2048"), t.TempDir()
	blank := strings.Repeat("0 0 0 0\n", 3)
	putFile(t, dir, "1.in", "L\n2 2 4 0\n"+blank)
	putFile(t, dir, "1.out", "4 4 0 0\n"+blank)
	d.scoreFolder(dir)
	s := d.scores
	if said := s.coverageText(); !strings.Contains(said, "Wrong scan order") || strings.Contains(said, "Merge twice") {
		t.Fatal(said)
	}
	row := slices.IndexFunc(s.result.Rows, func(r judge.ScoreRow) bool { return slices.Contains(r.Program.Bugs, "far-pair") })
	s.table.tap(row, s.table.names+1)
	if d.Finish(); d.Session().Run().Outcome() != engine.WrongAnswer || d.Session().Puzzle().Board.Rows != 4 {
		t.Errorf("the missing test is %s", d.Session().Input())
	}
	putFile(t, dir, "1.out", "8 0 0 0\n"+blank)
	d.scores.Open()
	if d.Finish(); s.ready() || !strings.Contains(d.Printer.Error(s.fault), "1.out, line 1") {
		t.Errorf("a wrong answer file gave %v", s.fault)
	}
}

func TestEveryOneOfManyGroupsCanBeReached(t *testing.T) {
	d, dir := openDesk(t, "samegame"), t.TempDir()
	const groups = 25
	for i, one := range judge.Pack(samegame.Game)[:groups] {
		putFile(t, dir, fmt.Sprintf("%c.in", 'a'+i), one.Input)
		putFile(t, dir, fmt.Sprintf("%c.ans", 'a'+i), one.Want)
	}
	d.scoreFolder(dir)
	table, seen := d.scores.table, map[int]bool{}
	if table.shown == 0 || table.shown >= groups {
		t.Fatalf("%d groups are in view: %v", table.shown, d.scores.fault)
	}
	for range groups/table.shown + 1 {
		for place := range table.shown {
			seen[table.columnAt(place+1)] = true
		}
		table.turnPage()
		d.Window.Canvas().Capture()
	}
	if len(seen) != groups {
		t.Errorf("paging shows %d groups", len(seen))
	}
}
