package exercise

import (
	"encoding/binary"

	"gridstep/engine"
)

// Boards stores puzzles at about one byte a piece, so that a file of many games stays small.
type Boards struct {
	Entries []Entry
	Pieces  []byte           // the cells of all the boards, each as a uvarint
	Notices []engine.Message // how a text was read, where that was not plain
	OneRow  bool             // the text gave only the top row, and the others were taken as empty
}

// Entry is a puzzle whose cells start at an offset of [Boards.Pieces].
type Entry struct {
	Offset, Number uint32
	Rows, Cols     uint8
	Direction      engine.Direction
}

// Store holds the puzzles, numbered from 1.
func Store(puzzles ...engine.Puzzle) Boards {
	var b Boards
	for i, puzzle := range puzzles {
		puzzle.Number = i + 1
		b.Add(puzzle)
	}
	return b
}

// Len is the number of puzzles.
func (b *Boards) Len() int { return len(b.Entries) }

// Add stores one more puzzle. A board whose cells do not fit its size is stored with none.
func (b *Boards) Add(puzzle engine.Puzzle) {
	board := puzzle.Board
	if int(uint8(board.Rows))*int(uint8(board.Cols)) != len(board.Cells) {
		board = engine.Board{}
	}
	b.Entries = append(b.Entries, Entry{uint32(len(b.Pieces)), uint32(puzzle.Number), uint8(board.Rows), uint8(board.Cols), puzzle.Direction})
	for _, piece := range board.Cells {
		b.Pieces = binary.AppendUvarint(b.Pieces, uint64(piece))
	}
}
