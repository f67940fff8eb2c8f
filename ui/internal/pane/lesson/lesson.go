// Package lesson is an open lesson, which stands beside the stage and steers it.
package lesson

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/state"
	"gridstep/ui/internal/study"
)

// Window is what a lesson takes over.
type Window interface {
	// UseSession shows another session, or the user's own again if it is nil.
	UseSession(session *state.Session)
	// SetLesson puts a lesson beside the stage, or takes it away if it is nil.
	SetLesson(lesson *Pane)
	// SwapPhases turns the Phases view on or off from the next build on, and returns how it was.
	SwapPhases(on bool) (was bool)
}

// Side is the pane of the code, which makes room for a lesson.
type Side interface {
	SwapOpen(open bool) (was bool)
	// Arrange opens the pane on one of its parts, or closes it for "", and reports whether that needs a new build.
	Arrange(part lessons.Pane) (changed bool)
}

// Pane is an open lesson. It has a session of its own, so the user's boards are never touched.
type Pane struct {
	ui     pane.UI
	window Window
	side   Side
	lesson *lessons.Lesson
	id     string // in the progress; empty for a lesson that was pasted

	marks []practice.Mark // for each scene of the lesson

	// pages are the lesson's, or the questions that are asked again. For those, origins has their scenes.
	pages   []lessons.Page
	origins []int
	dealing bool

	index    int
	finished bool // past the last scene
	quizzes  map[int]*study.Quiz
	stretch  stretch
	// walking is set once the clicker has started on the steps that lead to the answer.
	walking bool

	// How the window was before the lesson.
	sideWasOpen, phasesWereOn bool
	// arranged is the page that the panes were last set for, and turned is set until they are set for this one.
	arranged lessons.Page
	turned   bool
	// folded gives the text's room to the stage.
	folded bool

	Text           *study.Pane
	previous, next *kit.Button
	clickerHint    *kit.Surface
}

// Open shows a lesson where it was left, in the place of the one before, if any. path is that of
// its file, in full, or else empty.
func Open(ui pane.UI, window Window, side Side, before *Pane, lesson *lessons.Lesson, path string) {
	l := &Pane{ui: ui, window: window, side: side, lesson: lesson, id: cmp.Or(path, lesson.ID), pages: lesson.Pages, quizzes: map[int]*study.Quiz{}}
	l.sideWasOpen, l.phasesWereOn = side.SwapOpen(false), window.SwapPhases(false)
	if before != nil {
		l.sideWasOpen, l.phasesWereOn = before.sideWasOpen, before.phasesWereOn
	}
	window.UseSession(state.New())
	left := ui.Progress().Lesson(l.id)
	l.marks = slices.Repeat([]practice.Mark{practice.Unanswered}, len(lesson.Pages))
	if left.Scene > 0 && len(left.Answers) == len(l.marks) { // a lesson that was rewritten starts with no marks
		l.marks = []practice.Mark(left.Answers)
	}
	l.goTo(min(left.Scene, len(lesson.Pages)-1))
	window.SetLesson(l)
}

// Close gives the window back as it was.
func (l *Pane) Close() {
	l.window.UseSession(nil)
	l.side.SwapOpen(l.sideWasOpen)
	l.window.SwapPhases(l.phasesWereOn)
	l.window.SetLesson(nil)
}

// TurnTo shows a scene.
func (l *Pane) TurnTo(index int) { l.goTo(index) }

func (l *Pane) page() lessons.Page { return l.pages[l.index] }

// Quiz is nil where nothing is asked.
func (l *Pane) Quiz() *study.Quiz {
	if l.finished {
		return nil
	}
	return l.quizzes[l.index]
}

func (l *Pane) goTo(index int) {
	l.noteMark()
	l.index, l.finished, l.turned = index, false, true
	if question := l.page().Question; question != nil && l.Quiz() == nil {
		l.quizzes[index] = study.NewQuiz(l.ui.Kit, question, l.showAnswer)
	}
	l.restore()
	l.stretch = l.measure()
	l.savePlace()
}

