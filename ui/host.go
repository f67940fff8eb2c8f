package ui

import (
	"cmp"
	"context"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pane/lesson"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/state"
	"gridstep/ui/internal/store"
)

// What the panes may ask of the window: [pane.Host] and [lesson.Window].

func (w *window) Session() *state.Session     { return w.session }
func (w *window) Settings() settings.Settings { return w.settings.Get() }
func (w *window) Presenting() bool            { return w.presenting }
func (w *window) StopWatching()               { w.watch.Close() }
func (w *window) Pause()                      { w.player.Pause() }

func (w *window) Progress() *practice.Progress {
	if w.progress == nil {
		var err error
		w.progress, err = practice.LoadProgress(w.settings.Dir())
		w.SaveFailed(err)
	}
	return w.progress
}

func (w *window) OpenLesson(opened *lessons.Lesson) { w.play(playing{Lesson: opened}) }

func (w *window) play(next playing) {
	if next.path != "" {
		next.path = store.Abs(next.path)
		w.SaveFailed(w.shelf().Add(next.path))
	}
	w.playing = next
	lesson.Open(w.ui, w, w.side, w.lesson, next.Lesson, next.path)
}

func (w *window) SetLesson(next *lesson.Pane) {
	w.lesson = next
	w.SetScreen(nil)
}

func (w *window) SwapPhases(on bool) (was bool) {
	was, w.phases = w.phases, on
	return was
}

// UseSession must be followed by a Rebuild, since the panes hold on to the session.
func (w *window) UseSession(session *state.Session) {
	w.dealer.Cancel()
	w.watch.Close()
	w.player.Pause()
	w.Complain(w.session.Editor.Finish())
	w.session = cmp.Or(session, w.editor.Session(), w.own)
	w.player.Session, w.session.Background = w.session, w.traceInBackground
}

// traceInBackground is the sessions' [state.Background].
func (w *window) traceInBackground(work func(context.Context) func() error) (cancel func()) {
	return w.Background(func(ctx context.Context) func() {
		arrive := work(ctx)
		return func() {
			w.Complain(arrive())
			w.show()
		}
	})
}

// SetScreen replaces the workspace, or brings it back if nil.
func (w *window) SetScreen(next pane.Screen) {
	if w.screen != nil {
		w.screen.Leave()
	}
	w.player.Pause()
	w.screen = next
	w.Rebuild()
}

func (w *window) HidesAhead() bool { return w.lesson != nil && w.lesson.HidesAhead() }

// Prefer changes a setting, and builds the window anew if it shows there.
func (w *window) Prefer(change func(*settings.Settings)) {
	before := w.Settings()
	w.SaveFailed(w.settings.Update(change))
	if now := w.Settings(); now.Theme != before.Theme || now.Zoom != before.Zoom || now.Language != before.Language {
		w.Rebuild()
	}
}

// ShowMistake opens a comparison at its first different decision.
func (w *window) ShowMistake(program engine.Program, puzzle engine.Puzzle) {
	w.CloseModals()
	if w.screen != nil {
		w.SetScreen(nil)
	}
	w.watch.Stop()
	w.Complain(w.session.ShowMistake(program, puzzle))
	w.show()
}

func (w *window) WatchProgram(asked pane.Watch) { w.watch.Open(asked) }

// clearStage takes away all that covers the user's own session, and opens the code.
func (w *window) clearStage() {
	w.CloseModals()
	if w.lesson != nil {
		w.UseSession(nil)
		w.SetLesson(nil)
	} else if w.screen != nil {
		w.SetScreen(nil)
	}
	w.Complain(w.session.Editor.Finish())
	w.side.ShowCode()
}
