package samegame

import "gridstep/engine"

// The two depth-first searches, and the scan for the largest cluster.

type offset struct{ dr, dc int }

var fourSteps = []offset{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func (g *greedy) inside(r, c int) bool { return r >= 0 && r < g.rows && c >= 0 && c < g.cols }

func (g *greedy) bounds(lines *searchLines, r, c int, color byte) (_, _ int, inside bool) {
	return r, c, !g.Test(lines.bounds, !g.inside(r, c), r, c, int(color))
}

func (g *greedy) mark(r, c int, color byte) {
	g.visited[r*g.cols+c] = true
	g.showVisited(r, c)
	g.Step(atMark, r, c, int(color))
}

func (g *greedy) flood(r, c int, color byte) int {
	letter := int(color)
	g.Step(atFlood, r, c, letter)
	r, c, inside := g.rules.bounds(g, floodLines, r, c, color)
	if !inside {
		g.Step(atOutside, r, c, letter)
		return 0
	}
	if g.Test(atColor, g.at(r, c) != color, r, c, letter) {
		g.Step(atOther, r, c, letter)
		return 0
	}
	if g.Test(atVisited, g.visited[r*g.cols+c], r, c, letter) {
		g.Step(atSeen, r, c, letter)
		return 0
	}
	g.countStone()
	g.rules.mark(g, r, c, color)
	size := 1
	g.showCounted(r, c)
	g.Step(atCount, r, c, letter, size)
	for _, step := range g.rules.steps {
		g.watch(r, c, color, step)
		g.Step(atNeighbor, r, c, letter, size, step.dr, step.dc)
		g.Descend(atRecurse, r, c, letter, size, step.dr, step.dc)
		size += g.flood(r+step.dr, c+step.dc, color)
		g.Ascend()
		g.Step(atRecurse, r, c, letter, size, step.dr, step.dc)
	}
	g.Step(atReturnSize, r, c, letter, size)
	return size
}

func (g *greedy) erase(r, c int, color byte) {
	letter := int(color)
	g.Step(atErase, r, c, letter)
	r, c, inside := g.rules.bounds(g, eraseLines, r, c, color)
	if !inside {
		g.Step(atEraseOutside, r, c, letter)
		return
	}
	if g.Test(atEraseColor, g.at(r, c) != color, r, c, letter) {
		g.Step(atEraseOther, r, c, letter)
		return
	}
	g.board[r][c] = hole
	g.showRemoved(r, c, color)
	g.Step(atRemove, r, c, letter)
	for _, step := range g.rules.steps {
		g.Step(atEraseNeighbor, r, c, letter, step.dr, step.dc)
		g.Descend(atEraseRecurse, r, c, letter, step.dr, step.dc)
		g.erase(r+step.dr, c+step.dc, color)
		g.Ascend()
		g.Step(atEraseRecurse, r, c, letter, step.dr, step.dc)
	}
}

func (g *greedy) watch(r, c int, color byte, step offset) {
	if g.rules.watchStep != nil && g.Watching() {
		g.rules.watchStep(g, r, c, color, step)
	}
}

// largest is the listings' best, best_r and best_c.
type largest struct{ size, r, c int }

func (g *greedy) clearMarks() {
	clear(g.visited)
	g.showCleared()
	g.Step(atClear)
}

func (g *greedy) findLargest() (size, r, c int) {
	g.Step(atFindLargest)
	g.rules.beforeMove(g)
	best := &largest{}
	g.Step(atNoBest, 0)
	g.Step(atNoBestRow, 0, 0)
	g.Step(atNoBestColumn, 0, 0, 0)
	g.rules.scan(g, best)
	g.Step(atReturnBest, best.size, best.r, best.c)
	g.titleMove(best.size)
	return best.size, best.r, best.c
}

func (g *greedy) scanColumns(best *largest) {
	for c := range g.cols {
		g.Step(atScanColumn, best.size, best.r, best.c, c)
		for r := range g.rows {
			g.Step(atScanRow, best.size, best.r, best.c, c, r)
			g.measure(best, r, c)
		}
	}
}

// measure is the body of the scan's two loops.
func (g *greedy) measure(best *largest, r, c int) {
	if !g.Test(atIsNew, g.at(r, c) != hole && !g.visited[r*g.cols+c], best.size, best.r, best.c, c, r) {
		return
	}
	g.beginCluster()
	g.Descend(atMeasuring, best.size, best.r, best.c, c, r)
	size := g.flood(r, c, g.board[r][c])
	g.Ascend()
	g.endCluster()
	step := func(line *engine.Anchor, outcome bool) bool {
		return g.Test(line, outcome, best.size, best.r, best.c, c, r, size)
	}
	step(atCluster, true)
	if step(atCompare, g.rules.beats(g, size, best)) {
		best.size = size
		step(atBest, true)
		best.r = r
		step(atBestRow, true)
		best.c = c
		g.showBest()
		step(atBestColumn, true)
	}
}
