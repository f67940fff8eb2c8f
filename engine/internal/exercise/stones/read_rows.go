package stones

import (
	"bytes"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/scan"
)

// trimStones settles which blank cells belong to a board, and checks that its rows are even.
func trimStones(rows []stoneRow) error {
	if slices.ContainsFunc(rows, func(row stoneRow) bool { return bytes.IndexByte(row.cells, blank) >= 0 }) {
		trimBlanks(rows)
	}
	width := len(rows[0].cells)
	if width <= game.MaxSide && !slices.ContainsFunc(rows, func(row stoneRow) bool { return len(row.cells) != width }) {
		return nil
	}
	widths := make([]int, len(rows))
	for i, row := range rows {
		widths[i] = len(row.cells)
	}
	width = scan.Commonest(widths, game.JudgeCols)
	for _, row := range rows {
		if count := len(row.cells); count != width {
			ahead := len(row.last.Text) + min(0, width-count)
			return row.last.FaultAhead(max(0, ahead), "input.stones.row", "count", count, "expected", width)
		}
	}
	return rows[0].last.Fault("input.stones.too-wide", "limit", game.MaxSide)
}

// trimBlanks drops indenting tabs and a separator after the last stone. Where blanks stand for
// empty cells elsewhere on the board, those at its edges do too.
func trimBlanks(rows []stoneRow) {
	indent, reach, even := len(rows[0].cells), 0, true
	for _, row := range rows {
		before, after := scan.Margins(row.cells, func(cell byte) bool { return cell == blank })
		if !row.tabbed {
			before = 0
		}
		indent, reach = min(indent, before), max(reach, len(row.cells)-after)
		even = even && len(row.cells) == len(rows[0].cells)
	}
	holes := slices.ContainsFunc(rows, func(row stoneRow) bool {
		return bytes.IndexByte(row.cells[indent:min(reach, len(row.cells))], blank) >= 0
	})
	if holes {
		indent = 0
	}
	width := len(rows[0].cells)
	if even && width <= game.MaxSide && reach-indent != game.JudgeCols && (holes || width > reach+1) {
		reach = width
	}
	for i, row := range rows {
		rows[i].cells = row.cells[indent:min(reach, len(row.cells))]
		for j, cell := range rows[i].cells {
			if cell == blank {
				rows[i].cells[j] = engine.Empty
			}
		}
	}
}
