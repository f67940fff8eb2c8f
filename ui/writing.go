package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane/course"
	"gridstep/ui/internal/pane/exporting"
	"gridstep/ui/internal/shelf"
)

// Writing and printing lessons: the commands, and [editor.Window].

// playing is the lesson that was opened last. It has no path unless it came from a file.
type playing struct {
	*lessons.Lesson
	path   string
	source string // its text, if that was read to open it
}

// writes reports whether the editor is in view. A lesson that is played takes its place for a while.
func (w *window) writes() bool {
	return w.editor.Session() != nil && w.lesson == nil && w.screen == nil
}

func (w *window) writingCommands() []kit.Command {
	commands := []kit.Command{{Title: "editor.write", Keys: kit.Named(fyne.KeyF4), Global: true, Divider: true, Run: w.editor.Open}, w.editor.AddCommand()}
	if played := w.playing; w.lesson != nil && played.path+played.ID != "" {
		commands = append(commands, kit.Command{Title: "editor.edit", Run: func() { w.editLesson(played.path, played.ID) }})
	}
	return commands
}

func (w *window) handoutCommands() []kit.Command {
	return kit.InMenu("file", kit.Command{Title: "handout.export", Run: func() {
		switch played := w.playing; {
		case w.writes():
			w.editor.Handout()
		case w.lesson == nil:
			w.Tell(engine.Msg("handout.no-lesson"))
		default:
			name := strings.TrimSuffix(filepath.Base(played.path), filepath.Ext(played.path))
			if played.path == "" {
				name = cmp.Or(played.ID, "lesson")
			}
			w.Handout(played.Lesson, name, w.Printer)
		}
	}})
}

// editLesson edits a file, or else a copy of a built-in lesson.
func (w *window) editLesson(path, id string) {
	if path != "" {
		w.editor.EditFile(path)
	}
	for _, entry := range lessons.Builtin() {
		if entry.ID == id {
			w.editor.EditCopy(entry.File())
		}
	}
}

func (w *window) ShowWorkspace() {
	if w.lesson != nil {
		w.lesson.Close()
		return
	}
	w.UseSession(nil)
	w.SetScreen(nil)
}

func (w *window) Panes() (panes []lessons.Pane) {
	if beside := w.side.Shown(); beside != "" {
		panes = append(panes, beside)
	}
	if w.player.View.Phases {
		panes = append(panes, lessons.PanePhases)
	}
	return panes
}

func (w *window) ShowPanes(page lessons.Page) {
	w.phases = slices.Contains(page.Show, lessons.PanePhases)
	w.side.Bring(page.Beside())
}

func (w *window) Preview(lesson *lessons.Lesson, scene int) {
	w.OpenLesson(lesson)
	w.lesson.TurnTo(scene)
}

func (w *window) Handout(lesson *lessons.Lesson, name string, printer *text.Printer) {
	w.Pause()
	exporting.Handout(w.ui, lesson, name, printer)
}

func (w *window) shelf() shelf.Shelf { return shelf.In(w.settings.Dir()) }

func (w *window) ownLessons() course.Own {
	return course.Own{Shelf: w.shelf(), Open: func(path string) { w.openPath(path, games.Options{}) }, Edit: w.editor.EditFile, Write: w.editor.Open}
}

func (w *window) Shelve(path string) {
	w.keeper.Remember(path)
	w.SaveFailed(w.shelf().Add(path))
}

// askToQuit is quitting by the user's own hand, which can wait for an answer.
func (w *window) askToQuit() { w.editor.Guard(w.quit) }
