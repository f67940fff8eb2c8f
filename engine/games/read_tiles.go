package games

import (
	"cmp"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games/internal/scan"
	"gridstep/engine/twenty48"
)

// kattisDirections are the directions that Kattis numbers from 0.
var kattisDirections = [...]engine.Direction{engine.Left, engine.Up, engine.Right, engine.Down}

// tileReader gathers the rows of a 2048 text. Which of them are the board is settled at the end.
type tileReader struct {
	options Options
	rows    []scan.Row // of cells, separators and rules
	filled  int        // how many of them are of cells
	way     engine.Direction
	wayAt   scan.Cell
	closed  bool // a direction came after the board
	title   *scan.Row
	typo    *scan.Row // a title that may be a mistyped direction
}

func readTiles(text string, o Options) (*Input, error) {
	r := &tileReader{options: o}
	if err := scan.Rows(text, r.add); err != nil {
		return nil, err
	}
	board, err := r.board()
	if err != nil {
		return nil, err
	}
	way := cmp.Or(o.Direction, r.way)
	if way == 0 && r.typo != nil {
		return nil, r.typo.Place.Fault("input.direction.typo", "found", scan.Quote(r.typo.Text))
	}
	if way = cmp.Or(way, o.DefaultDirection); way == 0 {
		return nil, r.rows[0].Place.Fault("input.direction.none")
	}
	return NewInput(twenty48.Game, engine.Puzzle{Board: board, Direction: way}), nil
}

// begun reports whether the board has: a lone number may still be the size above it.
func (r *tileReader) begun() bool {
	return slices.ContainsFunc(r.rows, func(row scan.Row) bool {
		_, lone := loneNumber(row)
		return row.Kind == scan.Cells && (!lone || r.filled > 1)
	})
}

func (r *tileReader) add(row scan.Row) error {
	row.Cells = slices.Clone(row.Cells)
	switch row.Kind {
	case scan.Title:
		if r.begun() {
			return row.Place.Fault("input.after-board", "found", scan.Quote(row.Text))
		}
		if r.title = &row; scan.IsMistypedDirection(row.Text) {
			r.typo = &row
		}
	case scan.Separators, scan.Rule:
		// More of them together than a board has rows can change nothing.
		recent := r.rows[max(0, len(r.rows)-twenty48.Game.MaxSide):]
		if !r.closed && (len(recent) < twenty48.Game.MaxSide || slices.ContainsFunc(recent, hasCells)) {
			r.rows = append(r.rows, row)
		}
	case scan.Cells:
		return r.addCells(row)
	case scan.Break:
	}
	return nil
}

func hasCells(row scan.Row) bool { return row.Kind == scan.Cells }

func (r *tileReader) addCells(row scan.Row) error {
	if way, first := leadingDirection(row.Cells); way != 0 {
		if err := r.setDirection(way, row.Words()[0]); err != nil {
			return err
		}
		if first == len(row.Cells) {
			return nil
		}
		// Blank cells between the direction and the first tile belong to the board.
		_, blanks := margins(row.Cells[:first], isBlank)
		row.Cells = row.Cells[first-blanks:]
	}
	last := len(row.Cells)
	for last > 0 && !isNumeric(row.Cells[last-1]) {
		last--
	}
	after := row.Cells[last:]
	way := scan.Direction(joinCells(after))
	blanks, _ := margins(after, isBlank)
	if way != 0 {
		row.Cells = row.Cells[:last+blanks]
	}
	if err := r.addTiles(row); err != nil || way == 0 {
		return err
	}
	return r.setDirection(way, after[blanks])
}

func (r *tileReader) addTiles(row scan.Row) error {
	words := row.Words()
	if len(words) == 1 && len(row.Cells) == 1 && len(words[0].Text) > 2 && strings.Trim(words[0].Text, "-_*") == "" {
		return nil // a line drawn between rows
	}
	if _, lone := loneNumber(row); !lone {
		for _, word := range words {
			if !isNumeric(word) {
				return notATile(word, len(words) == 1)
			}
		}
	}
	if r.closed {
		if _, lone := loneNumber(row); !lone {
			return r.wayAt.Fault("input.direction.inside", "found", scan.Quote(r.wayAt.Text))
		}
	}
	if isDashes(row) && len(words[0].Text) > 1 {
		row.Kind = scan.Rule
		return r.add(row)
	}
	const sizeAndDirection = 2
	if r.filled++; r.filled > twenty48.Game.MaxSide+sizeAndDirection {
		return row.Place.Fault("input.tiles.too-tall", "limit", twenty48.Game.MaxSide)
	}
	r.rows = append(r.rows, row)
	return nil
}

