package samegame

// The two depth-first searches, and the scan for the largest cluster.

// searchLines are the anchors of the bounds test, which both searches have.
type searchLines struct{ bounds, wrapRow, wrapColumn string }

var (
	floodLines = &searchLines{"bounds", "wrap-row", "wrap-column"}
	eraseLines = &searchLines{"erase-bounds", "erase-wrap-row", "erase-wrap-column"}
)

func (g *greedy) flood(r, c int, color byte) int {
	v := g.Enter("flood", vars{r: r, c: c, color: color})
	inside := g.rules.bounds(g, floodLines, v)
	if !inside {
		g.Step("outside")
		return 0
	}
	if g.Test("color", g.board[v.r][v.c] != color) {
		g.Step("other")
		return 0
	}
	if g.Test("visited", g.visited[v.r*g.cols+v.c]) {
		g.Step("seen")
		return 0
	}
	g.rules.mark(g, v)
	v.size = 1
	g.Step("count")
	for _, step := range g.rules.steps {
		v.dr, v.dc = step.dr, step.dc
		g.Step("neighbor")
		g.Descend("recurse", func() { v.size += g.flood(v.r+v.dr, v.c+v.dc, color) })
	}
	g.Step("return-size")
	return v.size
}

func (g *greedy) bounds(lines *searchLines, v *vars) (inside bool) {
	return !g.Test(lines.bounds, !g.board.inside(v.r, v.c))
}

func (g *greedy) mark(v *vars) {
	g.visited[v.r*g.cols+v.c] = true
	g.Step("mark")
}

func (g *greedy) erase(r, c int, color byte) {
	v := g.Enter("erase", vars{r: r, c: c, color: color})
	inside := g.rules.bounds(g, eraseLines, v)
	if !inside {
		g.Step("erase-outside")
		return
	}
	if g.Test("erase-color", g.board[v.r][v.c] != color) {
		g.Step("erase-other")
		return
	}
	g.board[v.r][v.c] = hole
	g.Step("remove")
	for _, step := range g.rules.steps {
		v.dr, v.dc = step.dr, step.dc
		g.Step("erase-neighbor")
		g.Descend("erase-recurse", func() { g.erase(v.r+v.dr, v.c+v.dc, color) })
	}
}

func (g *greedy) findLargest() (size, r, c int) {
	v := g.Enter("find-largest", vars{})
	g.rules.beforeMove(g, v)
	g.Step("no-best")
	g.Step("no-best-row")
	g.Step("no-best-column")
	g.rules.scan(g, v)
	g.Step("return-best")
	return v.best, v.bestR, v.bestC
}

func (g *greedy) clearMarks(*vars) {
	clear(g.visited)
	g.Step("clear")
}

func (g *greedy) scanColumns(v *vars) {
	for v.c = range g.cols {
		g.Step("scan-column")
		for v.r = range g.rows {
			g.Step("scan-row")
			g.measure(v)
		}
	}
}

func (g *greedy) isNew(r, c int) bool { return g.board[r][c] != hole && !g.visited[r*g.cols+c] }

// measure is the body of the scan's two loops.
func (g *greedy) measure(v *vars) {
	if g.Test("is-new", g.isNew(v.r, v.c)) {
		g.Descend("cluster", func() { v.size = g.flood(v.r, v.c, g.board[v.r][v.c]) })
		beats := g.rules.beats(g, v)
		if g.Test("compare", beats) {
			v.best = v.size
			g.Step("best")
			v.bestR = v.r
			g.Step("best-row")
			v.bestC = v.c
			g.Step("best-column")
		}
	}
}
