package engine

import (
	"context"
	"math"
)

// Crash names the way in which a run died. It is empty for a run that finished.
type Crash string

// The ways to die. StepLimit needs two bugs together: no single one runs that long.
const (
	StackOverflow Crash = "stack-overflow"
	OutOfRange    Crash = "out-of-range"
	StepLimit     Crash = "step-limit"
	// Refused ends a run that could not begin. Its trace is one step, whose caption says why.
	Refused Crash = "refused"
)

// Result is what a run printed, and how it died if it did.
type Result struct {
	Output string
	Crash  Crash
}

// Program is a method with some bugs switched on. Get one from [Game.Program].
type Program struct {
	Game   *Game
	Method *Method
	Bugs   []string // in the game's order
}

// Correct returns the same method with no bug.
func (p Program) Correct() Program {
	p.Bugs = nil
	return p
}

// Solve runs the program with the recorder off.
func (p Program) Solve(puzzle Puzzle) Result {
	result, _ := p.run(&Recorder{}, puzzle)
	return result
}

// Trace runs the program and keeps every step.
func (p Program) Trace(puzzle Puzzle) *Trace {
	trace, _ := p.TraceWithin(context.Background(), puzzle, math.MaxInt)
	return trace
}

// TraceWithin is [Program.Trace], but gives up after a number of steps, or soon after the context
// ends. The trace then holds the steps so far, at least one, and is not fit for [Align].
func (p Program) TraceWithin(ctx context.Context, puzzle Puzzle, steps int) (trace *Trace, finished bool) {
	trace = &Trace{}
	trace.recorded.result, finished = p.run(&Recorder{trace: &trace.recorded, ctx: ctx, allowed: steps}, puzzle)
	return trace, finished
}

func (p Program) run(rec *Recorder, puzzle Puzzle) (result Result, finished bool) {
	defer func() {
		switch cause := recover().(type) {
		case nil, interruption:
		case Crash:
			result.Crash, finished = cause, true
		default:
			panic(cause)
		}
		result.Output = string(rec.output)
	}()
	if err := p.check(puzzle); err != nil {
		refuse(rec, puzzle.Board, err.(Message))
	}
	if rec.On() {
		rec.trace.method = p.Method.ID
	}
	puzzle.Number = max(puzzle.Number, 1)
	rec.Begin(0, 0, PhaseStart)
	p.Method.Run(rec, puzzle, p.Bugs)
	return result, true
}
