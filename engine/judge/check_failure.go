package judge

import (
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/sample"
)

// mostKept bounds how much of an endless output a report carries.
const mostKept = 16 << 10

func describeFailure(game *engine.Game, r *studentRun) *Failure {
	at := r.firstWrong()
	side := func(output string, lines answer.Lines) Outcome {
		if most := len(r.expected) + mostKept; len(output) > most {
			output = strings.ToValidUTF8(output[:most], "") + "…\n"
		}
		return Outcome{Output: output, Line: lines.At(at).Number, Text: quoteLines(lines.At(at))}
	}
	f := &Failure{Puzzles: r.puzzles, Input: r.input, Expected: side(r.expected, r.want), Given: side(r.Stdout, r.got)}
	if playsTiles(game) {
		f.markTiles(r)
	} else {
		f.markStones(game, r)
	}
	switch {
	case len(r.got) == 0:
		f.Where = engine.Msg("check.where.nothing")
	case f.Given.Line == 0 && f.Expected.Line == 0:
		f.Where = engine.Msg("check.where.after")
	case f.Given.Line == 0:
		f.Where = engine.Msg("check.where.short", "line", r.got[len(r.got)-1].Number)
	case f.Expected.Line == 0:
		f.Where = engine.Msg("check.where.long", "line", f.Given.Line)
	case f.Where.Key == "":
		f.Where = engine.Msg("check.where.line", "line", f.Given.Line)
	}
	return f
}

func (f *Failure) markTiles(r *studentRun) {
	board := f.Puzzle().Board
	board.Cells = answer.Numbers(r.expected)
	f.Expected.Board = board
	if board.Cells = answer.Numbers(r.Stdout); len(board.Cells) != len(f.Expected.Board.Cells) {
		return
	}
	f.Given.Board = board
	cells := board.Diff(f.Expected.Board)
	f.Expected.Cells, f.Given.Cells = cells, cells
	if len(cells) > 0 {
		first := cells[0]
		f.Where = engine.Msg("check.where.cell", "row", first.Row+1, "column", first.Col+1,
			"want", f.Expected.Board.At(first), "got", board.At(first))
	}
}

func (f *Failure) markStones(game *engine.Game, r *studentRun) {
	line := min(r.firstWrong(), len(r.want)-1)
	for _, part := range r.want.Split("Game ") {
		if line < len(part) {
			break
		}
		f.Case, line = f.Case+1, line-len(part)
	}
	f.Move = max(line, 1)
	board := boardBeforeMove(game, f.Puzzle(), f.Move)
	for _, side := range []*Outcome{&f.Expected, &f.Given} {
		side.Board = board
		if move := moveLine.FindStringSubmatch(side.Text); move != nil {
			place := answer.Numbers(move[2])
			cell := engine.Cell{Row: board.Rows - place[0], Col: place[1] - 1}
			if side.Cells = sample.Cluster(board, cell); move[4] != string(rune(board.At(cell))) {
				side.Cells = side.Cells[:min(len(side.Cells), 1)]
			}
		}
	}
	if moveLine.MatchString(f.Expected.Text) {
		f.Where = engine.Msg("check.where.move", "line", f.Given.Line, "move", f.Move, "game", f.Case+1)
	} else if finalLine.MatchString(f.Expected.Text) {
		f.Where = engine.Msg("check.where.final", "line", f.Given.Line, "game", f.Case+1)
	}
}

// boardBeforeMove is the board of the correct game when a move, counted from 1, is due.
func boardBeforeMove(game *engine.Game, puzzle engine.Puzzle, move int) engine.Board {
	if move <= 1 {
		return puzzle.Board
	}
	trace := referenceProgram(game).Trace(puzzle)
	moves := trace.Outline()
	return trace.Board(moves[min(move, len(moves))-1].First)
}
