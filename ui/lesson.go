package ui

import (
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/state"
)

const (
	// roomForSidePane is the width in units below which a lesson folds the side pane away.
	roomForSidePane = 1500
	// lessonSplit leaves the code a readable width beside both the text and the board.
	lessonSplit = 0.55
)

// lessonPane is an open lesson. It has a session of its own, so the user's boards are never touched.
type lessonPane struct {
	w      *window
	lesson *lessons.Lesson
	id     string // in the progress; empty for a lesson that was pasted

	index    int
	finished bool // past the last scene
	quizzes  map[int]*quiz
	stretch  stretch
	// walking is set once the clicker has started on the steps that lead to the answer.
	walking bool

	// How the side pane was before the lesson, and whether the lesson last wanted it.
	sideWasOpen bool
	splitWas    float64
	sideWanted  bool

	pane           *studyPane
	previous, next *kit.Button
	clickerHint    *kit.Surface
}

// openLesson shows a lesson where it was left. path is empty unless it came from a file.
func (w *window) openLesson(lesson *lessons.Lesson, path string) {
	l := &lessonPane{w: w, lesson: lesson, id: lesson.ID, quizzes: map[int]*quiz{}}
	l.sideWasOpen, l.splitWas = w.view.sideOpen[false], w.swapSplit(lessonSplit)
	if before, open := w.companion.(*lessonPane); open {
		l.sideWasOpen, l.splitWas = before.sideWasOpen, before.splitWas
	}
	if absolute, err := filepath.Abs(path); path != "" && err == nil {
		l.id = absolute
	}
	w.useSession(state.New())
	l.goTo(min(w.progress().Lesson(l.id).Scene, len(lesson.Pages)-1))
	l.sideWanted = l.wantsSide()
	w.view.sideOpen[false] = l.sideWanted
	w.setCompanion(l)
}

func (l *lessonPane) close() {
	l.w.useSession(l.w.own)
	l.w.view.sideOpen[false] = l.sideWasOpen
	l.w.swapSplit(l.splitWas)
	l.w.setCompanion(nil)
}

// swapSplit moves the edge of the side pane for the next build, and returns where it was.
func (w *window) swapSplit(split float64) float64 {
	if w.side != nil {
		w.view.split, w.side.split.Offset = w.side.split.Offset, split
	}
	split, w.view.split = w.view.split, split
	return split
}

// useSession must be followed by a build, since the panes hold on to the session.
func (w *window) useSession(session *state.Session) {
	w.learner.cancelDeal()
	w.player.pause()
	w.complain(w.session.Editor.Finish())
	w.session, w.player.session = session, session
}

func (l *lessonPane) page() lessons.Page { return l.lesson.Pages[l.index] }

// quiz is nil where nothing is asked.
func (l *lessonPane) quiz() *quiz {
	if l.finished {
		return nil
	}
	return l.quizzes[l.index]
}

func (l *lessonPane) goTo(index int) {
	l.index, l.finished = index, false
	if question := l.page().Question; question != nil && l.quiz() == nil {
		l.quizzes[index] = &quiz{w: l.w, question: question, onSettled: l.showAnswer}
	}
	l.restore()
	l.stretch = l.measure()
	if l.id != "" && l.w.progress().Lesson(l.id).Scene != index {
		l.w.saveFailed(l.w.progress().Visit(l.id, index))
	}
}

// restore brings back the scene as its text describes it.
func (l *lessonPane) restore() {
	l.walking = false
	l.w.complain(l.w.session.Editor.Finish())
	l.w.complain(l.w.session.Show(l.page().Scene))
}

func (l *lessonPane) showAnswer() {
	if !l.onCourse() || l.w.session.Editor.Active() {
		l.restore()
	}
	l.w.session.ShowRow(l.stretch.answer)
}

func (l *lessonPane) nextScene() {
	switch following := l.following(); {
	case l.index+1 < len(l.lesson.Pages):
		l.goTo(l.index + 1)
	case !l.finished:
		if l.finished = true; l.id != "" {
			l.w.saveFailed(l.w.progress().Finish(l.id))
		}
	case following != nil:
		l.w.openLesson(following.Lesson(), "")
	}
}

func (l *lessonPane) previousScene() {
	if l.finished {
		l.goTo(l.index)
	} else if l.index > 0 {
		l.goTo(l.index - 1)
	}
}

