package samegame

import "gridstep/engine"

// The buggy rules of gravity and the column shift. Each also tells the recorder when it decides
// otherwise than the correct rule would.

func fallOneCell(g *greedy, v *vars) {
	for v.r = 1; v.r < g.rows; v.r++ {
		g.Step("hop-row")
		if g.Test("is-hole", g.board[v.r-1][v.c] == hole) {
			watchShortFall(g, v.r, v.c)
			g.board.swap(v.r, v.c, v.r-1, v.c)
			g.Test("hop", g.board[v.r-1][v.c] != hole)
		}
	}
}

func watchShortFall(g *greedy, r, c int) {
	low := r - 1
	for low > 0 && g.board[low-1][c] == hole {
		low--
	}
	if low < r-1 && g.board[r][c] != hole && g.Watching() {
		g.Astray("short-fall", engine.Args{
			"color": string(g.board[r][c]), "count": r - low, "right": judged(low, c), "wrong": judged(r-1, c),
		}, g.cell(low, c), g.cell(r-1, c))
	}
}

func (g *greedy) astrayAtGap(bug string, c int) {
	if g.Watching() && g.board.isGap(c) && g.stonesFrom(c) {
		g.Astray(bug, engine.Args{"column": c + 1}, g.view.column(c)...)
	}
}

func moveOn(g *greedy, v *vars) {
	g.astrayAtGap("skip-column", v.c)
	v.c++
	g.Step("move-on")
}

func leaveGaps(g *greedy, _ *vars) {
	for c := range g.cols {
		g.astrayAtGap("no-shift", c)
	}
	g.Step("nothing")
}

func packRows(g *greedy, v *vars) {
	// After the correct run's whole shift, which has no steps in common with this one.
	g.Count(g.cols+1, 0)
	shifted := make([]int, g.cols) // where the correct shift puts each column
	for c := 1; c < g.cols; c++ {
		shifted[c] = shifted[c-1]
		if !g.board.isGap(c - 1) {
			shifted[c]++
		}
	}
	for v.r = range g.rows {
		g.Step("pack-row")
		v.low = 0
		g.Step("pack-wall")
		for v.c = range g.cols {
			g.Step("pack-column")
			if g.Test("pack-stone", g.board[v.r][v.c] != hole) {
				if right := shifted[v.c]; v.low != right && g.Watching() {
					g.Astray("row-pack", engine.Args{
						"color": string(g.board[v.r][v.c]), "right": judged(v.r, right), "wrong": judged(v.r, v.low),
					}, g.cell(v.r, right), g.cell(v.r, v.low))
				}
				g.board.swap(v.r, v.c, v.r, v.low)
				g.Test("pack", v.c != v.low)
				v.low++
				g.Step("pack-next")
			}
		}
	}
}
