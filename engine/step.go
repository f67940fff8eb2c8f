package engine

import (
	"fmt"
	"strconv"
	"strings"
)

// Level is a step size. The steps of a coarser level are a subset of those of a finer one.
type Level uint8

// The step sizes, from fine to coarse.
const (
	LevelLine Level = iota
	LevelCell
	LevelPhase
)

var levelNames = [...]string{"line", "cell", "phase"}

func (l Level) String() string { return levelNames[min(l, LevelPhase)] }

// ParseLevel reads what [Level.String] wrote.
func ParseLevel(name string) (Level, bool) {
	for level, known := range levelNames {
		if name == known {
			return Level(level), true
		}
	}
	return LevelPhase, false
}

// The phases that every method has besides its own.
const (
	PhaseStart = "start"
	PhaseDone  = "done"
	PhaseCrash = "crash"
)

// Position is the part of a step that is cheap enough to search a whole trace by.
type Position struct {
	Anchor string // the listing's line that has just run
	Phase  string
	Level  Level // the coarsest size that stops here
	Depth  int   // the number of frames on the stack
}

// Step is the state after one line of the listing ran. It can be drawn without its neighbours.
type Step struct {
	Position
	Outcome bool // for a line that tests something, whether the test held
	Caption Message
	Board   Board
	Marks   []Mark
	Moves   []Move  // how the pieces came here since the last step of this step's own level
	Trail   []Move  // how they came here since the phase began
	Path    []Cell  // the cells of the open recursive calls, outermost first
	Stack   []Frame // outermost first
	Panels  []Panel
	Stats   []Stat
	Output  string // all that was printed so far
	Cost    Cost
}

// Role is why a cell is marked. The look of each role is up to whoever draws it.
type Role uint8

// The roles of a mark.
const (
	RoleFocus    Role = iota // the cell that the line works on
	RoleGroup                // the line or the cluster in hand
	RoleBest                 // the largest cluster so far
	RoleVisited              // visited[r][c] is set
	RoleMerged               // merged[i][j] is set, or the tile is a fresh sum
	RoleRejected             // turned down or stepped over; may lie just outside the board
	RoleRemoved              // a piece was here; Label is that piece
	RoleMoved                // the piece has just arrived
	RoleOrder                // Label is the cell's turn
	RoleDiffers              // the other run has something else here
	RoleMistake              // the cell that a wrong decision is about
	RoleFrame                // the cell of the frame that is selected in the stack
	RoleSize                 // the first stone of a cluster; Label is how many were counted in it
	RoleIndex                // the place in a list that a loop is at, which may be past its end; Label is the index
	RoleRead                 // a recorded line read the cell
	RoleWritten              // a recorded line wrote the cell
)

// Mark gives a cell a role.
type Mark struct {
	Cell  Cell
	Role  Role
	Label int
}

// MarkAll gives each of the cells the role.
func MarkAll(role Role, cells ...Cell) []Mark {
	marks := make([]Mark, len(cells))
	for i, cell := range cells {
		marks[i] = Mark{Cell: cell, Role: role}
	}
	return marks
}

// Progress is how far the current line or move has come through one panel.
type Progress uint8

// A panel waits, is lit, and then keeps its result.
const (
	Waiting Progress = iota
	Active
	Finished
)

// Panel is the small picture of one phase of the current line or move. Its pictures keep their
// number and shape through a whole trace.
type Panel struct {
	Phase    string
	Progress Progress
	Pictures []Picture
	// Moves lead from the first picture to the last or, if there is only one, show how its pieces came.
	Moves []Move
	Note  Message
}

// Picture is a board or a list in a panel.
type Picture struct {
	Label string // its name in the listing, if it has one
	Board Board
	Marks []Mark
}

// Stat is a figure that is always in view. Its label is "stat.ID" in the catalogue.
type Stat struct {
	ID    string
	Value int
}

// Cost is the work done up to a step.
type Cost struct {
	Reads   int // cells of the board that were looked at
	Calls   int // calls of a recursive search
	Deepest int // the most such calls open at once
}

// Frame is one open call.
type Frame struct {
	Function string
	Anchor   string // the line that it is at
	Vars     []Variable
	Cell     *Cell // the cell that it works on, if any
}

// Var returns the frame's variable of that name.
func (f Frame) Var(name string) (Variable, bool) {
	for _, variable := range f.Vars {
		if variable.Name == name {
			return variable, true
		}
	}
	return Variable{}, false
}

// Kind is the type of a variable.
type Kind uint8

// The kinds of variable.
const (
	Number Kind = iota
	Letter
	List
	Text // any other value of a recorded program
	Grid // a list of lists or of strings, in a recorded program
)

// Variable is a value under the name that the listings give it.
type Variable struct {
	Name  string
	Kind  Kind
	Value int   // for a Number or a Letter
	Items []int // for a List

	Text   string     // for a Text or a Grid: the value on one line, cut short if it is long
	Rows   [][]string // for a Grid
	Global bool       // it belongs to the whole program, and is listed in the outermost frame
}

// String writes the value as Python would.
func (v Variable) String() string {
	switch v.Kind {
	case Letter:
		return "'" + string(rune(v.Value)) + "'"
	case List:
		return strings.ReplaceAll(fmt.Sprint(v.Items), " ", ", ")
	case Text, Grid:
		return v.Text
	default:
		return strconv.Itoa(v.Value)
	}
}

// Mistake is the first decision in which a buggy run left the correct one.
type Mistake struct {
	Bug          string
	Right, Wrong Message // what each side did
	Cells        []Cell
	Tries        [2][]Move // where each side looks from there, if that is what they differ in
}
