package ui

import (
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

// submitText types over the text box that has the focus, and presses Enter.
func (d desk) submitText(text string) {
	entry := d.Window.Canvas().Focused().(*kit.Entry)
	test.Type(entry, text)
	entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
}

func TestExportsByTheKeyboard(t *testing.T) {
	d, folder := openDesk(t, launch.Request{}), t.TempDir()
	exported := func(name string) string {
		d.submitText(filepath.Join(folder, name))
		d.Finish()
		data, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil || d.ModalOpen() || !strings.Contains(d.NoticeText(), name) {
			t.Fatalf("%v, with the notice %q", err, d.NoticeText())
		}
		return string(data)
	}
	d.shortcut(kit.Ctrl(fyne.KeyE)[0])
	if !strings.HasPrefix(exported("step.png"), "\x89PNG") {
		t.Error("the picture is not a PNG")
	}

	d.shortcut(kit.Ctrl(fyne.KeyG)[0])
	d.submitText("99") // refused, so the dialog stays
	d.submitText("18")
	if animation, err := gif.DecodeAll(strings.NewReader(exported("run.gif"))); err != nil || len(animation.Image) != 1 {
		t.Errorf("the last step alone is not one frame: %v", err)
	}

	d.shortcut(kit.Ctrl(fyne.KeyP)[0])
	d.submitText("3")
	if pages := strings.Count(exported("class.pdf"), "/Type /Page\n"); pages != 4 {
		t.Errorf("three exercises and their key take %d pages", pages)
	}
}

func TestAnExportFollowsThePhasesView(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "samegame"})
	picture := func() string {
		path := filepath.Join(t.TempDir(), "step.png")
		d.shortcut(kit.Ctrl(fyne.KeyE)[0])
		d.submitText(path)
		d.Finish()
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	usual := picture()
	if d.Keys("v"); picture() == usual {
		t.Error("the picture is the usual one")
	}
}

func TestACancelledOrMisnamedExportWritesNothing(t *testing.T) {
	d, folder := openDesk(t, launch.Request{Game: "samegame"}), t.TempDir()
	d.shortcut(kit.Ctrl(fyne.KeyE)[0])
	d.submitText(filepath.Join(folder, "step.jpg"))
	if !strings.Contains(d.NoticeText(), "must end in .png") {
		t.Errorf("the notice is %q", d.NoticeText())
	}
	d.shortcut(kit.Ctrl(fyne.KeyP)[0])
	d.submitText("100")
	d.submitText(filepath.Join(folder, "class.pdf"))
	d.Press(kit.Key{Name: fyne.KeyEscape})
	d.Finish()
	if files, _ := os.ReadDir(folder); len(files) > 0 || !strings.Contains(d.NoticeText(), "cancelled") {
		t.Errorf("the folder holds %v, and the notice is %q", files, d.NoticeText())
	}
}

func TestAnExportOutlivesBuildingTheWindowAnew(t *testing.T) {
	d, path := openDesk(t, launch.Request{Game: "samegame"}), filepath.Join(t.TempDir(), "class.pdf")
	d.shortcut(kit.Ctrl(fyne.KeyP)[0])
	d.submitText("3")
	d.submitText(path)
	d.Hit(fyne.KeyF5)
	for _, name := range []string{"zoom", "theme", "presenting", "language"} {
		d.rebuilders()[name]()
		if !strings.Contains(d.hands.DialogText(), "class.pdf") {
			t.Fatalf("after the %s the dialog says %q", name, d.hands.DialogText())
		}
	}
	d.Finish()
	if _, err := os.Stat(path); err != nil {
		t.Errorf("%v, with the notice %q", err, d.NoticeText())
	}
}
