// Package addscene is the dialog that adds the scene in view to a teacher's lesson.
package addscene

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
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/store"
)

// maxLessonFile keeps a wrongly chosen film or archive from being read whole.
const maxLessonFile = 16 << 20

// Dialog stays, with the text, until the file is written.
type Dialog struct {
	ui    pane.UI
	saved func(path string)
	scene lessons.Scene
	modal *kit.Modal
	fail  func(error)
	// The text of a scene that is not added yet, and the lesson that the last one was added to.
	draft, path string
}

// New returns a dialog that is closed. saved hears of each file that it writes.
func New(ui pane.UI, saved func(path string)) *Dialog { return &Dialog{ui: ui, saved: saved} }

// Open asks for the text of the scene in view.
func (a *Dialog) Open() {
	ui := a.ui
	entry, problem := ui.Entry(), kit.Problem()
	a.scene, a.fail = ui.Session().Scene(), func(err error) {
		problem.SetText(ui.Printer.Error(err))
		ui.Focus(entry)
	}
	entry.MultiLine, entry.Wrapping = true, fyne.TextWrapWord
	entry.SetText(a.draft)
	entry.OnChanged = func(words string) { a.draft = words }
	entry.OnSubmitted = func(string) { a.chooseFile() }
	a.modal = ui.Modal(ui.T("learn.add-title"), fyne.NewSize(600, 420), kit.Frame(kit.Text(ui.T("learn.add-prompt")), entry, problem),
		ui.Primary(ui.T("learn.add-choose"), a.chooseFile))
	ui.Focus(entry)
}

func (a *Dialog) chooseFile() {
	ui := a.ui
	// A trial finds a fault of the text before any file is chosen.
	if _, err := lessons.AddScene(nil, ui.T("learn.add-title"), a.scene, a.draft); err != nil {
		a.fail(err)
		return
	}
	request := kit.FileRequest{Title: ui.T("learn.add-which"), Verb: ui.T("learn.add"), Name: cmp.Or(a.path, "lesson.toml"), Append: true}
	ui.ChooseFile(request, func(path string) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 {
			a.add(path, "")
			return
		}
		name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
		ui.Ask(ui.T("learn.add-new"), ui.T("learn.add-name"), name, func(title string) error {
			if strings.TrimSpace(title) == "" {
				return engine.Msg("lesson.needs-title")
			}
			a.add(path, title)
			return nil
		})
	})
}

func (a *Dialog) add(path, title string) {
	ui := a.ui
	data, err := readLessonFile(path)
	if err == nil {
		data, err = lessons.AddScene(data, title, a.scene, a.draft)
	}
	if err == nil {
		err = store.WriteFile(path, data)
	}
	if err != nil {
		a.fail(engine.Msg("learn.add-failed", "name", filepath.Base(path), "why", ui.Printer.Error(err)))
		return
	}
	a.modal.Close()
	a.draft, a.path = "", path
	a.saved(path)
	ui.Tell(engine.Msg("learn.added", "path", path))
}

// readLessonFile gives nothing for a file that does not exist yet.
func readLessonFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (!store.IsFile(info.Mode()) || info.Size() > maxLessonFile) {
		return nil, engine.Msg("lesson.not-a-lesson")
	}
	data, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, engine.Msg("file.unreadable", "cause", errors.Unwrap(err))
	}
	return data, nil
}
