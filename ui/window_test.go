package ui

import (
	"image"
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
	"gridstep/lessons"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/study"
)

// desk is the whole window on the test driver.
type desk struct {
	*window
	hands *rig.Rig
}

func (d desk) Finish()                                     { d.hands.Finish() }
func (d desk) Keys(chars string)                           { d.hands.Keys(chars) }
func (d desk) Hit(names ...fyne.KeyName)                   { d.hands.Hit(names...) }
func (d desk) Paste(text string)                           { d.hands.Paste(text) }
func (d desk) Answer(q *study.Quiz, answer lessons.Answer) { d.hands.Answer(q, answer) }

// inView lists the widgets of one type that are in the window.
func inView[T fyne.CanvasObject](d desk) (found []T) {
	for _, child := range test.LaidOutObjects(d.Window.Content()) {
		if object, ok := child.(T); ok && object.Visible() {
			found = append(found, object)
		}
	}
	return found
}

func openDesk(t testing.TB, request launch.Request) desk {
	t.Helper()
	if request.Settings == nil {
		request.Settings, _ = settings.Load(filepath.Join(t.TempDir(), "config.toml"), map[string]string{"lang": "en", "theme": "light"})
	}
	var d desk
	d.hands = rig.Open(t, func(app fyne.App, do func(func())) *kit.Kit {
		d.window = newWindow(app, request, nil, do, func() image.Point { return image.Point{} })
		return d.Kit
	})
	t.Cleanup(d.shutDown)
	return d
}

func (d desk) board() string {
	return strings.ReplaceAll(strings.TrimSpace(d.session.Input().String()), "\n", "/")
}

func TestNoKeyHasTwoCommands(t *testing.T) {
	d, owners := openDesk(t, launch.Request{}), map[any]string{}
	for _, c := range d.commands {
		var triggers []any
		for _, key := range c.Keys {
			triggers = append(triggers, key)
		}
		for _, shortcut := range c.Shortcuts {
			triggers = append(triggers, shortcut.ShortcutName())
		}
		for _, trigger := range triggers {
			if owner, taken := owners[trigger]; taken {
				t.Errorf("%v is both %s and %s", trigger, owner, c.Title)
			}
			owners[trigger] = c.Title
		}
		if !slices.Contains(menuOrder, c.Menu) {
			t.Errorf("%s is in no menu", c.Title)
		}
	}
}

func TestABadPasteLeavesTheBoardAndMarksThePlace(t *testing.T) {
	d := openDesk(t, launch.Request{})
	before := d.board()
	d.Paste("L\r\n2 2\r\n4 7\r\n")
	if d.board() != before || !strings.Contains(strings.ToLower(d.NoticeText()), "line 3") {
		t.Errorf("board %s, notice %q", d.board(), d.NoticeText())
	}
	if marked := inView[*kit.Entry](d)[0].SelectedText(); marked != "7" {
		t.Errorf("the text box marks %q", marked)
	}
	test.Type(inView[*kit.Entry](d)[0], "8")
	if d.board() != "L/2 2/4 8" {
		t.Errorf("after mending it: %s", d.board())
	}
}

func TestABoardWithNoDirectionKeepsTheCurrentOne(t *testing.T) {
	d := openDesk(t, launch.Request{Direction: engine.Down})
	d.Keys("g")
	d.Paste("[[2, 2], [0, 4]]")
	if d.board() != "D/2 2/0 4" {
		t.Error(d.board())
	}
}

func TestTheTextBoxFollowsTheBoard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Paste("RG/GB")
	d.Keys("tttteb")
	if got := inView[*kit.Entry](d)[0].Text; got != "1\n\nBG\nGB\n" {
		t.Errorf("%q", got)
	}
}

