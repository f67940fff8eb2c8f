package samegame

// Gravity and the column shift. A line that moves stones is a test of whether any did move.

func (g *greedy) applyGravity() {
	v := g.Enter("gravity", vars{})
	for v.c = range g.cols {
		g.Step("fall-column")
		g.rules.fall(g, v)
	}
}

func (g *greedy) fall(v *vars) {
	v.low = 0
	g.Step("floor")
	for v.r = range g.rows {
		g.Step("fall-row")
		if g.Test("is-stone", g.board[v.r][v.c] != hole) {
			g.board.swap(v.r, v.c, v.low, v.c)
			g.Test("fall", v.r != v.low)
			v.low++
			g.Step("pile")
		}
	}
}

func (g *greedy) shiftColumns() {
	v := g.Enter("shift", vars{})
	g.rules.shift(g, v)
}

func (g *greedy) closeGaps(v *vars) {
	v.width = g.cols
	g.Step("width")
	g.Step("leftmost")
	for g.Test("shift-loop", v.c < v.width) {
		if g.Test("is-empty", g.board.isGap(v.c)) {
			g.board.closeGap(v.c)
			g.Test("close", g.stonesFrom(v.c))
			g.rules.afterGap(g, v)
		} else {
			v.c++
			g.Step("next-column")
		}
	}
}

func (g *greedy) narrow(v *vars) {
	v.width--
	g.Step("narrow")
}

// stonesFrom reports whether column c or any to its right holds a stone.
func (g *greedy) stonesFrom(c int) bool {
	for c < g.cols && g.board.isGap(c) {
		c++
	}
	return c < g.cols
}
