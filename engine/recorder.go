package engine

import (
	"context"
	"fmt"
	"slices"
)

const (
	// MaxDepth is the number of open calls at which a run counts as a stack overflow. A correct
	// flood of the largest board needs 404.
	MaxDepth = 500
	// MaxSteps ends a run that would take for ever. It is about twice the longest correct run.
	MaxSteps = 3_000_000
	// LastRound is the round of the closing steps, so that runs of different lengths end together.
	LastRound = 1<<12 - 1
)

// A key orders the steps of two runs. It packs round, stage, outer and inner, in that order.
const (
	outerShift = 24
	stageShift = 44
	roundShift = 52
	countMask  = 1<<stageShift - 1
)

// Recorder is what a method tells as it runs. When it is off it keeps only the output, but it
// still holds the limits, because Go cannot recover from a real stack overflow.
type Recorder struct {
	trace    *recording // nil when off
	steps    int
	depth    int
	searches int
	output   []byte
	pending  *Mistake
	due      *Anchor // the line that the pending mistake waits for, if any

	// What the next step inherits.
	numbers      numbers
	phase        string
	key, lastKey uint64
	state        State
	newState     bool

	callers     []int32     // the numberCaller of each open call
	recentKinds [][2]uint16 // by the anchor's id and the outcome: the likely index among the kinds

	ctx     context.Context
	allowed int // steps
}

// On reports whether steps are kept, so that a method can skip work done only for show.
func (r *Recorder) On() bool { return r.trace != nil }

// Begin starts a stage of a round, which is one line, tile or move. The pair must grow through a
// run, and a step of the phase level must be the last of its stage.
func (r *Recorder) Begin(round, stage int, phase string) {
	if r.On() {
		r.key, r.phase = uint64(round)<<roundShift|uint64(stage)<<stageShift, phase
	}
}

// Count gives the loop counters within the stage. Two runs are aligned on them, so they must
// grow, and must not be coordinates that a bug could reverse.
func (r *Recorder) Count(outer, inner int) {
	r.key = r.key&^countMask | uint64(outer)<<outerShift | uint64(inner)
}

// State is whatever a method needs to describe a step, besides the variables. It never changes.
type State interface {
	Board() Board
	// Describe adds the marks, the panels and the rest to a step that has its stack.
	Describe(step *Step)
}

// Show sets the state of the next steps.
func (r *Recorder) Show(state State) {
	if r.On() {
		r.state, r.newState = state, true
	}
}

// List copies a list and returns the number that stands for it among a step's values.
func (r *Recorder) List(items []int) int {
	if !r.On() {
		return 0
	}
	r.trace.lists = append(r.trace.lists, slices.Clone(items))
	return len(r.trace.lists) - 1
}

// Step records that a line ran, with the values of its anchor's variables.
func (r *Recorder) Step(line *Anchor, values ...int) { r.Test(line, true, values...) }

// Test records a line with two outcomes, and returns the outcome.
func (r *Recorder) Test(line *Anchor, outcome bool, values ...int) bool {
	r.steps++
	if r.steps > MaxSteps {
		r.Crash(StepLimit, line, values...)
	}
	if r.On() {
		level := line.levels[0]
		if outcome {
			level = line.levels[1]
		}
		key := r.key
		if level == LevelPhase {
			key |= countMask
		}
		r.keep(kind{line, r.phase, level, outcome}, key, values)
	}
	return outcome
}

// interruption is the panic that ends a run whose caller wants no more steps.
type interruption struct{}

// stepsBetweenLooks is how often a run looks whether it was cancelled.
const stepsBetweenLooks = 4096

func (r *Recorder) keep(step kind, key uint64, values []int) {
	t := r.trace
	if kept := t.Len(); kept > 0 && (kept >= r.allowed || kept%stepsBetweenLooks == 0 && r.ctx.Err() != nil) {
		panic(interruption{})
	}
	t.steps.add(record{r.kindIndex(step), uint16(r.depth)})
	t.numbers.add(r.withValues(step.anchor, values))
	t.keys.add(key, key != r.lastKey)
	t.states.add(r.state, r.newState)
	r.lastKey, r.newState = key, false
	if r.pending != nil && step.level >= LevelCell && (r.due == nil || r.due == step.anchor) {
		t.mistake, t.mistakeAt, r.pending = r.pending, t.Len()-1, nil
	}
}

