package stones

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
	"gridstep/engine/samegame"
)

// Besides a stone's letter and engine.Empty, a byte of a row may be one of these.
const (
	blank    = 1 // a blank cell of a spreadsheet, which may turn out to be a margin
	notStone = 2
)

var stoneOf = func() (table [256]byte) {
	for b := range table {
		table[b] = notStone
	}
	for _, mark := range []byte(scan.EmptyMarks) {
		table[mark] = engine.Empty
	}
	for _, letter := range []byte(samegame.Colors) {
		table[letter], table[letter+'a'-'A'] = letter, letter
	}
	return table
}()

type stoneRow struct {
	cells  []byte
	place  scan.Place
	last   scan.Cell
	tabbed bool
	filler bool // it is only the borders of a table
	dashed bool // it writes an empty cell as a dash
}

// reader turns rows into boards, and hands those to its counter.
type reader struct {
	counter
	allowEmpty bool
	rows       []stoneRow // since the last break
	cells      []byte     // what they point into
	inRun      bool       // they follow judge's boards with no blank line between
	shared     bool       // two of them stand on one line
	title      *scan.Row  // the first that no board has followed yet
	above      scan.Row   // the latest title
	size       *size      // that was given for the next board
}

// size is a line such as "10 15".
type size struct {
	rows, cols int
	words      []scan.Cell
}

// Read reads any number of boards, with or without the counts above them.
func (Exercise) Read(text string, o exercise.Options) (exercise.Boards, error) {
	r := &reader{allowEmpty: o.AllowEmpty}
	r.Pieces = make([]byte, 0, countStones(text))
	if err := scan.Rows(text, r.add); err != nil {
		return exercise.Boards{}, err
	}
	if err := r.endRows(); err != nil {
		return exercise.Boards{}, err
	}
	if r.size != nil {
		return exercise.Boards{}, r.size.words[0].Fault("input.no-board", "found", scan.Quote(scan.JoinCells(r.size.words)))
	}
	if r.title != nil {
		return exercise.Boards{}, r.title.Place.Fault("input.after-board", "found", scan.Quote(r.title.Text))
	}
	err := r.finish()
	return r.Boards, err
}

// countStones sizes the store of a large file at once, since growing it would need twice the room.
func countStones(text string) int {
	count := 0
	for i := range len(text) {
		if stoneOf[text[i]] != notStone {
			count++
		}
	}
	return count
}

func (r *reader) add(row scan.Row) error {
	switch row.Kind {
	case scan.Title:
		return r.addTitle(row)
	case scan.Rule:
		if len(r.rows) == 1 && row.Cells[0].Text == "-" && r.rows[0].dashed {
			return row.Place.Fault("input.stones.rule")
		}
		return nil
	case scan.Separators:
		if row.Separator == '|' { // above a table's last stone, this is no blank line
			return r.addRow(row, slices.Repeat([]scan.Cell{{Text: ".", Place: row.Place}}, len(row.Cells)))
		}
		return r.endRows()
	case scan.Break:
		if r.size != nil && len(r.rows) > 0 && len(r.rows) < r.size.rows && len(r.rows[0].cells) == r.size.cols {
			return nil // the size says that the board goes on
		}
		return r.endRows()
	case scan.Output:
		r.notice(row.OutputNotice())
		return r.endRows()
	default:
		return r.addCells(row)
	}
}

// addTitle lets a title stand above any board, but not cut one in two.
func (r *reader) addTitle(row scan.Row) error {
	if len(r.rows) > 0 && !strings.HasSuffix(row.Text, ":") &&
		(len(r.rows)%game.JudgeRows != 0 || len(r.rows[0].cells) != game.JudgeCols) {
		return row.Place.Fault("input.stones.text", "found", scan.Quote(row.Text))
	}
	r.above = row
	if r.title == nil {
		r.title = &scan.Row{Place: row.Place, Text: row.Text}
	}
	return r.endRows()
}

func (r *reader) addCells(row scan.Row) error {
	words := row.Words()
	if stoneOf[words[0].Text[0]] == notStone {
		if n, lone := scan.LoneNumber(row); lone {
			if err := r.endRows(); err != nil {
				return err
			}
			r.title = nil
			return r.addCount(n, words[0])
		}
		if rows, cols, isPair := scan.Pair(row); isPair && (r.size == nil || len(r.rows) > 0) {
			err := r.endRows()
			r.size, r.title = &size{rows, cols, slices.Clone(words)}, nil
			return err
		}
	}
	long := slices.IndexFunc(words, func(word scan.Cell) bool { return len(word.Text) > 1 })
	switch {
	case long < 0:
		return r.addRow(row, row.Cells)
	case len(words) == 1:
		return r.addRow(row, words)
	case scan.IsDashes(row):
		return nil // a line drawn between the rows of a table
	}
	if err := badStone(words); err != nil {
		return err
	}
	if !slices.ContainsFunc(words, func(word scan.Cell) bool { return len(word.Text) > 1 && !scan.IsEmptyMark(word.Text) }) {
		cells := slices.Clone(row.Cells) // "____" fills one cell of a table
		for i := range cells {
			cells[i].Text = cells[i].Text[:min(1, len(cells[i].Text))]
		}
		return r.addRow(row, cells)
	}
	// Spaces alone may as well part groups of stones within one row.
	judged := len(words) == game.JudgeRows && len(words[0].Text) == game.JudgeCols
	if !row.Enclosed && !judged && (row.Separator == ' ' || row.Separator == '\t') {
		return words[1].Fault("input.stones.gap", "found", scan.Quote(scan.JoinCells(words)))
	}
	for i, word := range words {
		row.Place = word.Place
		if err := r.addRow(row, words[i:i+1]); err != nil {
			return err
		}
	}
	return nil
}

