package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/stage"
)

const maxTypedAnswer = 80

// quiz takes the answer to one question, of a lesson or of practice. It needs no focus: digits
// are typed straight into it, and so the other keys go on working.
type quiz struct {
	w        *window
	question *lessons.Question
	// onSettled runs once, when the question is answered or given up.
	onSettled func()

	settled bool
	given   *lessons.Answer // nil if the answer was shown
	typed   []rune
	fault   error
	cursor  cellCursor
}

func (q *quiz) open() bool { return q != nil && !q.settled }

func (q *quiz) takesTyping() bool {
	return q.question.Kind == lessons.KindNumber || q.question.Kind == lessons.KindTiles
}

func (q *quiz) settle(given *lessons.Answer) {
	if q.open() {
		q.settled, q.given = true, given
		q.onSettled()
	}
}

func (q *quiz) choose(index int) {
	if q.open() && index >= 0 && index < len(q.question.Choices) {
		q.settle(&lessons.Answer{Choice: index})
	}
}

// tapCell reports whether the click was an answer.
func (q *quiz) tapCell(cell engine.Cell) bool {
	if !q.open() || q.question.Kind != lessons.KindCell {
		return false
	}
	q.settle(&lessons.Answer{Cell: cell})
	return true
}

func (q *quiz) check() {
	var answer lessons.Answer
	if answer, q.fault = q.question.Parse(string(q.typed)); q.fault == nil {
		q.settle(&answer)
	}
}

// quizOffers are the buttons of whichever quiz is current.
func quizOffers(current func() *quiz) []offer {
	return []offer{{
		command: command{title: "learn.check", keys: named(fyne.KeyReturn), run: func() { current().check() }},
		when:    func() bool { return current().open() && current().takesTyping() }, primary: true,
	}, {
		command: command{title: "learn.show-answer", keys: typed("aA"), run: func() { current().settle(nil) }},
		when:    func() bool { return current().open() },
	}}
}

func (q *quiz) press(key kit.Key, board engine.Board) bool {
	switch {
	case !q.open():
		return false
	case q.takesTyping():
		return q.edit(key)
	case q.question.Kind == lessons.KindChoice:
		q.choose(int(key.Rune - '1'))
		return unicode.IsDigit(key.Rune)
	case picksCell(key) && q.cursor.shown:
		return q.tapCell(q.cursor.cell)
	case picksCell(key):
		q.cursor.shown = true
		return true
	default:
		return q.cursor.move(key, board)
	}
}

func (q *quiz) edit(key kit.Key) bool {
	char := key.Rune
	if key.Name == fyne.KeySpace {
		char = ' '
	}
	switch {
	case key.Name == fyne.KeyBackspace:
		q.typed = q.typed[:max(0, len(q.typed)-1)]
	case key.Name == fyne.KeyDelete:
		q.typed = nil
	case !unicode.IsDigit(char) && !strings.ContainsRune(" ,.-，　", char):
		return false
	case len(q.typed) < maxTypedAnswer:
		q.typed = append(q.typed, char)
	}
	q.fault = nil
	q.w.Focus(nil) // or a button would take the spaces and the Enter
	return true
}

// form is what stands under the prompt.
func (q *quiz) form() []passage {
	w, question := q.w, q.question
	var form []passage
	for i, choice := range question.Choices {
		option := w.joined(toneOption, choice.Text)
		switch {
		case q.open():
			option.option = i + 1
		case i == question.Right.Choice:
			option.tone = toneRight
		case q.given != nil && i == q.given.Choice:
			option.tone = toneWrong
		default:
			continue // the feedback needs the room
		}
		form = append(form, option)
	}
	if !q.open() {
		return form
	}
	if q.takesTyping() {
		form = append(form, passage{tone: toneField, spans: []lessons.Span{{Text: string(q.typed), Code: true}}})
	}
	if q.fault != nil {
		return append(form, plainPassage(toneNote, w.Printer.Error(q.fault)))
	}
	return append(form, w.said(toneAside, map[lessons.Kind]string{
		lessons.KindChoice: "learn.how-choice", lessons.KindNumber: "learn.how-number",
		lessons.KindTiles: "learn.how-tiles", lessons.KindCell: "learn.how-cell",
	}[question.Kind]))
}

// spell writes a typed kind of answer.
func (q *quiz) spell(answer lessons.Answer) string {
	if q.question.Kind == lessons.KindNumber {
		return fmt.Sprint(answer.Number)
	}
	return strings.Trim(fmt.Sprint(answer.Tiles), "[]")
}

// cellCursor picks a cell by the arrow keys.
type cellCursor struct {
	cell  engine.Cell
	shown bool
}

func picksCell(key kit.Key) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeySpace }

// move only shows the cursor on the first arrow.
func (c *cellCursor) move(key kit.Key, board engine.Board) bool {
	step, isArrow := arrowSteps[key.Name]
	if next := (engine.Cell{Row: c.cell.Row + step.Row, Col: c.cell.Col + step.Col}); c.shown && board.Contains(next) {
		c.cell = next
	}
	c.shown = c.shown || isArrow
	return isArrow
}

func (c *cellCursor) mark(moment *stage.Moment) {
	if c.shown {
		ringCells(moment, c.cell)
	}
}

func ringCells(moment *stage.Moment, cells ...engine.Cell) {
	for i := range moment.Sides {
		moment.Sides[i].Marks = slices.Concat(moment.Sides[i].Marks, engine.MarkAll(engine.RoleFrame, cells...))
	}
}
