package exercise

import (
	"iter"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// Lawgiver is a game with laws that every right program keeps, however it is written. Without it,
// the search for the faulty line has only the language and its edits to go by.
type Lawgiver interface {
	// LawProbes are a few short puzzles on which a broken law is easy to see. In a game with
	// directions they are the same for each, turned, and the failing puzzle is among them.
	LawProbes(failing engine.Puzzle) []engine.Puzzle
	// Breaches lists the laws that the runs of one direction break. Some of the runs may be right.
	Breaches(runs []Watched) []Breach
}

// Watched is a run of a student's program, seen from inside. A line of 0 means that there is none.
type Watched interface {
	// Run looks past the form of the output.
	Run() *answer.Run
	// Makes is the line that first puts a number in a variable, and that of the last condition before it.
	Makes(number int) (line, condition int)
	// Loses is the line that overwrites the last copy of a number in a list, if none is made again.
	Loses(number int) (line int)
	// RunsInVain is the line of the condition that let a line run, at a time when it changed nothing.
	RunsInVain(line int) (condition int)
	// Boards yields each state of the program's board in turn, and nothing if that was not found.
	Boards() iter.Seq[HeldBoard]
}

// HeldBoard is a state of a program's board, with the line that brought it about.
type HeldBoard struct {
	engine.Board
	Line  int
	Steps int // how long it lasted
}

// Breach is a broken law. It has no line if the code that would keep the law is missing, which is
// told only if every direction lacks it.
type Breach struct {
	Line int
	// AtFault says that the fault is most often on that very line, and not only near it.
	AtFault bool
	Why     engine.Message
}
