package engine

import "iter"

// Steps is a run that something other than a [Recorder] kept. Its methods mean what those of
// [Trace] do. It has at least one step, every step has at least one frame, and it never changes.
type Steps interface {
	Len() int
	Position(i int) Position
	Board(i int) Board
	Step(i int) Step
	Outline() []Section
	Result() Result
}

// Trace is every step of one run. It never changes, so any goroutine may read it.
type Trace struct {
	given    Steps // nil for a recorded run
	recorded recording
}

// TraceOf makes a trace of the steps, without copying them. The last is a stop of every size.
func TraceOf(steps Steps) *Trace { return &Trace{given: steps} }

func (t *Trace) steps() Steps {
	if t.given != nil {
		return t.given
	}
	return &t.recorded
}

// Section is an entry of the outline: one line, tile or move.
type Section struct {
	Title Message
	First int // the index of its first step
}

// Len is the number of steps at the finest level.
func (t *Trace) Len() int { return t.steps().Len() }

// Result is what the run printed in the end.
func (t *Trace) Result() Result { return t.steps().Result() }

// Outline lists the lines, tiles or moves of the run.
func (t *Trace) Outline() []Section { return t.steps().Outline() }

// Position tells where step i is, without the cost of describing it.
func (t *Trace) Position(i int) Position {
	position := t.steps().Position(i)
	if t.given != nil && i == t.Len()-1 {
		position.Level = LevelPhase
	}
	return position
}

// Board returns the board of step i, without the cost of describing it.
func (t *Trace) Board(i int) Board { return t.steps().Board(i) }

// Step describes step i. The cost does not depend on i.
func (t *Trace) Step(i int) Step {
	step := t.steps().Step(i)
	step.Position = t.Position(i)
	return step
}

// Anchors returns the set of the lines that ran in the steps from first to last.
func (t *Trace) Anchors(first, last int) map[string]bool {
	anchors := map[string]bool{}
	if t.given != nil {
		for i := first; i <= last; i++ {
			anchors[t.Position(i).Anchor] = true
		}
		return anchors
	}
	ran := make([]bool, len(t.recorded.kinds))
	for i := first; i <= last; i++ {
		ran[t.recorded.steps.at(i).kind] = true
	}
	for i, kind := range t.recorded.kinds {
		if ran[i] {
			anchors[kind.anchor.name] = true
		}
	}
	return anchors
}

// Where yields the steps whose positions pass a test, from one step on (by 1) or back (by -1), and
// up to but not including another. The test must give one answer for one position.
func (t *Trace) Where(from, end, by int, passes func(Position) bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		// A recording has millions of steps but few positions, so each is tested once.
		const untested, failed, passed = 0, 1, 2
		verdicts := make([]uint8, len(t.recorded.kinds)*MaxDepth+1)
		for i := from; (end-i)*by > 0; i += by {
			verdict := &verdicts[0]
			if t.given == nil {
				step := t.recorded.steps.at(i)
				verdict = &verdicts[int(step.depth)*len(t.recorded.kinds)+int(step.kind)]
			}
			if *verdict == untested || t.given != nil {
				*verdict = failed
				if passes(t.Position(i)) {
					*verdict = passed
				}
			}
			if *verdict == passed && !yield(i) {
				return
			}
		}
	}
}
