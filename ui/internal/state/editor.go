package state

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// Editor changes the board in view. Every edit retraces at once.
type Editor struct {
	// Brush is the stone that a click paints, or engine.Empty for the eraser.
	Brush int

	session  *Session
	active   bool
	selected engine.Cell
	typed    string // the digits typed into the selected cell so far
	replaced int    // what that cell held before them
}

// Active reports whether the board is being edited.
func (e *Editor) Active() bool { return e.active }

// Selected is the cell that typing goes to.
func (e *Editor) Selected() engine.Cell { return e.selected }

// HasTiles tells a board of numbers from one of stones.
func (e *Editor) HasTiles() bool { return e.session.game == twenty48.Game }

// Board is the puzzle's board, with a number that is half typed in its place.
func (e *Editor) Board() engine.Board {
	if number, err := strconv.Atoi(e.typed); err == nil {
		return e.board().With(e.selected, number)
	}
	return e.board()
}

func (e *Editor) board() engine.Board { return e.session.puzzle.Board }

func (e *Editor) fit() {
	e.selected = engine.Cell{Row: min(e.selected.Row, e.board().Rows-1), Col: min(e.selected.Col, e.board().Cols-1)}
	if !e.HasTiles() {
		e.typed = ""
	}
	if e.active {
		e.session.moveTo(0)
	}
}

// Start begins editing, at the start of the run.
func (e *Editor) Start() {
	e.active = true
	e.session.GoToRow(0)
}

// Finish stops editing. The error says that a half-typed number was dropped.
func (e *Editor) Finish() error {
	if !e.active {
		return nil
	}
	e.active = false
	return e.settle()
}

func (e *Editor) settle() error {
	typed := e.typed
	e.typed = ""
	defer e.session.EndGesture()
	if typed != "" && !isTile(typed) {
		return e.refuse(typed)
	}
	return nil
}

// refuse puts the old tile back, since the first digits may have made a tile by themselves.
func (e *Editor) refuse(typed string) error {
	e.typed = ""
	e.set(e.board().With(e.selected, e.replaced), "type")
	return engine.Msg("state.not-a-tile", "typed", typed, "max", twenty48.MaxTile)
}

// Select moves the selection to a cell, or as near as the board allows.
func (e *Editor) Select(cell engine.Cell) error {
	err := e.settle()
	e.selected = engine.Cell{Row: max(cell.Row, 0), Col: max(cell.Col, 0)}
	e.fit()
	return err
}

// Advance selects the next cell in reading order (by 1), or the one before (by -1).
func (e *Editor) Advance(by int) error {
	board := e.board()
	index := (e.selected.Row*board.Cols + e.selected.Col + by + len(board.Cells)) % len(board.Cells)
	return e.Select(engine.Cell{Row: index / board.Cols, Col: index % board.Cols})
}

// SetBoard replaces the whole board.
func (e *Editor) SetBoard(board engine.Board) {
	e.typed = ""
	e.set(board, "")
}

func (e *Editor) set(board engine.Board, gesture string) {
	puzzle := e.session.puzzle
	puzzle.Board = board
	e.session.SetPuzzle(puzzle, gesture)
}

// Erase empties the selected cell.
func (e *Editor) Erase() { e.SetBoard(e.board().With(e.selected, engine.Empty)) }

// Paint puts the brush's stone in cells. A stroke is undone as one, until the gesture ends.
func (e *Editor) Paint(cells ...engine.Cell) {
	board := e.board()
	for _, cell := range cells {
		if board.Contains(cell) {
			board, e.selected = board.With(cell, e.Brush), cell
		}
	}
	e.set(board, "paint")
}

// Scale doubles or halves the selected tile. Half of 2 is an empty cell.
func (e *Editor) Scale(up bool) {
	tile := e.board().At(e.selected)
	if up {
		tile = min(max(2*tile, 2), twenty48.MaxTile)
	} else {
		tile = tile / 2 &^ 1
	}
	e.typed = ""
	e.set(e.board().With(e.selected, tile), fmt.Sprint("scale", e.selected))
}

// Type takes a character, and reports whether it means anything to this board.
func (e *Editor) Type(char rune) (used bool, err error) {
	switch letter := unicode.ToUpper(char); {
	case char == '.':
		e.Erase()
		return true, e.Advance(1)
	case !e.HasTiles() && strings.ContainsRune(samegame.Colors, letter):
		e.Brush = int(letter)
		e.SetBoard(e.board().With(e.selected, e.Brush))
		return true, e.Advance(1)
	case !e.HasTiles():
		return false, nil
	case char == ',':
		return true, e.Advance(1)
	case strings.ContainsRune("+=-", char):
		e.Scale(char != '-')
		return true, nil
	case char >= '0' && char <= '9':
		return true, e.typeDigit(string(char))
	}
	return false, nil
}

// typeDigit takes effect as soon as the digits make a tile, and gives up when no tile starts that way.
func (e *Editor) typeDigit(digit string) error {
	if e.typed == "" {
		e.replaced = e.board().At(e.selected)
	}
	typed := e.typed + digit
	if !startsTile(typed) {
		return e.refuse(typed)
	}
	if e.typed = typed; isTile(typed) {
		tile, _ := strconv.Atoi(typed)
		e.set(e.board().With(e.selected, tile), "type")
	}
	return nil
}

func anyTile(matches func(text string) bool) bool {
	for tile := 0; tile <= twenty48.MaxTile; tile = max(2, 2*tile) {
		if matches(strconv.Itoa(tile)) {
			return true
		}
	}
	return false
}

func isTile(typed string) bool { return anyTile(func(text string) bool { return text == typed }) }

func startsTile(typed string) bool {
	return anyTile(func(text string) bool { return strings.HasPrefix(text, typed) })
}

// Resize keeps the corner that the game counts from: tiles at the top left, stones at the bottom left.
func (e *Editor) Resize(rows, cols int) {
	old, board, shift := e.board(), engine.NewBoard(rows, cols), 0
	if !e.HasTiles() {
		shift = old.Rows - rows
	}
	for i := range board.Cells {
		board.Cells[i] = old.At(engine.Cell{Row: i/cols + shift, Col: i % cols})
	}
	e.SetBoard(board)
}
