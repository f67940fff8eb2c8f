package class

import (
	"context"
	"net/url"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
)

// What a teacher does with the marks.

func (s *Screen) teach() {
	lesson, err := s.book().Teach(s.groupInView()).Lesson()
	if s.ui.Complain(err); err == nil {
		s.ui.OpenLesson(lesson, "")
		s.window.SetPresenting(true)
		s.ui.Tell(engine.Msg("class.way-back"))
	}
}

func (s *Screen) openLesson() {
	entry, _ := gradebook.Lesson(s.current.class.Game, s.groupInView())
	s.ui.OpenLesson(entry.Lesson(), "")
	s.ui.Tell(engine.Msg("class.way-back"))
}

// stem starts the names of the files that are made of a class.
func (s *Screen) stem() string {
	name := s.current.class.Name
	if strings.EqualFold(filepath.Ext(name), ".zip") {
		return name[:len(name)-len(".zip")]
	}
	return name
}

func (s *Screen) saveLesson() {
	ui, file := s.ui, s.book().Reteach().File()
	ui.ChooseFile(kit.FileRequest{Title: ui.T("class.save-lesson"), Verb: ui.T("file.save"), Name: s.stem() + "-lesson.toml"}, func(path string) {
		err := store.WriteFile(path, file)
		if ui.Complain(err); err == nil {
			s.window.Remember(path)
			ui.Tell(engine.Msg("file.saved", "path", path))
		}
	})
}

// handBack makes a folder of its own, so that choosing the desktop does not litter it.
func (s *Screen) handBack() {
	ui, book, name := s.ui, s.book(), s.stem()+"-marks"
	ui.ChooseFile(kit.FileRequest{Title: ui.T("class.where", "name", name), Verb: ui.T("file.save"), Folder: true}, func(dir string) {
		if filepath.Base(dir) != name {
			dir = filepath.Join(dir, name)
		}
		ui.Background(func(context.Context) func() {
			err := book.Write(dir)
			return func() {
				if ui.Complain(err); err == nil {
					s.tellWritten(dir)
				}
			}
		})
	})
}

func (s *Screen) tellWritten(dir string) {
	var modal *kit.Modal
	ui := s.ui
	open := func() {
		modal.Close()
		index := "/" + strings.TrimPrefix(filepath.ToSlash(filepath.Join(dir, gradebook.Index)), "/") // a drive's letter follows a slash
		if fyne.CurrentApp().OpenURL(&url.URL{Scheme: "file", Path: index}) != nil {
			ui.Complain(engine.Msg("class.no-browser", "path", filepath.Join(dir, gradebook.Index)))
		}
	}
	modal = ui.Modal(ui.T("class.written.title"), fyne.NewSize(600, 300), kit.Text(ui.T("class.written", "path", dir)), ui.Primary(ui.T("class.open-index"), open))
	modal.OnEnter = open
}
