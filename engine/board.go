package engine

import "slices"

// Cell is a place on a board. Row 0 is the top row in every game.
type Cell struct{ Row, Col int }

// Move is a piece travelling from one cell to another.
type Move struct{ From, To Cell }

// Empty is the value of a cell with no piece. Unset stands only in a [Picture], for a slot that
// the algorithm has not filled yet.
const (
	Empty = 0
	Unset = -1
)

// Board is a grid of pieces, row by row from the top. A tile is its number and a stone is its
// letter. Boards are shared, so only the code that made one may write to Cells.
type Board struct {
	Rows, Cols int
	Cells      []int
}

// NewBoard returns an empty board. A negative size counts as 0.
func NewBoard(rows, cols int) Board {
	rows, cols = max(rows, 0), max(cols, 0)
	return Board{Rows: rows, Cols: cols, Cells: make([]int, rows*cols)}
}

// Valid reports whether Cells holds just one piece for each cell.
func (b Board) Valid() bool {
	if b.Rows <= 0 || b.Cols <= 0 {
		return b.Rows >= 0 && b.Cols >= 0 && len(b.Cells) == 0
	}
	return len(b.Cells)%b.Cols == 0 && len(b.Cells)/b.Cols == b.Rows
}

// Contains reports whether the cell lies on the board.
func (b Board) Contains(c Cell) bool {
	return c.Row >= 0 && c.Row < b.Rows && c.Col >= 0 && c.Col < b.Cols
}

func (b Board) has(c Cell) bool { return b.Contains(c) && c.Row*b.Cols+c.Col < len(b.Cells) }

// At returns the piece in a cell, or Empty for a cell outside the board.
func (b Board) At(c Cell) int {
	if !b.has(c) {
		return Empty
	}
	return b.Cells[c.Row*b.Cols+c.Col]
}

// With returns a copy of the board in which a cell on it holds the piece.
func (b Board) With(c Cell, piece int) Board {
	b.Cells = slices.Clone(b.Cells)
	if b.has(c) {
		b.Cells[c.Row*b.Cols+c.Col] = piece
	}
	return b
}

// Equal reports whether two boards have the same shape and pieces.
func (b Board) Equal(other Board) bool {
	return b.Cols == other.Cols && slices.Equal(b.Cells, other.Cells)
}

// Pieces counts the cells that are not empty.
func (b Board) Pieces() int {
	count := 0
	for _, piece := range b.Cells {
		if piece != Empty {
			count++
		}
	}
	return count
}

// Diff lists the cells in which two boards of one shape differ.
func (b Board) Diff(other Board) []Cell {
	var cells []Cell
	cols := max(b.Cols, 1)
	for i, piece := range b.Cells {
		if cell := (Cell{i / cols, i % cols}); piece != other.At(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Direction is the wall that tiles travel toward, as the judge's letter. It is 0 in a game
// without one.
type Direction byte

// The four directions.
const (
	Left  Direction = 'L'
	Right Direction = 'R'
	Up    Direction = 'U'
	Down  Direction = 'D'
)

// Puzzle is one game of an input.
type Puzzle struct {
	Board     Board
	Direction Direction
	// Number is the game's number in the judge's output. Zero counts as 1.
	Number int
}
