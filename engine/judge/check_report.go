package judge

import "gridstep/engine"

// Verdict is what a judge would say of a program.
type Verdict string

// The verdicts. A program that runs out of memory has crashed.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong-answer"
	TimeLimit    Verdict = "time-limit"
	OutputLimit  Verdict = "output-limit"
	Crashed      Verdict = "crash"
	NoOutput     Verdict = "no-output"
	CompileError Verdict = "compile-error"
)

// Title names the verdict for people.
func (v Verdict) Title() engine.Message { return engine.Msg("check.verdict." + string(v)) }

// Report is what was found out about a program.
type Report struct {
	Verdict Verdict
	// Passed and Total count tests, or pasted answers. Total includes the tests that an early stop
	// left unrun.
	Passed, Total int
	Format        InputFormat // the one that was used; empty for a game that has only one
	// Match is the program of the catalogue that behaves as theirs does, or nil. Its Lockstep on
	// Failure.Puzzle() replays the mistake.
	Match   *engine.Program
	Notes   []Note   // the most telling first
	Failure *Failure // nil when accepted, or when nothing ran
}

// Summary is the verdict with the count of tests.
func (r Report) Summary() engine.Message {
	if r.Verdict == CompileError {
		return engine.Msg("check.summary.unbuilt", "verdict", r.Verdict.Title())
	}
	return engine.Msg("check.summary", "verdict", r.Verdict.Title(), "passed", r.Passed, "count", r.Total)
}

// Note is one finding.
type Note struct {
	Message engine.Message
	// Quote holds lines of the program, its output or its compiler, to show under the message in
	// a fixed-width font. It is short, printable, and often empty.
	Quote string
}

func newNote(key string, namesAndValues ...any) Note {
	return Note{Message: engine.Msg(key, namesAndValues...)}
}

func (n Note) quoting(quote string) Note {
	n.Quote = quote
	return n
}

// Failure is one input on which the program fails.
type Failure struct {
	// Puzzles has more than one game only if the program needs them to fail, or they were pasted.
	// Case is the index of the one that goes wrong.
	Puzzles []engine.Puzzle
	Case    int

	Input           string
	Expected, Given Outcome
	// Where says in words which line, move or cells go wrong first.
	Where engine.Message
	// Move is the Same Game move, from 1, that the first wrong line should have told. It is one
	// past the last move for the final score, and 0 for 2048.
	Move int
}

// Puzzle is the game that goes wrong.
func (f *Failure) Puzzle() engine.Puzzle { return f.Puzzles[f.Case] }

// Outcome is one side of a [Failure]: the judge's or the student's.
type Outcome struct {
	Output string // cut short if it was endless
	// Line is the number, from 1, of the first line of Output that differs from the other side,
	// and Text is that line made printable. They are zero if Output has ended by then.
	Line int
	Text string
	// Board is the result of a 2048 move, or the Same Game board before Move. It has no cells if
	// their output could not be read as a board.
	Board engine.Board
	// Cells are the tiles that differ, or the cluster that the line names. If the line gives
	// another color than the board has at its place, they are that one cell.
	Cells []engine.Cell
}
