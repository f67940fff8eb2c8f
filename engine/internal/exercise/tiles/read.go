package tiles

import (
	"cmp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
	"gridstep/engine/twenty48"
)

// reader gathers the rows of a 2048 text. Which of them are the board is settled at the end.
type reader struct {
	options exercise.Options
	rows    []scan.Row // of cells, separators and rules
	filled  int        // how many of them are of cells
	way     engine.Direction
	wayAt   scan.Cell
	closed  bool // a direction came after the board
	title   *scan.Row
	typo    *scan.Row   // a title that may be a mistyped direction
	prompt  *scan.Row   // a title under the board, which only a direction may follow
	pair    []scan.Cell // the size, if it is written as two numbers
	kattis  bool        // the direction was a number
	oneRow  bool        // only the top row was given

	puzzle  engine.Puzzle
	notices []engine.Message
}

// Read reads one board and its direction.
func (Exercise) Read(text string, o exercise.Options) (exercise.Boards, error) {
	boards, err := read(text, o)
	if err != nil {
		return readBeforeSecond(text, o, err)
	}
	return boards, nil
}

func read(text string, o exercise.Options) (exercise.Boards, error) {
	r := &reader{options: o}
	if err := r.read(text); err != nil {
		return exercise.Boards{}, err
	}
	boards := exercise.Store(r.puzzle)
	boards.Notices, boards.OneRow = r.notices, r.oneRow
	return boards, nil
}

func (r *reader) read(text string) error {
	if row, found := sizePair(text); found {
		r.pair = row.Words()
	}
	if err := scan.Rows(text, r.add); err != nil {
		return err
	}
	if r.prompt != nil {
		return r.afterBoard()
	}
	board, err := r.board()
	if err != nil {
		return err
	}
	way := cmp.Or(r.options.Direction, r.way)
	if way == 0 && r.typo != nil {
		return r.typo.Place.Fault("input.direction.typo", "found", scan.Quote(r.typo.Text))
	}
	way = cmp.Or(way, r.options.DefaultDirection)
	if way == 0 {
		return r.rows[0].Place.Fault("input.direction.none")
	}
	if !slices.Contains(game.Directions, way) {
		return scan.Fault{Message: engine.Msg("puzzle.direction")}
	}
	r.puzzle = engine.Puzzle{Board: board, Direction: way}
	return nil
}

func (r *reader) afterBoard() error {
	key := "input.after-board"
	if scan.IsMistypedDirection(r.prompt.Text) {
		key = "input.direction.typo"
	}
	return r.prompt.Place.Fault(key, "found", scan.Quote(r.prompt.Text))
}

// begun reports whether the board has: a lone number may still be the size above it.
func (r *reader) begun() bool {
	return slices.ContainsFunc(r.rows, func(row scan.Row) bool {
		_, lone := scan.LoneNumber(row)
		return row.Kind == scan.Cells && (!lone || r.filled > 1)
	})
}

func (r *reader) add(row scan.Row) error {
	row.Cells = slices.Clone(row.Cells)
	switch row.Kind {
	case scan.Title:
		if r.begun() {
			asks := r.prompt == nil && strings.ContainsAny(row.Text[len(row.Text)-1:], "?:")
			r.prompt = cmp.Or(r.prompt, &row)
			if !asks {
				return r.afterBoard()
			}
			return nil
		}
		r.title = &row
		if scan.IsMistypedDirection(row.Text) {
			r.typo = &row
		}
	case scan.Separators, scan.Rule:
		// More of them together than a board has rows can change nothing.
		recent := r.rows[max(0, len(r.rows)-game.MaxSide):]
		if !r.closed && (len(recent) < game.MaxSide || slices.ContainsFunc(recent, hasCells)) {
			r.rows = append(r.rows, row)
		}
	case scan.Cells:
		if r.prompt != nil && scan.Direction(scan.JoinCells(row.Cells)) == 0 {
			return r.afterBoard()
		}
		r.prompt = nil
		return r.addCells(row)
	case scan.Output:
		r.notices = append(r.notices, row.OutputNotice())
	case scan.Break:
	}
	return nil
}

func hasCells(row scan.Row) bool { return row.Kind == scan.Cells }

