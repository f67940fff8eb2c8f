package engine

import (
	"sort"
	"sync"
)

// Side is one of the two runs of a comparison.
type Side int

// The sides.
const (
	Correct Side = iota
	Buggy
)

// Outcome is what a bug does to one puzzle.
type Outcome string

// The three outcomes.
const (
	NeverActs   Outcome = "never-acts"
	StillRight  Outcome = "still-right"
	WrongAnswer Outcome = "wrong-answer"
)

// Lockstep is one run, or two side by side, as a list of rows. In each row at least one side
// takes a step, and the other may be held. It never changes.
type Lockstep struct {
	traces []*Trace
	rows   [2]tally // whether each side takes a step in each row
	stops  [LevelPhase + 1]pages[int32]
	differ []Span

	firstDecision int
}

// Span is the rows from First to Last.
type Span struct{ First, Last int }

// Lockstep traces the program, beside its correct twin if it has bugs. The two run at the same time.
func (p Program) Lockstep(puzzle Puzzle) *Lockstep {
	if len(p.Bugs) == 0 {
		return Align(p.Trace(puzzle), nil)
	}
	correct := sync.OnceValue(func() *Trace { return p.Correct().Trace(puzzle) })
	go func() {
		defer func() { _ = recover() }() // the call below panics in the same way, in the caller's goroutine
		correct()
	}()
	buggy := p.Trace(puzzle)
	return Align(correct(), buggy)
}

// Align pairs the steps of two runs of one method on one puzzle. buggy may be nil. A trace
// from [TraceOf] has no loop counters, so it is paired step for step, with no first decision.
func Align(correct, buggy *Trace) *Lockstep {
	l := &Lockstep{traces: []*Trace{correct}, firstDecision: -1}
	if buggy == nil {
		for i := range correct.Len() {
			l.addStop(i, correct.Position(i).Level)
		}
		return l
	}
	l.traces = append(l.traces, buggy)
	if correct.given != nil || buggy.given != nil {
		l.pairByIndex()
		return l
	}
	l.pair(&correct.recorded, &buggy.recorded)
	if buggy.recorded.mistake != nil {
		l.firstDecision = l.Row(Buggy, buggy.recorded.mistakeAt)
		l.findDifferences(&correct.recorded, &buggy.recorded)
	}
	return l
}

func (l *Lockstep) pairByIndex() {
	for row := range max(l.traces[Correct].Len(), l.traces[Buggy].Len()) {
		level := LevelLine
		for side, trace := range l.traces {
			if row < trace.Len() {
				level = max(level, trace.Position(row).Level)
			}
			l.rows[side].add(row < trace.Len())
		}
		l.addStop(row, level)
	}
}

func (l *Lockstep) pair(correct, buggy *recording) {
	for a, b := 0, 0; a < correct.Len() || b < buggy.Len(); {
		takeA, takeB := a < correct.Len(), b < buggy.Len()
		if takeA && takeB {
			takeA, takeB = whoSteps(correct.keys.at(a), buggy.keys.at(b), correct.kind(a), buggy.kind(b))
		}
		level := LevelLine
		if takeA {
			level = correct.kind(a).level
			a++
		}
		if takeB {
			level = max(level, buggy.kind(b).level)
			b++
		}
		l.addStop(l.rows[Correct].len, level)
		l.rows[Correct].add(takeA)
		l.rows[Buggy].add(takeB)
	}
}

// whoSteps lets the side with the lower key catch up. Within a key, a coarse step waits for the
// other side's next coarse step, so that the runs are paired at every step size.
func whoSteps(keyA, keyB uint64, a, b *kind) (takeA, takeB bool) {
	if keyA != keyB {
		return keyA < keyB, keyB < keyA
	}
	fineA, fineB := a.level == LevelLine, b.level == LevelLine
	if a.anchor == b.anchor || fineA == fineB {
		return true, true
	}
	return fineA, fineB
}

func (l *Lockstep) addStop(row int, level Level) {
	for ; level > LevelLine; level-- {
		l.stops[level].add(int32(row))
	}
}

// findDifferences starts at the first decision: before it, boards can only differ for the moment
// that one side is ahead in doing the same thing.
func (l *Lockstep) findDifferences(correct, buggy *recording) {
	compared, differs := [2]int{-1, -1}, false
	for row := l.firstDecision; row < l.Len(); row++ {
		a, b := l.Index(Correct, row), l.Index(Buggy, row)
		states := [2]int{correct.states.starts.latest(a), buggy.states.starts.latest(b)}
		if states != compared {
			compared, differs = states, !correct.Board(a).Equal(buggy.Board(b))
		}
		switch last := len(l.differ) - 1; {
		case !differs:
		case last >= 0 && l.differ[last].Last == row-1:
			l.differ[last].Last = row
		default:
			l.differ = append(l.differ, Span{row, row})
		}
	}
}

// Sides is 1 for a run alone and 2 for a comparison.
func (l *Lockstep) Sides() int { return len(l.traces) }

// Trace returns one side's run.
func (l *Lockstep) Trace(side Side) *Trace { return l.traces[side] }

// Len is the number of rows.
func (l *Lockstep) Len() int {
	if l.Sides() == 1 {
		return l.traces[Correct].Len()
	}
	return l.rows[Correct].len
}

// Index returns the step of one side's trace that a row shows.
func (l *Lockstep) Index(side Side, row int) int {
	if l.Sides() == 1 {
		return row
	}
	return l.rows[side].latest(row)
}

// Row returns the row in which a side takes a step.
func (l *Lockstep) Row(side Side, index int) int {
	return sort.Search(l.Len(), func(row int) bool { return l.Index(side, row) >= index })
}

// Held reports whether a side takes no step in a row.
func (l *Lockstep) Held(side Side, row int) bool {
	return row > 0 && l.Index(side, row) == l.Index(side, row-1)
}

// Stops is the number of rows that a step size stops at.
func (l *Lockstep) Stops(level Level) int {
	if level == LevelLine {
		return l.Len()
	}
	return l.stops[level].len
}

// Stop returns the row of a step size's n-th stop, counted from 0.
func (l *Lockstep) Stop(level Level, n int) int {
	if level == LevelLine {
		return n
	}
	return int(*l.stops[level].at(n))
}

// StopAt returns the number of the first stop at or after a row. The last row is a stop of every size.
func (l *Lockstep) StopAt(level Level, row int) int {
	return sort.Search(l.Stops(level)-1, func(n int) bool { return l.Stop(level, n) >= row })
}

// FirstDecision returns the row of the first decision that the runs make differently, and what
// each did. The mistake is nil if there is none.
func (l *Lockstep) FirstDecision() (int, *Mistake) {
	if l.firstDecision < 0 {
		return 0, nil
	}
	return l.firstDecision, l.traces[Buggy].recorded.mistake
}

// Differences lists the rows in which the two boards differ.
func (l *Lockstep) Differences() []Span { return l.differ }

// FirstBoard returns the first stop of a step size at which the boards differ.
func (l *Lockstep) FirstBoard(level Level) (row int, found bool) {
	for _, span := range l.differ {
		if row := l.Stop(level, l.StopAt(level, span.First)); row <= span.Last {
			return row, true
		}
	}
	return 0, false
}

// Outcome tells what the bugs did. It is NeverActs for a run alone.
func (l *Lockstep) Outcome() Outcome {
	switch {
	case l.Sides() == 2 && l.traces[Correct].Result() != l.traces[Buggy].Result():
		return WrongAnswer
	case l.firstDecision >= 0:
		return StillRight
	default:
		return NeverActs
	}
}
