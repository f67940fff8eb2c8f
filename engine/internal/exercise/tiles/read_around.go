package tiles

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// This file settles what only the whole text can tell: whether two numbers on top are the size,
// and whether a second square is the sample output.

// mostRows is more than two boards take, with their sizes and directions.
const mostRows = 24

// sizePair finds a line such as "4 4" above a board that is whole without it.
func sizePair(text string) (scan.Row, bool) {
	var rows []scan.Row
	var widths []int
	for _, row := range scan.FirstRows(text, mostRows) {
		if row = withoutDirection(row); len(row.Words()) > 1 || len(rows) > 0 && len(row.Cells) > 1 && len(row.Words()) > 0 {
			rows, widths = append(rows, row), append(widths, len(row.Cells))
		}
	}
	if len(rows) < 2 {
		return scan.Row{}, false
	}
	height, width, isPair := scan.Pair(rows[0])
	below, side := len(rows)-1, scan.Commonest(widths[1:], width)
	switch {
	case !isPair:
		return scan.Row{}, false
	case widths[0] == side: // it could be a row, but for being one too many
		return rows[0], height == side && width == side && below == side
	default:
		return rows[0], side > 2 && below >= side || below == 1 && side == game.JudgeRows*game.JudgeCols
	}
}

func withoutDirection(row scan.Row) scan.Row {
	row.Cells = slices.DeleteFunc(slices.Clone(row.Cells), func(cell scan.Cell) bool { return scan.Direction(cell.Text) != 0 })
	return row
}

// readBeforeSecond takes up a refused text that holds two squares. The second is the sample output
// if a title says so or it is the answer to the first, and else one board too many.
func readBeforeSecond(text string, o exercise.Options, refusal error) (exercise.Boards, error) {
	const longest = 64 << 10
	if len(text) > longest {
		return exercise.Boards{}, refusal
	}
	rows := scan.FirstRows(text, mostRows)
	for i := len(rows) - 1; i > 0; i-- {
		head, tail := scan.CutAtLine(text, rows[i].Place.Line)
		first, second := squareIn(head), squareIn(tail)
		if first == nil {
			continue
		}
		boards, err := read(head, o)
		if err == nil && second != nil && second.way == 0 && first.precedes(second, boards) {
			boards.Notices = append(boards.Notices, engine.Msg("input.notice.output-rows", "rows", second.puzzle.Board.Rows))
			return boards, nil
		}
		// Rows that follow with nothing between may as well be one board that is too tall.
		parted := first.closed || first.kattis || rows[i].Place.Line > rows[i-1].Place.Line+1 || len(rows[i].Words()) == 1
		if parted && startsWithSquare(tail) {
			return exercise.Boards{}, rows[i].Place.Fault("input.tiles.second-board")
		}
		break
	}
	return exercise.Boards{}, refusal
}

// squareIn reads a text that is one whole board, whether or not it has a direction, or returns nil.
func squareIn(text string) *reader {
	r := &reader{options: exercise.Options{DefaultDirection: engine.Left}}
	err := r.read(text)
	// A number on top that is not the size may be a count of boards.
	if fault, _ := errors.AsType[scan.Fault](err); err != nil && fault.Message.Key != "input.tiles.size" || r.oneRow {
		return nil
	}
	return r
}

func startsWithSquare(text string) bool {
	return squareIn(text) != nil || slices.ContainsFunc(scan.FirstRows(text, mostRows), func(row scan.Row) bool {
		head, _ := scan.CutAtLine(text, row.Place.Line)
		return squareIn(head) != nil
	})
}

// precedes reports whether another square is the sample output for this one, which was read as boards.
func (r *reader) precedes(other *reader, boards exercise.Boards) bool {
	puzzle := engine.Puzzle{Board: r.puzzle.Board, Direction: boards.Entries[0].Direction}
	if other.puzzle.Board.Rows != puzzle.Board.Rows {
		return false
	}
	if r.title != nil && scan.NamesOutput(r.title.Text) {
		return true
	}
	program, err := game.Program("")
	if r.way != 0 { // the sample's own, whatever a flag says
		puzzle.Direction = r.way
	}
	var cells []string
	for _, tile := range other.puzzle.Board.Cells {
		cells = append(cells, strconv.Itoa(tile))
	}
	return err == nil && slices.Equal(strings.Fields(program.Solve(puzzle).Output), cells)
}
