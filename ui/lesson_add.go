package ui

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
)

// maxLessonFile keeps a wrongly chosen film or archive from being read whole.
const maxLessonFile = 16 << 20

// sceneAdder adds the scene in view to a teacher's lesson. Its dialog stays, with the text, until
// the file is written.
type sceneAdder struct {
	w     *window
	scene lessons.Scene
	modal *kit.Modal
	fail  func(error)
}

func (w *window) askSceneText() {
	entry, problem := w.Entry(), kit.Problem()
	a := &sceneAdder{w: w, scene: w.session.Scene(), fail: func(err error) {
		problem.SetText(w.Printer.Error(err))
		w.Focus(entry)
	}}
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	entry.SetText(w.learner.draft)
	entry.OnChanged = func(words string) { w.learner.draft = words }
	entry.OnSubmitted = func(string) { a.chooseFile() }
	a.modal = w.Modal(w.T("learn.add-title"), fyne.NewSize(600, 420), kit.Frame(kit.Text(w.T("learn.add-prompt")), entry, problem),
		w.Primary(w.T("learn.add-choose"), a.chooseFile))
	w.Focus(entry)
}

func (a *sceneAdder) chooseFile() {
	w := a.w
	// A trial finds a fault of the text before any file is chosen.
	if _, err := lessons.AddScene(nil, w.T("learn.add-title"), a.scene, w.learner.draft); err != nil {
		a.fail(err)
		return
	}
	request := kit.FileRequest{Title: w.T("learn.add-which"), Verb: w.T("learn.add"), Name: cmp.Or(w.learner.draftPath, "lesson.toml"), Append: true}
	w.ChooseFile(request, func(path string) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			a.add(path, "")
			return
		}
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		w.Ask(w.T("learn.add-new"), w.T("learn.add-name"), name, func(title string) error {
			if strings.TrimSpace(title) == "" {
				return engine.Msg("lesson.needs-title")
			}
			a.add(path, title)
			return nil
		})
	})
}

func (a *sceneAdder) add(path, title string) {
	w := a.w
	data, err := readLessonFile(path)
	if err == nil {
		data, err = lessons.AddScene(data, title, a.scene, w.learner.draft)
	}
	if err == nil {
		err = store.WriteFile(path, data)
	}
	if err != nil {
		a.fail(engine.Msg("learn.add-failed", "name", filepath.Base(path), "why", w.Printer.Error(err)))
		return
	}
	a.modal.Close()
	w.learner.draft, w.learner.draftPath = "", path
	w.keeper.Remember(path)
	w.tell(engine.Msg("learn.added", "path", path))
}

// readLessonFile gives nothing for a file that does not exist yet.
func readLessonFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxLessonFile) {
		return nil, engine.Msg("lesson.not-a-lesson")
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, engine.Msg("file.unreadable", "cause", errors.Unwrap(err))
	}
	return data, nil
}
