package capture

import (
	"slices"

	"gridstep/engine/internal/record/tape"
)

const (
	// leastRounds is how often the last steps must have repeated before we call them a loop.
	leastRounds = 12
	// roundsKept is how many of them stay in the recording, unless they are very short.
	roundsKept, stepsKept = 3, 30
)

// Loop is the lines that a run went round until a limit ended it.
type Loop struct {
	Head, Last int  // the first and the last of its lines in its own function
	Stuck      bool // every variable that we see is the same after each round
}

// findLoop looks for a period in the last of n steps that fills at least half of the run. It
// returns the number of steps worth keeping, which end just before the head.
func findLoop(t *tape.Tape, n int) (loop *Loop, keep int) {
	period := lastPeriod(t, n)
	if period == 0 {
		return nil, n
	}
	start := n - period
	for start > 0 && t.Step(start-1) == t.Step(start-1+period) {
		start--
	}
	if n-start < leastRounds*period {
		return nil, n
	}
	head := start
	for i := start; i < start+period; i++ {
		if step, best := t.Step(i), t.Step(head); step.Depth < best.Depth || step.Depth == best.Depth && step.Line < best.Line {
			head = i
		}
	}
	loop = &Loop{Head: t.Step(head).Line}
	for i := start; i < start+period; i++ {
		if t.Step(i).Depth == t.Step(head).Depth {
			loop.Last = max(loop.Last, t.Step(i).Line)
		}
	}
	keep = head + max(roundsKept, min(stepsKept/period, leastRounds-1))*period
	last := keep - 1 + (n-keep)/period*period
	loop.Stuck = sameState(t.At(keep-1), t.At(keep-1-period)) && sameState(t.At(keep-1), t.At(last))
	return loop, keep
}

// lastPeriod is the shortest period of the later half of the steps, or 0. It is found as Knuth,
// Morris and Pratt find the longest border.
func lastPeriod(t *tape.Tape, n int) int {
	first := n / 2
	border := make([]int32, n-first)
	for i := 1; i < len(border); i++ {
		k := border[i-1]
		for k > 0 && t.Step(first+i) != t.Step(first+int(k)) {
			k = border[k-1]
		}
		if t.Step(first+i) == t.Step(first+int(k)) {
			k++
		}
		border[i] = k
	}
	if period := len(border) - int(border[len(border)-1]); 2*period <= len(border) {
		return period
	}
	return 0
}

func sameState(a, b *tape.Cursor) bool {
	same := func(a, b *tape.Variable) bool { return a.Name == b.Name && a.Value.Equal(&b.Value) }
	return slices.EqualFunc(a.Globals, b.Globals, same) &&
		slices.EqualFunc(a.Frames, b.Frames, func(a, b tape.Frame) bool { return slices.EqualFunc(a.Variables, b.Variables, same) })
}
