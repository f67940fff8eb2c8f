package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"gridstep/engine"
)

// boardJSON is a board's rows from the top: strings in a game of letters, and else lists of numbers.
func boardJSON(game *engine.Game, board engine.Board) any {
	if game.Letters {
		return boardLines(game, board)
	}
	return slices.Collect(slices.Chunk(board.Cells, board.Cols))
}

// boardLines draws a board as lines of equal width.
func boardLines(game *engine.Game, board engine.Board) []string {
	var lines []string
	width := len(strconv.Itoa(slices.Max(board.Cells)))
	for row := range slices.Chunk(board.Cells, board.Cols) {
		var line []byte
		for i, piece := range row {
			switch {
			case piece == engine.Unset && game.Letters:
				line = append(line, '?')
			case piece == engine.Unset:
				line = fmt.Appendf(line, "%*s", width+min(i, 1), "?")
			case !game.Letters:
				line = fmt.Appendf(line, "%*d", width+min(i, 1), piece)
			case piece == engine.Empty:
				line = append(line, '.')
			default:
				line = append(line, byte(piece))
			}
		}
		lines = append(lines, string(line))
	}
	return lines
}

// indent sets lines in by some spaces, and ends each.
func indent(spaces int, lines ...string) string {
	var block strings.Builder
	for _, line := range lines {
		if line != "" {
			block.WriteString(strings.Repeat(" ", spaces) + line)
		}
		block.WriteByte('\n')
	}
	return block.String()
}

// columns lines up the cells of rows that are parted by tabs, with a gap between them.
func columns(gap int, rows ...string) string {
	var page strings.Builder
	table := tabwriter.NewWriter(&page, 0, 0, gap, ' ', 0)
	_, _ = fmt.Fprintln(table, strings.Join(rows, "\n")) // a strings.Builder never fails
	_ = table.Flush()
	return page.String()
}
