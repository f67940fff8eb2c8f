package scan

import (
	"math"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
)

var exponentPattern = regexp.MustCompile(`^\d+(?:\.\d*)?[eE][+-]?\d{1,2}$`)

// Number reads "16", or "16.0" and "1.6e+01" as a spreadsheet or NumPy prints it. One too large
// for an int comes back as the largest, so that the fault names the limit.
func Number(word string) (int, bool) {
	if strings.ContainsAny(word, "eE") && exponentPattern.MatchString(word) {
		exact, _ := new(big.Rat).SetString(word) // the pattern has checked it
		word = exact.RatString()
	}
	whole, fraction, _ := strings.Cut(word, ".")
	if !IsNumber(whole) || strings.Trim(fraction, "0") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(whole)
	if err != nil {
		return math.MaxInt, true
	}
	return n, true
}

// LoneNumber reads a row that is one number, with the blank cells that a spreadsheet adds after it.
func LoneNumber(row Row) (int, bool) {
	words := row.Words()
	if len(words) != 1 || row.Cells[0].Text == "" && row.Separator != '\t' {
		return 0, false
	}
	return Number(words[0].Text)
}

// Pair reads a row that is two numbers from 1 up, as a board's size is.
func Pair(row Row) (first, second int, ok bool) {
	words := row.Words()
	if len(words) != 2 {
		return 0, 0, false
	}
	first, _ = Number(words[0].Text)
	second, _ = Number(words[1].Text)
	return first, second, first > 0 && second > 0
}

// IsBlank reports whether a cell has no text.
func IsBlank(cell Cell) bool { return cell.Text == "" }

// IsNumeric reports whether a cell is a number or marked as empty.
func IsNumeric(cell Cell) bool {
	_, isNumber := Number(cell.Text)
	return isNumber || IsEmptyMark(cell.Text)
}

// JoinCells puts spaces between the cells.
func JoinCells(cells []Cell) string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return strings.Join(texts, " ")
}

// LeadingDirection returns the direction that stands before the first tile, and where that tile is.
func LeadingDirection(cells []Cell) (engine.Direction, int) {
	first := slices.IndexFunc(cells, IsNumeric)
	if first < 0 {
		first = len(cells)
	}
	return Direction(JoinCells(cells[:first])), first
}

// Margins counts the blank cells at the two ends of a row.
func Margins[T any](cells []T, blank func(T) bool) (before, after int) {
	for before < len(cells) && blank(cells[before]) {
		before++
	}
	for before+after < len(cells) && blank(cells[len(cells)-1-after]) {
		after++
	}
	return before, after
}

// Commonest returns the width that most rows have, so that a fault blames the odd row. The
// earlier row wins a tie, unless a width is the preferred one.
func Commonest(widths []int, preferred int) int {
	best, most := 0, 0
	for _, width := range widths {
		count := 0
		for _, other := range widths {
			if other == width {
				count++
			}
		}
		if count > most || count == most && width == preferred {
			best, most = width, count
		}
	}
	return best
}

// IsDashes reports whether a row of a table is nothing but dashes.
func IsDashes(row Row) bool {
	return row.Separator == '|' && strings.Trim(JoinCells(row.Cells), "- ") == ""
}

// Census counts what a row of cells is made of, so that each game can tell whether it is its own.
type Census struct {
	Words           []Cell
	Numbers, Zeros  int  // words
	Letters, Others int  // characters of the words that are no number, empty marks aside
	OnlyR           bool // its one letter is an R, which is also a direction
}

// Census counts the row.
func (r Row) Census() Census {
	c := Census{Words: r.Words()}
	for _, word := range c.Words {
		n, isNumber := Number(word.Text)
		if n > 0 {
			c.Numbers++
		} else if word.Text == "0" {
			c.Zeros++
		}
		if isNumber {
			continue
		}
		for _, character := range word.Text {
			if strings.ContainsRune(Letters, character) {
				c.Letters++
			} else if !strings.ContainsRune(EmptyMarks, character) {
				c.Others++
			}
		}
	}
	c.OnlyR = c.Letters == 1 && c.Others == 0 && strings.ContainsAny(JoinCells(c.Words), "Rr")
	return c
}

// Lettered reports whether the row is mostly the letters of pieces.
func (c Census) Lettered() bool {
	if c.OnlyR {
		return len(c.Words) == 1 && len(c.Words[0].Text) > 1
	}
	return c.Letters > 0 && c.Letters >= c.Others+c.Numbers
}
