package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

func openPresenting(t *testing.T) desk {
	d := openDesk(t, launch.Request{})
	d.Window.Resize(projector)
	d.Hit(fyne.KeyF11)
	return d
}

func TestTheKeyThatEndsABlankDoesNothingElse(t *testing.T) {
	d := openPresenting(t)
	board := d.board()
	for _, blank := range blankKeys {
		for _, next := range append(kit.Typed("b.g"), kit.Named(fyne.KeyPageDown, fyne.KeyEscape, fyne.KeyF5, fyne.KeySpace)...) {
			if d.Press(blank); !d.Blanked() {
				t.Fatalf("%v does not blank", blank)
			}
			d.Hit("LeftShift", "G") // a modifier is no key, and a letter comes as its name first
			d.Press(next)
			if d.Blanked() || d.ModalOpen() || !d.presenting || d.session.Stop() != 0 || d.session.Playing() || d.board() != board {
				t.Fatalf("after %v: blank %v, at step %d of %s", next, d.Blanked(), d.session.Stop(), d.board())
			}
		}
	}
	d.Keys("b")
	if d.shortcut(kit.Ctrl(fyne.KeyR)[0]); d.Blanked() || d.board() != board {
		t.Error("a shortcut acted through the blank")
	}
}

func TestAClickersF5NeverOpensTheCheck(t *testing.T) {
	d := openPresenting(t)
	if d.Hit(fyne.KeyF5, fyne.KeyPageDown); d.ModalOpen() || d.session.Stop() != 1 {
		t.Fatalf("at step %d", d.session.Stop())
	}
	if d.Hit(fyne.KeyEscape, fyne.KeyPageDown, fyne.KeyF5); d.ModalOpen() || !d.presenting {
		t.Fatal("F5 after Esc did not present again")
	}
	if d.Hit(fyne.KeyEscape, fyne.KeyRight, fyne.KeyF5); !d.ModalOpen() || d.presenting {
		t.Error("at the keyboard, F5 no longer checks")
	}
}

func TestNoCommandLosesItsLastKeyToTheClicker(t *testing.T) {
	d := openPresenting(t)
	for _, c := range d.allCommands() {
		if len(c.Keys) > 0 && len(d.KeyNames(kit.Titled(d.commands, c.Title))) == 0 {
			t.Errorf("%s has no key while presenting", c.Title)
		}
	}
	if d.Keys("d"); !strings.Contains(d.NoticeText(), "Ctrl+B") {
		t.Errorf("the notice is %q", d.NoticeText())
	}
	if d.shortcut(kit.Ctrl(fyne.KeyB)[0]); !d.ModalOpen() {
		t.Error("Ctrl+B opens no list of bugs")
	}
}

func TestAPresenterEditsByTheKeysAlone(t *testing.T) {
	d := openPresenting(t)
	d.Paste("RG/GR")
	if d.clickCell(engine.Cell{}); d.session.Editor.Active() {
		t.Error("a click started an edit")
	}
	if d.Keys("eb"); d.Blanked() || d.board() != "1//BG/GR" {
		t.Errorf("typing a blue stone gave %s", d.board())
	}
}

func TestALessonIsPresentedByTheMouseAndFolds(t *testing.T) {
	d := atFirstQuestion(t)
	d.Window.Resize(projector)
	d.Hit(fyne.KeyF11)
	reads := func() bool { return slices.Contains(shown[*kit.Surface](d), d.sheet().Surface) }
	if test.Tap(d.button(t, "Text")); reads() || d.player.Surface.Size().Width < 1000 {
		t.Errorf("folded, the stage is %v", d.player.Surface.Size())
	}
	if d.Keys("2"); !reads() {
		t.Error("an answer is typed out of sight")
	}
	test.Tap(d.button(t, "Next"))
	d.mustRead(t, "The right answer is 2 2 4.")
	if test.Tap(d.button(t, "Exit")); d.presenting {
		t.Error("it is still presenting after Exit")
	}
}
