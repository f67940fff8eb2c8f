// Package pieces is what the window asks of a game: to draw, edit, practise and print it. A game
// with no room here gets [plain.Pieces], which draws and edits it by what the engine says of it.
package pieces

import (
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/ui/internal/pieces/plain"
	"gridstep/ui/internal/pieces/stones"
	"gridstep/ui/internal/pieces/tiles"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/task"
)

var rooms = map[*engine.Game]Game{
	twenty48.Game: tiles.New(),
	samegame.Game: stones.New(),
}

// For returns a game's pieces.
func For(game *engine.Game) Game {
	if room, found := rooms[game]; found {
		return room
	}
	return plain.New(game)
}

// Game is what every game can do in the window. It may also be a [Drill], [Playable] or [Printable].
type Game interface {
	stage.Look
	// Fills names the kinds of random board, by their keys in the catalogue. Fill makes one.
	Fills() []string
	Fill(kind int, rng *rand.Rand, rows, cols int) engine.Board
	// HasPhasesView reports whether the panels are boards, which the stage can show large.
	HasPhasesView() bool
	// PrintsBoard reports whether the answer is the last board, and not lines of text.
	PrintsBoard() bool
	// Judged reports whether a judge could give these pieces, whatever the board's size.
	Judged(board engine.Board) bool
	// Evidence shows a report's failure. It may trace a whole game, so call it off the UI thread.
	Evidence(report judge.Report) stage.Evidence
}

// Drill is a game with endless practice.
type Drill interface {
	// Deal returns a puzzle that is small enough to play in one's head, and Blank one to build on.
	Deal(rng *rand.Rand) engine.Puzzle
	Blank() engine.Puzzle
	// Predict asks about a puzzle in the order of its run, with the answers that the bugs would
	// give. It returns nil for a puzzle that is not worth it.
	Predict(puzzle engine.Puzzle, bugs []engine.Program) []task.Prediction
}

// Playable is a game that can be played by hand against its first method.
type Playable interface {
	DealMatch(rng *rand.Rand) engine.Board
	// Take reports false where a cell offers no move.
	Take(board engine.Board, cell engine.Cell) (task.Turn, bool)
	// Bonus is what ending on a board earns, and Par is the method's score on one.
	Bonus(board engine.Board) int
	Par(board engine.Board) int
}

// Printable is a game with worksheets.
type Printable interface {
	// Draft makes up a puzzle, and says whether it is worth doing.
	Draft(rng *rand.Rand, way engine.Direction) (engine.Puzzle, bool)
	// Sheets holds a maker for each method's ID.
	Sheets() map[string]task.Maker
}
