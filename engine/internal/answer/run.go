package answer

import (
	"slices"
	"time"

	"gridstep/engine"
)

// Limit names the limit that ended a run.
type Limit uint8

// The limits. NoLimit means that the program ended by itself.
const (
	NoLimit Limit = iota
	OverTime
	OverOutput
	OverMemory
)

// Result is how a run went.
type Result struct {
	Stdout   string
	Stderr   string // its start and its end, if it is long
	Exceeded Limit
	ExitCode int
	Signal   string // "SIGSEGV", or on Windows the exception, as "STATUS_STACK_OVERFLOW"
	Elapsed  time.Duration
	// Touched is about how many bytes of memory the run wrote to, or 0 if the system does not say.
	Touched int64
}

// Clean reports whether the program ended by itself and with success.
func (r Result) Clean() bool { return r.Exceeded == NoLimit && r.ExitCode == 0 }

// Stopped reports whether the program ran into a limit.
func (r Result) Stopped() bool { return r.Exceeded != NoLimit }

// Run is what a program did with one input.
type Run struct {
	Result
	// Mended is the same run with its Slips of form put right, or nil. Original leads back from there.
	Mended, Original *Run
	Slips            []Note
	Legible          bool // the output holds a whole answer, right or wrong
	OneRow           bool // only the top row was given, so that row alone is an answer

	Puzzles         []engine.Puzzle
	Input, Expected string
	Got, Want       Lines
	Verdict         Verdict // never NoOutput, which only a whole report can be
	LeftFile        string  // a file that it made in its working folder
	LeftText        string  // what that file holds
}

// Judge gives a result its verdict.
func Judge(puzzles []engine.Puzzle, input, expected string, result Result) *Run {
	result.Stdout = Plain(result.Stdout)
	r := &Run{Result: result, Puzzles: puzzles, Input: input, Expected: expected, Got: Read(result.Stdout), Want: Read(expected)}
	switch {
	case result.Exceeded == OverTime:
		r.Verdict = TimeLimit
	case result.Exceeded == OverOutput:
		r.Verdict = OutputLimit
	case !result.Clean():
		r.Verdict = Crashed
	case r.Got.Equal(r.Want):
		r.Verdict = Accepted
	default:
		r.Verdict = WrongAnswer
	}
	return r
}

// FirstWrong is the index of the first wrong line, among those that are not blank.
func (r *Run) FirstWrong() int { return r.Got.Shared(r.Want) }

// Where keeps the runs of which something holds.
func Where(runs []*Run, holds func(*Run) bool) []*Run {
	return slices.DeleteFunc(slices.Clone(runs), func(r *Run) bool { return !holds(r) })
}

// Failed keeps the runs that were not accepted.
func Failed(runs []*Run) []*Run {
	return Where(runs, func(r *Run) bool { return r.Verdict != Accepted })
}

// Every reports whether something holds of all the runs.
func Every(runs []*Run, holds func(*Run) bool) bool {
	return !slices.ContainsFunc(runs, func(r *Run) bool { return !holds(r) })
}
