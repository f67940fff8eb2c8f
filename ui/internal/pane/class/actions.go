package class

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/store"
	"gridstep/ui/internal/terminal"
)

// What a teacher does with the marks.

func (s *Screen) teach() {
	lesson, err := s.book().Teach(s.groupInView()).Lesson()
	if s.ui.Complain(err); err == nil {
		s.window.StopWatching()
		s.ui.OpenLesson(lesson)
		s.window.SetPresenting(true)
		s.ui.Tell(engine.Msg("class.way-back"))
	}
}

func (s *Screen) openLesson() {
	entry, _ := gradebook.Lesson(s.current.class.Game, s.groupInView())
	s.window.StopWatching()
	s.ui.OpenLesson(entry.Lesson())
	s.ui.Tell(engine.Msg("class.way-back"))
}

func (s *Screen) canWatch() bool {
	if s.tab != studentsTab || s.groupInView().ID == "" {
		return false
	}
	student := s.current.Students[s.student]
	return judge.Recordable(student.Source) && student.Report.Verdict != judge.CompileError && student.Report.Verdict != judge.Unchecked
}

// watchRequest runs a marked program as it was marked, and so as confined: on the board that it fails, if any.
func (d *download) watchRequest(student judge.Student) judge.RecordRequest {
	request := judge.RecordRequest{CheckRequest: d.request(), Puzzles: []engine.Puzzle{d.class.Game.Examples[0].Puzzle}}
	request.Command, request.Flags, request.Format, request.Tests = []string{student.Source}, student.Flags, student.Report.Format, nil
	if failure := student.Report.Failure; failure != nil {
		request.Puzzles = failure.Puzzles
	}
	return request
}

func (s *Screen) watch() {
	student := s.current.Students[s.student]
	s.ui.WatchProgram(pane.Watch{
		RecordRequest: s.current.watchRequest(student), Title: terminal.Line(student.Name), Return: s.Open, ReturnLabel: "class.back",
		Record: func(ctx context.Context, request judge.RecordRequest) (*judge.Recording, error) {
			if _, err := os.Stat(student.Source); err != nil {
				return nil, engine.Msg("class.replaced")
			}
			return judge.Record(ctx, request)
		},
	})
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
			s.window.Shelve(path)
			ui.Tell(engine.Msg("editor.saved", "path", path))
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