// following is the next lesson of the course, if there is one.
func (l *lessonPane) following() *lessons.Entry {
	course := lessons.Builtin()
	if i := slices.IndexFunc(course, func(e lessons.Entry) bool { return e.ID == l.lesson.ID }); i >= 0 && i+1 < len(course) {
		return &course[i+1]
	}
	return nil
}

func (l *lessonPane) hasPuzzleOf(scene lessons.Scene) bool {
	s, puzzle := l.w.session, scene.Puzzle()
	return s.Game() == scene.Input.Game() && s.Puzzle().Direction == puzzle.Direction && s.Puzzle().Board.Equal(puzzle.Board)
}

func (l *lessonPane) hasRunOf(scene lessons.Scene) bool {
	program, err := scene.Program()
	shown := l.w.session.Program()
	return err == nil && l.hasPuzzleOf(scene) && shown.Method == program.Method && slices.Equal(shown.Bugs, program.Bugs)
}

// onCourse reports whether the run in view is the scene's, at whatever step.
func (l *lessonPane) onCourse() bool { return l.hasRunOf(l.page().Scene) }

func (l *lessonPane) atAnswer() bool {
	return l.quiz() != nil && l.quiz().settled && l.onCourse() && l.w.session.Row() == l.stretch.answer
}

func (l *lessonPane) strayed() bool {
	s := l.w.session
	return !l.finished && !l.atAnswer() && (!l.onCourse() || s.Editor.Active() || s.Row() != l.stretch.first)
}

func (l *lessonPane) hidesAhead() bool { return l.quiz().open() && l.hasPuzzleOf(l.page().Scene) }

// holdBack keeps the run from passing an open question, by whatever means it was moved, and
// reports whether it had to.
func (l *lessonPane) holdBack() bool {
	s, scene := l.w.session, l.page().Scene
	if !l.hidesAhead() {
		return false
	}
	if l.walking && l.onCourse() {
		if s.Row() < l.stretch.answer {
			return false
		}
		l.quiz().settle(nil)
		return true
	}
	limit := stopOfScene(s.Run(), scene)
	if scene.Level == engine.LevelLine && l.onCourse() {
		limit = max(limit, l.stretch.answer-1) // following the code is how such a question is worked out
	}
	if s.Row() <= limit {
		return false
	}
	s.SetLevel(scene.Level)
	s.ShowRow(limit)
	l.w.tell(engine.Msg("learn.answer-first"))
	return true
}

// wantsSide gives the board the room on a small screen, unless the scene steps through the code.
func (l *lessonPane) wantsSide() bool {
	return l.page().Scene.Level == engine.LevelLine || l.sideWasOpen && l.w.Window.Canvas().Size().Width/l.w.Zoom >= roomForSidePane
}

func (l *lessonPane) offers() []offer {
	asked := func() *quiz {
		if !l.hasPuzzleOf(l.page().Scene) {
			return nil
		}
		return l.quiz()
	}
	return append(quizOffers(asked),
		offer{command: command{title: "learn.restore", keys: typed("hH"), run: l.restore}, when: l.strayed})
}

func (l *lessonPane) commands() []command {
	commands := []command{
		{title: "learn.next-scene", shortcuts: ctrl(fyne.KeyPageDown), run: l.nextScene, divider: true},
		{title: "learn.previous-scene", shortcuts: ctrl(fyne.KeyPageUp), run: l.previousScene},
	}
	for _, o := range l.offers()[1:] {
		commands = append(commands, o.guarded())
	}
	return append(commands, command{title: "learn.close", shortcuts: ctrl(fyne.KeyW), run: l.close})
}

func (l *lessonPane) press(key kit.Key) bool {
	s := l.w.session
	switch {
	case key.Name == fyne.KeyPageDown:
		l.w.player.stepping(l.clickOn)()
	case key.Name == fyne.KeyPageUp:
		l.w.player.stepping(l.clickBack)()
	case s.Editor.Active():
		return false
	case l.takesAnswer() && l.quiz().press(key, s.Puzzle().Board), takeOffer(l.pane.offers, key), l.pane.sheet.press(key):
	case key.Name == fyne.KeyReturn && !l.quiz().open():
		l.nextScene()
	default:
		return false
	}
	return true
}

// takesAnswer leaves the keys and the clicks to a board of the learner's own.
func (l *lessonPane) takesAnswer() bool { return l.hidesAhead() && !l.w.session.Editor.Active() }

func (l *lessonPane) tapCell(cell engine.Cell) bool { return l.takesAnswer() && l.quiz().tapCell(cell) }
