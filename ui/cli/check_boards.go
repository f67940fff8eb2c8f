package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
)

// moveBoards shows the pieces that take part, and then the board on which the wrong move was due.
func (a *app) moveBoards(game *engine.Game, f *judge.Failure) string {
	var page string
	show := func(key string, side judge.Outcome) {
		page += "\n" + a.text().T(key, "move", f.Move) + "\n" + quoteBlock(strings.Join(markedRows(side, game.Letters), "\n"))
	}
	if given := f.Puzzle().Board; f.Move > 1 && len(f.Involved) > 0 && len(f.Involved) < given.Pieces() {
		part := engine.NewBoard(given.Rows, given.Cols)
		for _, cell := range f.Involved {
			part = part.With(cell, given.At(cell))
		}
		show("cli.check.boards.start", judge.Outcome{Board: part})
	}
	elsewhere := slices.ContainsFunc(f.Given.Cells, func(cell engine.Cell) bool { return !slices.Contains(f.Expected.Cells, cell) })
	switch {
	case len(f.Expected.Cells) > 0 && elsewhere:
		page += "\n" + a.bothBoards(game, f)
	case len(f.Expected.Cells) > 0:
		show("cli.check.boards.expected", f.Expected)
	case elsewhere:
		show("cli.check.boards.printed", f.Given)
	}
	return page
}

func (a *app) bothBoards(game *engine.Game, f *judge.Failure) string {
	left, right := markedRows(f.Expected, game.Letters), markedRows(f.Given, game.Letters)
	for i := range left {
		left[i] += "  |  " + right[i]
	}
	return a.text().T("cli.check.boards."+game.ID, "move", f.Move) + "\n" + quoteBlock(strings.Join(left, "\n"))
}

// markedRows draws numbers with the marked ones in brackets, or letters with the marked ones as #.
func markedRows(side judge.Outcome, letters bool) []string {
	rows := make([]string, side.Board.Rows)
	for i, piece := range side.Board.Cells {
		cell := engine.Cell{Row: i / side.Board.Cols, Col: i % side.Board.Cols}
		marked := slices.Contains(side.Cells, cell)
		switch {
		case !letters && marked:
			rows[cell.Row] += fmt.Sprintf("%6s", "["+strconv.Itoa(piece)+"]")
		case !letters:
			rows[cell.Row] += fmt.Sprintf("%5d ", piece)
		case marked:
			rows[cell.Row] += "# "
		case piece == engine.Empty:
			rows[cell.Row] += ". "
		default:
			rows[cell.Row] += string(rune(piece)) + " "
		}
	}
	return rows
}