func (r *Recorder) kindIndex(step kind) uint16 {
	for int(step.anchor.id) >= len(r.recentKinds) {
		r.recentKinds = append(r.recentKinds, [2]uint16{})
	}
	t, recent := r.trace, &r.recentKinds[step.anchor.id][0]
	if step.outcome {
		recent = &r.recentKinds[step.anchor.id][1]
	}
	if len(t.kinds) == 0 || t.kinds[*recent] != step {
		if !slices.Contains(t.kinds, step) {
			t.kinds = append(t.kinds, step)
		}
		*recent = uint16(slices.Index(t.kinds, step))
	}
	return *recent
}

// withValues leaves the places that the line does not use as they were, so they cost nothing to store.
func (r *Recorder) withValues(line *Anchor, values []int) *numbers {
	places := r.numbers[:maxVars]
	for i, value := range values {
		places[i] = int32(value)
	}
	for i := len(values); i < len(line.vars); i++ {
		places[i] = 0
	}
	return &r.numbers
}

// Call records that a line calls a function. [Recorder.Return] ends the call.
func (r *Recorder) Call(line *Anchor, values ...int) {
	if r.depth+1 >= MaxDepth {
		r.Crash(StackOverflow, line, values...)
	}
	r.depth++
	if r.On() {
		r.trace.calls.add(line)
		r.trace.callNumbers.add(r.withValues(line, values))
		r.callers = append(r.callers, r.numbers[numberCaller])
		r.numbers[numberCaller] = int32(r.trace.calls.len)
	}
}

// Return ends the innermost call.
func (r *Recorder) Return() {
	r.depth--
	if r.On() {
		r.numbers[numberCaller], r.callers = r.callers[r.depth], r.callers[:r.depth]
	}
}

// Descend is [Recorder.Call] for a recursive search, whose calls count toward the cost.
func (r *Recorder) Descend(line *Anchor, values ...int) {
	r.Call(line, values...)
	r.searches++
	r.numbers[numberCalls]++
	r.numbers[numberDeepest] = max(r.numbers[numberDeepest], int32(r.searches))
}

// Ascend ends the call that [Recorder.Descend] began.
func (r *Recorder) Ascend() {
	r.searches--
	r.Return()
}

// Read counts one look at a cell of the board.
func (r *Recorder) Read() { r.numbers[numberReads]++ }

// Printf adds to the judge's output.
func (r *Recorder) Printf(format string, args ...any) {
	r.output = fmt.Appendf(r.output, format, args...)
	if r.On() {
		r.trace.prints = append(r.trace.prints, printed{from: r.trace.Len(), length: len(r.output)})
	}
}

// Section starts an entry of the outline at the next step.
func (r *Recorder) Section(title Message) {
	if r.On() {
		r.trace.outline = append(r.trace.outline, Section{Title: title, First: r.trace.Len()})
	}
}

// Retitle renames the latest entry of the outline, once the run knows what it came to.
func (r *Recorder) Retitle(title Message) {
	if r.On() {
		r.trace.outline[len(r.trace.outline)-1].Title = title
	}
}

// Watching reports whether [Recorder.Astray] would still be heard.
func (r *Recorder) Watching() bool {
	return r.On() && r.pending == nil && r.trace.mistake == nil
}

// Astray is how a buggy rule says that the correct rule would have decided otherwise. The first
// such report goes with the next step of the cell level. Its two captions are "bug.ID.right" and
// "bug.ID.wrong".
func (r *Recorder) Astray(bug string, args Args, cells ...Cell) {
	if r.Watching() {
		r.pending = &Mistake{
			Bug:   bug,
			Right: Message{Key: "bug." + bug + ".right", Args: args},
			Wrong: Message{Key: "bug." + bug + ".wrong", Args: args},
			Cells: cells,
		}
	}
}

// AstrayTries adds to a bug's report where the correct and the buggy run look.
func (r *Recorder) AstrayTries(bug string, right, wrong []Move) {
	if r.pending != nil && r.pending.Bug == bug && r.pending.Tries[Buggy] == nil {
		r.pending.Tries = [2][]Move{right, wrong}
	}
}

// DelayAstray keeps the report for the next run of a line, where the mistake comes into sight.
func (r *Recorder) DelayAstray(until *Anchor) {
	if r.due == nil {
		r.due = until
	}
}

// Crash ends the run at a line that could not finish. It does not return.
func (r *Recorder) Crash(cause Crash, line *Anchor, values ...int) {
	if r.On() {
		// The other run has no phase step to pair with this one, so its key is that of where it happened.
		r.keep(kind{line, PhaseCrash, LevelPhase, false}, r.key, values)
	}
	panic(cause)
}
