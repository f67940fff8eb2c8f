package study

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

// Quiz takes the answer to one question, of a lesson or of practice. It needs no focus: digits
// are typed straight into it, and so the other keys go on working.
type Quiz struct {
	ui        *kit.Kit
	Question  *lessons.Question
	onSettled func()

	Settled bool
	Given   *lessons.Answer // nil if the answer was shown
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

// Settle takes an answer, or gives up if it is nil.
func (q *Quiz) Settle(given *lessons.Answer) {
	if q.Open() {
		q.Settled, q.Given = true, given
		q.onSettled()
	}
}

// Choose answers with one of the choices.
func (q *Quiz) Choose(index int) {
	if q.Open() && index >= 0 && index < len(q.Question.Choices) {
		q.Settle(&lessons.Answer{Choice: index})
	}
}

// TapCell reports whether the click was an answer.
func (q *Quiz) TapCell(cell engine.Cell) bool {
	if !q.Open() || q.Question.Kind != lessons.KindCell {
		return false
	}
	q.Settle(&lessons.Answer{Cell: cell})
	return true
}

func (q *Quiz) check() {
	var answer lessons.Answer
	answer, q.fault = q.Question.Parse(string(q.typed))
	if q.fault == nil {
		q.Settle(&answer)
	}
}

// QuizOffers are the buttons of whichever quiz is current.
func QuizOffers(current func() *Quiz) []Offer {
	return []Offer{{
		Command: kit.Command{Title: "learn.check", Keys: kit.Named(fyne.KeyReturn), Run: func() { current().check() }},
		When:    func() bool { return current().Open() && current().TakesTyping() }, Primary: true,
	}, {
		Command: kit.Command{Title: "learn.show-answer", Keys: kit.Typed("aA"), Run: func() { current().Settle(nil) }},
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

// WriteForm adds what stands under the prompt.
func (q *Quiz) WriteForm(page *Page) {
	for i, choice := range q.Question.Choices {
		option := page.Joined(Option, nil, choice.Text)
		switch {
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
	return strings.Trim(fmt.Sprint(answer.Tiles), "[]")
}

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
