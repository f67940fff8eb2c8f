package scan

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxAsides is how many lines of prose or borders may follow each other. It makes the refusal
// of a long text that is no board a quick one.
const maxAsides = 100

type scanner struct {
	yield  func(Row) error
	number int    // of the line
	line   string // tidied
	rest   string // the lines after it

	open    []bracket
	held    []Cell // a row in brackets that goes on in the next line
	rows    int    // of cells, so far
	asides  int    // lines since the last of them
	inTable bool
	heading int // the length of the line above, if that is a title

	columns   int // how many the latest line of column names has
	rowNumber int // of the next row under them, if the rows have numbers
}

// Rows gives each row of a text to yield, and stops at the first error. The row's cells are
// valid only during the call. Memory does not grow with the number of rows.
func Rows(text string, yield func(Row) error) error {
	s := &scanner{yield: yield, rest: strings.TrimPrefix(text, byteOrderMark)}
	plain := make([]Cell, 1)
	for blank := false; s.rest != ""; {
		s.nextLine()
		wasBlank := blank
		var err error
		blank = strings.TrimLeft(s.line, " ") == ""
		switch {
		case blank && wasBlank:
		case len(s.open) == 0 && isPlain(s.line): // nearly every line of a large file
			plain[0] = Cell{s.line, s.place(0)}
			s.inTable, s.heading = false, 0
			err = s.emit(Row{Cells: plain, Place: plain[0].Place, Separator: ' '})
		default:
			s.line = blankType(tidy(dropColours(s.line)))
			err = s.scanLine()
		}
		if err != nil {
			return err
		}
	}
	if len(s.open) > 0 {
		last := s.open[len(s.open)-1]
		return last.place.Fault("input.bracket.open", "found", string(last.opener), "expected", string(closerOf(last.opener)))
	}
	return nil
}

func isPlain(line string) bool {
	for i := range len(line) {
		if !plainBytes[line[i]] {
			return false
		}
	}
	return line != ""
}

var plainBytes = byteSet(Letters + ".")

func (s *scanner) nextLine() {
	s.number++
	s.line, s.rest = cutLine(s.rest)
}

func (s *scanner) place(at int) Place { return Place{s.number, s.line[:at]} }

func (s *scanner) emit(row Row) error {
	if row.Kind == Cells {
		row = s.dropRowNumber(row)
	}
	if row.Kind == Cells {
		s.rows, s.asides = s.rows+1, 0
	}
	row.Enclosed = len(s.open) > 0
	return s.yield(row)
}

// emitBreak ends a board, unless brackets hold it together.
func (s *scanner) emitBreak() error {
	if len(s.open) > 0 {
		return nil
	}
	return s.emit(Row{Kind: Break, Place: s.place(0)})
}

func (s *scanner) scanLine() error {
	from := 0
	if quoted := strings.TrimLeft(s.line, "> "); strings.Contains(s.line[:len(s.line)-len(quoted)]+" ", "> ") {
		from = len(s.line) - len(quoted) // a quotation in a forum, or Python's prompt
	}
	whole := trim(s.line[from:])
	wasInTable, heading := s.inTable, s.heading
	s.inTable, s.heading = strings.Contains(whole, "|"), 0
	if whole == "" && !strings.Contains(s.line, "\t") {
		return s.emitBreak()
	}
	s.asides++
	if s.asides > maxAsides && !only(s.line, ",;| \t") {
		return s.place(from).Fault("input.too-much-text", "limit", maxAsides)
	}
	s.line = s.line[:from+len(cutComment(s.line[from:]))]
	text := trim(s.line[from:])
	answer, columns := promptAnswer(text), s.columnNames(text)
	switch {
	case whole == "":
	case s.startsOutput(cmp.Or(text, whole)):
		return s.skipOutput(from, cmp.Or(text, whole))
	case text == "":
		return nil
	case isFence(text):
		return s.emitBreak()
	case isBorder(text), only(text, "-") && len(text) == heading:
		s.inTable = wasInTable
		return nil
	case s.inTable && !wasInTable && isRule(s.peek()):
		return s.scanTableHead(from)
	case len(s.open) == 0 && columns > 0:
		s.columns, s.rowNumber = columns, 0
		return nil
	case len(s.open) == 0 && answer != "":
		return s.walk(strings.LastIndex(s.line, answer), len(s.line))
	case len(s.open) == 0 && isTitle(text):
		s.heading = utf8.RuneCountInString(text)
		return s.emit(Row{Kind: Title, Cells: s.words(from, len(s.line)), Place: s.place(strings.Index(s.line, text)), Text: text})
	case text[0] == '[' && len(s.open) == 0 && len(text) < maxRow && boxesPattern.MatchString(text):
		return s.scanBoxes()
	}
	return s.walk(from, len(s.line))
}

func (s *scanner) peek() string {
	next, _ := cutLine(s.rest)
	return trim(strings.TrimLeft(tidy(next), "> "))
}

func isRule(line string) bool {
	return only(line, "|-: \t") && strings.Contains(line, "|") && strings.Contains(line, "-") &&
		!slices.ContainsFunc(strings.Split(strings.Trim(line[:min(len(line), maxRow)], "|"), "|"),
			func(field string) bool { return !strings.Contains(field, "-") })
}

// scanTableHead reads the first two lines of a Markdown table. Its head is dropped if it is
// blank or names the columns, and else is the board's first row.
func (s *scanner) scanTableHead(from int) error {
	head, err := s.split(from, len(s.line))
	if err != nil {
		return err
	}
	if len(head) != 1 || isRule(trim(s.line[from:])) { // a row of dashes heads no table
		return s.walk(from, len(s.line))
	}
	names := head[0].Words()
	if len(names) > 2 && names[0].Text == "." && countsColumns(textsOf(names[1:])) {
		names = names[1:] // the blank corner above the row numbers
	}
	dropped := head[0].Kind == Separators || namesColumns(names)
	if dropped {
		s.columns, s.rowNumber = len(names), 0
	} else if err := s.walk(from, len(s.line)); err != nil {
		return err
	}
	s.nextLine()
	s.line = tidy(s.line)
	if dropped || strings.Contains(s.line, ":") {
		return nil
	}
	rule, err := s.split(strings.IndexAny(s.line, "|-"), len(s.line))
	if err != nil {
		return err
	}
	rule[0].Kind = Rule
	return s.emit(rule[0])
}

func namesColumns(cells []Cell) bool {
	if len(cells) > 1 && countsColumns(textsOf(cells)) {
		return true
	}
	// "c1 | c2" and "Column 1 | Column 2"; a board's row never starts with a name.
	return (isNatural(cells[0].Text) || columnPattern.MatchString(cells[0].Text)) &&
		!holdsRow(textsOf(cells)) && Direction(cells[0].Text) == 0
}

func textsOf(cells []Cell) []string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return texts
}

var (
	columnPattern = regexp.MustCompile(`^[cCjx]\d$`)
	boxesPattern  = regexp.MustCompile(`^(?:\[ *(?:\d+|[^\[\] ]| ) *\] *){2,}$`)
)

// scanBoxes reads a row with brackets round each cell, as in "[2][ ][4]".
func (s *scanner) scanBoxes() error {
	row := Row{Place: s.place(0), Separator: '|'}
	for at, b := range []byte(s.line) {
		if b == '[' {
			cell := Cell{".", s.place(at)}
			if words := s.words(at+1, at+strings.IndexByte(s.line[at:], ']')); len(words) > 0 {
				cell = words[0]
			}
			row.Cells = append(row.Cells, cell)
		}
	}
	return s.emit(row)
}