func (r *reader) addCells(row scan.Row) error {
	if way, first := scan.LeadingDirection(row.Cells); way != 0 {
		if err := r.setDirection(way, row.Words()[0]); err != nil {
			return err
		}
		if first == len(row.Cells) {
			return nil
		}
		// Blank cells between the direction and the first tile belong to the board.
		_, blanks := scan.Margins(row.Cells[:first], scan.IsBlank)
		row.Cells = row.Cells[first-blanks:]
	}
	last := len(row.Cells)
	for last > 0 && isNoTile(row.Cells[last-1]) {
		last--
	}
	after := row.Cells[last:]
	way := scan.Direction(scan.JoinCells(after))
	blanks, _ := scan.Margins(after, scan.IsBlank)
	if way != 0 {
		row.Cells = row.Cells[:last+blanks]
	}
	if err := r.addTiles(row); err != nil || way == 0 {
		return err
	}
	return r.setDirection(way, after[blanks])
}

func (r *reader) addTiles(row scan.Row) error {
	words := row.Words()
	if r.pair != nil && slices.Equal(words, r.pair) {
		return nil
	}
	if len(words) == 1 && len(row.Cells) == 1 && len(words[0].Text) > 2 && strings.Trim(words[0].Text, "-_*") == "" {
		return nil // a line drawn between rows
	}
	if bad := slices.IndexFunc(words, isNoTile); bad >= 0 {
		return notATile(words[bad], len(words) == 1)
	}
	if _, lone := scan.LoneNumber(row); r.closed && !lone {
		return r.wayAt.Fault("input.direction.inside", "found", scan.Quote(r.wayAt.Text))
	}
	if scan.IsDashes(row) && len(words[0].Text) > 1 {
		row.Kind = scan.Rule
		return r.add(row)
	}
	const sizeAndDirection = 2
	r.filled++
	if r.filled > game.MaxSide+sizeAndDirection {
		return row.Place.Fault("input.tiles.too-tall", "limit", game.MaxSide)
	}
	r.rows = append(r.rows, row)
	return nil
}

func (r *reader) setDirection(way engine.Direction, at scan.Cell) error {
	if r.way != 0 && r.way != way && r.options.Direction == 0 {
		return at.Fault("input.direction.two", "found", scan.Quote(at.Text), "first", scan.Quote(r.wayAt.Text), "line", r.wayAt.Line)
	}
	r.way, r.wayAt, r.closed = way, at, r.begun()
	if !r.closed && r.filled == 0 && len(r.rows) > 0 {
		// Separators above a direction are the board only if they make a whole empty one.
		r.closed = len(r.rows) == len(r.rows[0].Cells) && len(r.rows) > 1
		if !r.closed {
			r.rows = nil
		}
	}
	return nil
}

func isNoTile(cell scan.Cell) bool { return !scan.IsNumeric(cell) }

func notATile(cell scan.Cell, alone bool) error {
	if alone && len(cell.Text) > 1 && scan.IsLettered(cell.Text) {
		return cell.Fault("input.tiles.stones", "found", scan.Quote(cell.Text))
	}
	if alone {
		return cell.Fault("input.tiles.stray", "found", scan.Quote(cell.Text))
	}
	return cell.Fault("input.tiles.bad", "found", scan.Quote(cell.Text))
}

// tile reads one cell. A zero may lead only where all the row is padded alike: "04" may be "0 4".
func tile(cell scan.Cell, row []scan.Cell) (int, error) {
	if cell.Text == "" || scan.IsEmptyMark(cell.Text) {
		return engine.Empty, nil
	}
	n, isNumber := scan.Number(cell.Text)
	uneven := slices.ContainsFunc(row, func(other scan.Cell) bool { return len(other.Text) != len(cell.Text) })
	switch {
	case isNumber && n == 0:
		return engine.Empty, nil
	case n > twenty48.MaxTile:
		return 0, cell.Fault("input.tiles.too-large", "found", scan.Quote(cell.Text), "limit", twenty48.MaxTile)
	case n < 2 || n&(n-1) != 0 || cell.Text[0] == '0' && uneven:
		return 0, notATile(cell, false)
	}
	return n, nil
}