// restore brings back the scene as its text describes it.
func (l *Pane) restore() {
	l.walking = false
	l.ui.Complain(l.ui.Session().Editor.Finish())
	l.ui.Complain(l.ui.Session().Show(l.page().Scene))
	l.ui.Complain(l.ui.Session().Wait()) // the clicker and the question are measured on the whole run
}

func (l *Pane) showAnswer() {
	l.noteMark()
	l.savePlace()
	if !l.onCourse() || l.ui.Session().Editor.Active() {
		l.restore()
	}
	l.ui.Session().ShowRow(l.stretch.answer)
}

func (l *Pane) nextScene() {
	switch following := l.following(); {
	case l.index+1 < len(l.pages):
		l.goTo(l.index + 1)
		if l.Quiz().Open() && l.Quiz().Question.Kind == lessons.KindChoice {
			l.fold(false) // the stage shows the question, but not its choices
		}
	case !l.finished:
		l.finish()
	case following != nil:
		l.ui.OpenLesson(following.Lesson())
	}
}

func (l *Pane) previousScene() {
	if l.finished {
		l.goTo(l.index)
	} else if l.index > 0 {
		l.goTo(l.index - 1)
	}
}

// following is the next lesson of the course, if there is one.
func (l *Pane) following() *lessons.Entry {
	course := lessons.Builtin()
	if i := slices.IndexFunc(course, func(e lessons.Entry) bool { return e.ID == l.lesson.ID }); i >= 0 && i+1 < len(course) {
		return &course[i+1]
	}
	return nil
}

func (l *Pane) hasRunOf(scene lessons.Scene) bool {
	program, err := scene.Program()
	s, puzzle := l.ui.Session(), scene.Puzzle()
	return err == nil && s.Program().Method == program.Method && slices.Equal(s.Program().Bugs, program.Bugs) &&
		s.Puzzle().Direction == puzzle.Direction && s.Puzzle().Board.Equal(puzzle.Board)
}

// onCourse reports whether the run in view is the scene's, at whatever step.
func (l *Pane) onCourse() bool { return l.hasRunOf(l.page().Scene) }

func (l *Pane) atAnswer() bool {
	return l.Quiz() != nil && l.Quiz().Settled && l.onCourse() && l.ui.Session().Row() == l.stretch.answer
}

func (l *Pane) strayed() bool {
	s := l.ui.Session()
	return !l.finished && !l.atAnswer() && (!l.onCourse() || s.Editor.Active() || s.Row() != l.stretch.first)
}

// HidesAhead asks for all that tells the future of the run to be hidden.
func (l *Pane) HidesAhead() bool { return l.Quiz().Open() && l.onCourse() }

// holdBack keeps the run from passing an open question, by whatever means it was moved, and
// reports whether it had to.
func (l *Pane) holdBack() bool {
	s, scene := l.ui.Session(), l.page().Scene
	if !l.HidesAhead() {
		return false
	}
	if l.walking {
		if s.Row() < l.stretch.answer {
			return false
		}
		l.Quiz().GiveUp()
		return true
	}
	limit := stopOfScene(s.Run(), scene)
	if scene.Level == engine.LevelLine {
		limit = max(limit, l.stretch.answer-1) // following the code is how such a question is worked out
	}
	if s.Row() <= limit {
		return false
	}
	s.SetLevel(scene.Level)
	s.ShowRow(limit)
	l.ui.Tell(engine.Msg("learn.answer-first"))
	return true
}

