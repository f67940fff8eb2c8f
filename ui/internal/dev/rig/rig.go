// Package rig lets tests work a window on Fyne's test driver, whose UI thread is the test's own.
package rig

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/state"
	"gridstep/ui/internal/study"
)

// Rig is a keyboard on a window, and a small host for the tests of one pane.
type Rig struct {
	*kit.Kit
	pane.Host // nil: a test adds what its pane asks for beyond the methods here
	queue     chan func()
	session   *state.Session
}

// Open makes a window with open, which is given the app and the way onto the UI thread.
func Open(t testing.TB, open func(fyne.App, func(func())) *kit.Kit) *Rig {
	t.Chdir(t.TempDir()) // where the file chooser starts
	r := &Rig{queue: make(chan func(), 10_000)}
	r.Kit = open(test.NewTempApp(t), func(apply func()) { r.queue <- apply })
	t.Cleanup(r.End)
	return r
}

// Empty makes a window with nothing in it, on a game's first example.
func Empty(t testing.TB, game *engine.Game) *Rig {
	r := Open(t, func(app fyne.App, do func(func())) *kit.Kit { return kit.New(app.NewWindow(""), do) })
	r.Printer, r.Palette, r.Zoom, r.FullZoom, r.session = text.For(text.English), paint.Light, 1, 1, state.New()
	r.Refresh, r.OnKey, r.OnShortcut = func() {}, func(kit.Key) {}, r.OfferShortcut
	r.session.SetGame(game)
	r.Window.Resize(fyne.NewSize(1024, 768))
	return r
}

// Finish waits for the work in the background, and applies its results.
func (r *Rig) Finish() {
	r.Tasks.Wait()
	for len(r.queue) > 0 {
		(<-r.queue)()
		r.Tasks.Wait()
	}
}

// Until applies what the background sends until something holds, and leaves the rest at work.
// It gives up after a minute.
func (r *Rig) Until(holds func() bool) bool {
	for deadline := time.After(time.Minute); !holds(); {
		select {
		case apply := <-r.queue:
			apply()
		case <-deadline:
			return false
		}
	}
	return true
}

// Keys types characters.
func (r *Rig) Keys(chars string) {
	for _, key := range kit.Typed(chars) {
		r.Press(key)
	}
}

// Hit presses named keys.
func (r *Rig) Hit(names ...fyne.KeyName) {
	for _, key := range kit.Named(names...) {
		r.Press(key)
	}
}

// Paste fills the clipboard, and presses Ctrl+V.
func (r *Rig) Paste(text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	r.OnShortcut(&fyne.ShortcutPaste{})
}

// DialogText joins the labels of the top dialog.
func (r *Rig) DialogText() (text string) {
	if !r.ModalOpen() {
		return ""
	}
	for _, object := range test.LaidOutObjects(r.Window.Canvas().Overlays().Top()) {
		if label, ok := object.(*kit.Label); ok {
			text += label.Text + "\n"
		}
	}
	return text
}

// Answer gives a question an answer, by the keyboard alone.
func (r *Rig) Answer(q *study.Quiz, answer lessons.Answer) {
	switch q.Question.Kind {
	case lessons.KindChoice:
		r.Keys(fmt.Sprint(answer.Choice + 1))
		return
	case lessons.KindCell:
		r.Hit(fyne.KeyUp) // the first arrow only shows the cursor
		r.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, answer.Cell.Row)...)
		r.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, answer.Cell.Col)...)
	default:
		for number := range strings.FieldsSeq(q.Spell(answer)) {
			r.Keys(number)
			r.Hit(fyne.KeySpace)
		}
	}
	r.Hit(fyne.KeyReturn)
}

// Session is the session of an [Empty] window.
func (r *Rig) Session() *state.Session { return r.session }

// Settings are all at their zero values.
func (*Rig) Settings() settings.Settings { return settings.Settings{} }

// Pause has nothing to stop, since nothing plays.
func (*Rig) Pause() {}

// ShowMistake closes the dialogs, and opens a comparison.
func (r *Rig) ShowMistake(program engine.Program, puzzle engine.Puzzle) {
	r.CloseModals()
	r.Complain(r.session.ShowMistake(program, puzzle))
}