func (r *reader) board() (engine.Board, error) {
	if r.filled == 0 {
		if n := len(r.rows); n >= game.MinSide && n == len(r.rows[0].Cells) {
			return engine.NewBoard(n, n), nil
		}
		if r.way == 0 {
			return engine.Board{}, scan.ErrEmpty
		}
		return engine.Board{}, r.wayAt.Fault("input.no-board", "found", scan.Quote(r.wayAt.Text))
	}
	size := r.takeSize(false)
	if err := r.takeKattisDirection(); err != nil {
		return engine.Board{}, err
	}
	if size.Text == "" {
		size = r.takeSize(true)
	}
	rows, err := r.square()
	if err != nil {
		return engine.Board{}, err
	}
	r.oneRow = len(rows) == 1
	board := engine.NewBoard(len(rows[0]), len(rows[0]))
	for i, row := range rows {
		for j, cell := range row {
			if board.Cells[i*board.Cols+j], err = tile(cell, row); err != nil {
				return engine.Board{}, err
			}
		}
	}
	if size.Text == "2" && len(rows) == 1 && board.Cols == 2 { // as likely a first row that was cut short
		return engine.Board{}, size.FaultAhead(1, "input.tiles.row", "count", 1, "expected", board.Cols)
	}
	// "2048" above a whole board is its title.
	if n, _ := scan.Number(size.Text); size.Text != "" && n != board.Rows && (n != 2048 || len(rows) == 1) {
		return engine.Board{}, size.Fault("input.tiles.size", "found", scan.Quote(size.Text), "size", board.Rows)
	}
	r.noteMarks(rows)
	return board, r.checkPair(board.Rows)
}

// noteMarks tells of a single row whose dashes may have been meant as bullets or separators.
func (r *reader) noteMarks(rows [][]scan.Cell) {
	mark := slices.IndexFunc(rows[0], func(cell scan.Cell) bool { return cell.Text == "-" || cell.Text == "*" })
	if r.oneRow && mark >= 0 {
		r.notices = append(r.notices, engine.Msg("input.notice.marks", "found", rows[0][mark].Text, "cells", len(rows[0])))
	}
}

func (r *reader) checkPair(side int) error {
	if r.pair == nil {
		return nil
	}
	found := scan.JoinCells(r.pair)
	if height, width, _ := scan.Pair(scan.Row{Cells: r.pair}); height != side || width != side {
		return r.pair[0].Fault("input.size", "found", scan.Quote(found), "rows", side, "columns", side)
	}
	if side == len(r.pair) { // it looks like one more row
		r.notices = append(r.notices, engine.Msg("input.notice.size", "found", found))
	}
	return nil
}

// width is the number of cells that most rows have.
func (r *reader) width() int {
	var widths []int
	for _, row := range r.rows {
		if hasCells(row) && len(row.Cells) > 1 {
			widths = append(widths, len(row.Cells))
		}
	}
	return scan.Commonest(widths, r.filled)
}

// takeKattisDirection takes a lone 0 to 3 off the end. In a spreadsheet, "2;;;" is a row of the
// board if the board needs it.
func (r *reader) takeKattisDirection() error {
	last := len(r.rows) - 1
	for !hasCells(r.rows[last]) {
		last--
	}
	row := r.rows[last]
	cell := row.Words()[0]
	n, lone := scan.LoneNumber(row)
	const flat = 16
	switch {
	case r.filled == 1 && len(row.Cells) == flat+1 && r.way == 0:
		cell = row.Cells[flat]
		n, lone = scan.Number(cell.Text)
		if lone && n < len(game.Directions) {
			r.rows[last].Cells = row.Cells[:flat]
			return r.setDirection(game.Directions[n], cell)
		}
		return nil
	case lone && n >= len(game.Directions) && r.way == 0 && len(row.Cells) == 1 && r.width() > 1 && r.filled == r.width()+1:
		return cell.Fault("input.direction.number", "found", scan.Quote(cell.Text))
	case !lone || n >= len(game.Directions) || r.filled == 1:
		return nil
	case len(row.Cells) == r.width() && n%2 == 0 && (last < r.width() || r.way != 0 && r.filled <= r.width()):
		return nil
	case r.way != 0 && r.filled <= r.width(): // a row that was cut short
		return nil
	}
	r.rows, r.filled, r.kattis = r.rows[:last], r.filled-1, true
	return r.setDirection(game.Directions[n], cell)
}

// takeSize takes a lone number off the top, unless it is a row that the board needs. For one
// that is padded with blank cells, that is known only once the direction is off.
func (r *reader) takeSize(padded bool) scan.Cell {
	first := slices.IndexFunc(r.rows, hasCells)
	row := r.rows[first]
	if _, lone := scan.LoneNumber(row); !lone || r.filled == 1 || len(row.Cells) == r.width() && (!padded || r.filled <= r.width()) {
		return scan.Cell{}
	}
	r.rows, r.filled = r.rows[first+1:], r.filled-1
	return row.Words()[0]
}
