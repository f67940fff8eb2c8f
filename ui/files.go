package ui

import (
	"context"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/intake"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/link"
	"gridstep/ui/internal/pane/check"
	"gridstep/ui/internal/store"
)

// Files and the clipboard. Every text goes through the one reader, and a refused one changes nothing.

// quickFile is the size up to which a file is read on the UI thread, in a few milliseconds.
const quickFile = 256 << 10

func (w *window) fileCommands() []kit.Command {
	return kit.InMenu("file",
		kit.Command{Title: "command.open", Shortcuts: kit.Ctrl(fyne.KeyO), Run: w.chooseAndOpen},
		kit.Command{Title: "command.recent", Shortcuts: kit.CtrlShift(fyne.KeyO), Run: w.showRecent},
		kit.Command{Title: "command.save-scene", Shortcuts: kit.Ctrl(fyne.KeyS), Divider: true, Run: func() {
			w.save("command.save-scene", "scene.toml", w.session.Scene().Marshal())
		}},
		kit.Command{Title: "command.save-input", Run: func() {
			w.save("command.save-input", "input.txt", []byte(w.session.Input().String()))
		}},
	)
}

func (w *window) chooseAndOpen() {
	w.ChooseFile(kit.FileRequest{Title: w.T("command.open"), Verb: w.T("file.open")}, func(path string) {
		w.Do(func() { w.openPath(path, games.Options{}) })
	})
}

func (w *window) showRecent() {
	var items []*fyne.MenuItem
	for _, path := range w.keeper.Recent() {
		items = append(items, fyne.NewMenuItem(path, w.Act(func() { w.openPath(path, games.Options{}) })))
	}
	if len(items) == 0 {
		w.Tell(engine.Msg("file.no-recent"))
		return
	}
	w.PopUp(items)
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	forTheCheck := len(files) == 1 && w.check.OnTop() && check.IsSource(files[0].Path())
	if len(files) == 0 || w.ModalOpen() && !forTheCheck {
		return
	}
	w.Do(func() {
		if len(files) > 1 {
			w.Complain(engine.Msg("file.one-at-a-time", "count", len(files)))
			return
		}
		if path := filepath.FromSlash(files[0].Path()); w.screen == w.class {
			w.class.Load(path, nil) // which knows what to say of another kind of archive
		} else {
			w.openPath(path, games.Options{})
		}
	})
}

func (w *window) save(title, name string, data []byte) {
	w.ChooseFile(kit.FileRequest{Title: w.T(title), Verb: w.T("file.save"), Name: name}, func(path string) {
		w.Dismiss()
		if err := store.WriteFile(path, data); err != nil {
			w.Complain(err)
			return
		}
		w.keeper.Remember(path)
		w.Tell(engine.Msg("file.saved", "path", path))
	})
}

func (w *window) openPath(path string, options games.Options) {
	info, err := store.Stat(path)
	if err == nil && !info.IsDir() && check.IsSource(path) {
		w.check.Offer(path, options.Game)
		return
	}
	if err == nil && (info.IsDir() || strings.EqualFold(filepath.Ext(path), ".zip")) {
		w.class.Load(path, options.Game)
		return
	}
	options = w.session.ReadOptions(options)
	w.read(err != nil || store.IsFile(info.Mode()) && info.Size() <= quickFile, func() intake.Result { return intake.File(path, options) })
}

func (w *window) openText(text string) {
	if link.Is(text) {
		w.openLink(text)
		return
	}
	options := w.session.ReadOptions(games.Options{})
	w.read(len(text) <= quickFile, func() intake.Result { return intake.Text(text, options) })
}

func (w *window) read(quick bool, read func() intake.Result) {
	w.stopReading()
	if quick {
		w.take(read())
		return
	}
	w.Tell(engine.Msg("file.reading"))
	w.stopReading = w.Background(func(ctx context.Context) func() {
		// A pipe may never end, and quitting must not wait for it.
		done := make(chan intake.Result, 1)
		go func() { done <- read() }()
		select {
		case result := <-done:
			return func() {
				w.ClearNote()
				w.take(result)
				w.show()
			}
		case <-ctx.Done():
			return nil
		}
	})
}

func (w *window) openDocument(document lessons.Document) { w.take(intake.Result{Document: document}) }

func (w *window) take(result intake.Result) {
	if result.Err != nil {
		w.refuse(result)
		return
	}
	if w.screen != nil {
		w.SetScreen(nil)
	}
	w.Complain(w.session.Editor.Finish())
	switch {
	case result.Input != nil:
		w.session.SetInput(result.Input, "")
		w.tellNotices(result.Input)
	case result.Scene != nil:
		w.watch.Stop() // a scene starts no program
		w.tellNotices(result.Scene.Input)
		w.Complain(w.session.Show(*result.Scene))
		w.codeForLines()
	default:
		w.play(playing{result.Lesson, result.Path, result.Text})
	}
	if result.Path != "" {
		w.keeper.Remember(result.Path)
	}
}

func (w *window) tellNotices(input *games.Input) {
	for _, notice := range input.Notices() {
		w.Tell(notice)
	}
}

// refuse says why, and puts a text of modest size in the input box with the place marked.
func (w *window) refuse(result intake.Result) {
	if result.Path != "" {
		w.Complain(engine.Msg("file.refused", "name", filepath.Base(result.Path), "why", result.Err))
	} else {
		w.Complain(engine.Msg("file.paste-refused", "why", result.Err))
	}
	if w.screen == nil {
		w.side.Offer(result.Text, result.Err)
	}
}

func (w *window) paste() {
	text := w.app.Clipboard().Content()
	answered := w.lesson != nil && !link.Is(text) && w.lesson.Paste(text)
	if !answered {
		w.openText(text)
	}
}

func (w *window) copyScene() {
	w.Copy(string(w.session.Scene().Marshal()), w.sceneNote("file.copied-scene"))
}

// sceneNote promises no step of a student's run, since a scene never holds their program.
func (w *window) sceneNote(usual string) string {
	if w.session.Watched() != nil {
		return "file.copied-without-program"
	}
	return usual
}
