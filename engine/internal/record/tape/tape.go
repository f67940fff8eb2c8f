package tape

import (
	"iter"
	"math"
	"slices"
	"sort"
	"strings"
)

// Tape is a whole run. It never changes, so any goroutine may take cursors from it.
type Tape struct {
	Ending Ending
	Output string

	text      string
	wraps     bool
	steps     []packedStep
	prints    []printed
	bookmarks []bookmark
}

// Step is what can be known of a step without replaying it.
type Step struct {
	Kind        StepKind
	Line, Depth int
}

// StepKind is what a step did.
type StepKind byte

// The kinds of step.
const (
	Statement StepKind = 's'
	TestHeld  StepKind = 't'
	TestFell  StepKind = 'f'
	Entered   StepKind = 'e'
	Died      StepKind = '!'
)

// Ending is how a run died. It is zero for one that came to its end.
type Ending struct {
	Cause Cause
	Words string // what its language said
}

// Cause is a way to die.
type Cause string

// The causes.
const (
	TooLong   Cause = "steps"
	BadIndex  Cause = "index"
	TooDeep   Cause = "stack"
	NullValue Cause = "null"
	ByZero    Cause = "divide"
	BadMemory Cause = "memory"
	BadInput  Cause = "input"
	AnyError  Cause = "error"
)

type packedStep struct {
	line  int32
	depth uint16
	kind  StepKind
}

// printed is the length of the output after a step that printed.
type printed struct{ step, length int32 }

// Read keeps the steps of a tape up to its end or its first damage. wraps says that a negative
// index counts from the end of its list, as in Python.
func Read(text string, wraps bool) *Tape {
	t := &Tape{text: text, wraps: wraps}
	var output strings.Builder
	c := &Cursor{tape: t, Index: -1}
	t.bookmarks = []bookmark{c.bookmark()}
	for c.Kind != Died {
		start := c.offset
		if !c.advance() {
			t.text = text[:start]
			break
		}
		t.steps = append(t.steps, packedStep{int32(max(min(c.Line, math.MaxInt32), 1)), uint16(min(c.Depth, math.MaxUint16)), c.Kind})
		if c.Printed != "" {
			output.WriteString(c.Printed)
			t.prints = append(t.prints, printed{int32(c.Index), int32(output.Len())})
		}
		if t.bookmarks[len(t.bookmarks)-1].due(c) {
			t.bookmarks = append(t.bookmarks, c.bookmark())
		}
	}
	t.Ending, t.Output = c.ending, output.String()
	return t
}

// Len is the number of steps.
func (t *Tape) Len() int { return len(t.steps) }

// Step tells where step i is.
func (t *Tape) Step(i int) Step {
	return Step{Kind: t.steps[i].kind, Line: int(t.steps[i].line), Depth: int(t.steps[i].depth)}
}

// OutputAt is all that was printed up to and with step i.
func (t *Tape) OutputAt(i int) string {
	n := sort.Search(len(t.prints), func(n int) bool { return int(t.prints[n].step) > i })
	if n == 0 {
		return ""
	}
	return t.Output[:t.prints[n-1].length]
}

// StepThatPrinted returns the step that made the output so many bytes long, or else the last one.
func (t *Tape) StepThatPrinted(length int) int {
	if n := sort.Search(len(t.prints), func(n int) bool { return int(t.prints[n].length) >= length }); n < len(t.prints) {
		return int(t.prints[n].step)
	}
	return t.Len() - 1
}

// Prints reports whether step i printed.
func (t *Tape) Prints(i int) bool { return len(t.OutputAt(i)) > len(t.OutputAt(i-1)) }

// At returns the state after step i, or before the first for -1. The cost does not grow with i.
func (t *Tape) At(i int) *Cursor {
	n := sort.Search(len(t.bookmarks), func(n int) bool { return t.bookmarks[n].step >= i })
	c := t.bookmarks[max(n-1, 0)].open(t)
	for c.Index < i-1 && c.Next() {
	}
	c.accessing = true
	if i >= 0 {
		c.Next()
	}
	return c
}

// Walk yields one cursor at every step in turn.
func (t *Tape) Walk() iter.Seq[*Cursor] {
	return func(yield func(*Cursor) bool) {
		for c := t.At(-1); c.Next() && yield(c); {
		}
	}
}

// EndedAt keeps the first n steps, at least one, and then dies on a line.
func (t *Tape) EndedAt(n, line int, ending Ending) *Tape {
	last := t.steps[n-1]
	last.line, last.kind = int32(line), Died
	return &Tape{
		Ending: ending, Output: t.OutputAt(n - 1), wraps: t.wraps,
		text:      strings.Clone(t.text[:t.At(n-1).offset]),
		steps:     append(slices.Clone(t.steps[:n]), last),
		prints:    slices.DeleteFunc(slices.Clone(t.prints), func(p printed) bool { return int(p.step) >= n }),
		bookmarks: slices.DeleteFunc(slices.Clone(t.bookmarks), func(b bookmark) bool { return b.step >= n }),
	}
}
