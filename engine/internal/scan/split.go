package scan

import (
	"slices"
	"strings"
)

// maxRow is the most bytes that one row may take. It bounds the memory for a line with no end.
const maxRow = 4096

// separators lists those that can mark a blank cell, the strongest first.
const separators = "|;,\t"

var isQuote, endsWord = byteSet(quotes), byteSet(" " + separators + quotes)

// split cuts a part of the line that has no bracket or slash into cells. It gives several rows
// for "2 2; 4 4", and none for spaces alone.
func (s *scanner) split(from, to int) ([]Row, error) {
	padding := " "
	if len(s.open) > 0 || strings.ContainsAny(s.line[from:to], "|;,") {
		padding = spaces
	}
	from = to - len(strings.TrimLeft(s.line[from:to], padding))
	text := strings.TrimRight(s.line[from:to], padding)
	if len(s.open) > 0 {
		text = strings.TrimSuffix(text, ",")
	}
	if text == "" {
		return nil, nil
	}
	if len(text) > maxRow {
		return nil, s.place(from).Fault("input.too-long")
	}
	to = from + len(text)
	for _, separator := range []byte(separators) {
		if strings.IndexByte(text, separator) >= 0 {
			return s.splitAt(separator, from, to)
		}
	}
	return []Row{s.row(' ', from, s.words(from, to))}, nil
}

func (s *scanner) splitAt(separator byte, from, to int) ([]Row, error) {
	bordered := separator == '|' && to-from > 1 && s.line[from] == '|' && s.line[to-1] == '|'
	if bordered {
		from, to = from+1, to-1
	}
	cells := make([]Cell, 0, 1+strings.Count(s.line[from:to], string(separator)))
	var crowded [][2]int // the fields with several words
	for start, end := from, from; end < to; start = end + 1 {
		end = to
		if length := strings.IndexByte(s.line[start:to], separator); length >= 0 {
			end = start + length
		}
		words := s.words(start, end)
		if len(words) > 1 {
			crowded = append(crowded, [2]int{start, end})
		}
		if len(words) == 0 {
			cells = append(cells, Cell{"", s.place(start)})
		}
		cells = append(cells, words...)
	}
	row := s.row(separator, from, cells)
	if len(crowded) > 0 {
		return s.splitCrowded(row, crowded)
	}
	// Between borders or in brackets, a blank is surely a cell.
	if row.Kind == Cells && (bordered || len(s.open) > 0) {
		for i := range cells {
			if cells[i].Text == "" {
				cells[i].Text = "."
			}
		}
	}
	return []Row{row}, nil
}

// splitCrowded handles a row that has two kinds of separator. The stronger one parts rows if
// each field is a row, and else is only spacing.
func (s *scanner) splitCrowded(row Row, crowded [][2]int) ([]Row, error) {
	words, inCrowds := row.Words(), 0
	for _, field := range crowded {
		inCrowds += len(s.words(field[0], field[1]))
	}
	if inCrowds == len(words) && (row.Separator == ';' || row.Separator == '|' || len(crowded) == 1 && row.Separator != '\t') {
		var rows []Row
		for _, field := range crowded {
			inner, err := s.split(field[0], field[1])
			if err != nil {
				return nil, err
			}
			rows = append(rows, inner...)
		}
		return rows, nil
	}
	if row.Separator != '\t' {
		for _, cell := range row.Cells[:len(row.Cells)-1] {
			if cell.Text == "" { // as in "R 2,,4,0"; it must not be lost
				return []Row{row}, nil
			}
		}
	}
	row.Cells, row.Separator = words, ' '
	return []Row{row}, nil
}

func (s *scanner) row(separator byte, from int, cells []Cell) Row {
	row := Row{Kind: Separators, Cells: cells, Place: s.place(from), Separator: separator}
	if slices.ContainsFunc(cells, func(cell Cell) bool { return cell.Text != "" }) {
		row.Kind = Cells
	}
	return row
}

// words cuts at spaces, separators and quotes. Quotes round nothing are an empty cell, except
// in a spreadsheet's file, where they are a blank one.
func (s *scanner) words(from, to int) []Cell {
	var cells []Cell
	if text := s.line[from:to]; len(text) > 2 {
		cells = make([]Cell, 0, 1+strings.Count(trim(text), " "))
	}
	for at := from; at < to; {
		text := s.line[at:to]
		if isQuote[text[0]] {
			if inside, _, closed := strings.Cut(text[1:], text[:1]); closed && (trim(inside) == "" || isOneCell(trim(inside))) {
				if trim(inside) != "" {
					cells = append(cells, Cell{trim(inside), s.place(at + 1)})
				} else if len(s.open) > 0 {
					cells = append(cells, Cell{".", s.place(at)})
				}
				at += len(inside) + 2
				continue
			}
		}
		length := 0
		for length < len(text) && !endsWord[text[length]] {
			length++
		}
		if length > 0 {
			cells = append(cells, Cell{text[:length], s.place(at)})
		}
		at += max(length, 1)
	}
	return cells
}
