package ui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/link"
	"gridstep/ui/internal/settings"
)

const schoolSite = "https://school.example/gridstep/"

func (d desk) copiedLink() string {
	d.Prefer(func(s *settings.Settings) { s.Site = schoolSite })
	d.Keys("i")
	d.Finish()
	return d.app.Clipboard().Content()
}

func linkTo(t *testing.T, target link.Target) string {
	t.Helper()
	address, err := link.Write(schoolSite, target)
	if err != nil {
		t.Fatal(err)
	}
	return address
}

func TestTheFirstLinkAsksForTheSite(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Keys("i")
	entry := d.Window.Canvas().Focused().(*kit.Entry)
	entry.SetText("school.example")
	entry.OnSubmitted(entry.Text)
	if !d.ModalOpen() || d.Settings().Site != "" {
		t.Fatalf("half an address was taken as %q", d.Settings().Site)
	}
	entry.SetText(schoolSite)
	entry.OnSubmitted(schoolSite)
	if copied := d.app.Clipboard().Content(); !strings.HasPrefix(copied, schoolSite+"#v1.") || d.ModalOpen() || d.Settings().Site != schoolSite {
		t.Errorf("copied %q", copied)
	}
}

func TestAPastedLinkShowsTheSameStepEvenFromALesson(t *testing.T) {
	d := openDesk(t, launch.Request{Game: "samegame", Bugs: []string{"skip-column"}})
	d.Keys("3")
	d.Hit(fyne.KeyRight, fyne.KeyRight, fyne.KeyRight)
	address, want := d.copiedLink(), string(d.session.Scene().Marshal())
	d.Keys("g")
	d.Do(func() { d.OpenLesson(lessons.Builtin()[0].Lesson()) })
	d.Hit(fyne.KeyReturn) // to a question, which takes any other paste as its answer
	d.Paste(address)
	if got := string(d.session.Scene().Marshal()); got != want || d.lesson != nil {
		t.Errorf("the link shows\n%s\nand not\n%s", got, want)
	}
	d.Paste("RR\nGG\n")
	mine := d.board()
	d.Paste(address)
	if d.OnShortcut(&fyne.ShortcutUndo{}); d.board() != mine {
		t.Errorf("undo gave %s, and not %s", d.board(), mine)
	}
}

func TestALinkCarriesALesson(t *testing.T) {
	d, entry := openDesk(t, launch.Request{}), lessons.Builtin()[2]
	for _, target := range []link.Target{{Builtin: entry.ID}, {Text: string(entry.File())}} {
		d.Paste(linkTo(t, target))
		if d.lesson == nil || d.playing.Title["en"] != entry.Title["en"] {
			t.Fatalf("no lesson opened: %s", d.NoticeText())
		}
		if got := d.copiedLink(); got != linkTo(t, target) {
			t.Errorf("its link is %.80s", got)
		}
	}
	first := d.playing.path
	if d.Paste(d.copiedLink()); d.playing.path != first || first == "" {
		t.Errorf("the same lesson is in %q and in %q", first, d.playing.path)
	}
	if err := os.WriteFile(first, []byte("# edited"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Paste(d.copiedLink())
	if edited, _ := os.ReadFile(first); string(edited) != "# edited" || d.playing.path == first {
		t.Errorf("the link wrote over %s", first)
	}
}

func TestTheEditorLinksToTheLessonAsItStands(t *testing.T) {
	d, file := openDesk(t, launch.Request{}), lessons.Builtin()[0].File()
	d.Do(func() { d.editor.EditCopy(file) })
	d.Finish()
	d.Focus(nil)
	if target, err := link.Read(d.copiedLink()); err != nil || target.Text != string(file) {
		t.Errorf("the link holds %.200q: %v", target.Text, err)
	}
}

func TestABadLinkSaysWhyAndChangesNothing(t *testing.T) {
	d := openDesk(t, launch.Request{})
	good, before := d.copiedLink(), d.board()
	for address, want := range map[string]string{
		good[:len(good)-9]: "cut short",
		schoolSite:         "part after # is missing",
		schoolSite + "#v1." + strings.Repeat("A", 1<<20):   "more than a link may",
		linkTo(t, link.Target{Builtin: "juggling"}):        "no lesson named “juggling”",
		linkTo(t, link.Target{Text: "version = 99\ngame"}): "The link was not opened.",
	} {
		if d.Paste(address); !strings.Contains(d.NoticeText(), want) || d.board() != before {
			t.Errorf("%.60s: the notice is %q, and the board %s", address, d.NoticeText(), d.board())
		}
	}
}

func TestACopyPromisesNoStepOfAStudentsRun(t *testing.T) {
	d, _ := openWatching(t, tiles)
	for name, copyIt := range map[string]func(){"link": func() { d.copiedLink() }, "scene": d.copyScene} {
		d.ClearNote()
		if copyIt(); !strings.Contains(d.NoticeText(), "without your program") {
			t.Errorf("copying the %s says %q", name, d.NoticeText())
		}
	}
	d.Hit(fyne.KeyF7)
	if d.copiedLink(); !strings.Contains(d.NoticeText(), "this very step") {
		t.Errorf("beside our own solution it says %q", d.NoticeText())
	}
}
