package ui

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
)

// What an open lesson shows, in its pane and on the stage.

func (l *lessonPane) build() fyne.CanvasObject {
	w := l.w
	l.previous = w.Button("", theme.NavigateBackIcon(), w.act(l.previousScene))
	l.next = w.Button("", nil, w.act(l.nextScene))
	l.clickerHint = w.Surface(l.drawClickerHint)
	l.clickerHint.Least.Height = 18
	foot := kit.Flow(l.previous, l.next, layout.NewSpacer(), w.Button(w.T("kit.close"), theme.CancelIcon(), w.act(l.close)))
	l.pane = newStudyPane(w, func(index int) { l.quiz().choose(index) }, l.offers(), foot)
	l.pane.sheet.onDraw = func() {
		if l.wantsSide() != l.sideWanted { // the window has been resized, and is in the middle of painting
			w.background(func(context.Context) func() { return w.show })
		}
	}
	return kit.Frame(nil, l.pane.content, l.clickerHint)
}

func (l *lessonPane) show() {
	w := l.w
	if wanted := l.wantsSide(); wanted != l.sideWanted && !w.ModalOpen() {
		if l.sideWanted, w.view.sideOpen[false] = wanted, wanted; l.page().Scene.Level == engine.LevelLine {
			w.view.tab = tabCode
		}
		w.build()
		return
	}
	if l.holdBack() {
		w.show()
		return
	}
	l.pane.show(l.passages())
	l.clickerHint.Redraw()
	l.previous.SetEnabled(l.index > 0 || l.finished)
	kit.SetVisible(l.next, !l.finished || l.following() != nil)
	l.next.SetLit(!l.quiz().open())
	key := "learn.next-scene"
	if l.index == len(l.lesson.Pages)-1 {
		key = map[bool]string{false: "learn.finish", true: "learn.next-lesson"}[l.finished]
	}
	label := w.T(key)
	if !l.quiz().open() {
		label = w.T("learn.with-key", "label", label, "key", keyLabels[fyne.KeyReturn])
	}
	if label != l.next.Text {
		l.next.SetLabel(label)
		l.pane.content.Refresh()
	}
}

func (l *lessonPane) passages() []passage {
	w, language := l.w, l.w.Printer.Language()
	passages := []passage{plainPassage(toneTitle, l.lesson.Title.In(language))}
	if l.finished {
		passages = append(passages, w.said(toneAside, "learn.the-end"), w.said(toneRight, "learn.finished"))
		if following := l.following(); following != nil {
			passages = append(passages, w.said(tonePlain, "learn.up-next", "title", following.Title.In(language)))
		}
		return append(passages, w.said(tonePlain, "learn.now-practise"))
	}
	passages = append(passages, w.said(toneAside, "learn.place", "number", l.index+1, "total", len(l.lesson.Pages)))
	for _, spans := range l.page().Text.Paragraphs(language) {
		passages = append(passages, passage{spans: spans})
	}
	q := l.quiz()
	if q == nil {
		return passages
	}
	if !l.hasPuzzleOf(l.page().Scene) {
		return append(passages, w.said(toneNote, "learn.question-waits"))
	}
	passages = slices.Concat(passages, []passage{w.joined(tonePrompt, q.question.Prompt)}, q.form())
	if feedback := l.feedback(q); q.settled && feedback.spans != nil {
		passages = append(passages, feedback)
	}
	return passages
}

func (l *lessonPane) feedback(q *quiz) passage {
	question, look := q.question, toneNote
	right := q.given != nil && question.IsRight(*q.given)
	var messages []engine.Message
	if q.given != nil {
		look, messages = toneOf(right), []engine.Message{engine.Msg("practice.right")}
	}
	if q.given != nil && !right {
		if messages[0] = engine.Msg("practice.wrong"); q.takesTyping() {
			messages[0] = engine.Msg("learn.you-said", "answer", q.spell(*q.given))
		}
	}
	if q.takesTyping() {
		messages = append(messages, engine.Msg("learn.answer-is", "answer", q.spell(question.Right)))
	} else if question.Kind == lessons.KindCell {
		messages = append(messages, engine.Msg("learn.answer-ringed"))
	}
	texts := l.w.worded(messages...)
	if question.Kind == lessons.KindChoice {
		if look = toneNote; q.given != nil && !right { // the choices bear the signs
			texts = append(texts, question.Choices[q.given.Choice].Feedback)
		} else {
			texts = append(texts, question.Choices[question.Right.Choice].Feedback)
		}
	}
	return l.w.joined(look, append(texts, question.Explanation)...)
}

func (l *lessonPane) adjust(moment *stage.Moment) {
	switch q := l.quiz(); {
	case l.takesAnswer():
		q.cursor.mark(moment)
		// The step's own caption may spell the answer out, and the back row needs the question anyway.
		if l.w.session.Row() == l.stretch.first && l.onCourse() && !moment.Parting {
			prompt := strings.ReplaceAll(strings.Join(strings.Fields(q.question.Prompt.In(l.w.Printer.Language())), " "), "`", "")
			for i := range moment.Sides {
				moment.Sides[i].Caption, moment.Sides[i].Held = engine.Message{}, false
			}
			moment.Sides[len(moment.Sides)-1].Caption = engine.Msg("learn.asks", "prompt", prompt)
		}
	case l.atAnswer() && q.question.Kind == lessons.KindCell && !l.w.session.Editor.Active():
		ringCells(moment, q.question.Cells...)
	}
}
