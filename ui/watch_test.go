package ui

import (
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/settings"
)

// tiles is a right program for 2048. Line 12 merges, and line 20 writes a row back.
const tiles = `import sys
words = sys.stdin.read().split()
way = words[0]
a = [[int(words[1 + 4 * i + j]) for j in range(4)] for i in range(4)]
seen = [[False] * 4 for i in range(4)]
def slide(line):
	rest = [x for x in line if x]  # bỏ ô trống, 去掉空格
	out = []
	while rest:
		x = rest.pop(0)
		if rest and rest[0] == x:
			x = x + rest.pop(0)
		out.append(x)
	return out + [0] * (4 - len(out))
for t in range(4):
	cells = [(t, k) if way in "LR" else (k, t) for k in range(4)]
	if way in "RD":
		cells.reverse()
	for (i, j), x in zip(cells, slide([a[i][j] for i, j in cells])):
		a[i][j] = x
		seen[i][j] = True
for row in a:
	print(*row)
`

var (
	multiplying = strings.Replace(tiles, "x + rest", "x * rest", 1)
	// On this board multiplying goes wrong in the cell (2, 0) alone.
	twoFours = "L\n2 2 0 0\n0 0 0 8\n0 4 0 4\n0 0 0 0"
)

func putSource(t testing.TB, name, source string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	saveSource(t, path, source)
	return path
}

func saveSource(t testing.TB, path, source string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
}

// openWatching goes the student's way: it drops the file, and presses F7 to run it on the board in view.
func openWatching(t *testing.T, source string) (d desk, path string) {
	t.Helper()
	d, path = openDesk(t, launch.Request{}), putSource(t, "mine.py", source)
	d.Paste(twoFours)
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.Hit(fyne.KeyF7)
	d.Finish()
	d.Window.Canvas().Capture()
	return d, path
}

func (d desk) line() string    { return d.session.Moment().Sides[0].Anchor }
func (d desk) caption() string { return d.Printer.Say(d.session.Moment().Sides[0].Caption) }

// await runs what the window's timers ask for, until something holds.
func (d desk) await(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if !d.hands.Until(holds) {
		t.Fatalf("%s never came; the notice is %q", what, d.NoticeText())
	}
}

// onTwoFours asks to watch a source without the check's dialog.
func (d desk) onTwoFours(t *testing.T, source string) (asked pane.Watch) {
	d.Paste(twoFours)
	asked.Game, asked.Format, asked.Puzzles = d.session.Game(), judge.Clue, []engine.Puzzle{d.session.Puzzle()}
	asked.Command = []string{putSource(t, "mine.py", source)}
	return asked
}

func TestADroppedSourceRunsOnlyWhenAsked(t *testing.T) {
	d, sign := openDesk(t, launch.Request{}), filepath.Join(t.TempDir(), "ran")
	path := putSource(t, "mine.py", "open(r'"+sign+"', 'w')\n")
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.Finish()
	if _, err := os.Stat(sign); err == nil || !d.check.OnTop() {
		t.Fatalf("the program ran, or the check did not open: %v", err)
	}
	d.Hit(fyne.KeyF7)
	d.Finish()
	if _, err := os.Stat(sign); err != nil {
		t.Error(err)
	}
}

func TestAWrongRunLeadsFromTheCellToTheLine(t *testing.T) {
	d, _ := openWatching(t, multiplying)
	if d.ModalOpen() || !d.side.ShowsCode() || d.line() != "4" || d.board() != strings.ReplaceAll(twoFours, "\n", "/") {
		t.Fatalf("the run did not open once it had read the board in view: %q", d.hands.DialogText())
	}
	d.Keys("d")
	shown, wrong := d.session.Moment(), engine.Cell{Row: 2}
	if r := shown.Recorded; r.Wrong == nil || !slices.Equal(r.Wrong.Cells, []engine.Cell{wrong}) || r.Right.At(wrong) != 8 || shown.Sides[0].Board.At(wrong) != 16 {
		t.Fatalf("D shows %+v", r)
	}
	d.Hit(fyne.KeyEnd)
	d.Do(func() { d.tapCell(wrong) })
	if d.line() != "20" || !strings.Contains(d.caption(), "a[2][0] from 0 to 16") {
		t.Errorf("the click leads to line %s: %s", d.line(), d.caption())
	}
	d.session.ToggleBreakpoint("12")
	d.Keys("p")
	if d.line() != "12" || !strings.Contains(d.caption(), "x") || len(d.session.Moment().Sides[0].Stack) != 2 {
		t.Errorf("the hit before is on line %s: %s", d.line(), d.caption())
	}
	if d.Keys("u"); d.line() != "19" {
		t.Errorf("stepping out leads to line %s", d.line())
	}
}

