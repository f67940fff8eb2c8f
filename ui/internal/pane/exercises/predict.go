package exercises

import (
	"context"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/study"
	"gridstep/ui/internal/task"
)

// predicting asks, one after another, what a correct run will do next.
type predicting struct {
	on           *Screen
	questions    []task.Prediction
	index, right int
	quiz         *study.Quiz
	verdict      practice.Verdict
}

func dealPrediction(_ context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	return &predicting{questions: source.Predict(game)}, nil
}

func (e *predicting) start(on *Screen) {
	e.on = on
	e.ask(0)
}

func (e *predicting) ask(index int) {
	e.index = index
	e.quiz = study.NewQuiz(e.on.ui.Kit, &e.questions[index].Question, e.judge)
	e.on.open(e.questions[index].Before)
}

func (e *predicting) judge() {
	question := &e.questions[e.index]
	if e.quiz.Given == nil {
		e.verdict = practice.Verdict{Feedback: []engine.Message{question.Truth}}
	} else {
		e.verdict = practice.Judge(question, *e.quiz.Given)
	}
	if missed := e.quiz.Missed; missed != nil { // only the first try counts, for better or worse
		e.on.count(practice.Explain(question, *missed))
	} else if e.verdict.Right {
		e.right++
	}
	e.on.open(question.After)
}

func (e *predicting) over() bool { return e.quiz.Settled && e.index == len(e.questions)-1 }

func (e *predicting) write(page *study.Page) {
	q := e.quiz
	page.Say(study.Aside, "learn.question", "number", e.index+1, "total", len(e.questions))
	page.Tell(study.Prompt, e.questions[e.index].Ask)
	q.WriteForm(page, func(missed lessons.Answer) []lessons.Text {
		return page.Worded(practice.Explain(&e.questions[e.index], missed).Feedback...)
	})
	if q.Open() {
		return
	}
	tone := study.ToneOf(e.verdict.Right)
	if q.Given == nil {
		tone = study.Note
	} else if q.TakesTyping() {
		page.Add(study.Passage{Tone: study.Option, Spans: study.Code(q.Spell(*q.Given))})
	}
	page.Tell(tone, e.verdict.Feedback...)
	if e.over() {
		page.Say(study.Plain, "learn.tally", "right", e.right, "total", len(e.questions))
	}
}

func (e *predicting) offers() []study.Offer {
	return append(study.QuizOffers(func() *study.Quiz { return e.quiz }), study.Offer{
		Command: kit.Command{Title: "learn.next-question", Keys: kit.Named(fyne.KeyReturn), Run: func() { e.ask(e.index + 1) }},
		When:    func() bool { return e.quiz.Settled && !e.over() }, Primary: true,
	}, e.on.anotherOffer(e.over))
}

func (e *predicting) paste(text string) { e.quiz.Paste(text) }

func (*predicting) steps() bool { return false }

func (e *predicting) press(key kit.Key) bool {
	switch {
	case key.Name != fyne.KeyPageDown:
		return e.quiz.Press(key, e.on.session.Puzzle().Board)
	case e.quiz.Open():
		e.quiz.GiveUp()
	default:
		e.on.Text.Press(kit.Key{Name: fyne.KeyReturn})
	}
	return true
}

func (e *predicting) tapCell(cell engine.Cell) bool {
	e.quiz.TapCell(cell)
	return true
}

// adjust puts the question on the stage, in the place of the line that was done before it.
func (e *predicting) adjust(moment *stage.Moment) {
	if !e.quiz.Open() {
		return
	}
	question, side := e.questions[e.index], &moment.Sides[0]
	side.Caption = question.Ask
	if question.Line != nil {
		side.Panels, side.Marks = e.on.session.Run().Trace(engine.Correct).Step(0).Panels, engine.MarkAll(engine.RoleGroup, question.Line...)
	}
	e.quiz.Cursor.Mark(moment)
}
