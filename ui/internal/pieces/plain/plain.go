// Package plain shows any game by what the engine says of it. A game's own room builds on it.
package plain

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/stage"
)

// Pieces is lettered stones or numbered tiles, with nothing that is special to a game.
type Pieces struct {
	game  *engine.Game
	style *board.Style
}

// New returns the plain pieces of a game.
func New(game *engine.Game) Pieces {
	style := &board.Style{
		Look:      func(_ *paint.Palette, tile int) (color.RGBA, string) { return paint.Tile(tile), strconv.Itoa(tile) },
		Roundness: 9, TextSize: 48, JudgeAxes: game.FromBottom,
	}
	if game.Letters {
		style.Roundness, style.TextSize = 24, 56
		style.Look = func(p *paint.Palette, stone int) (color.RGBA, string) {
			return p.Stones[max(0, slices.Index(game.Pieces, stone))%len(p.Stones)], string(rune(stone))
		}
	}
	return Pieces{game, style}
}

// Style is the look of the cells.
func (p Pieces) Style() *board.Style { return p.style }

// Picture is the boards and their panels.
func (Pieces) Picture(d *stage.Drawing, area image.Rectangle) []board.Geometry { return d.Boards(area) }

// Sequel is the end of the phase.
func (Pieces) Sequel(run *engine.Lockstep, side engine.Side, _ engine.Direction) stage.Sequel {
	sequel := stage.Sequel{Step: stage.Ahead(run, side, func(at engine.Position) bool { return at.Level == engine.LevelPhase })}
	for _, panel := range sequel.Panels {
		if panel.Progress == engine.Active {
			sequel.Figure = panel.Note
		}
	}
	return sequel
}

// Fills has one kind of random board.
func (Pieces) Fills() []string { return []string{"edit.random"} }

// Fill puts any piece in each cell.
func (p Pieces) Fill(_ int, rng *rand.Rand, rows, cols int) engine.Board {
	filled := engine.NewBoard(rows, cols)
	for i := range filled.Cells {
		filled.Cells[i] = p.game.Pieces[rng.IntN(len(p.game.Pieces))]
	}
	return filled
}

// HasPhasesView is true, since [Pieces.Picture] draws each panel as a board.
func (Pieces) HasPhasesView() bool { return true }

// PrintsBoard is false, since any answer can be shown as its lines.
func (Pieces) PrintsBoard() bool { return false }

// Judged takes any board.
func (Pieces) Judged(engine.Board) bool { return true }

// Evidence is the given board, and the two answers with the cells in which they differ. Answers
// that could be read as boards need no lines.
func (p Pieces) Evidence(report judge.Report) stage.Evidence {
	failure := report.Failure
	side := func(outcome judge.Outcome) board.View {
		return board.View{Style: p.style, Board: outcome.Board, Axes: true, Marks: engine.MarkAll(engine.RoleDiffers, outcome.Cells...)}
	}
	puzzle, theirs := failure.Puzzle(), side(failure.Given)
	if failure.Given.Output == "" {
		theirs = board.View{}
	}
	return stage.Evidence{
		Exhibits: []stage.Exhibit{
			{Title: stage.Swipe(puzzle.Direction), View: board.View{Style: p.style, Board: puzzle.Board, Axes: true, Wall: puzzle.Direction}},
			{Title: engine.Msg("dialog.expected"), Tone: stage.ToneRight, View: side(failure.Expected)},
			{Title: engine.Msg("dialog.yours"), Tone: stage.ToneWrong, View: theirs},
		},
		Lines: !failure.AnswerIsBoard || len(failure.Given.Cells) == 0,
	}
}