func TestADroppedFileOpensAndIsRecent(t *testing.T) {
	d, path := openDesk(t, launch.Request{}), filepath.Join(t.TempDir(), "many.txt")
	if err := os.WriteFile(path, []byte("10000\n"+strings.Repeat("\n"+strings.Repeat("RGBRGBRGBRGBRGG\n", 10), 10_000)), 0o600); err != nil {
		t.Fatal(err)
	}
	d.dropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)})
	d.Finish()
	d.Keys(">>")
	if d.session.Input().Len() != 10_000 || d.session.Puzzle().Number != 3 || !slices.Equal(d.keeper.Recent(), []string{path}) {
		t.Errorf("%d games, at %d, recent %v: %s", d.session.Input().Len(), d.session.Puzzle().Number, d.keeper.Recent(), d.NoticeText())
	}
}

func TestACopiedSceneShowsTheSameMoment(t *testing.T) {
	student := openDesk(t, launch.Request{Game: "samegame", Bugs: []string{"diagonal"}})
	student.Keys("d")
	student.copyScene()
	text := fyne.CurrentApp().Clipboard().Content()
	teacher := openDesk(t, launch.Request{})
	teacher.Paste(text)
	if !teacher.player.Moment().Parting || teacher.session.Row() != student.session.Row() {
		t.Errorf("row %d, not %d, from\n%s", teacher.session.Row(), student.session.Row(), text)
	}
}

func TestABreakingBoardIsFoundAndUndone(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "2048", Bugs: []string{"merge-twice"}})
	before := d.board()
	d.Keys("k")
	d.Finish()
	if d.session.Run().Outcome() != engine.WrongAnswer || d.session.Puzzle().Board.Pieces() != 3 {
		t.Errorf("found %s", d.board())
	}
	if d.shortcut(&fyne.ShortcutUndo{}); d.board() != before {
		t.Errorf("undo gave %s", d.board())
	}
}

func TestTheClickerStepsInTheMiddleOfAnEdit(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Keys("e8")
	d.Press(kit.Key{Name: fyne.KeyPageDown})
	if d.session.Stop() != 1 || d.session.Editor.Active() || d.session.Puzzle().Board.Cells[0] != 8 {
		t.Errorf("step %d of %s", d.session.Stop(), d.board())
	}
}

func TestAHiddenButtonGivesTheKeysBack(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Keys("e")
	buttons := inView[*kit.Button](d)
	size := buttons[slices.IndexFunc(buttons, func(b *kit.Button) bool { return b.Text == d.T("edit.size", "n", 4) })]
	d.Focus(size)
	d.Press(kit.Key{Name: fyne.KeyPageDown})
	size.TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	if !d.session.Playing() || d.Window.Canvas().Focused() != nil {
		t.Errorf("playing: %v, focus on %T", d.session.Playing(), d.Window.Canvas().Focused())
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
		d.Keys("]y")
		d.keeper.Flush()
		d.Finish()
	}
	if d.NoticeText() == "" || strings.Contains(d.NoticeText(), "\n") || d.session.Stop() != 3 {
		t.Errorf("at step %d it said %q", d.session.Stop(), d.NoticeText())
	}
}

func TestClosingLeavesNoGoroutine(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "samegame", Bugs: []string{"row-pack"}})
	d.Finish()
	running := goleak.IgnoreCurrent()
	d.Keys("ky")
	d.Press(kit.Key{Name: fyne.KeySpace})
	d.shutDown()
	goleak.VerifyNone(t, running, goleak.IgnoreAnyFunction("github.com/dlclark/regexp2/v2.runClock"))
}

func TestF5ChecksFromAnotherDialogAndDReplays(t *testing.T) {
	d, path := openDesk(t, launch.Request{}), filepath.Join(t.TempDir(), "mine.py")
	buggy, _ := d.session.Game().Program("", "merge-twice")
	if err := os.WriteFile(path, []byte(buggy.Listing(engine.Python, 4, 4).String()), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Window.Resize(fyne.NewSize(1024, 768))
	d.Hit(fyne.KeyF6)
	d.submitText(path)
	d.Hit(fyne.KeyEscape, fyne.KeyEscape) // the first cancels the check
	d.Keys("b")
	d.Hit(fyne.KeyF5)
	d.Finish()
	if d.Keys("d"); d.ModalOpen() || !d.player.Moment().Parting || !slices.Equal(d.session.Program().Bugs, buggy.Bugs) {
		t.Errorf("the replay shows %s with %v", d.board(), d.session.Program().Bugs)
	}
}
