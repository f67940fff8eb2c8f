package games

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

// Input is the puzzles of one text. It never changes, and it keeps about one byte a piece, so
// that a file of many games stays small. A nil or zero Input holds none.
type Input struct {
	game    *engine.Game
	boards  exercise.Boards
	checked bool // it was read from a text, so every puzzle can be played
}

// NewInput holds the puzzles, numbered from 1. Give one only, unless the judge's input has several.
func NewInput(game *engine.Game, puzzles ...engine.Puzzle) *Input {
	return &Input{game: game, boards: exercise.Store(puzzles...)}
}

// Game returns the game that the puzzles belong to.
func (in *Input) Game() *engine.Game { return cmp.Or(in, &Input{}).game }

// Len is the number of puzzles.
func (in *Input) Len() int { return cmp.Or(in, &Input{}).boards.Len() }

// Notices says what the reader left out of the text, or took in one of two possible ways.
func (in *Input) Notices() []engine.Message { return slices.Clone(cmp.Or(in, &Input{}).boards.Notices) }

// OneRow reports whether the text gave only the top row of a board.
func (in *Input) OneRow() bool { return cmp.Or(in, &Input{}).boards.OneRow }

// Puzzle returns a fresh copy of puzzle i, counted from 0, or the zero puzzle if there is none.
func (in *Input) Puzzle(i int) engine.Puzzle {
	if i < 0 || i >= in.Len() {
		return engine.Puzzle{}
	}
	stored := in.boards.Entries[i]
	board := engine.NewBoard(int(stored.Rows), int(stored.Cols))
	pieces := in.boards.Pieces[stored.Offset:]
	for cell := range board.Cells {
		piece, size := binary.Uvarint(pieces)
		board.Cells[cell], pieces = int(piece), pieces[size:]
	}
	return engine.Puzzle{Board: board, Direction: stored.Direction, Number: int(stored.Number)}
}

// With returns an input in which puzzle i, if there is one, is replaced. The puzzle takes the old
// one's number.
func (in *Input) With(i int, puzzle engine.Puzzle) *Input {
	if i < 0 || i >= in.Len() {
		return in
	}
	old := in.boards
	end := len(old.Pieces)
	if i+1 < old.Len() {
		end = int(old.Entries[i+1].Offset)
	}
	changed := exercise.Boards{
		Entries: append(make([]exercise.Entry, 0, old.Len()), old.Entries[:i]...),
		Pieces:  append(make([]byte, 0, len(old.Pieces)), old.Pieces[:old.Entries[i].Offset]...),
	}
	puzzle.Number = int(old.Entries[i].Number)
	changed.Add(puzzle)
	for _, later := range old.Entries[i+1:] {
		later.Offset += uint32(len(changed.Pieces) - end)
		changed.Entries = append(changed.Entries, later)
	}
	changed.Pieces = append(changed.Pieces, old.Pieces[end:]...)
	return &Input{game: in.game, boards: changed}
}

// String writes the input in the judge's format, which [Parse] reads back the same.
func (in *Input) String() string {
	if in.Game() == nil || in.game.Format == nil {
		return ""
	}
	var blocks []string
	var block []engine.Puzzle
	for i := range in.Len() {
		block = append(block, in.Puzzle(i))
		if i+1 == in.Len() || in.boards.Entries[i+1].Number == 1 {
			blocks, block = append(blocks, in.game.Format(block...)), block[:0]
		}
	}
	if len(blocks) > 1 {
		blocks = slices.Insert(blocks, 0, strconv.Itoa(len(blocks))+"\n")
	}
	return strings.Join(blocks, "\n")
}

// AppendOutput appends what a program prints for puzzle i, by the quickest way that the game has.
func (in *Input) AppendOutput(out []byte, p engine.Program, i int) ([]byte, engine.Crash) {
	puzzle := in.Puzzle(i)
	e, _ := exercise.Of(p.Game)
	isSound := puzzle.Board.Rows > 0 && in.checked && in.game == p.Game && p.Method != nil
	if quick, ok := e.(exercise.QuickSolver); ok && isSound && len(p.Bugs) == 0 {
		return quick.AppendAnswer(out, puzzle), ""
	}
	result := p.Solve(puzzle)
	return append(out, result.Output...), result.Crash
}
