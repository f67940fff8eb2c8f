package lessons

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"gridstep/engine"
)

// Kind is how a question is answered.
type Kind uint8

// The kinds of answer.
const (
	KindChoice Kind = iota // pick one of the choices
	KindNumber             // type a number
	KindTiles              // type a line of tiles
	KindCell               // click a cell of the board
)

// Answer is what a learner gave. Only the field of the question's kind counts.
type Answer struct {
	Choice int // from 0
	Number int
	Tiles  []int
	Cell   engine.Cell
}

// Choice is one of the answers on offer.
type Choice struct{ Text, Feedback Text }

// Question asks for something that the run computes after the scene's own step. Until it is
// answered, whoever shows it should hide what looks ahead, such as the outline and the outcome.
type Question struct {
	Prompt      Text
	Kind        Kind
	Choices     []Choice
	Slots       int           // how many tiles an answer has; 0 if that is for the learner to find
	Right       Answer        // as the engine computed it
	Cells       []engine.Cell // every cell that counts as right, for KindCell
	Explanation Text          // for after the answer, right or wrong; may be nil
	Reveal      engine.Place  // the step at which the answer shows
	Hint        Text          // for after a first wrong answer, which it must not give away; may be nil
	Fresh       bool          // the prompt and the hint hold on any board of this size

	// What it takes to ask it again: the fact as written, whose it is, and the value of each choice.
	fact   string
	side   engine.Side
	values []string
}

// IsRight judges an answer.
func (q *Question) IsRight(answer Answer) bool {
	if q == nil {
		return false
	}
	switch q.Kind {
	case KindChoice:
		return answer.Choice == q.Right.Choice
	case KindNumber:
		return answer.Number == q.Right.Number
	case KindTiles:
		return slices.Equal(answer.Tiles, q.Right.Tiles)
	default:
		return slices.Contains(q.Cells, answer.Cell)
	}
}

// Parse reads a typed answer to a question of KindNumber or KindTiles. Its error is an
// [engine.Message] about the typing, and is no wrong answer.
func (q *Question) Parse(typed string) (Answer, error) {
	numbers, ok := parseNumbers(typed)
	switch {
	case q == nil || q.Kind == KindNumber && (!ok || len(numbers) != 1):
		return Answer{}, engine.Msg("answer.want-number")
	case q.Kind == KindNumber:
		return Answer{Number: numbers[0]}, nil
	case !ok || len(numbers) == 0:
		return Answer{}, engine.Msg("answer.want-tiles")
	case q.Slots > 0 && len(numbers) != q.Slots:
		return Answer{}, engine.Msg("answer.want-slots", "count", q.Slots)
	default:
		return Answer{Tiles: numbers}, nil
	}
}

// parseNumbers takes the separators and the empty cells that boards have, full-width ones too.
func parseNumbers(typed string) ([]int, bool) {
	var numbers []int
	for _, field := range strings.FieldsFunc(width.Fold.String(typed), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(",、;|/[](){}", r)
	}) {
		if slices.Contains([]string{".", "·", "-", "_", "*"}, field) {
			field = "0"
		}
		number, err := strconv.Atoi(strings.Replace(field, "−", "-", 1))
		if err != nil {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}
