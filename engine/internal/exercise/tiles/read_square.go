package tiles

import (
	"slices"

	"gridstep/engine/internal/scan"
)

// square returns the rows of the board from the top: all of them, or the single one that was given.
func (r *reader) square() ([][]scan.Cell, error) {
	r.dropRules()
	r.trimMargins()
	var filled [][]scan.Cell
	for _, row := range r.rows {
		if hasCells(row) {
			filled = append(filled, row.Cells)
		}
	}
	width, limit := max(r.width(), 1), game.MaxSide
	if side := game.JudgeCols; len(filled) == 1 && width == side*side {
		return slices.Collect(slices.Chunk(filled[0], side)), nil
	}
	for _, row := range filled {
		switch last := row[len(row)-1]; {
		case width > limit && len(row) > limit:
			return nil, row[limit].Fault("input.tiles.too-wide", "count", len(row), "limit", limit)
		case len(row) > width:
			return nil, row[width].Fault("input.tiles.row", "count", len(row), "expected", width)
		case len(row) < width:
			return nil, last.FaultAhead(len(last.Text), "input.tiles.row", "count", len(row), "expected", width)
		case width == 1:
			return nil, last.Fault("input.tiles.too-narrow", "found", scan.Quote(last.Text))
		}
	}
	missing := width - len(filled)
	switch {
	case missing == 0:
		return filled, nil
	case missing > 0 && len(r.rows) >= width:
		return r.withEmptyRows(missing, width)
	case missing == 1 && r.titleIsARow(width):
		return nil, notATile(r.title.Cells[slices.IndexFunc(r.title.Cells, isNoTile)], false)
	case len(filled) == 1:
		return filled, nil
	case missing == 1 && isListed(filled):
		return nil, filled[0][0].Fault("input.tiles.listed", "found", scan.Quote(filled[0][0].Text))
	}
	return nil, filled[min(width, len(filled)-1)][0].Fault("input.tiles.not-square", "count", len(filled), "expected", width)
}

// isListed reports whether the rows begin as those of a list do: with a bullet, or with 1, 2, 3.
func isListed(rows [][]scan.Cell) bool {
	bullets, counted := true, true
	start, _ := scan.Number(rows[0][0].Text)
	for i, row := range rows {
		n, isNumber := scan.Number(row[0].Text)
		bullets = bullets && (row[0].Text == "-" || row[0].Text == "*")
		counted = counted && isNumber && start <= 1 && n == start+i
	}
	return bullets || counted
}

// titleIsARow reports whether the line that was taken for a title is more likely the first row.
func (r *reader) titleIsARow(width int) bool {
	return r.title != nil && r.title.Place.Line+1 == r.rows[0].Place.Line && len(r.title.Cells) == width &&
		slices.ContainsFunc(r.title.Cells, func(cell scan.Cell) bool {
			_, err := tile(cell, nil)
			return err == nil
		})
}

// dropRules drops the rules of a table. One stays, as a row that may be empty, if its dashes are
// single or stand for empty cells elsewhere.
func (r *reader) dropRules() {
	marks := map[string]bool{"-": true}
	for _, row := range r.rows {
		for _, cell := range row.Cells {
			marks[cell.Text] = marks[cell.Text] || hasCells(row)
		}
	}
	r.rows = slices.DeleteFunc(r.rows, func(row scan.Row) bool { return row.Kind == scan.Rule && !marks[row.Cells[0].Text] })
	// A table that has rows of blanks does not also write empty rows with dashes.
	if slices.ContainsFunc(r.rows, func(row scan.Row) bool { return row.Kind == scan.Separators }) {
		r.rows = slices.DeleteFunc(r.rows, func(row scan.Row) bool { return row.Kind == scan.Rule })
	}
}

// trimMargins drops the blank cells that are only indentation, or a separator after the last
// cell. It does so only where that leaves a square in just one way.
func (r *reader) trimMargins() {
	const none = 1 << 30
	indent, reach, shortest, longest := none, 0, none, 0
	fullest, sparsest, zeros := 0, none, false
	first, last := -1, 0
	for i, row := range r.rows {
		if hasCells(row) {
			before, after := scan.Margins(row.Cells, scan.IsBlank)
			indent, reach = min(indent, before), max(reach, len(row.Cells)-after)
			shortest, longest = min(shortest, len(row.Cells)), max(longest, len(row.Cells))
			fullest, sparsest = max(fullest, len(row.Words())), min(sparsest, len(row.Words()))
			zeros = zeros || slices.ContainsFunc(row.Cells, func(cell scan.Cell) bool { return scan.IsEmptyMark(cell.Text) })
			last = i
			if first < 0 {
				first = i
			}
		}
	}
	if shortest == longest && r.filled <= longest && longest <= len(r.rows) {
		return
	}
	keep := func(cells func(scan.Row) []scan.Cell) {
		for i, row := range r.rows {
			if hasCells(row) {
				r.rows[i].Cells = cells(row)
			}
		}
	}
	judge := game.JudgeCols
	if r.filled == 1 {
		if fullest == reach-indent && (zeros || fullest == judge*judge) {
			keep(scan.Row.Words)
		}
		return
	}
	if fullest == sparsest && fullest == r.filled && (zeros || fullest == reach-indent || shortest != longest) {
		keep(scan.Row.Words)
		return
	}
	// Blanks are cells here, so a board that lost a row looks like a smaller one with a margin.
	// Only the judge's size is likely enough.
	if r.filled == judge || last-first+1 == judge || len(r.rows) == judge {
		if from := max(0, reach-judge); from == min(indent, shortest-judge) {
			keep(func(row scan.Row) []scan.Cell { return row.Cells[from : from+judge] })
		}
	}
}

// withEmptyRows fills the board with lines of separators. Those between its rows come first.
func (r *reader) withEmptyRows(missing, width int) ([][]scan.Cell, error) {
	gaps := make([]int, r.filled+1) // the lines of separators above each row, and under the last
	var filled []scan.Row
	for _, row := range r.rows {
		if hasCells(row) {
			filled = append(filled, row)
		} else {
			gaps[len(filled)]++
		}
	}
	top, bottom := &gaps[0], &gaps[r.filled]
	inside := len(r.rows) - r.filled - *top - *bottom
	switch outside := missing - inside; {
	case outside == *top+*bottom:
	case outside == 0:
		*top, *bottom = 0, 0
	case outside > 0 && (*top == 0 || *bottom == 0):
		*top, *bottom = min(*top, outside), min(*bottom, outside)
	case outside < 0 && slices.Contains(gaps[1:r.filled], inside):
		*top, *bottom = 0, 0
		gaps[slices.Index(gaps, inside)] = missing
	default:
		at := r.rows[slices.IndexFunc(r.rows, func(row scan.Row) bool { return !hasCells(row) })].Place
		return nil, at.Fault("input.tiles.blank-rows", "found", len(r.rows)-r.filled, "expected", missing)
	}
	var rows [][]scan.Cell
	for i, gap := range gaps {
		for range gap {
			rows = append(rows, make([]scan.Cell, width))
		}
		if i < len(filled) {
			rows = append(rows, filled[i].Cells)
		}
	}
	return rows, nil
}
