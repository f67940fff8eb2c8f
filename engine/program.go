package engine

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
	return p.run(&Recorder{}, puzzle)
}

// Trace runs the program and keeps every step.
func (p Program) Trace(puzzle Puzzle) *Trace {
	trace := &Trace{}
	trace.recorded.result = p.run(&Recorder{trace: &trace.recorded}, puzzle)
	return trace
}

func (p Program) run(rec *Recorder, puzzle Puzzle) (result Result) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Crash:
			result.Crash = cause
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
	return result
}
