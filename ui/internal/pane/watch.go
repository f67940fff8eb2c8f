package pane

import (
	"context"

	"gridstep/engine"
	"gridstep/engine/judge"
)

// Watch asks for a student's program to be recorded, and shown on the stage.
type Watch struct {
	judge.RecordRequest
	// Same, if set, is equal in two requests for one run, so that the second need not record it again.
	Same any
	// Title names the program. If it is empty, the file's name does.
	Title string
	// Record takes the place of [judge.Record] for a source that has no lasting file. It runs off
	// the UI thread, and again for each other board. If it is nil, saving the file records it again.
	Record func(context.Context, judge.RecordRequest) (*judge.Recording, error)

	// The run opens at the first of these Lines that runs, and they are marked in the code. With
	// none it opens where it first goes wrong, unless FromStart is set: then, once it has read its board.
	Lines     []int
	LinesOf   string // the text that Lines are counted in, since the file may have changed
	FromStart bool
	// Note, if set, is told when the run opens.
	Note engine.Message

	// Return, if set, gets a button that leads back to the pane. ReturnLabel is a key of the catalogue.
	Return      func()
	ReturnLabel string
}

// HasJudgesSize is false for a board that even a right program may be unable to read.
func HasJudgesSize(game *engine.Game, puzzle engine.Puzzle) bool {
	return puzzle.Board.Rows == game.JudgeRows && puzzle.Board.Cols == game.JudgeCols
}
