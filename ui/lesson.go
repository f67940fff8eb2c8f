package ui

import "gridstep/lessons"

// openLesson shows a lesson. path is empty unless it came from a file.
func (w *window) openLesson(lesson *lessons.Lesson, _ string) {
	w.complain(w.session.Show(lesson.Pages[0].Scene))
}
