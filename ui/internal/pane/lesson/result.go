package lesson

import (
	"context"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/study"
)

// How the questions went, and asking them again.

func markOf(q *study.Quiz) practice.Mark {
	switch {
	case q.Solved() && q.Missed == nil:
		return practice.FirstTry
	case q.Solved():
		return practice.SecondTry
	case q.Missed != nil:
		return practice.Wrong
	case q.Settled:
		return practice.Shown
	default:
		return practice.Unanswered
	}
}

// noteMark keeps how the question in view went. A mark from an earlier sitting stands, since the
// learner has seen the answer.
func (l *Pane) noteMark() {
	q := l.Quiz()
	switch {
	case q == nil:
	case l.origins != nil:
		if markOf(q) == practice.FirstTry {
			l.marks[l.origins[l.index]] = practice.MadeUp
		}
	case l.marks[l.index] == practice.Unanswered || q.Missed != nil && l.marks[l.index] == practice.Wrong:
		l.marks[l.index] = markOf(q)
	}
}

func (l *Pane) savePlace() {
	if l.id == "" || l.origins != nil {
		return
	}
	progress := l.ui.Progress()
	saved := progress.Lesson(l.id)
	if saved.Scene != l.index {
		l.ui.SaveFailed(progress.Visit(l.id, l.index))
	}
	if l.index > 0 && saved.Answers != string(l.marks) {
		l.ui.SaveFailed(progress.Answer(l.id, l.marks))
	}
}

// questions lists the scenes that ask something, and those of them that are not right yet.
func (l *Pane) questions() (all, missed []int) {
	for i, page := range l.lesson.Pages {
		if page.Question == nil {
			continue
		}
		all = append(all, i)
		if !l.marks[i].Right() {
			missed = append(missed, i)
		}
	}
	return all, missed
}

func (l *Pane) finish() {
	l.noteMark()
	l.finished = true
	l.fold(false)
	if all, missed := l.questions(); l.id != "" {
		l.ui.SaveFailed(l.ui.Progress().Finish(l.id, len(all)-len(missed), len(all)))
	}
}

func (l *Pane) offersRetry() bool {
	_, missed := l.questions()
	return l.finished && len(missed) > 0
}

// retry asks the missed questions again, each on a fresh board if it can have one.
func (l *Pane) retry() {
	if l.dealing {
		return
	}
	l.dealing = true
	_, missed := l.questions()
	session, rng := l.ui.Session(), rand.New(rand.NewPCG(rand.Uint64(), 0))
	l.ui.Background(func(ctx context.Context) func() {
		pages := make([]lessons.Page, len(missed))
		for i, scene := range missed {
			page := l.lesson.Pages[scene]
			room, old := pieces.For(page.Scene.Input.Game()), page.Scene.Puzzle().Board
			pages[i], _ = page.Afresh(ctx, func() engine.Board { return room.Fill(len(room.Fills())-1, rng, old.Rows, old.Cols) })
		}
		return func() {
			l.dealing = false
			if l.finished && l.ui.Session() == session { // the learner has not gone elsewhere meanwhile
				l.pages, l.origins, l.quizzes = pages, missed, map[int]*study.Quiz{}
				l.goTo(0)
				l.ui.Refresh()
			}
		}
	})
}

var markWords = map[practice.Mark]string{
	practice.FirstTry: "learn.mark.first", practice.SecondTry: "learn.mark.second", practice.Wrong: "learn.mark.wrong",
	practice.Shown: "learn.mark.shown", practice.MadeUp: "learn.mark.made-up",
}

func (l *Pane) writeResult(page *study.Page) {
	page.Say(study.Aside, "learn.the-end")
	all, missed := l.questions()
	switch {
	case len(all) == 0:
		page.Say(study.Right, "learn.finished")
	case len(missed) == 0:
		page.Say(study.Right, "learn.result-all")
	default:
		page.Say(study.Note, "learn.result", "right", len(all)-len(missed), "total", len(all))
	}
	var lines []engine.Message
	for _, scene := range all {
		words, answered := markWords[l.marks[scene]]
		if !answered {
			words = "learn.mark.none"
		}
		lines = append(lines, engine.Msg(words, "number", scene+1))
	}
	if lines != nil {
		page.Tell(study.Plain, lines...)
	}
	if len(missed) > 0 {
		page.Say(study.Prompt, "learn.retry-offer", "count", len(missed))
	}
	if following := l.following(); following != nil {
		page.Say(study.Plain, "learn.up-next", "title", following.Title.In(l.ui.Printer.Language()))
	}
	page.Say(study.Aside, "learn.now-practise")
}
