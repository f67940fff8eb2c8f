package lesson

import (
	"context"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/study"
)

// What an open lesson shows, in its pane and on the stage.

// Build makes the widgets anew.
func (l *Pane) Build() fyne.CanvasObject {
	ui := l.ui
	l.previous = ui.Button("", theme.NavigateBackIcon(), ui.Act(l.previousScene))
	l.next = ui.Button("", nil, ui.Act(l.nextScene))
	l.clickerHint = ui.Surface(l.drawClickerHint)
	l.clickerHint.Least.Height = 18
	foot := kit.Flow(l.previous, l.next, layout.NewSpacer(), ui.Button(ui.T("kit.close"), theme.CancelIcon(), ui.Act(l.close)))
	l.Text = study.NewPane(ui.Kit, ui.Presenting(), func(index int) { l.Quiz().Choose(index) }, l.offers(), foot)
	l.Text.Sheet.OnDraw = func() {
		if l.wantsSide() != l.sideWanted { // the window has been resized, and is in the middle of painting
			ui.Background(func(context.Context) func() { return ui.Refresh })
		}
	}
	return kit.Frame(nil, l.Text.Content, l.clickerHint)
}

// Show brings the widgets up to date.
func (l *Pane) Show() {
	ui := l.ui
	if wanted := l.wantsSide(); wanted != l.sideWanted && !ui.ModalOpen() {
		l.sideWanted = wanted
		l.side.SwapOpen(wanted)
		if l.page().Scene.Level == engine.LevelLine {
			l.side.TurnToCode()
		}
		ui.Rebuild()
		return
	}
	if l.holdBack() {
		ui.Refresh()
		return
	}
	l.Text.Show(l.passages())
	l.clickerHint.Redraw()
	l.previous.SetEnabled(l.index > 0 || l.finished)
	kit.SetVisible(l.next, !l.finished || l.following() != nil)
	l.next.SetLit(!l.Quiz().Open())
	key := "learn.next-scene"
	if l.index == len(l.lesson.Pages)-1 {
		key = map[bool]string{false: "learn.finish", true: "learn.next-lesson"}[l.finished]
	}
	label := ui.T(key)
	if !l.Quiz().Open() {
		label = ui.T("learn.with-key", "label", label, "key", "Enter")
	}
	if label != l.next.Text {
		l.next.SetLabel(label)
		l.Text.Content.Refresh()
	}
}

func (l *Pane) passages() []study.Passage {
	ui, language := l.ui, l.ui.Printer.Language()
	passages := []study.Passage{study.Words(study.Title, l.lesson.Title.In(language))}
	if l.finished {
		passages = append(passages, study.Said(ui.Kit, study.Aside, "learn.the-end"), study.Said(ui.Kit, study.Right, "learn.finished"))
		if following := l.following(); following != nil {
			passages = append(passages, study.Said(ui.Kit, study.Plain, "learn.up-next", "title", following.Title.In(language)))
		}
		return append(passages, study.Said(ui.Kit, study.Plain, "learn.now-practise"))
	}
	passages = append(passages, study.Said(ui.Kit, study.Aside, "learn.place", "number", l.index+1, "total", len(l.lesson.Pages)))
	for _, spans := range l.page().Text.Paragraphs(language) {
		passages = append(passages, study.Passage{Spans: spans})
	}
	q := l.Quiz()
	if q == nil {
		return passages
	}
	if !l.hasPuzzleOf(l.page().Scene) {
		return append(passages, study.Said(ui.Kit, study.Note, "learn.question-waits"))
	}
	passages = slices.Concat(passages, []study.Passage{study.Joined(ui.Kit, study.Prompt, q.Question.Prompt)}, q.Form())
	if feedback := l.feedback(q); q.Settled && feedback.Spans != nil {
		passages = append(passages, feedback)
	}
	return passages
}

func (l *Pane) feedback(q *study.Quiz) study.Passage {
	question, look := q.Question, study.Note
	right := q.Given != nil && question.IsRight(*q.Given)
	var messages []engine.Message
	if q.Given != nil {
		look, messages = study.ToneOf(right), []engine.Message{engine.Msg("practice.right")}
	}
	if q.Given != nil && !right {
		messages[0] = engine.Msg("practice.wrong")
		if q.TakesTyping() {
			messages[0] = engine.Msg("learn.you-said", "answer", q.Spell(*q.Given))
		}
	}
	if q.TakesTyping() {
		messages = append(messages, engine.Msg("learn.answer-is", "answer", q.Spell(question.Right)))
	} else if question.Kind == lessons.KindCell {
		messages = append(messages, engine.Msg("learn.answer-ringed"))
	}
	texts := study.Worded(l.ui.Kit, messages...)
	if question.Kind == lessons.KindChoice {
		look = study.Note
		if q.Given != nil && !right { // the choices bear the signs
			texts = append(texts, question.Choices[q.Given.Choice].Feedback)
		} else {
			texts = append(texts, question.Choices[question.Right.Choice].Feedback)
		}
	}
	return study.Joined(l.ui.Kit, look, append(texts, question.Explanation)...)
}

// Adjust puts an open question, or its answer, on the stage.
func (l *Pane) Adjust(moment *stage.Moment) {
	switch q := l.Quiz(); {
	case l.takesAnswer():
		q.Cursor.Mark(moment)
		// The step's own caption may spell the answer out, and the back row needs the question anyway.
		if l.ui.Session().Row() == l.stretch.first && l.onCourse() && !moment.Parting {
			prompt := strings.ReplaceAll(strings.Join(strings.Fields(q.Question.Prompt.In(l.ui.Printer.Language())), " "), "`", "")
			for i := range moment.Sides {
				moment.Sides[i].Caption, moment.Sides[i].Held = engine.Message{}, false
			}
			moment.Sides[len(moment.Sides)-1].Caption = engine.Msg("learn.asks", "prompt", prompt)
		}
	case l.atAnswer() && q.Question.Kind == lessons.KindCell && !l.ui.Session().Editor.Active():
		study.RingCells(moment, q.Question.Cells...)
	}
}
