package kit_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/filedialog"
	"gridstep/ui/internal/kit"
)

var saving = kit.FileRequest{Title: "Save", Verb: "Save", Name: "scene.toml"}

func tap(t *testing.T, r *rig.Rig, label string) {
	t.Helper()
	for _, object := range test.LaidOutObjects(r.Window.Canvas().Overlays().Top()) {
		if button, ok := object.(*kit.Button); ok && button.Text == label {
			test.Tap(button)
			return
		}
	}
	t.Fatalf("no button %q", label)
}

func submit(r *rig.Rig, text string) {
	box := r.Window.Canvas().Focused().(*kit.Entry)
	if text != "" {
		box.SetTextAtEnd(text)
	}
	box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestWhatTheSystemsDialogAnswers(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "old.toml"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		answer       string
		err          error
		chosen, asks string
	}{
		{answer: filepath.Join(dir, "old.toml"), chosen: filepath.Join(dir, "old.toml")},
		{answer: filepath.Join(dir, "new"), chosen: filepath.Join(dir, "new.toml")},
		{answer: filepath.Join(dir, "old"), asks: "old.toml exists already"},
		{},
		{err: errors.New("no portal"), asks: "Save"},
	} {
		r, chosen := dressed(t), ""
		r.SystemDialog = func(context.Context, filedialog.Request) (string, error) { return c.answer, c.err }
		r.ChooseFile(saving, func(path string) { chosen = path })
		r.Finish()
		_, ours := r.Window.Canvas().Focused().(*kit.Entry)
		if chosen != c.chosen || !strings.Contains(r.DialogText(), c.asks) || r.ModalOpen() != (c.asks != "") || ours != (c.err != nil) {
			t.Errorf("%v: chose %q, and the dialog says %q", c, chosen, r.DialogText())
		}
	}
}

func TestTheSystemsDialogEndsWithOursAndWithTheWindow(t *testing.T) {
	for name, end := range map[string]func(*rig.Rig){
		"Esc":  func(r *rig.Rig) { r.Hit(fyne.KeyEscape) },
		"ours": func(r *rig.Rig) { tap(t, r, "Choose here instead") },
		"quit": func(r *rig.Rig) { r.End() },
	} {
		r := dressed(t)
		r.SystemDialog = func(ctx context.Context, _ filedialog.Request) (string, error) {
			<-ctx.Done()
			return "too late", nil
		}
		r.ChooseFile(saving, func(path string) { t.Errorf("%s: chose %q", name, path) })
		end(r)
		r.Finish()
		if _, ours := r.Window.Canvas().Focused().(*kit.Entry); ours != (name == "ours") {
			t.Errorf("%s: the dialog says %q", name, r.DialogText())
		}
	}
}

func TestSavingInANewFolderOnTheDesktop(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("elsewhere the desktop cannot be moved")
	}
	r, desktop, chosen := dressed(t), t.TempDir(), ""
	t.Setenv("XDG_DESKTOP_DIR", desktop)
	r.ChooseFile(saving, func(path string) { chosen = path })
	r.Window.Canvas().Focused().(*kit.Entry).SetTextAtEnd("mine")
	tap(t, r, "Desktop")
	tap(t, r, "New folder")
	for name, why := range map[string]string{" ": "needs a name", "../out": "needs a name", strings.Repeat("x", 300): "too long"} {
		submit(r, name)
		if !strings.Contains(r.DialogText(), why) {
			t.Errorf("%q: the dialog says %q", name, r.DialogText())
		}
	}
	submit(r, "作業")
	submit(r, "")
	if _, err := os.Stat(filepath.Dir(chosen)); err != nil || chosen != filepath.Join(desktop, "作業", "mine.toml") {
		t.Errorf("chose %q: %v", chosen, err)
	}
}
