package ui

import (
	"runtime"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
)

// chord presses Alt and the key of a character on a US keyboard, as X11 numbers it. No character
// follows, as under an input method.
func (d desk) chord(t *testing.T, char rune) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the keys' numbers are those of X11")
	}
	for first, row := range map[int][2]string{
		10: {"1234567890-=", "!@#$%^&*()_+"}, 24: {"qwertyuiop[]", "QWERTYUIOP{}"}, 38: {"asdfghjkl", "ASDFGHJKL"}, 52: {"zxcvbnm,./", "ZXCVBNM<>?"},
	} {
		for level, held := range []fyne.KeyModifier{fyne.KeyModifierAlt, fyne.KeyModifierAlt | fyne.KeyModifierShift} {
			if i := strings.IndexRune(row[level], char); i >= 0 {
				d.Held = func() fyne.KeyModifier { return held }
				d.KeyDown(&fyne.KeyEvent{Name: fyne.KeyName(strings.ToUpper(row[0][i : i+1])), Physical: fyne.HardwareKey{ScanCode: first + i}})
			}
		}
	}
}

func TestEveryCommandsCharacterHasAChordThatHelpNames(t *testing.T) {
	d, checked := openDesk(t, launch.Request{}), 0
	var got kit.Key
	d.OnKey = func(key kit.Key) { got = key }
	for _, c := range d.commands {
		for _, key := range c.Keys {
			if key.Rune == 0 {
				continue
			}
			checked++
			d.chord(t, key.Rune)
			if got != key || len(d.ChordNames(c)) == 0 {
				t.Errorf("%s: the chord for %q gave %q, and Help names %v", c.Title, key.Rune, got.Rune, d.ChordNames(c))
			}
		}
	}
	if checked == 0 {
		t.Error("no command has a character")
	}
}

// Lessons, practice and dialogs have keys of their own, which are in no table.
func TestEveryChordReachesTheWindowAndADialogAsItsCharacter(t *testing.T) {
	const all = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789[]<>+=-?.,"
	d, got := openDesk(t, launch.Request{}), ""
	d.OnKey = func(key kit.Key) { got += string(key.Rune) }
	for _, char := range all {
		d.chord(t, char)
	}
	d.Modal("", fyne.Size{}, kit.Text("")).OnKey = func(key kit.Key) bool {
		got += string(key.Rune)
		return true
	}
	for _, char := range all {
		d.chord(t, char)
	}
	if got != all+all {
		t.Error(got)
	}
}

func (d desk) rebuilders() map[string]func() {
	return map[string]func(){
		"zoom":       func() { d.shortcut(kit.Ctrl(fyne.KeyEqual)[0]) },
		"theme":      func() { d.Prefer(func(s *settings.Settings) { s.Theme = "dark" }) },
		"language":   func() { d.Prefer(func(s *settings.Settings) { s.Language = "vi" }) },
		"presenting": func() { d.Hit(fyne.KeyF11); d.shortcut(kit.CtrlShift(fyne.KeyP)[0]) },
		"resize": func() {
			d.Prefer(func(s *settings.Settings) { s.Zoom = 120 })
			d.Window.Resize(fyne.NewSize(730, 530))
			d.Finish()
			d.Window.Resize(fyne.NewSize(1280, 800))
			d.Finish()
		},
	}
}

func TestBuildingTheWindowAnewKeepsADialogAndItsText(t *testing.T) {
	d, answer := openDesk(t, launch.Request{}), ""
	d.Ask("", "", "", func(text string) error {
		answer = text
		return nil
	})
	box := d.Window.Canvas().Focused()
	test.Type(box, "typed")
	for name, rebuild := range d.rebuilders() {
		before := d.Window.Content()
		rebuild()
		if d.Window.Content() == before || !d.ModalOpen() || d.Window.Canvas().Focused() != box {
			t.Fatalf("%s: built anew %v, dialog open %v", name, d.Window.Content() != before, d.ModalOpen())
		}
	}
	d.Hit(fyne.KeyF5) // which would open another dialog in its place
	box.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	if answer != "typed" || d.presenting {
		t.Errorf("answer %q, presenting %v", answer, d.presenting)
	}
}

func TestBuildingTheWindowAnewKeepsAnInputThatIsNotYetMended(t *testing.T) {
	const typed = "L\n2 2\n4 7"
	d := openDesk(t, launch.Request{})
	d.Paste(typed)
	for name, rebuild := range d.rebuilders() {
		rebuild()
		if got := inView[*kit.Entry](d)[0].Text; got != typed {
			t.Fatalf("%s left %q", name, got)
		}
	}
}
