package lesson

import (
	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/paint"
)

// A clicker has two keys. They walk the few steps that a scene is about, and then turn the page.

const (
	// longestWalk is the most steps that are walked to an answer, the next scene or the end of the run.
	longestWalk = 17
	// sampleWalk is how much of a longer run is walked. A question skips straight to its answer,
	// unless it is about the code.
	sampleWalk = 8
)

// stretch is the rows of a scene's run that the clicker walks, and the row that shows the answer.
type stretch struct{ first, last, answer int }

// stopOfScene is the row that a scene opens at.
func stopOfScene(run *engine.Lockstep, scene lessons.Scene) int {
	row, _ := scene.Row(run)
	return run.Stop(scene.Level, run.StopAt(scene.Level, row))
}

// measure needs the scene's own run in view.
func (l *Pane) measure() stretch {
	run, page := l.ui.Session().Run(), l.page()
	level, first := page.Scene.Level, stopOfScene(run, page.Scene)
	from, to, tooLong := run.StopAt(level, first), run.Stops(level)-1, sampleWalk
	answer := run.Len() - 1
	if page.Question != nil {
		if row, found := run.Find(page.Question.Reveal); found {
			answer = row
		}
		to = run.StopAt(level, answer)
		if level != engine.LevelLine {
			tooLong = 0
		}
	} else if l.index+1 < len(l.pages) {
		if next := l.pages[l.index+1].Scene; l.hasRunOf(next) && stopOfScene(run, next) >= first {
			to = max(from, run.StopAt(level, stopOfScene(run, next))-1) // turning the page is the last step
		}
	}
	if to-from > longestWalk {
		to = from + tooLong
	}
	return stretch{first: first, last: min(run.Stop(level, to), answer), answer: answer}
}

// StepsLeft is how many presses are steps before one does something else. A board of the
// teacher's own is walked to its end.
func (l *Pane) StepsLeft() int {
	s := l.ui.Session()
	switch {
	case l.finished:
		return 0
	case l.onCourse():
		return max(0, s.Run().StopAt(s.Level(), l.stretch.last)-s.Stop())
	default:
		return s.Stops() - 1 - s.Stop()
	}
}

func (l *Pane) clickOn() {
	switch s := l.ui.Session(); {
	case l.StepsLeft() > 0:
		l.walking = l.onCourse() && s.Row() >= l.stretch.first
		s.Step(1)
	case !l.Quiz().Open():
		l.nextScene()
	case l.onCourse():
		l.Quiz().GiveUp()
	default:
		l.restore()
	}
}

func (l *Pane) clickBack() {
	s, first := l.ui.Session(), 0
	if l.onCourse() {
		first = l.stretch.first
	}
	switch {
	case l.atAnswer() && l.stretch.answer > first:
		level := l.page().Scene.Level // the answer may have needed a finer one
		s.SetLevel(level)
		s.GoToRow(min(l.stretch.last, s.Run().Stop(level, s.Run().StopAt(level, l.stretch.answer)-1)))
	case !l.finished && (s.Row() > first || l.index == 0):
		s.Step(-1)
	default:
		l.previousScene()
		if !l.Quiz().Open() {
			s.ShowRow(l.stretch.last)
		}
	}
}

// drawClickerHint says what the next press will do.
func (l *Pane) drawClickerHint(c *paint.Canvas) {
	var hint string
	switch steps, asking := l.StepsLeft(), l.Quiz().Open(); {
	case l.finished:
		return
	case asking && l.onCourse() && steps <= 1:
		hint = l.ui.T("learn.click-answer")
	case asking && l.onCourse():
		hint = l.ui.T("learn.click-to-answer", "count", steps)
	case steps > 0:
		hint = l.ui.T("learn.click-steps", "count", steps)
	case asking:
		hint = l.ui.T("learn.click-restore")
	default:
		hint = l.ui.T("learn.click-on")
	}
	c.Label(c.Bounds(), hint, c.Font(paint.Regular, 12.5), c.Palette.Muted, paint.Middle)
}