// arrange brings the panes that a scene names into view, once, so the learner can still change them.
// A scene that names none leaves alone what the learner has opened.
func (l *Pane) arrange() (changed bool) {
	if !l.turned {
		return false
	}
	page, before := l.page(), l.arranged
	l.arranged, l.turned = page, false
	if page.Show != nil || page.Beside() != before.Beside() {
		changed = l.side.Arrange(page.Beside())
	}
	if phases := slices.Contains(page.Show, lessons.PanePhases); page.Show != nil || slices.Contains(before.Show, lessons.PanePhases) {
		changed = l.window.SwapPhases(phases) != phases || changed
	}
	return changed
}

// CountsAsJudge reports whether the text in view numbers the cells as the judge does.
func (l *Pane) CountsAsJudge() bool {
	beside := l.page().Beside()
	return !l.finished && l.onCourse() && beside != lessons.PaneCode && beside != lessons.PaneStack
}

// AsksForACell reports whether a question waits for a click on the board.
func (l *Pane) AsksForACell() bool {
	return l.HidesAhead() && l.Quiz().Question.Kind == lessons.KindCell
}

// Folded reports whether the text is out of view.
func (l *Pane) Folded() bool { return l.folded }

func (l *Pane) fold(folded bool) {
	if folded != l.folded {
		l.folded = folded
		l.ui.Rebuild()
	}
}

func (l *Pane) offers() []study.Offer {
	asked := func() *study.Quiz {
		if !l.onCourse() {
			return nil
		}
		return l.Quiz()
	}
	return append(study.QuizOffers(asked),
		study.Offer{Command: kit.Command{Title: "learn.restore", Keys: kit.Typed("hH"), Run: l.restore}, When: l.strayed},
		study.Offer{Command: kit.Command{Title: "learn.retry", Keys: kit.Typed("nN"), Run: l.retry}, When: l.offersRetry, Primary: true})
}

// Commands turn the pages.
func (l *Pane) Commands() []kit.Command {
	commands := []kit.Command{
		{Title: "learn.next-scene", Shortcuts: kit.Ctrl(fyne.KeyPageDown), Run: l.nextScene, Divider: true},
		{Title: "learn.previous-scene", Shortcuts: kit.Ctrl(fyne.KeyPageUp), Run: l.previousScene},
		{Title: "learn.fold", Keys: kit.Typed("wW"), Run: func() { l.fold(!l.folded) }},
	}
	for _, o := range l.offers()[1:] {
		commands = append(commands, o.Guarded())
	}
	return append(commands, kit.Command{Title: "learn.close", Shortcuts: kit.Ctrl(fyne.KeyW), Run: l.Close})
}

// Press gets the first say on a key, and reports whether it used it.
func (l *Pane) Press(key kit.Key) bool {
	s := l.ui.Session()
	switch {
	case key.Name == fyne.KeyPageDown:
		l.ui.Stepping(l.clickOn)()
	case key.Name == fyne.KeyPageUp:
		l.ui.Stepping(l.clickBack)()
	case s.Editor.Active():
		return false
	case key.Name == fyne.KeyReturn && !l.Quiz().Open():
		l.nextScene()
	default:
		answering := l.takesAnswer() && l.Quiz().Press(key, s.Puzzle().Board)
		if answering && l.Quiz().TakesTyping() {
			l.fold(false)
		}
		return answering || l.Text.Press(key)
	}
	return true
}

// takesAnswer leaves the keys and the clicks to a board of the learner's own.
func (l *Pane) takesAnswer() bool { return l.HidesAhead() && !l.ui.Session().Editor.Active() }

// Paste gets the first say on a pasted text, and reports whether it used it.
func (l *Pane) Paste(text string) bool {
	taken := l.takesAnswer() && l.Quiz().Paste(text)
	if taken {
		l.fold(false)
	}
	return taken
}

// TapCell gets the first say on a click, and reports whether it used it.
func (l *Pane) TapCell(cell engine.Cell) bool { return l.takesAnswer() && l.Quiz().TapCell(cell) }

// Scene is the index of the scene in view, or the number of scenes once the lesson is finished.
func (l *Pane) Scene() int {
	if l.finished {
		return l.index + 1
	}
	return l.index
}
