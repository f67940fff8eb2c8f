package engine

import (
	"cmp"
	"slices"
	"unicode"
)

// longestSide is how far a run may go beyond a game's own limit. A trace keeps a board for every
// change, so a much larger one would fill the memory.
const longestSide = 32

// Check returns nil for a puzzle that an input of the game may hold, and else a [Message] that
// says what is wrong. A run asks less: it also plays other tiles and letters, and sides from 1
// to 32. It ends as [Refused] on any other fault.
func (g *Game) Check(puzzle Puzzle) error {
	var small [128]bool // quicker than a search, for a file of millions of stones
	for _, piece := range g.Pieces {
		if uint(piece) < uint(len(small)) {
			small[piece] = true
		}
	}
	return g.check(puzzle, g.MinSide, g.MaxSide, func(piece int) bool {
		return uint(piece) < uint(len(small)) && small[piece] || slices.Contains(g.Pieces, piece)
	})
}

func (g *Game) check(puzzle Puzzle, minSide, maxSide int, allowed func(piece int) bool) error {
	board := puzzle.Board
	rows, cols := board.Rows, board.Cols
	switch {
	case min(rows, cols) < minSide || max(rows, cols) > maxSide:
		return Msg("puzzle.size", "rows", rows, "cols", cols, "min", g.MinSide, "max", g.MaxSide)
	case !board.Valid():
		return Msg("puzzle.cells", "rows", rows, "cols", cols, "found", len(board.Cells), "want", rows*cols)
	case g.Square && rows != cols:
		return Msg("puzzle.not-square", "rows", rows, "cols", cols)
	case len(g.Directions) > 0 && !slices.Contains(g.Directions, puzzle.Direction):
		return Msg("puzzle.direction")
	}
	for i, piece := range board.Cells {
		if piece != Empty && !allowed(piece) {
			return Msg("puzzle.piece", "row", i/cols, "col", i%cols, "found", piece)
		}
	}
	return nil
}

// check says why a run cannot begin.
func (p Program) check(puzzle Puzzle) error {
	if p.Method == nil {
		return Msg("program.none")
	}
	game := cmp.Or(p.Game, &Game{})
	// A method from elsewhere may have bugs that the game does not know.
	if slices.Contains(game.Methods, p.Method) {
		for _, id := range p.Bugs {
			if bug := game.Bug(id); bug == nil || !slices.Contains(bug.Methods, p.Method.ID) {
				return Msg("program.not-its-bug", "bug", id, "method", p.Method.ID)
			}
		}
	}
	return game.check(puzzle, min(game.MinSide, 1), max(game.MaxSide, longestSide), func(piece int) bool {
		return !game.Letters || piece >= '0' && piece < unicode.MaxASCII
	})
}

// refusal is the state of a run that could not begin.
type refusal struct {
	board Board
	why   Message
}

func (r refusal) Board() Board        { return r.board }
func (r refusal) Describe(step *Step) { step.Caption = r.why }

var atRefusal = NewAnchor("main", "start", "")

func refuse(rec *Recorder, board Board, why Message) {
	if !board.Valid() || len(board.Cells) == 0 {
		board = NewBoard(1, 1) // something that can be drawn
	}
	rec.Show(refusal{board, why})
	rec.Crash(Refused, atRefusal)
}