func TestEveryStepOfARecordingDraws(t *testing.T) {
	d, _ := openWatching(t, multiplying)
	d.Window.Resize(fyne.NewSize(1024, 768))
	d.Keys("3")
	for overlaid := false; ; d.Hit(fyne.KeyRight) {
		overlaid = overlaid || slices.ContainsFunc(d.session.Moment().Recorded.Overlay.Cells, func(cell string) bool { return cell != "" })
		for _, surface := range inView[*kit.Surface](d) {
			paintAll([]*kit.Surface{surface})
			if small := surface.Smallest(); small.Text != "" && small.Font.Size < 12 {
				t.Fatalf("step %d draws %q at %d pixels", d.session.Stop(), small.Text, small.Font.Size)
			}
		}
		if d.session.AtEnd() {
			if !overlaid {
				t.Error("the overlay never showed")
			}
			return
		}
	}
}

func TestSavingRecordsAgainAndABrokenSaveLosesNothing(t *testing.T) {
	d, path := openWatching(t, multiplying)
	before := d.session.Watched()
	d.session.ToggleBreakpoint("12")
	saveSource(t, path, tiles+"if\n")
	d.await(t, "the complaint", func() bool { return strings.Contains(d.NoticeText(), "24") })
	if d.session.Watched() != before {
		t.Error("a save that does not build took the recording away")
	}
	saveSource(t, path, tiles)
	d.await(t, "the new recording", func() bool { return d.session.Watched() != before })
	if now := d.session.Watched(); !now.Right || !now.Puzzles[0].Board.Equal(before.Puzzles[0].Board) || !d.session.HasBreakpoint("12") {
		t.Errorf("after the fix: right %v, on %v", now.Right, now.Puzzles)
	}
	if d.Keys("d"); !strings.Contains(d.NoticeText(), "does not go wrong") {
		t.Errorf("D says %q", d.NoticeText())
	}
}

func TestTheProgramFollowsTheBoardUntilOurSolutionIsChosen(t *testing.T) {
	d, _ := openWatching(t, multiplying)
	d.shortcut(kit.Ctrl(fyne.KeyUp)[0])
	d.Finish()
	if watched := d.session.Watched(); watched == nil || watched.Puzzles[0].Direction != engine.Up || !watched.Right {
		t.Fatalf("after another swipe: %+v", watched)
	}
	if d.Hit(fyne.KeyF7); d.session.Watched() != nil {
		t.Error("F7 does not lead to our solution")
	}
	if d.Hit(fyne.KeyF7); d.session.Watched() == nil {
		t.Error("F7 does not lead back")
	}
	d.Keys("g")
	if d.Finish(); d.session.Watched() != nil {
		t.Error("the program was run on the other game")
	}
}

func TestACrashAndAHangAreRecordings(t *testing.T) {
	for _, c := range []struct {
		from, to, says string
		limit          time.Duration
	}{
		{"a[i][j] = x", "a[i][j + 1] = x", "a[0][4]", 0},
		{"x = rest.pop(0)\n", "x = rest[0]\n\t\tcontinue\n", "loop on line 9", 500 * time.Millisecond},
	} {
		d := openDesk(t, launch.Request{})
		asked := d.onTwoFours(t, strings.Replace(tiles, c.from, c.to, 1))
		asked.Timeout = c.limit
		d.WatchProgram(asked)
		if d.Finish(); d.session.Watched() == nil {
			t.Fatalf("%s: no recording", c.to)
		}
		if d.Hit(fyne.KeyEnd); !strings.Contains(d.caption(), c.says) {
			t.Errorf("%s ends with %q", c.to, d.caption())
		}
		d.Window.Canvas().Capture()
	}
}

func TestLinesStepWhereNoBoardIsFound(t *testing.T) {
	d, _ := openWatching(t, "total = 0\nfor k in range(3):\n    total += 5\nprint(total)\n")
	d.Hit(fyne.KeyEnd, fyne.KeyLeft, fyne.KeyLeft)
	d.Window.Canvas().Capture()
	if d.session.Watched().BoardVariable != "" || d.caption() != "Line 3 sets total from 10 to 15." {
		t.Errorf("two steps before the end: %q", d.caption())
	}
}

