package study

import (
	"fmt"
	"reflect"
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

// Quiz takes the answer to one question, of a lesson or of practice. It needs no focus: digits
// are typed straight into it, and so the other keys go on working.
type Quiz struct {
	ui        *kit.Kit
	Question  *lessons.Question
	onSettled func()

	Settled bool
	Given   *lessons.Answer // nil if the answer was shown
	Missed  *lessons.Answer // the first try, if it was wrong
	typed   []rune
	fault   error
	Cursor  Cursor
}

// NewQuiz asks a question. onSettled runs once, when it is answered or given up.
func NewQuiz(ui *kit.Kit, question *lessons.Question, onSettled func()) *Quiz {
	return &Quiz{ui: ui, Question: question, onSettled: onSettled}
}

// Open reports whether there is a question that waits for its answer.
func (q *Quiz) Open() bool { return q != nil && !q.Settled }

// TakesTyping reports whether the answer is typed.
func (q *Quiz) TakesTyping() bool {
	return q.Question.Kind == lessons.KindNumber || q.Question.Kind == lessons.KindTiles
}

// GiveUp shows the answer.
func (q *Quiz) GiveUp() { q.settle(nil) }

func (q *Quiz) settle(given *lessons.Answer) {
	if q.Open() {
		q.Settled, q.Given = true, given
		q.onSettled()
	}
}

// try allows one wrong answer. The same one again, as from a double click, does not use up the second try.
func (q *Quiz) try(answer lessons.Answer) {
	switch {
	case q.Question.IsRight(answer):
		q.settle(&answer)
	case q.Missed == nil || reflect.DeepEqual(answer, *q.Missed):
		q.Missed, q.typed = &answer, nil
	default:
		q.settle(&answer)
	}
}

// Solved reports whether the learner found the answer, at either try.
func (q *Quiz) Solved() bool { return q.Given != nil && q.Question.IsRight(*q.Given) }

// Choose answers with one of the choices.
func (q *Quiz) Choose(index int) {
	if q.Open() && index >= 0 && index < len(q.Question.Choices) {
		q.try(lessons.Answer{Choice: index})
	}
}

// TapCell reports whether the click was an answer.
func (q *Quiz) TapCell(cell engine.Cell) bool {
	if !q.Open() || q.Question.Kind != lessons.KindCell {
		return false
	}
	q.try(lessons.Answer{Cell: cell})
	return true
}

func (q *Quiz) check() {
	var answer lessons.Answer
	answer, q.fault = q.Question.Parse(string(q.typed))
	if q.fault == nil {
		q.try(answer)
	}
}

// Paste types a text into the answer box, and reports whether there is such a box.
func (q *Quiz) Paste(text string) bool {
	if !q.Open() || !q.TakesTyping() {
		return false
	}
	numbers, err := (&lessons.Question{Kind: lessons.KindTiles}).Parse(text)
	if typed := append(slices.Clone(q.typed), []rune(spaced(numbers.Tiles))...); err == nil && len(typed) <= maxTypedAnswer {
		q.typed, q.fault = typed, nil
	} else {
		q.fault = engine.Msg("learn.paste-refused")
	}
	return true
}

// QuizOffers are the buttons of whichever quiz is current.
func QuizOffers(current func() *Quiz) []Offer {
	return []Offer{{
		Command: kit.Command{Title: "learn.check", Keys: kit.Named(fyne.KeyReturn), Run: func() { current().check() }},
		When:    func() bool { return current().Open() && current().TakesTyping() }, Primary: true,
	}, {
		Command: kit.Command{Title: "learn.show-answer", Keys: kit.Typed("aA"), Run: func() { current().GiveUp() }},
		When:    func() bool { return current().Open() },
	}}
}

// Press reports whether the key was for the question.
func (q *Quiz) Press(key kit.Key, board engine.Board) bool {
	switch {
	case !q.Open():
		return false
	case q.TakesTyping():
		return q.edit(key)
	case q.Question.Kind == lessons.KindChoice:
		q.Choose(int(key.Rune - '1'))
		return unicode.IsDigit(key.Rune)
	case PicksCell(key) && q.Cursor.Shown:
		return q.TapCell(q.Cursor.Cell)
	case PicksCell(key):
		q.Cursor.Shown = true
		return true
	default:
		return q.Cursor.Move(key, board)
	}
}

func (q *Quiz) edit(key kit.Key) bool {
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
	q.ui.Focus(nil) // or a button would take the spaces and the Enter
	return true
}

var howToAnswer = map[lessons.Kind]string{
	lessons.KindChoice: "learn.how-choice", lessons.KindNumber: "learn.how-number",
	lessons.KindTiles: "learn.how-tiles", lessons.KindCell: "learn.how-cell",
}

// WriteForm adds what stands under the prompt. why explains a first wrong answer, without giving the right one.
func (q *Quiz) WriteForm(page *Page, why func(missed lessons.Answer) []lessons.Text) {
	for i, choice := range q.Question.Choices {
		option := page.Joined(Option, nil, choice.Text)
		switch {
		case q.Open() && q.Missed != nil && i == q.Missed.Choice:
			option.Tone = Wrong
		case q.Open():
			option.Option = i + 1
		case i == q.Question.Right.Choice:
			option.Tone = Right
		case q.Given != nil && i == q.Given.Choice:
			option.Tone = Wrong
		default:
			continue // the feedback needs the room
		}
		page.Add(option)
	}
	if !q.Open() {
		return
	}
	if q.Missed != nil {
		again := engine.Msg("learn.try-again")
		if q.TakesTyping() {
			again = engine.Msg("learn.try-again-typed", "answer", q.Spell(*q.Missed))
		}
		page.Add(page.Joined(Note, []engine.Message{again}, why(*q.Missed)...))
	}
	if q.TakesTyping() {
		page.Add(Passage{Tone: Field, Spans: Code(string(q.typed))})
	}
	if q.fault != nil {
		page.Write(Note, q.ui.Printer.Error(q.fault))
	} else {
		page.Say(Aside, howToAnswer[q.Question.Kind])
	}
}

// Spell writes a typed kind of answer.
func (q *Quiz) Spell(answer lessons.Answer) string {
	if q.Question.Kind == lessons.KindNumber {
		return fmt.Sprint(answer.Number)
	}
	return spaced(answer.Tiles)
}

func spaced(numbers []int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

// Cursor picks a cell by the arrow keys.
type Cursor struct {
	Cell  engine.Cell
	Shown bool
}

// PicksCell reports whether a key picks the cursor's cell.
func PicksCell(key kit.Key) bool { return key.Name == fyne.KeyReturn || key.Name == fyne.KeySpace }

// Move only shows the cursor on the first arrow.
func (c *Cursor) Move(key kit.Key, board engine.Board) bool {
	step, isArrow := kit.Arrows[key.Name]
	if next := (engine.Cell{Row: c.Cell.Row + step.Row, Col: c.Cell.Col + step.Col}); c.Shown && board.Contains(next) {
		c.Cell = next
	}
	c.Shown = c.Shown || isArrow
	return isArrow
}

// Mark rings the cursor's cell.
func (c *Cursor) Mark(moment *stage.Moment) {
	if c.Shown {
		RingCells(moment, c.Cell)
	}
}

// RingCells rings cells on every board of a moment.
func RingCells(moment *stage.Moment, cells ...engine.Cell) {
	for i := range moment.Sides {
		moment.Sides[i].Marks = slices.Concat(moment.Sides[i].Marks, engine.MarkAll(engine.RoleFrame, cells...))
	}
}