// badStone refuses the first character that is no stone, if there is one.
func badStone(words []scan.Cell) error {
	for _, word := range words {
		for i, r := range word.Text {
			if r >= utf8.RuneSelf || stoneOf[r] == notStone {
				return word.FaultAhead(i, "input.stones.bad", "found", scan.Quote(string(r)))
			}
		}
	}
	return nil
}

func (r *reader) addRow(row scan.Row, cells []scan.Cell) error {
	if err := r.makeRoom(row); err != nil {
		return err
	}
	start, marked := len(r.cells), 0
	added := stoneRow{place: row.Place, tabbed: row.Separator == '\t', filler: row.Kind == scan.Separators}
	for _, cell := range cells {
		if cell.Text == "" {
			r.cells = append(r.cells, blank)
			continue
		}
		added.last, added.dashed = cell, added.dashed || cell.Text == "-"
		for i := range len(cell.Text) {
			stone := stoneOf[cell.Text[i]]
			if stone == notStone {
				return badStone([]scan.Cell{cell})
			}
			marked++
			if marked > game.MaxSide {
				return cell.FaultAhead(i, "input.stones.too-wide", "limit", game.MaxSide)
			}
			r.cells = append(r.cells, stone)
		}
	}
	added.cells = r.cells[start:]
	if len(r.rows) == 0 && r.titleIsARow(added) {
		return r.above.Place.Fault("input.stones.text", "found", scan.Quote(r.above.Text))
	}
	r.rows, r.title = append(r.rows, added), nil
	return nil
}

// titleIsARow reports whether the title just above a board is as wide as the board and in the
// same letter case, and so more likely its first row.
func (r *reader) titleIsARow(first stoneRow) bool {
	if len(r.above.Cells) == 0 || r.above.Place.Line+1 != first.place.Line || strings.HasSuffix(r.above.Text, ":") ||
		scan.IsTitleWord(r.above.Cells[0].Text) || strings.EqualFold(r.above.Cells[0].Text, game.ID) {
		return false
	}
	title := r.above.Text
	if len(r.above.Cells) > 1 { // spaced stones, with a slip of several letters among them
		return len(r.above.Cells) == len(first.cells) && len(first.last.Text) == 1 &&
			slices.ContainsFunc(r.above.Cells, func(cell scan.Cell) bool { return scan.IsLettered(cell.Text) })
	}
	upper, lower := strings.ToUpper(title), strings.ToLower(title)
	return utf8.RuneCountInString(title) == len(first.cells) && upper != lower &&
		(title == upper || title == lower && first.last.Text == strings.ToLower(first.last.Text))
}

// makeRoom ends the board in hand if the next row cannot belong to it.
func (r *reader) makeRoom(next scan.Row) error {
	if len(r.rows) == 0 {
		return nil
	}
	sameLine := r.rows[len(r.rows)-1].place.Line == next.Place.Line
	if !next.Enclosed {
		// "RG/GB" and "RR/GG" on two lines are one board or two. Only a count can tell.
		if sameLine && r.rows[0].place.Line != next.Place.Line || !sameLine && r.shared {
			if sameLine || !r.counted() {
				return next.Place.Fault("input.stones.rows-on-lines")
			}
			return r.endRows()
		}
		r.shared = r.shared || sameLine
	}
	if len(r.rows) < game.MaxSide {
		return nil
	}
	if err := trimStones(r.rows); err != nil {
		return err
	}
	if len(r.rows[0].cells) != game.JudgeCols {
		return next.Place.Fault("input.stones.too-tall", "limit", game.MaxSide)
	}
	r.inRun = true
	return r.storeRows()
}

func (r *reader) endRows() error {
	for len(r.rows) > 0 && r.rows[len(r.rows)-1].filler {
		r.rows = r.rows[:len(r.rows)-1]
	}
	if len(r.rows) == 0 {
		return nil
	}
	if err := trimStones(r.rows); err != nil {
		return err
	}
	if r.inRun && (len(r.rows)%game.JudgeRows != 0 || len(r.rows[0].cells) != game.JudgeCols) {
		at := r.rows[(len(r.rows)-1)/game.JudgeRows*game.JudgeRows].place
		return at.Fault("input.stones.run", "limit", game.MaxSide)
	}
	err := r.storeRows()
	r.inRun, r.shared = false, false
	return err
}

func (r *reader) storeRows() error {
	height := len(r.rows)
	if r.inRun {
		height = game.JudgeRows
	}
	for rows := range slices.Chunk(r.rows, height) {
		if err := r.checkSize(rows); err != nil {
			return err
		}
		if !r.allowEmpty && !slices.ContainsFunc(rows, hasStone) {
			empty := rows[0].place.Fault("input.stones.none")
			if len(rows) > 1 || !r.counted() {
				return empty
			}
			r.spacing.empty = cmp.Or(r.spacing.empty, empty)
		}
		if err := r.addBoard(rows); err != nil {
			return err
		}
	}
	r.rows, r.cells = r.rows[:0], r.cells[:0]
	return nil
}

// checkSize holds a board to the size above it, which may give the width first.
func (r *reader) checkSize(rows []stoneRow) error {
	given := r.size
	if given == nil {
		return nil
	}
	r.size = nil
	height, width := len(rows), len(rows[0].cells)
	if given.rows == height && given.cols == width || given.rows == width && given.cols == height {
		return nil
	}
	return given.words[0].Fault("input.size", "found", scan.Quote(scan.JoinCells(given.words)), "rows", height, "columns", width)
}

func hasStone(row stoneRow) bool {
	return slices.ContainsFunc(row.cells, func(cell byte) bool { return cell != engine.Empty })
}
