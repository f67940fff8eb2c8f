package evidence

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// keptFromBefore sets a game that goes wrong after others beside the same game played alone. The
// culprit is the first variable that is used while it still differs between the two.
func (h *hearing) keptFromBefore() {
	if h.alone == nil || !h.alone.isRight() {
		return
	}
	together, alone, number := h.runs[0].tape, h.alone.tape, h.Report.Failure.Case
	starts := gameStarts(h.runs[0], number)
	if starts == nil {
		return
	}
	ownStarts := heldAt(alone)[together.Step(starts[0]).Line]
	if ownStarts == nil {
		return
	}
	firstAlone := map[int]int{}
	for i := alone.Len() - 1; i > ownStarts[0]; i-- {
		firstAlone[alone.Step(i).Line] = i
	}
	c := together.At(starts[number])
	stale := differing(c, together.At(starts[0]), alone.At(ownStarts[0]), number, playedWith(together, starts[0], starts[1]))
	for len(stale) > 0 && c.Next() {
		at, isFirst := firstAlone[c.Line]
		if !isFirst {
			continue
		}
		delete(firstAlone, c.Line)
		other := alone.At(at)
		stale = slices.DeleteFunc(stale, func(v *tape.Variable) bool { return !c.Alive(v) || isSame(v, other) })
		for _, v := range stale {
			if h.code.mentions(c.Line, v.Name) && usesStale(c, other, v) {
				why := engine.Msg("locate.kept", "name", printable(v.Name), "line", c.Line)
				h.find(Strong, why, h.code.firstMention(v.Function, v.Name), c.Line)
				return
			}
		}
	}
}

func heldAt(t *tape.Tape) map[int][]int {
	steps := map[int][]int{}
	for i := range t.Len() {
		if step := t.Step(i); step.Kind == tape.TestHeld {
			steps[step.Line] = append(steps[step.Line], i)
		}
	}
	return steps
}

// gameStarts finds the loop over the games: the first with one long round for each.
func gameStarts(r *run, atLeast int) (starts []int) {
	puzzles := r.judged.Puzzles
	for _, steps := range heldAt(r.tape) {
		fits := len(steps) > atLeast && len(steps) <= len(puzzles) && steps[1]-steps[0] > len(puzzles[0].Board.Cells)
		if fits && (starts == nil || steps[0] < starts[0]) {
			starts = steps
		}
	}
	return starts
}

func variables(c *tape.Cursor) []*tape.Variable {
	all := slices.Clone(c.Globals)
	for _, frame := range c.Frames {
		all = append(all, frame.Variables...)
	}
	return all
}

func counterpart(v *tape.Variable, in *tape.Cursor) *tape.Variable {
	for _, other := range variables(in) {
		if other.Name == v.Name && other.Function == v.Function {
			return other
		}
	}
	return nil
}

func isSame(v *tape.Variable, in *tape.Cursor) bool {
	other := counterpart(v, in)
	return other == nil || other.Value.Equal(&v.Value)
}

// playedWith names what changes between a game's first print and its last. What only counts the games does not.
func playedWith(t *tape.Tape, from, to int) (names []string) {
	for from < to && !t.Prints(from) {
		from++
	}
	for to > from && !t.Prints(to) {
		to--
	}
	first := t.At(from)
	for _, v := range variables(t.At(to)) {
		if !isSame(v, first) {
			names = append(names, v.Name)
		}
	}
	return names
}

// differing lists what the earlier games have changed, but for what only counts them.
func differing(now, first, alone *tape.Cursor, games int, played []string) []*tape.Variable {
	return slices.DeleteFunc(variables(now), func(v *tape.Variable) bool {
		if isSame(v, first) || isSame(v, alone) {
			return true
		}
		grown := int(v.Value.Number - counterpart(v, first).Value.Number)
		isCounter := max(grown, -grown) == games && !slices.Contains(played, v.Name)
		return v.Value.Kind == tape.Number && (isCounter || isPosition(v, now))
	})
}

// isPosition tells a place in the input, which a program that has read all of it moves along.
func isPosition(v *tape.Variable, c *tape.Cursor) bool {
	return slices.ContainsFunc(variables(c), func(list *tape.Variable) bool {
		items := list.Value.Items
		const fewestWords = 20 // of two games
		return len(items) > fewestWords && items[0].Kind == tape.Text && v.Value.Number > fewestWords/2 && v.Value.Number < list.Value.Number
	})
}

// usesStale reports whether a line that names a variable depends on what it held. A line that fills
// an array has no part in that, though the rest of the array still differs.
func usesStale(c, other *tape.Cursor, v *tape.Variable) bool {
	twin := counterpart(v, other)
	if v.Value.Kind != tape.List && v.Value.Kind != tape.Object && v.Value.Kind != tape.Text {
		return twin.Value.Kind != tape.Unset
	}
	if v.Value.Kind == tape.List && v.Value.Number != twin.Value.Number {
		return true
	}
	return slices.ContainsFunc(c.Accesses, func(a tape.Access) bool {
		mine, theirs := a.Place.Value(), tape.Place{Variable: twin, Path: a.Place.Path}.Value()
		return !a.Write && a.Place.Variable == v && mine != nil && theirs != nil && theirs.Kind != tape.Unset && mine.Whole() && !mine.Equal(theirs)
	})
}
