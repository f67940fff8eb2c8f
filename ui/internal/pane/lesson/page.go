package lesson

import (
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
	l.previous = ui.CommandIcon(theme.MediaSkipPreviousIcon(), kit.Titled(l.Commands(), "learn.previous-scene"))
	l.next = ui.Button("", nil, ui.Act(l.nextScene))
	l.clickerHint = ui.Surface(l.drawClickerHint)
	l.clickerHint.Least.Height = 18
	foot := kit.Flow(l.previous, l.next, layout.NewSpacer(), ui.CommandIcon(theme.CancelIcon(), kit.Titled(l.Commands(), "learn.close")))
	choose := func(index int) { l.Quiz().Choose(index) }
	if ui.Presenting() { // the clicker does what the buttons do
		l.Text = study.NewBarePane(ui.Kit, choose, l.offers())
	} else {
		l.Text = study.NewPane(ui.Kit, choose, l.offers(), foot)
	}
	return kit.Frame(nil, l.Text.Content, l.clickerHint)
}

// Show brings the widgets up to date.
func (l *Pane) Show() {
	ui := l.ui
	changed := l.arrange()
	if changed {
		ui.Rebuild()
		return
	}
	held := l.holdBack()
	if held {
		ui.Refresh()
		return
	}
	if q := l.Quiz(); q.Open() && q.Missed != nil { // closing the window now does not wipe out the wrong try
		l.noteMark()
		l.savePlace()
	}
	l.Text.Show(l.write)
	l.clickerHint.Redraw()
	l.previous.SetEnabled(l.index > 0 || l.finished)
	kit.SetVisible(l.next, !l.finished || l.following() != nil)
	l.next.SetLit(!l.Quiz().Open() && !l.offersRetry())
	label := ui.T("learn.next-scene")
	if l.finished {
		label = ui.T("learn.next-lesson")
	} else if l.index == len(l.pages)-1 {
		label = ui.T("learn.finish")
	}
	if !l.Quiz().Open() {
		label = ui.T("learn.with-key", "label", label, "key", "Enter")
	}
	if label != l.next.Text {
		l.next.SetLabel(label)
		l.Text.Content.Refresh()
	}
}

func (l *Pane) write(page *study.Page) {
	language := l.ui.Printer.Language()
	page.Write(study.Title, l.lesson.Title.In(language))
	if l.finished {
		l.writeResult(page)
		return
	}
	place := "learn.place"
	if l.origins != nil {
		place = "learn.place-again"
	}
	page.Say(study.Aside, place, "number", l.index+1, "total", len(l.pages))
	if !l.onCourse() {
		page.Say(study.Note, "learn.scene-waits")
		return
	}
	if l.page().Text == nil {
		page.Say(study.Plain, "learn.fresh-board")
	}
	for _, spans := range l.page().Text.Paragraphs(language) {
		page.Add(study.Passage{Spans: spans})
	}
	if q := l.Quiz(); q != nil {
		page.Add(page.Joined(study.Prompt, nil, q.Question.Prompt))
		q.WriteForm(page, func(missed lessons.Answer) []lessons.Text { return whyNot(page, q.Question, missed) })
		if passage := feedback(page, q); q.Settled && passage.Spans != nil {
			page.Add(passage)
		}
	}
}

// whyNot explains a first wrong answer. The question's explanation has to wait, since it may give the answer.
func whyNot(page *study.Page, q *lessons.Question, missed lessons.Answer) []lessons.Text {
	switch {
	case q.Kind == lessons.KindChoice && q.Choices[missed.Choice].Feedback != nil:
		return []lessons.Text{q.Choices[missed.Choice].Feedback}
	case q.Hint != nil:
		return []lessons.Text{q.Hint}
	case q.Kind == lessons.KindNumber && missed.Number < q.Right.Number:
		return page.Worded(engine.Msg("learn.too-small"))
	case q.Kind == lessons.KindNumber:
		return page.Worded(engine.Msg("learn.too-large"))
	case q.Kind == lessons.KindTiles && len(missed.Tiles) != len(q.Right.Tiles):
		return page.Worded(engine.Msg("learn.other-length", "count", len(q.Right.Tiles)))
	case q.Kind == lessons.KindTiles:
		same := 0
		for missed.Tiles[same] == q.Right.Tiles[same] {
			same++
		}
		return page.Worded(engine.Msg("learn.first-wrong", "number", same+1))
	default:
		return nil
	}
}

func feedback(page *study.Page, q *study.Quiz) study.Passage {
	question, tone, choice := q.Question, study.Note, q.Question.Right.Choice
	var messages []engine.Message
	switch {
	case q.Given == nil:
	case question.IsRight(*q.Given):
		tone, messages = study.Right, append(messages, engine.Msg("practice.right"))
	case q.TakesTyping():
		tone, messages = study.Wrong, append(messages, engine.Msg("learn.you-said", "answer", q.Spell(*q.Given)))
	default:
		tone, messages, choice = study.Wrong, append(messages, engine.Msg("practice.wrong")), q.Given.Choice
	}
	switch question.Kind {
	case lessons.KindChoice: // the choices bear the signs
		if right := question.Right.Choice; choice != right {
			return page.Joined(study.Note, messages, question.Choices[choice].Feedback,
				page.Worded(engine.Msg("learn.answer-ticked"))[0], question.Choices[right].Feedback, question.Explanation)
		}
		return page.Joined(study.Note, messages, question.Choices[choice].Feedback, question.Explanation)
	case lessons.KindCell:
		messages = append(messages, engine.Msg("learn.answer-ringed"))
	default:
		messages = append(messages, engine.Msg("learn.answer-is", "answer", q.Spell(question.Right)))
	}
	return page.Joined(tone, messages, question.Explanation)
}

// Adjust puts an open question, or its answer, on the stage.
func (l *Pane) Adjust(moment *stage.Moment) {
	switch q := l.Quiz(); {
	case l.takesAnswer():
		q.Cursor.Mark(moment)
		// The step's own caption may spell the answer out, and the back row needs the question anyway.
		if l.ui.Session().Row() == l.stretch.first && !moment.Parting {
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
