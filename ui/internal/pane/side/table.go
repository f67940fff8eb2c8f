package side

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// table is a grid of a student's program as the program holds it: row 0 first, with its indices.
type table struct {
	c            *paint.Canvas
	name         string
	rows, before [][]string
	font         paint.Font
	cell         image.Point
	// columns stand side by side. Those of a wider grid go on in further bands below.
	columns, bands int
	widest         int
}

// The most of a grid that is shown, and the most characters of a cell.
const (
	mostRows, mostColumns = 20, 20
	mostInCell            = 9
)

// isTable leaves out lists of pairs, and of words that were split from a line: they read better on one line.
func isTable(variable engine.Variable) bool {
	least := 3
	if strings.HasPrefix(variable.Text, `["`) {
		least = 7
	}
	return slices.ContainsFunc(variable.Rows, func(row []string) bool { return len(row) >= least })
}

func (n *inspector) newTable(c *paint.Canvas, grid engine.Variable, width int) table {
	earlier, _ := n.earlier(grid)
	t, longest := table{c: c, name: grid.Name, rows: grid.Rows[:min(len(grid.Rows), mostRows)], before: earlier.Rows, font: c.Font(paint.Mono, 12)}, 2
	for _, row := range t.rows {
		t.widest = max(t.widest, len(row))
		for _, value := range row[:min(len(row), mostColumns)] {
			longest = max(longest, min(utf8.RuneCountInString(bare(value)), mostInCell))
		}
	}
	if len(grid.Rows) > mostRows || t.widest > mostColumns {
		t.name, t.widest = n.ui.T("watch.grid-start", "name", grid.Name), min(t.widest, mostColumns)
	}
	t.cell = image.Pt(longest*c.Width("0", t.font)+c.Px(4), c.Px(16))
	t.columns = max(1, (width-t.gutter())/t.cell.X)
	t.bands = max(1, (t.widest+t.columns-1)/t.columns)
	return t
}

// bare takes the quotes off a string, so that a whole row of letters fits.
func bare(value string) string { return cmp.Or(strings.TrimSpace(strings.Trim(value, `"`)), value) }

func (t table) gutter() int { return t.c.Px(20) }

func (t table) height() int { return (1+t.bands*(len(t.rows)+1))*t.cell.Y + t.c.Px(8) }

func (t table) draw(area image.Rectangle) {
	c, index := t.c, t.c.Font(paint.Regular, 12)
	c.Label(paint.CutTop(&area, t.cell.Y+c.Px(4)), t.name, c.Font(paint.Mono, 13), c.Palette.Text, paint.Left)
	for first := 0; first < t.widest; first += t.columns {
		last := min(first+t.columns, t.widest)
		heading := paint.CutTop(&area, t.cell.Y)
		paint.CutLeft(&heading, t.gutter())
		for col := first; col < last; col++ {
			c.Label(paint.CutLeft(&heading, t.cell.X), strconv.Itoa(col), index, c.Palette.Muted, paint.Middle)
		}
		for row, values := range t.rows {
			line := paint.CutTop(&area, t.cell.Y)
			c.Label(paint.CutLeft(&line, t.gutter()), strconv.Itoa(row), index, c.Palette.Muted, paint.Middle)
			for col := first; col < min(last, len(values)); col++ {
				cell := paint.CutLeft(&line, t.cell.X)
				c.Fill(cell.Inset(1), c.Palette.Card)
				drawValue(c, cell, paint.Shorten(bare(values[col]), mostInCell), t.font, t.changed(row, col))
			}
		}
	}
}

func (t table) changed(row, col int) bool {
	return row < len(t.before) && (col >= len(t.before[row]) || t.before[row][col] != t.rows[row][col])
}
