package state

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gridstep/engine"
	"gridstep/ui/internal/pieces"
)

// Editor changes the board in view. Every edit retraces at once.
type Editor struct {
	// Brush is the piece that a click paints, or engine.Empty for the eraser.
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

// Brushes lists what a click can paint, with the eraser last. A game whose pieces are numbers has
// none: they are typed.
func Brushes(game *engine.Game) []int {
	if game.Letters {
		return append(slices.Clone(game.Pieces), engine.Empty)
	}
	return nil
}

// Paints reports whether there are any brushes.
func (e *Editor) Paints() bool { return e.session.game.Letters }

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
	if brushes := Brushes(e.session.game); brushes != nil {
		e.typed = ""
		if !slices.Contains(brushes, e.Brush) {
			e.Brush = brushes[0]
		}
	}
	if e.active {
		e.session.rewind()
	}
}

// Start begins editing, at the start of the run.
func (e *Editor) Start() {
	e.session.Unwatch()
	e.active = true
	e.session.rewind()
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
	if typed != "" && !slices.Contains(e.numbers(), typed) {
		return e.refuse(typed)
	}
	return nil
}

// refuse puts the old tile back, since the first digits may have made a tile by themselves.
func (e *Editor) refuse(typed string) error {
	e.typed = ""
	e.set(e.board().With(e.selected, e.replaced), "type")
	return e.notAPiece(typed)
}

func (e *Editor) notAPiece(typed any) error {
	return engine.Msg("state.not-a-tile", "typed", typed, "max", slices.Max(e.session.game.Pieces))
}

// Select moves the selection to a cell, or as near as the board allows.
func (e *Editor) Select(cell engine.Cell) error {
	err := e.settle()
	e.selected = engine.Cell{Row: max(cell.Row, 0), Col: max(cell.Col, 0)}
	e.fit()
	return err
}

// Advance selects the next cell in reading order, and after the last one the first.
func (e *Editor) Advance() error {
	board := e.board()
	index := (e.selected.Row*board.Cols + e.selected.Col + 1) % len(board.Cells)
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

// Fill replaces the board with a random one, of one of the game's kinds.
func (e *Editor) Fill(kind int) {
	rng := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	e.SetBoard(pieces.For(e.session.game).Fill(kind, rng, e.board().Rows, e.board().Cols))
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

// Scale changes the selected number to the next larger or smaller one. Below the least is an empty cell.
func (e *Editor) Scale(up bool) {
	ladder := append([]int{engine.Empty}, e.session.game.Pieces...)
	rung := slices.Index(ladder, e.board().At(e.selected)) - 1
	if up {
		rung += 2
	}
	e.typed = ""
	e.set(e.board().With(e.selected, ladder[min(max(rung, 0), len(ladder)-1)]), fmt.Sprint("scale", e.selected))
}

// Type takes a character, and reports whether it means anything to this board.
func (e *Editor) Type(char rune) (used bool, err error) {
	switch letter := unicode.ToUpper(char); {
	case char == '.':
		e.Erase()
		return true, e.Advance()
	case e.Paints() && slices.Contains(e.session.game.Pieces, int(letter)):
		e.Brush = int(letter)
		e.SetBoard(e.board().With(e.selected, e.Brush))
		return true, e.Advance()
	case e.Paints():
		return false, nil
	case char == ',':
		return true, e.Advance()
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
	if !slices.ContainsFunc(e.numbers(), func(number string) bool { return strings.HasPrefix(number, typed) }) {
		return e.refuse(typed)
	}
	e.typed = typed
	if slices.Contains(e.numbers(), typed) {
		tile, _ := strconv.Atoi(typed)
		e.set(e.board().With(e.selected, tile), "type")
	}
	return nil
}

// numbers lists all that may be typed into a cell.
func (e *Editor) numbers() []string {
	return strings.Fields(strings.Trim(fmt.Sprint(e.session.game.Pieces), "[]") + " 0")
}

// Resize keeps the corner that the game counts from.
func (e *Editor) Resize(rows, cols int) {
	old, board, shift := e.board(), engine.NewBoard(rows, cols), 0
	if e.session.game.FromBottom {
		shift = old.Rows - rows
	}
	for i := range board.Cells {
		board.Cells[i] = old.At(engine.Cell{Row: i/cols + shift, Col: i % cols})
	}
	e.SetBoard(board)
}
