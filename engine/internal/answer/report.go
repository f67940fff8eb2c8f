package answer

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

// Note is one finding.
type Note struct {
	Message engine.Message
	// Quote holds lines of the program, its output or its compiler, to show under the message in
	// a fixed-width font. It is short, printable, and often empty.
	Quote string
}

// NewNote is a note with no quote.
func NewNote(key string, namesAndValues ...any) Note {
	return Note{Message: engine.Msg(key, namesAndValues...)}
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
	// Move is the move, from 1, that the first wrong line should have told. It is one past the last
	// move for the final score, and 0 in a game whose answer tells no moves.
	Move int
	// Involved are the cells of the given board that have a part in the game up to Move. The rest
	// is background.
	Involved []engine.Cell
	// AnswerIsBoard says that each side's Board is its whole answer, and not the board before Move.
	AnswerIsBoard bool
}

// Puzzle is the game that goes wrong, or the zero puzzle if there is none.
func (f *Failure) Puzzle() engine.Puzzle {
	if f == nil || f.Case < 0 || f.Case >= len(f.Puzzles) {
		return engine.Puzzle{}
	}
	return f.Puzzles[f.Case]
}

// Outcome is one side of a [Failure]: the judge's or the student's.
type Outcome struct {
	Output string // cut short if it was endless
	// Line is the number, from 1, of the first line of Output that differs from the other side,
	// and Text is that line made printable. They are zero if Output has ended by then.
	Line int
	Text string
	// Board is the answer, or the board before Move. It has no cells if
	// their output could not be read as a board.
	Board engine.Board
	// Cells are the tiles that differ, or the cluster that the line names. If the line gives
	// another color than the board has at its place, they are that one cell.
	Cells []engine.Cell
}
