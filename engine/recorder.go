package engine

import (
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
	next     record // what the next step inherits
	pending  *Mistake
	due      *Anchor // the line that the pending mistake waits for, if any
}

// On reports whether steps are kept, so that a method can skip work done only for show.
func (r *Recorder) On() bool { return r.trace != nil }

// Begin starts a stage of a round, which is one line, tile or move. The pair must grow through a
// run, and a step of the phase level must be the last of its stage.
func (r *Recorder) Begin(round, stage int, phase string) {
	if r.On() {
		r.next.key = uint64(round)<<roundShift | uint64(stage)<<stageShift
		r.next.phase = r.trace.phaseIndex(phase)
	}
}

// Count gives the loop counters within the stage. Two runs are aligned on them, so they must
// grow, and must not be coordinates that a bug could reverse.
func (r *Recorder) Count(outer, inner int) {
	r.next.key = r.next.key&^countMask | uint64(outer)<<outerShift | uint64(inner)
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
		r.next.state = uint32(len(r.trace.states))
		r.trace.states = append(r.trace.states, state)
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
		r.keep(line, level, outcome, values)
	}
	return outcome
}

func (r *Recorder) keep(line *Anchor, level Level, outcome bool, values []int) {
	step := r.trace.steps.grow()
	*step = r.next
	r.trace.fill(&step.site, line, values)
	step.level, step.outcome, step.depth = level, outcome, uint16(r.depth)
	if level == LevelPhase {
		step.key |= countMask
	}
	if r.pending != nil && level >= LevelCell && (r.due == nil || r.due == line) {
		r.trace.mistake, r.trace.mistakeAt, r.pending = r.pending, r.trace.Len()-1, nil
	}
}

// Call records that a line calls a function. [Recorder.Return] ends the call.
func (r *Recorder) Call(line *Anchor, values ...int) {
	if r.depth+1 >= MaxDepth {
		r.Crash(StackOverflow, line, values...)
	}
	r.depth++
	if r.On() {
		caller := r.trace.callers.grow()
		r.trace.fill(caller, line, values)
		caller.caller = r.next.caller
		r.next.caller = uint32(r.trace.callers.len)
	}
}

// Return ends the innermost call.
func (r *Recorder) Return() {
	r.depth--
	if r.On() {
		r.next.caller = r.trace.callers.at(int(r.next.caller) - 1).caller
	}
}

// Descend is [Recorder.Call] for a recursive search, whose calls count toward the cost.
func (r *Recorder) Descend(line *Anchor, values ...int) {
	r.Call(line, values...)
	r.searches++
	r.next.calls++
	r.next.deepest = max(r.next.deepest, uint16(r.searches))
}

// Ascend ends the call that [Recorder.Descend] began.
func (r *Recorder) Ascend() {
	r.searches--
	r.Return()
}

// Read counts one look at a cell of the board.
func (r *Recorder) Read() { r.next.reads++ }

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
		r.next.phase = r.trace.phaseIndex(PhaseCrash)
		r.keep(line, LevelPhase, false, values)
		// The other run has no phase step to pair with this one, so it stays where it happened.
		r.trace.steps.at(r.trace.Len() - 1).key = r.next.key
	}
	panic(cause)
}
