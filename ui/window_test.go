package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"
	"go.uber.org/goleak"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
)

// desk is a window on the test driver, whose UI thread is the test's own.
type desk struct {
	*window
	queue chan func()
}

func openDesk(t testing.TB, request launch.Request) desk {
	t.Helper()
	t.Chdir(t.TempDir()) // where the file chooser starts
	if request.Settings == nil {
		request.Settings, _ = settings.Load(filepath.Join(t.TempDir(), "config.toml"), map[string]string{"lang": "en", "theme": "light"})
	}
	queue := make(chan func(), 10_000)
	d := desk{newWindow(test.NewTempApp(t), request, func(apply func()) { queue <- apply }), queue}
	t.Cleanup(d.shutDown)
	return d
}

// finish waits for the work in the background, and applies its results.
func (d desk) finish() {
	for d.tasks.Wait(); len(d.queue) > 0; d.tasks.Wait() {
		(<-d.queue)()
	}
}

func (d desk) keys(chars string) {
	for _, key := range typed(chars) {
		d.Press(key)
	}
}

func (d desk) board() string {
	return strings.ReplaceAll(strings.TrimSpace(d.session.Input().String()), "\n", "/")
}

func (d desk) pasteText(text string) {
	d.app.Clipboard().SetContent(text)
	d.shortcut(&fyne.ShortcutPaste{})
}

func TestNoKeyHasTwoCommands(t *testing.T) {
	d, owners := openDesk(t, launch.Request{}), map[any]string{}
	for _, c := range d.commands {
		var triggers []any
		for _, key := range c.keys {
			triggers = append(triggers, key)
		}
		for _, shortcut := range c.shortcuts {
			triggers = append(triggers, shortcut.ShortcutName())
		}
		for _, trigger := range triggers {
			if owner, taken := owners[trigger]; taken {
				t.Errorf("%v is both %s and %s", trigger, owner, c.title)
			}
			owners[trigger] = c.title
		}
		if !slices.Contains(menuOrder, c.menu) {
			t.Errorf("%s is in no menu", c.title)
		}
	}
}

func TestABadPasteLeavesTheBoardAndMarksThePlace(t *testing.T) {
	d := openDesk(t, launch.Request{})
	before := d.board()
	d.pasteText("L\r\n2 2\r\n4 7\r\n")
	if d.board() != before || !strings.Contains(strings.ToLower(d.noticeText()), "line 3") {
		t.Errorf("board %s, notice %q", d.board(), d.noticeText())
	}
	if marked := d.side.input.entry.SelectedText(); marked != "7" {
		t.Errorf("the text box marks %q", marked)
	}
	test.Type(d.side.input.entry, "8")
	if d.board() != "L/2 2/4 8" {
		t.Errorf("after mending it: %s", d.board())
	}
}

func TestABoardWithNoDirectionKeepsTheCurrentOne(t *testing.T) {
	d := openDesk(t, launch.Request{Direction: engine.Down})
	d.keys("g")
	d.pasteText("[[2, 2], [0, 4]]")
	if d.board() != "D/2 2/0 4" {
		t.Error(d.board())
	}
}

func TestTheTextBoxFollowsTheBoard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.pasteText("RG/GB")
	d.keys("ttteb")
	if got := d.side.input.entry.Text; got != "1\n\nBG\nGB\n" {
		t.Errorf("%q", got)
	}
}

func TestADroppedFileOpensAndIsRecent(t *testing.T) {
	d, path := openDesk(t, launch.Request{}), filepath.Join(t.TempDir(), "many.txt")
	if err := os.WriteFile(path, []byte("10000\n"+strings.Repeat("\n"+strings.Repeat("RGBRGBRGBRGBRGG\n", 10), 10_000)), 0o600); err != nil {
		t.Fatal(err)
	}
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.finish()
	d.keys(">>")
	if d.session.Input().Len() != 10_000 || d.session.Puzzle().Number != 3 || !slices.Equal(d.keeper.Recent(), []string{path}) {
		t.Errorf("%d games, at %d, recent %v: %s", d.session.Input().Len(), d.session.Puzzle().Number, d.keeper.Recent(), d.noticeText())
	}
}

