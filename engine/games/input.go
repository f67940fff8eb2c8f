package games

import (
	"encoding/binary"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
)

// Input is the puzzles of one text. It never changes, and it keeps about one byte a stone, so
// that a file of many games stays small.
type Input struct {
	game    *engine.Game
	entries []entry
	pieces  []byte // the cells of all the boards, each as a uvarint
}

type entry struct {
	offset, number uint32
	rows, cols     uint8
	direction      engine.Direction
}

// NewInput holds the puzzles, numbered from 1. An input of 2048 has exactly one.
func NewInput(game *engine.Game, puzzles ...engine.Puzzle) *Input {
	in := &Input{game: game}
	for i, puzzle := range puzzles {
		puzzle.Number = i + 1
		in.add(puzzle)
	}
	return in
}

func (in *Input) add(puzzle engine.Puzzle) {
	in.entries = append(in.entries, entry{
		offset: uint32(len(in.pieces)), number: uint32(puzzle.Number),
		rows: uint8(puzzle.Board.Rows), cols: uint8(puzzle.Board.Cols), direction: puzzle.Direction,
	})
	for _, piece := range puzzle.Board.Cells {
		in.pieces = binary.AppendUvarint(in.pieces, uint64(piece))
	}
}

// Game returns the game that the puzzles belong to.
func (in *Input) Game() *engine.Game { return in.game }

// Len is the number of puzzles.
func (in *Input) Len() int { return len(in.entries) }

// Puzzle returns a fresh copy of puzzle i, counted from 0.
func (in *Input) Puzzle(i int) engine.Puzzle {
	stored := in.entries[i]
	board := engine.NewBoard(int(stored.rows), int(stored.cols))
	pieces := in.pieces[stored.offset:]
	for cell := range board.Cells {
		piece, size := binary.Uvarint(pieces)
		board.Cells[cell], pieces = int(piece), pieces[size:]
	}
	return engine.Puzzle{Board: board, Direction: stored.direction, Number: int(stored.number)}
}

// With returns an input in which puzzle i is replaced. The puzzle takes the old one's number.
func (in *Input) With(i int, puzzle engine.Puzzle) *Input {
	end := len(in.pieces)
	if i+1 < in.Len() {
		end = int(in.entries[i+1].offset)
	}
	changed := &Input{
		game:    in.game,
		entries: append(make([]entry, 0, in.Len()), in.entries[:i]...),
		pieces:  append(make([]byte, 0, len(in.pieces)), in.pieces[:in.entries[i].offset]...),
	}
	puzzle.Number = int(in.entries[i].number)
	changed.add(puzzle)
	for _, later := range in.entries[i+1:] {
		later.offset += uint32(len(changed.pieces) - end)
		changed.entries = append(changed.entries, later)
	}
	changed.pieces = append(changed.pieces, in.pieces[end:]...)
	return changed
}

// String writes the input in the judge's format, which [Parse] reads back the same.
func (in *Input) String() string {
	var blocks []string
	var block []engine.Puzzle
	for i := range in.Len() {
		block = append(block, in.Puzzle(i))
		if i+1 == in.Len() || in.entries[i+1].number == 1 {
			blocks, block = append(blocks, in.game.Format(block...)), block[:0]
		}
	}
	if len(blocks) > 1 {
		blocks = slices.Insert(blocks, 0, strconv.Itoa(len(blocks))+"\n")
	}
	return strings.Join(blocks, "\n")
}
