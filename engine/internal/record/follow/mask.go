package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/record/tape"
)

// mask hides the stale cells of a program that counts how much of its grid is in use.
type mask struct {
	heights, width *gauge // either may be nil
}

// gauge is a variable that counts something: the count is (value - zero) * sign.
type gauge struct {
	owner      name
	path       []int
	first      int // the index of the first column, in a list
	zero, sign int
}

// read returns n counts from a list, or for n = 0 the one in a number. It is nil if there are none.
func (g *gauge) read(c *tape.Cursor, n int) (counts []int) {
	v := g.owner.in(c)
	if v == nil {
		return nil
	}
	value, _ := c.Target(walk(c, &v.Value, g.path))
	if value == nil || n > 0 && (value.Kind != tape.List || len(value.Items) < g.first+n) {
		return nil
	}
	items := []tape.Value{*value}
	if n > 0 {
		items = value.Items[g.first : g.first+n]
	}
	for _, item := range items {
		if !item.Whole() {
			return nil
		}
		counts = append(counts, (int(item.Number)-g.zero)*g.sign)
	}
	return counts
}

// maskOf looks for the counts if the main holder never has the board after the first move, or has
// it only with pieces to spare.
func maskOf(run *tape.Tape, s size, own []*snapshot, input []int, right [][]int) (m mask) {
	// rest returns the last steps for which the holder has a kind of board.
	rest := func(holds func(cells []int) bool) (from, to int) {
		from, to = -1, run.Len()-1
		for _, shot := range slices.Backward(own) {
			if shot.cells != nil && holds(s.turned(shot.cells, shot.span.turn)) {
				return shot.step, to
			}
			to = shot.step - 1
		}
		return from, to
	}
	start, full := rest(func(cells []int) bool { return slices.Equal(cells, input) })
	if len(right) < 2 || start < 0 {
		return m
	}
	if exact, _ := rest(func(cells []int) bool { return slices.Equal(cells, right[0]) }); exact >= 0 {
		return m
	}
	covered, moved := rest(func(cells []int) bool { return covers(cells, right[0]) })
	// A count stays as it is while the program looks for its move, and a loop's variable does not.
	before, after := looks(run, start+(full-start)/4, full-(full-start)/4), looks(run, max(covered, 0), moved)
	heights := heightsOf(s, right[0])
	width := len(slices.DeleteFunc(slices.Clone(heights), func(h int) bool { return h == 0 }))
	for _, g := range gaugesIn(before[0], s) {
		steady := func(n int, counts ...int) bool {
			return !slices.ContainsFunc(before, func(c *tape.Cursor) bool { return !slices.Equal(g.read(c, n), counts) })
		}
		comesTo := func(n int, counts ...int) bool {
			return covered >= 0 && slices.ContainsFunc(after, func(c *tape.Cursor) bool { return slices.Equal(g.read(c, n), counts) })
		}
		plain := covered < 0 && g.zero == 0 && g.sign > 0 // the move went wrong, so it proves nothing
		if m.heights == nil && steady(s.cols, slices.Repeat([]int{s.rows}, s.cols)...) && (plain || comesTo(width, heights[:width]...)) {
			m.heights = g
		}
		if m.width == nil && width < s.cols && steady(0, s.cols) && comesTo(0, width) {
			m.width = g
		}
	}
	return m
}

// looks spreads some cursors evenly from one step to another.
func looks(run *tape.Tape, from, to int) (cursors []*tape.Cursor) {
	const gaps = 12
	for i := range gaps + 1 {
		cursors = append(cursors, run.At(from+i*(to-from)/gaps))
	}
	return cursors
}

func heightsOf(s size, cells []int) []int {
	heights := make([]int, s.cols)
	for at, piece := range cells {
		heights[at%s.cols] += count(piece != engine.Empty)
	}
	return heights
}

// gaugesIn lists every way in which a variable, or a field of one, might count.
func gaugesIn(c *tape.Cursor, s size) (all []*gauge) {
	for _, v := range inScope(c) {
		paths := [][]int{nil}
		for at := 0; v.Value.Kind == tape.Object && at < min(len(v.Value.Items), mostFields); at++ {
			paths = append(paths, []int{at})
		}
		for _, path := range paths {
			for first := range 2 {
				for _, off := range []int{0, -1, 1} {
					all = append(all, &gauge{nameOf(v), path, first, off, 1}, &gauge{nameOf(v), path, first, s.rows + off, -1})
				}
			}
		}
	}
	return all
}

// masking applies a mask through one game. A count hides nothing until it has been full once.
type masking struct {
	mask
	hasHeights, hasWidth bool
	hidden               []int // for each column, how many cells from the top
}

// update reports whether the step hides other cells than the one before it.
func (m *masking) update(c *tape.Cursor, s size) bool {
	changed := func(g *gauge) bool {
		return g != nil && slices.ContainsFunc(c.Changes, func(change tape.Change) bool { return nameOf(change.Place.Variable) == g.owner })
	}
	if !changed(m.heights) && !changed(m.width) {
		return false
	}
	hidden := make([]int, s.cols)
	if m.heights != nil {
		heights := m.heights.read(c, s.cols)
		m.hasHeights = m.hasHeights || heights != nil && slices.Min(heights) == s.rows
		for col := 0; m.hasHeights && col < len(heights); col++ {
			hidden[col] = s.rows - heights[col]
		}
	}
	if m.width != nil {
		width := append(m.width.read(c, 0), s.cols)[0]
		m.hasWidth = m.hasWidth || width == s.cols
		for col := max(width, 0); m.hasWidth && col < s.cols; col++ {
			hidden[col] = s.rows
		}
	}
	same := slices.Equal(hidden, m.hidden)
	m.hidden = hidden
	return !same
}

func (m *masking) apply(s size, cells []int) []int {
	if m.hidden == nil {
		return cells
	}
	cells = slices.Clone(cells)
	for at := range cells {
		if at/s.cols < m.hidden[at%s.cols] {
			cells[at] = engine.Empty
		}
	}
	return cells
}
