// Package follow finds the board among a recorded program's variables, follows it through the run,
// and tells where it first goes wrong for good.
package follow

import (
	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// Request is a run to look at.
type Request struct {
	Game    *engine.Game
	Puzzles []engine.Puzzle // the games of its input
	Tape    *tape.Tape
	// Run is the plain run with its verdict. Run.Meant looks past the form of the output.
	Run *answer.Run
	// Again runs the program on another input for at most a number of steps. It may return nil.
	Again func(puzzles []engine.Puzzle, steps int) *tape.Tape
}

// Track is the board through one run. It never changes, and holds no way to run the program.
type Track struct {
	// Variable is the name of the board that the input was read into, or that was picked. It is
	// empty if there is none.
	Variable string
	// Choices names every variable that could be shown as the board.
	Choices []string
	// Sections are the parts of the run that any right program has, such as the moves of a game.
	Sections []engine.Section
	// Wrong is nil for a right run, and for one whose board and answer never go wrong.
	Wrong *Wrong
}

// Wrong is the first moment after which a run is wrong for good.
type Wrong struct {
	Step, Line int
	Cells      []engine.Cell // the disputed ones; none if the board is right and the output is not
	Right      engine.Board  // what they are compared with
	Why        engine.Message
}

// View is the board after one step.
type View struct {
	// Board is drawn as the judge does. It has no cells until the program has begun to read one.
	Board engine.Board
	// Right is the next board that any right program comes to: the one after the line or move in hand.
	Right engine.Board
	// Puzzle is the index of the input's game that the program is at.
	Puzzle int
	// Variable is where the program holds the board now, as in b or game.cells.
	Variable string
	// Names has the program's own name for each cell, row by row, as in a[3][0].
	Names []string
	// RowLabels and ColumnLabels are the program's indices along the drawn rows and columns, if it
	// has one index for each.
	RowLabels, ColumnLabels []string
	// Held says how the program holds the board, if that is not as it is drawn: turned, or upside down.
	Held engine.Message
	// Read and Written are the cells that the step's line used.
	Read, Written []engine.Cell
	// Overlays are the other arrays of the board's shape that are in view.
	Overlays []Overlay
}

// Overlay is an array laid over the board.
type Overlay struct {
	Variable string
	Cells    []string // row by row as drawn; empty for zero, false and what is not set
	Flags    bool     // it only tells yes from no
}

// Board looks for the board. The track of a run that has none is empty, and never nil.
func Board(Request) *Track { return &Track{} }

// Pick follows one of the Choices in place of the board that was found.
func (t *Track) Pick(string) *Track { return t }

// Board is the board after a step, without the cost of a cursor.
func (t *Track) Board(int) engine.Board { return engine.Board{} }

// Level is the coarsest step size that stops at a step: LevelCell if it changes the board, and
// LevelPhase if it ends a section. It is called for every step, so it is quick.
func (t *Track) Level(int) engine.Level { return engine.LevelLine }

// View describes the board at a cursor's step.
func (t *Track) View(*tape.Cursor) View { return View{} }

// LastWrite returns the latest step, up to and with the given one, that put a value in a cell.
func (t *Track) LastWrite(int, engine.Cell) (step int, found bool) { return 0, false }
