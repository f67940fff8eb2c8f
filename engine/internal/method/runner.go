package method

import (
	"reflect"

	"gridstep/engine"
)

// Runner is a recorder that knows where the variables are: each open call has one V.
type Runner[V any] struct {
	*engine.Recorder
	lines  map[string]*line
	follow func(anchor string, held bool, v *V)
	frames []*frame[V] // kept for the next call of the same depth, so that a call allocates nothing
	depth  int
	spare  int // steps that need only be counted; none while the recorder is on
	buffer [8]int
	recent *[256]named
}

type named struct {
	anchor string
	line   *line
}

type frame[V any] struct {
	vars   V
	fields []field // of vars, once a step has needed them
}

// field points at one variable, by whichever pointer suits its type.
type field struct {
	number *int
	letter *byte // a Direction too
	list   *[]int
}

// Runner starts a run. While the recorder is on, follow is called before each step is kept, to
// set its phase, its counters and its state.
func (l *Listings[V]) Runner(rec *engine.Recorder, follow func(anchor string, held bool, v *V)) Runner[V] {
	r := Runner[V]{Recorder: rec, lines: l.lines, follow: follow}
	if rec.On() {
		r.recent = new([256]named)
	} else {
		r.spare = engine.MaxSteps
	}
	return r
}

// Enter starts a function with its arguments, records its first line, and returns its variables.
func (r *Runner[V]) Enter(anchor string, arguments V) *V {
	if r.depth == len(r.frames) {
		r.frames = append(r.frames, &frame[V]{})
	}
	v := &r.frames[r.depth].vars
	*v = arguments
	r.Step(anchor)
	return v
}

// Step records that a line ran.
func (r *Runner[V]) Step(anchor string) { r.Test(anchor, true) }

// Test records a line with two outcomes, and returns the outcome.
func (r *Runner[V]) Test(anchor string, held bool) bool {
	r.spare--
	if r.spare < 0 {
		r.keep(anchor, held)
	}
	return held
}

func (r *Runner[V]) keep(anchor string, held bool) {
	if !r.On() {
		r.Crash(engine.StepLimit, anchor)
	}
	r.follow(anchor, held, &r.frames[r.depth].vars)
	at, values := r.look(anchor)
	r.Recorder.Test(at.anchor, held, values...)
}

// Call runs a line that calls a function, and then records it.
func (r *Runner[V]) Call(anchor string, statement func()) {
	at, values := r.look(anchor)
	r.Recorder.Call(at.calling, values...)
	r.depth++
	statement()
	r.depth--
	r.Return()
	r.Step(anchor)
}

// Descend is [Runner.Call] for a recursive search, whose calls count toward the cost.
func (r *Runner[V]) Descend(anchor string, statement func()) {
	at, values := r.look(anchor)
	r.Recorder.Descend(at.calling, values...)
	r.depth++
	statement()
	r.depth--
	r.Ascend()
	r.Step(anchor)
}

// Crash ends the run at a line that could not finish. It does not return.
func (r *Runner[V]) Crash(cause engine.Crash, anchor string) {
	at, values := r.look(anchor)
	r.Recorder.Crash(cause, at.anchor, values...)
}

// DelayAstray keeps the report of a mistake for the next run of a line.
func (r *Runner[V]) DelayAstray(until string) { r.Recorder.DelayAstray(r.lines[until].anchor) }

// unseen stands for every line while the recorder is off.
var unseen line

// look finds a line, and the values of its variables in the innermost call.
func (r *Runner[V]) look(anchor string) (*line, []int) {
	if !r.On() {
		return &unseen, nil
	}
	at, top := r.find(anchor), r.frames[r.depth]
	if top.fields == nil {
		top.bind()
	}
	values := r.buffer[:len(at.fields)]
	for i, index := range at.fields {
		switch field := &top.fields[index]; {
		case field.number != nil:
			values[i] = *field.number
		case field.letter != nil:
			values[i] = int(*field.letter)
		default:
			values[i] = r.List(*field.list)
		}
	}
	return at, values
}

// find is lines[anchor] behind a cache, since a map would cost a fifth of the time of tracing.
func (r *Runner[V]) find(anchor string) *line {
	last := len(anchor) - 1
	slot := &r.recent[anchor[0]+7*anchor[last/2]+31*anchor[last]+byte(67*last)]
	if slot.anchor != anchor {
		slot.anchor, slot.line = anchor, r.lines[anchor]
		if slot.line == nil {
			panic("the Python listing does not declare the anchor " + anchor)
		}
	}
	return slot.line
}

// bind points at each variable, so that no step needs reflection.
func (f *frame[V]) bind() {
	for _, value := range reflect.ValueOf(&f.vars).Elem().Fields() {
		var bound field
		switch at := value.Addr().UnsafePointer(); value.Kind() {
		case reflect.Int:
			bound.number = (*int)(at)
		case reflect.Uint8:
			bound.letter = (*byte)(at)
		case reflect.Slice:
			bound.list = (*[]int)(at)
		}
		f.fields = append(f.fields, bound)
	}
}