func TestACopiedSceneShowsTheSameMoment(t *testing.T) {
	student := openDesk(t, launch.Request{Game: "samegame", Bugs: []string{"diagonal"}})
	student.keys("d")
	student.copyScene()
	text := student.app.Clipboard().Content()
	teacher := openDesk(t, launch.Request{})
	teacher.pasteText(text)
	if !teacher.player.moment().Parting || teacher.session.Row() != student.session.Row() {
		t.Errorf("row %d, not %d, from\n%s", teacher.session.Row(), student.session.Row(), text)
	}
}

func TestABreakingBoardIsFoundAndUndone(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "2048", Bugs: []string{"merge-twice"}})
	before := d.board()
	d.keys("k")
	d.finish()
	if d.session.Run().Outcome() != engine.WrongAnswer || d.session.Puzzle().Board.Pieces() != 3 {
		t.Errorf("found %s", d.board())
	}
	if d.shortcut(&fyne.ShortcutUndo{}); d.board() != before {
		t.Errorf("undo gave %s", d.board())
	}
}

func TestTheClickerStepsInTheMiddleOfAnEdit(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.keys("e8")
	d.Press(kit.Key{Name: fyne.KeyPageDown})
	if d.session.Stop() != 1 || d.session.Editor.Active() || d.session.Puzzle().Board.Cells[0] != 8 {
		t.Errorf("step %d of %s", d.session.Stop(), d.board())
	}
}

func TestAHiddenButtonGivesTheKeysBack(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.keys("e")
	d.Focus(d.boardBar.size)
	d.Press(kit.Key{Name: fyne.KeyPageDown})
	d.boardBar.size.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	if !d.session.Playing() || d.Window.Canvas().Focused() != nil {
		t.Errorf("playing: %v, focus on %v", d.session.Playing(), d.Window.Canvas().Focused())
	}
}

func TestADiskThatRefusesIsReportedOnce(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "settings")
	store, _ := settings.Load(filepath.Join(blocked, "config.toml"), nil)
	d := openDesk(t, launch.Request{Settings: store})
	if err := os.WriteFile(blocked, nil, 0o600); err != nil { // a file where the folder should be stops root too
		t.Fatal(err)
	}
	for range 3 {
		d.keys("]y")
		d.keeper.Flush()
		d.finish()
	}
	if len(d.notice.messages) != 1 || d.session.Stop() != 3 {
		t.Errorf("at step %d it said %q", d.session.Stop(), d.noticeText())
	}
}

func TestClosingLeavesNoGoroutine(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "samegame", Bugs: []string{"row-pack"}})
	d.finish()
	running := goleak.IgnoreCurrent()
	d.keys("ky")
	d.Press(kit.Key{Name: fyne.KeySpace})
	d.shutDown()
	goleak.VerifyNone(t, running, goleak.IgnoreAnyFunction("github.com/dlclark/regexp2/v2.runClock"))
}

// surfaces lists the surfaces in view, which is all that a step redraws.
func surfaces(object fyne.CanvasObject) (found []*kit.Surface) {
	for _, child := range test.LaidOutObjects(object) {
		if surface, ok := child.(*kit.Surface); ok && surface.Visible() {
			found = append(found, surface)
		}
	}
	return found
}

func BenchmarkBusiestStep(b *testing.B) {
	d := openDesk(b, launch.Request{})
	puzzle := engine.Puzzle{Board: samegame.Noise(rand.New(rand.NewPCG(758, 1)), 10, 15)}
	d.complain(d.session.Show(lessons.Scene{Input: games.NewInput(samegame.Game, puzzle), Bugs: []string{"skip-column"}, Level: engine.LevelCell}))
	d.show()
	d.finish()
	inView := surfaces(d.Window.Content())
	b.ReportAllocs()
	for b.Loop() {
		if d.session.AtEnd() {
			d.session.GoTo(0)
		}
		d.Press(kit.Key{Name: fyne.KeyRight})
		for _, surface := range inView {
			surface.Paint(int(surface.Size().Width), int(surface.Size().Height))
		}
	}
}
