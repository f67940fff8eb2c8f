package ui

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

func (d desk) ctrl(key fyne.KeyName) {
	d.shortcut(kit.Ctrl(key)[0])
	d.Finish()
}

func (d desk) run(title string) {
	d.Do(kit.Titled(d.commands, title).Run)
	d.Finish()
}

func (d desk) write(words string) { test.Type(d.Window.Canvas().Focused(), words) }

func (d desk) tap(t *testing.T, label string) {
	t.Helper()
	for _, button := range inView[*kit.Button](d) {
		if button.Text == label {
			test.Tap(button)
			return
		}
	}
	t.Fatalf("no button says %q", label)
}

func TestATeacherWritesALessonAndFindsItInTheList(t *testing.T) {
	d, path := openDesk(t, launch.Request{}), filepath.Join(t.TempDir(), "mine.toml")
	own := d.session.Run()
	d.Hit(fyne.KeyF4)
	d.write("Monday")
	d.ctrl(fyne.KeyL)
	d.write("First look.")
	d.Keys("g]")
	board, row := d.board(), d.session.Row()
	d.ctrl(fyne.KeyL)
	if d.ctrl(fyne.KeyS); !strings.Contains(d.NoticeText(), "Scene 2") || d.ModalOpen() {
		t.Fatalf("a scene with no text: %q", d.NoticeText())
	}
	d.write("Then `flood`.")
	d.run("editor.up")
	d.ctrl(fyne.KeyD)
	d.shortcut(&fyne.ShortcutUndo{})
	d.tap(t, "Tiếng Việt")
	d.Focus(inView[*kit.Entry](d)[1])
	d.write("Rồi loang.")
	d.ctrl(fyne.KeyT)
	d.mustRead(t, "Rồi loang.")
	d.ctrl(fyne.KeyW)

	if d.askToQuit(); !strings.Contains(d.hands.DialogText(), "not saved") {
		t.Fatalf("quitting asks %q", d.hands.DialogText())
	}
	d.CloseModals()
	d.ctrl(fyne.KeyW)
	d.Hit(fyne.KeyReturn)
	d.Finish()
	if d.submit(path); d.writes() || d.session.Run() != own {
		t.Fatalf("after saving, the editor is open or the board is %s", d.board())
	}

	d.Keys("l")
	d.Hit(fyne.KeyUp, fyne.KeyReturn)
	if d.mustRead(t, "Then flood."); d.board() != board || d.session.Row() != row {
		t.Errorf("the first scene is row %d of %s", d.session.Row(), d.board())
	}
	d.Hit(fyne.KeyReturn)
	if d.mustRead(t, "First look."); d.Progress().Lesson(path).Scene != 1 {
		t.Errorf("the progress is %+v", d.Progress().Lesson(path))
	}
}

func TestTheEditorKeepsWhatWasWrittenByHand(t *testing.T) {
	const byHand = "# mine\nversion = 1\ntitle = 'Monday' # for 10A\n\n[[scene]]\ntext = \"One.\" # too short?\ninput = 'RRG'\n"
	path := filepath.Join(t.TempDir(), "mine.toml")
	save := func(text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save(byHand)
	d := openDesk(t, launch.Request{File: path})
	d.run("editor.edit")
	d.Focus(inView[*kit.Entry](d)[1])
	d.write("Scene ")
	d.ctrl(fyne.KeyS)
	if got, _ := os.ReadFile(path); string(got) != strings.Replace(byHand, "One", "Scene One", 1) {
		t.Errorf("saved:\n%s", got)
	}
	d.run("handout.export")
	d.Hit(fyne.KeyReturn)
	d.submit(path + ".pdf")
	d.Finish()
	if got, _ := os.ReadFile(path + ".pdf"); !strings.HasPrefix(string(got), "%PDF") {
		t.Errorf("no handout: %s", d.NoticeText())
	}
	save(byHand + "# changed meanwhile\n")
	d.ctrl(fyne.KeyS)
	if got, _ := os.ReadFile(path); !strings.Contains(string(got), "meanwhile") || !strings.Contains(d.hands.DialogText(), "Another program") {
		t.Errorf("asked %q, and saved:\n%s", d.hands.DialogText(), got)
	}
}

func TestRandomKeysInTheEditorLeaveTheUsersBoard(t *testing.T) {
	d, rng := openDesk(t, launch.Request{}), rand.New(rand.NewPCG(3, 4))
	own := d.session.Run()
	keys := append(kit.Typed("123emdc]]]]"), kit.Named(fyne.KeyReturn, fyne.KeyEnd, fyne.KeyEscape, fyne.KeyDown)...)
	d.Hit(fyne.KeyF4)
	d.write("Title")
	for range 300 {
		if d.Press(keys[rng.IntN(len(keys))]); rng.IntN(2) == 0 {
			d.CloseModals()
			if d.Hit(fyne.KeyF4); d.writes() {
				titles := strings.Fields("add add retake ask ask unask delete previous next up down undo redo preview")
				d.run("editor." + titles[rng.IntN(len(titles))])
			}
			if d.Focused() {
				d.write("x")
			}
		}
		d.Finish()
	}
	if d.own.Run() != own {
		t.Error("the user's own board has changed")
	}
}
