package ui

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

// predicting asks, one after another, what a correct run will do next.
type predicting struct {
	on           *practiceScreen
	questions    []practice.Prediction
	index, right int
	quiz         *quiz
	verdict      practice.Verdict
}

func dealPrediction(_ context.Context, source *practice.Source, game *engine.Game) (exercise, error) {
	return &predicting{questions: source.Predict(game)}, nil
}

func (e *predicting) start(on *practiceScreen) {
	e.on = on
	e.ask(0)
}

func (e *predicting) ask(index int) {
	e.index = index
	e.quiz = &quiz{w: e.on.w, question: &e.questions[index].Question, onSettled: e.judge}
	e.on.open(e.questions[index].Before)
}

func (e *predicting) judge() {
	question := &e.questions[e.index]
	if e.quiz.given == nil {
		truth := question.Judge(question.Right).Feedback[1:] // without the praise
		e.verdict = practice.Verdict{Feedback: truth}
	} else {
		e.verdict = question.Judge(*e.quiz.given)
	}
	if e.verdict.Right {
		e.right++
	}
	e.on.count(e.verdict)
	e.on.open(question.After)
}

func (e *predicting) over() bool { return e.quiz.settled && e.index == len(e.questions)-1 }

func (e *predicting) passages() []passage {
	w, q := e.on.w, e.quiz
	passages := slices.Concat([]passage{
		w.said(toneAside, "learn.question", "number", e.index+1, "total", len(e.questions)),
		w.joined(tonePrompt, w.worded(e.questions[e.index].Ask)...),
	}, q.form())
	if q.open() {
		return passages
	}
	feedback := w.verdictPassage(e.verdict)
	if q.given == nil {
		feedback.tone = toneNote
	} else if q.takesTyping() {
		passages = append(passages, passage{tone: toneOption, spans: []lessons.Span{{Text: q.spell(*q.given), Code: true}}})
	}
	if passages = append(passages, feedback); e.over() {
		passages = append(passages, w.said(tonePlain, "learn.tally", "right", e.right, "total", len(e.questions)))
	}
	return passages
}

func (e *predicting) offers() []offer {
	return append(quizOffers(func() *quiz { return e.quiz }), offer{
		command: command{title: "learn.next-question", keys: named(fyne.KeyReturn), run: func() { e.ask(e.index + 1) }},
		when:    func() bool { return e.quiz.settled && !e.over() }, primary: true,
	}, e.on.anotherOffer(e.over))
}

func (*predicting) steps() bool { return false }

func (e *predicting) press(key kit.Key) bool {
	switch {
	case key.Name != fyne.KeyPageDown:
		return e.quiz.press(key, e.on.session.Puzzle().Board)
	case e.quiz.open():
		e.quiz.settle(nil)
	default:
		takeOffer(e.offers(), kit.Key{Name: fyne.KeyReturn})
	}
	return true
}

func (e *predicting) tapCell(cell engine.Cell) bool {
	e.quiz.tapCell(cell)
	return true
}

// adjust puts the question on the stage, in the place of the line that was done before it.
func (e *predicting) adjust(moment *stage.Moment) {
	if !e.quiz.open() {
		return
	}
	question, side := e.questions[e.index], &moment.Sides[0]
	side.Caption = question.Ask
	if t, asksLine := question.Ask.Args["t"].(int); asksLine {
		side.Panels, side.Marks = e.on.session.Run().Trace(engine.Correct).Step(0).Panels, nil
		for k := range question.Slots {
			cell := engine.Cell{Row: k, Col: t}
			if moment.Direction == engine.Left || moment.Direction == engine.Right {
				cell = engine.Cell{Row: t, Col: k}
			}
			side.Marks = append(side.Marks, engine.Mark{Cell: cell, Role: engine.RoleGroup})
		}
	}
	e.quiz.cursor.mark(moment)
}
