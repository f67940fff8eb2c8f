package exercise

import (
	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// Guide knows what all right programs share, so that a recording can be laid beside it. Without it,
// the board is looked for on a sample, and only the output is compared.
type Guide interface {
	// Telltale returns a short puzzle of the same size and direction, always the same. No turn or
	// mirror maps its boards on themselves, so they show how a program holds them.
	Telltale(like engine.Puzzle) engine.Puzzle
	Course(puzzle engine.Puzzle) Course
}

// Course is the way that every right program goes, whatever its algorithm.
type Course struct {
	Moves []Move
	// Lines are the parts of a puzzle of one move, which a program may finish in any order.
	Lines []Line
}

// Move is one move of a [Course]. Its cells, like a line's, are indices into a board's.
type Move struct {
	Taken []int // the pieces that it takes away first, if it does
	After engine.Board
}

// Line is a part of a board that a move changes by itself.
type Line struct {
	Title engine.Message
	Cells []int
}

// BoardPrinter is a game whose answer is a board.
type BoardPrinter interface {
	// PrintedBoard reports false unless the output holds one whole board, right or wrong.
	PrintedBoard(r *answer.Run) (engine.Board, bool)
}