func TestAFailedRecordingLeavesTheCheckOpen(t *testing.T) {
	d, _ := openWatching(t, "import random\nprint(random.random())\n")
	if d.session.Watched() != nil || d.check.OnTop() || !d.ModalOpen() {
		t.Fatal("no dialog says why there is no recording")
	}
	if d.Hit(fyne.KeyEscape); !d.check.OnTop() {
		t.Error("the check has gone")
	}
}

func TestARecordingIsExportedButNeverKeptInAScene(t *testing.T) {
	d, path := openWatching(t, multiplying)
	if scene := string(d.session.Scene().Marshal()); strings.Contains(scene, filepath.Base(path)) {
		t.Errorf("the scene names the program:\n%s", scene)
	}
	film := filepath.Join(t.TempDir(), "run.gif")
	d.shortcut(kit.Ctrl(fyne.KeyG)[0])
	d.submitText("1")
	d.submitText(film)
	d.Finish()
	data, _ := os.ReadFile(film)
	if animation, err := gif.DecodeAll(strings.NewReader(string(data))); err != nil || len(animation.Image) != d.session.Stops() {
		t.Errorf("the animation has not a frame for each of %d steps: %v", d.session.Stops(), err)
	}
	d.Paste(string(d.session.Scene().Marshal()))
	if d.Finish(); d.session.Watched() != nil {
		t.Error("opening a scene ran the program")
	}
}

func TestSuspectsOfAnOlderFileAreNotMarked(t *testing.T) {
	d := openDesk(t, launch.Request{})
	asked := d.onTwoFours(t, multiplying)
	asked.Lines = []int{12}
	for source, marked := range map[string]bool{strings.ReplaceAll(multiplying, "\n", "\r\n"): true, "\n" + multiplying: false} {
		asked.LinesOf = source
		d.WatchProgram(asked)
		if d.Finish(); d.session.Watched().Suspected("12") != marked || (d.line() == "12") != marked {
			t.Errorf("marked should be %v; the run opens on line %s", marked, d.line())
		}
	}
}

// rung is the button of a hint in the check's dialog, or nil if it is hidden.
func (d desk) rung(key string) *kit.Button {
	for _, object := range test.LaidOutObjects(d.Window.Canvas().Overlays().Top()) {
		if button, ok := object.(*kit.Button); ok && button.Visible() && button.Text == d.T(key) {
			return button
		}
	}
	return nil
}

func TestTheLadderIsClimbedByChoice(t *testing.T) {
	d, path := openDesk(t, launch.Request{}), putSource(t, "mine.py", multiplying)
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.Hit(fyne.KeyF5)
	d.Finish()
	if !d.rung("ladder.edit").Disabled() {
		t.Error("the edit is offered before the suspects have been seen")
	}
	d.Keys("2")
	if d.Finish(); d.ModalOpen() || d.session.Moment().Recorded.Wrong == nil || len(d.session.Watched().Suspects) > 0 {
		t.Fatal("hint 2 does not open the first wrong moment, and that alone")
	}
	d.Hit(fyne.KeyF6)
	d.Keys("3")
	if d.Window.Canvas().Capture(); d.rung("ladder.edit").Disabled() {
		t.Error("the edit is not offered after the suspects")
	}
	if d.Hit(fyne.KeyReturn); d.line() != "12" || !d.session.Watched().Suspected("12") {
		t.Errorf("the first suspect should open on line 12 with no new recording, not on %s", d.line())
	}
	d.Hit(fyne.KeyF6)
	d.Keys("4")
	d.Window.Canvas().Capture()
	d.Prefer(func(s *settings.Settings) { s.HideRepair = true })
	if d.check.Open(); d.rung("ladder.edit") != nil {
		t.Error("the teacher's setting leaves the edit in view")
	}
	if source, _ := os.ReadFile(path); string(source) != multiplying {
		t.Error("the file was changed")
	}
}

func TestABoardOfAnotherSizeIsNotHeldAgainstAProgram(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Paste("L\n2 2\n0 4")
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(putSource(t, "mine.py", tiles))})
	d.Hit(fyne.KeyF7)
	if d.Finish(); !d.session.Watched().Right || !strings.Contains(d.NoticeText(), "example") {
		t.Errorf("it ran on %s, with the notice %q", d.board(), d.NoticeText())
	}
	d.shortcut(&fyne.ShortcutUndo{})
	if d.Finish(); d.board() != "L/2 2/0 4" || !strings.Contains(d.NoticeText(), "may not be able to read") {
		t.Errorf("undo gives %s, with the notice %q", d.board(), d.NoticeText())
	}
}