func isDashes(row scan.Row) bool {
	return row.Separator == '|' && strings.Trim(joinCells(row.Cells), "- ") == ""
}

func (r *tileReader) setDirection(way engine.Direction, at scan.Cell) error {
	if r.way != 0 && r.way != way && r.options.Direction == 0 {
		return at.Fault("input.direction.two", "found", scan.Quote(at.Text), "first", scan.Quote(r.wayAt.Text), "line", r.wayAt.Line)
	}
	r.way, r.wayAt, r.closed = way, at, r.begun()
	if !r.closed && r.filled == 0 && len(r.rows) > 0 {
		// Separators above a direction are the board only if they make a whole empty one.
		if r.closed = len(r.rows) == len(r.rows[0].Cells) && len(r.rows) > 1; !r.closed {
			r.rows = nil
		}
	}
	return nil
}

func notATile(cell scan.Cell, alone bool) error {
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
	n, _ := number(cell.Text)
	uneven := slices.ContainsFunc(row, func(other scan.Cell) bool { return len(other.Text) != len(cell.Text) })
	switch {
	case n > twenty48.MaxTile:
		return 0, cell.Fault("input.tiles.too-large", "found", scan.Quote(cell.Text), "limit", twenty48.MaxTile)
	case n < 2 || n&(n-1) != 0 || cell.Text[0] == '0' && uneven:
		return 0, notATile(cell, false)
	}
	return n, nil
}

func (r *tileReader) board() (engine.Board, error) {
	if r.filled == 0 {
		if n := len(r.rows); n >= twenty48.Game.MinSide && n == len(r.rows[0].Cells) {
			return engine.NewBoard(n, n), nil
		}
		if r.way == 0 {
			return engine.Board{}, scan.Fault{Message: engine.Msg("input.empty")}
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
	if n, _ := number(size.Text); size.Text != "" && n != board.Rows && (n != 2048 || len(rows) == 1) {
		return engine.Board{}, size.Fault("input.tiles.size", "found", scan.Quote(size.Text), "size", board.Rows)
	}
	return board, nil
}

// width is the number of cells that most rows have.
func (r *tileReader) width() int {
	var widths []int
	for _, row := range r.rows {
		if hasCells(row) && len(row.Cells) > 1 {
			widths = append(widths, len(row.Cells))
		}
	}
	return commonest(widths, r.filled)
}

// takeKattisDirection takes a lone 0 to 3 off the end. In a spreadsheet, "2;;;" is a row of the
// board if the board needs it.
func (r *tileReader) takeKattisDirection() error {
	last := len(r.rows) - 1
	for !hasCells(r.rows[last]) {
		last--
	}
	row := r.rows[last]
	cell := row.Words()[0]
	n, lone := loneNumber(row)
	const flat = 16
	switch {
	case r.filled == 1 && len(row.Cells) == flat+1 && r.way == 0:
		cell = row.Cells[flat]
		if n, lone = number(cell.Text); lone && n < len(kattisDirections) {
			r.rows[last].Cells = row.Cells[:flat]
			return r.setDirection(kattisDirections[n], cell)
		}
		return nil
	case !lone || n >= len(kattisDirections) || r.filled == 1:
		return nil
	case len(row.Cells) == r.width() && n%2 == 0 && (last < r.width() || r.way != 0 && r.filled <= r.width()):
		return nil
	case r.way != 0 && r.filled <= r.width(): // a row that was cut short
		return nil
	}
	r.rows, r.filled = r.rows[:last], r.filled-1
	return r.setDirection(kattisDirections[n], cell)
}

// takeSize takes a lone number off the top, unless it is a row that the board needs. For one
// that is padded with blank cells, that is known only once the direction is off.
func (r *tileReader) takeSize(padded bool) scan.Cell {
	first := slices.IndexFunc(r.rows, hasCells)
	row := r.rows[first]
	if _, lone := loneNumber(row); !lone || r.filled == 1 || len(row.Cells) == r.width() && (!padded || r.filled <= r.width()) {
		return scan.Cell{}
	}
	r.rows, r.filled = r.rows[first+1:], r.filled-1
	return row.Words()[0]
}
