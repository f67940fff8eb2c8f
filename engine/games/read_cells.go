package games

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games/internal/scan"
)

// number reads "16", or "16.0" as a spreadsheet or NumPy prints it. One too large for an int
// comes back as the largest, so that the fault names the limit.
func number(word string) (int, bool) {
	whole, fraction, _ := strings.Cut(word, ".")
	if !scan.IsNumber(whole) || strings.Trim(fraction, "0") != "" {
		return 0, false
	}
	n, err := strconv.Atoi(whole)
	if err != nil {
		return math.MaxInt, true
	}
	return n, true
}

// loneNumber reads a row that is one number, with the blank cells that a spreadsheet adds after it.
func loneNumber(row scan.Row) (int, bool) {
	words := row.Words()
	if len(words) != 1 || row.Cells[0].Text == "" && row.Separator != '\t' {
		return 0, false
	}
	return number(words[0].Text)
}

func isBlank(cell scan.Cell) bool { return cell.Text == "" }

func isNumeric(cell scan.Cell) bool {
	_, isNumber := number(cell.Text)
	return isNumber || scan.IsEmptyMark(cell.Text)
}

func joinCells(cells []scan.Cell) string {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = cell.Text
	}
	return strings.Join(texts, " ")
}

// leadingDirection returns the direction that stands before the first tile, and where that tile is.
func leadingDirection(cells []scan.Cell) (engine.Direction, int) {
	first := slices.IndexFunc(cells, isNumeric)
	if first < 0 {
		first = len(cells)
	}
	return scan.Direction(joinCells(cells[:first])), first
}

// margins counts the blank cells at the two ends of a row.
func margins[T any](cells []T, blank func(T) bool) (before, after int) {
	for before < len(cells) && blank(cells[before]) {
		before++
	}
	for before+after < len(cells) && blank(cells[len(cells)-1-after]) {
		after++
	}
	return before, after
}

// commonest returns the width that most rows have, so that a fault blames the odd row. The
// earlier row wins a tie, unless a width is the preferred one.
func commonest(widths []int, preferred int) int {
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
