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
	if wanted := l.wantsSide(); wanted != l.sideWanted {
		l.sideWanted = wanted
		l.side.SwapOpen(wanted)
		if wanted {
			l.side.TurnToCode()
		}
		ui.Rebuild()
		return
	}
	held := l.holdBack()
	if held {
		ui.Refresh()
		return
	}
	l.Text.Show(l.write)
	l.clickerHint.Redraw()
	l.previous.SetEnabled(l.index > 0 || l.finished)
	kit.SetVisible(l.next, !l.finished || l.following() != nil)
	l.next.SetLit(!l.Quiz().Open())
	label := ui.T("learn.next-scene")
	if l.finished {
		label = ui.T("learn.next-lesson")
	} else if l.index == len(l.lesson.Pages)-1 {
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
		page.Say(study.Aside, "learn.the-end")
		page.Say(study.Right, "learn.finished")
		if following := l.following(); following != nil {
			page.Say(study.Plain, "learn.up-next", "title", following.Title.In(language))
		}
		page.Say(study.Plain, "learn.now-practise")
		return
	}
	page.Say(study.Aside, "learn.place", "number", l.index+1, "total", len(l.lesson.Pages))
	if !l.onCourse() {
		page.Say(study.Note, "learn.scene-waits")
		return
	}
	for _, spans := range l.page().Text.Paragraphs(language) {
		page.Add(study.Passage{Spans: spans})
	}
	if q := l.Quiz(); q != nil {
		page.Add(page.Joined(study.Prompt, nil, q.Question.Prompt))
		q.WriteForm(page)
		if passage := feedback(page, q); q.Settled && passage.Spans != nil {
			page.Add(passage)
		}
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
