package evidence

import (
	"iter"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record"
	"gridstep/engine/internal/record/tape"
)

// A run as [exercise.Watched].

func (r *run) Run() *answer.Run { return r.judged }

// holds looks for a number in all the parts of a value. Some programs keep their pieces as text.
func holds(v *tape.Value, number int) bool {
	switch {
	case v == nil:
		return false
	case v.Kind == tape.Number:
		return v.Number == int64(number)
	case v.Kind == tape.Text:
		return v.Text == strconv.Itoa(number)
	}
	for i := range v.Items {
		if holds(&v.Items[i], number) {
			return true
		}
	}
	return false
}

func (r *run) Makes(number int) (line, condition int) {
	for c := r.tape.At(-1).SkipAccesses(); c.Next(); {
		if c.Kind == tape.TestHeld || c.Kind == tape.TestFell {
			condition = c.Line
		}
		for _, change := range c.Changes {
			value := change.Place.Value()
			isTable := change.How == tape.Declared && (c.Index == 0 || r.code.mentions(c.Line, strconv.Itoa(number)))
			if change.How != tape.Cut && !isTable && holds(value, number) && !holds(&change.Old, number) {
				return c.Line, condition
			}
		}
	}
	return 0, 0
}

func (r *run) Loses(number int) (line int) {
	for c := r.tape.At(-1).SkipAccesses(); c.Next(); {
		lost, kept := false, false
		for _, change := range c.Changes {
			whole := &change.Place.Variable.Value
			if len(change.Place.Path) > 0 || whole.Kind == tape.List {
				kept = kept || change.How != tape.Cut && holds(change.Place.Value(), number)
				lost = lost || holds(&change.Old, number) && !holds(whole, number)
			}
		}
		// A buffer that is used again later loses only a copy, so the first loss is the one that counts.
		if kept {
			line = 0
		} else if lost && line == 0 {
			line = c.Line
		}
	}
	return line
}

func (r *run) RunsInVain(line int) int {
	condition := 0
	for c := r.tape.At(-1).SkipAccesses(); c.Next(); {
		changes := slices.ContainsFunc(c.Changes, func(change tape.Change) bool {
			now := change.Place.Value()
			return change.How != tape.Set || now == nil || !now.Equal(&change.Old)
		})
		if c.Kind == tape.TestHeld || c.Kind == tape.TestFell {
			condition = c.Line
		} else if c.Kind == tape.Statement && c.Line == line && !changes {
			return condition
		}
	}
	return 0
}

func (r *run) Boards() iter.Seq[exercise.HeldBoard] {
	return func(yield func(exercise.HeldBoard) bool) {
		if r.recording == nil {
			return
		}
		_, track := record.Inside(r.recording)
		var held exercise.HeldBoard
		for i := range r.tape.Len() {
			if track.Level(i) != engine.LevelLine {
				if board := track.Board(i); !board.Equal(held.Board) {
					if len(held.Cells) > 0 && !yield(held) {
						return
					}
					held = exercise.HeldBoard{Board: board, Line: r.tape.Step(i).Line}
				}
			}
			held.Steps++
		}
		if len(held.Cells) > 0 {
			yield(held)
		}
	}
}
