// Package scan decodes and tidies a text, and cuts it into rows of cells. It knows how people
// write grids, and leaves it to each game to say whether the rows make a board.
package scan

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gridstep/engine"
)

// Place is where something stands in the text. Its column is counted only for a fault.
type Place struct {
	Line   int
	before string
}

// Fault is why a text was refused. Line and Column count from 1, and are 0 where the fault has
// no place. Column counts characters.
type Fault struct {
	Line, Column int
	Message      engine.Message
}

func (f Fault) Error() string { return f.Unwrap().Error() }

// Unwrap returns the message with its place.
func (f Fault) Unwrap() error {
	if f.Line == 0 {
		return f.Message
	}
	return engine.Msg("input.at", "line", f.Line, "column", f.Column, "fault", f.Message)
}

// Fault refuses the text at this place.
func (p Place) Fault(key string, namesAndValues ...any) error {
	return p.FaultAhead(0, key, namesAndValues...)
}

// FaultAhead refuses the text some characters after this place.
func (p Place) FaultAhead(characters int, key string, namesAndValues ...any) error {
	return Fault{p.Line, utf8.RuneCountInString(p.before) + characters + 1, engine.Msg(key, namesAndValues...)}
}

// Cell is one word of a row. A blank cell of a spreadsheet has no text.
type Cell struct {
	Text string
	Place
}

// Kind is what a row is.
type Kind uint8

// The kinds of row.
const (
	Cells      Kind = iota // at least one cell has text
	Separators             // only blank cells, as in ";;;"
	Rule                   // "|-|-|" under a table's first row: Markdown's rule, or empty cells
	Break                  // a blank line, a fence, or the end of a list of rows
	Title                  // a line of prose; its cells are its words
	Output                 // the first line of a sample output, with which the text ends
)

// Row is a line, or the part of one between two slashes, brackets or quotes.
type Row struct {
	Kind      Kind
	Cells     []Cell
	Place     Place
	Separator byte // between the cells; a space unless the row has a stronger one
	Enclosed  bool // it stands in brackets
	Text      string
}

// Words returns the cells that are not blank.
func (r Row) Words() []Cell {
	for i, cell := range r.Cells {
		if cell.Text != "" {
			continue
		}
		words := r.Cells[:i:i]
		for _, later := range r.Cells[i:] {
			if later.Text != "" {
				words = append(words, later)
			}
		}
		return words
	}
	return r.Cells
}

// Quote makes a text fit to stand in a message: short, and with nothing invisible.
func Quote(text string) string {
	const longest = 32
	var quoted strings.Builder
	count := 0
	for _, r := range text {
		count++
		if count > longest {
			return quoted.String() + "…"
		}
		if r == '\t' {
			r = ' '
		}
		if unicode.IsPrint(r) {
			quoted.WriteRune(r)
		} else {
			quoted.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return quoted.String()
}
