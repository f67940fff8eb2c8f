package twenty48

import (
	"slices"

	"gridstep/engine"
)

// slide is the method that moves one tile at a time. It reads like listings/slide.cpp.
type slide struct {
	*engine.Recorder
	rules  slideRules
	a      matrix
	merged matrix
	n      int
	view   slideView
}

// slideRules are the decisions that a bug can replace.
type slideRules struct {
	vector   func(g *slide, way engine.Direction) (dx, dy int)
	scan     func(g *slide, p, q, dx, dy int) (i, j int)
	slideOn  func(g *slide, t *tile) bool
	canMerge func(g *slide, t *tile) bool
	mergeOn  func(g *slide, t *tile) bool
}

// tile holds the variables of slide and try_merge, which their rules share.
type tile struct{ x, y, dx, dy, nx, ny int }

func (t *tile) values() []int { return []int{t.x, t.y, t.dx, t.dy, t.nx, t.ny} }

func runSlide(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	n := puzzle.Board.Rows
	g := &slide{Recorder: rec, a: newMatrix(puzzle.Board), merged: newMatrix(engine.NewBoard(n, n)), n: n}
	g.rules = slideRules{
		vector:   (*slide).vector,
		scan:     (*slide).scanFromWall,
		slideOn:  func(*slide, *tile) bool { return true },
		canMerge: (*slide).canMerge,
		mergeOn:  func(*slide, *tile) bool { return false },
	}
	for _, bug := range bugs {
		if slices.Contains(on, bug.ID) {
			bug.slide(&g.rules)
		}
	}
	g.main(puzzle.Direction)
}

func (g *slide) main(way engine.Direction) {
	g.showStart(way)
	g.Step(atSlideStart, int(way))
	g.Begin(0, 1, phasePick)
	dx, dy := g.rules.vector(g, way)
	g.Step(atVector, int(way), dx, dy)
	for p := range g.n {
		g.Begin(1+p*g.n, 0, phasePick)
		g.Step(atOuter, dx, dy, p)
		for q := range g.n {
			round := 1 + p*g.n + q
			g.Begin(round, 0, phasePick)
			g.Step(atInner, dx, dy, p, q)
			i, j := g.rules.scan(g, p, q, dx, dy)
			g.Step(atRow, dx, dy, p, q, i)
			g.Step(atColumn, dx, dy, p, q, i, j)
			g.Read()
			g.showPick(i, j, dx, dy)
			if !g.Test(atPick, g.a[i][j] != 0, dx, dy, p, q, i, j) {
				continue
			}
			g.Begin(round, 1, phaseSlide)
			g.Call(atSliding, dx, dy, p, q, i, j)
			x, y := g.slide(&tile{x: i, y: j, dx: dx, dy: dy})
			g.Return()
			g.Step(atSlid, dx, dy, p, q, i, j, x, y)

			g.Begin(round, 2, phaseMerge)
			g.Call(atTried, dx, dy, p, q, i, j, x, y)
			g.tryMerge(&tile{x: x, y: y, dx: dx, dy: dy})
			g.Return()
			g.Step(atTried, dx, dy, p, q, i, j, x, y)
		}
	}
	g.Begin(engine.LastRound, 0, engine.PhaseDone)
	g.Printf("%s", matrixText(g.a.board()))
	g.Step(atSlideDone, int(way), dx, dy)
}

func (*slide) vector(way engine.Direction) (dx, dy int) {
	step := map[engine.Direction][2]int{
		engine.Left: {0, -1}, engine.Right: {0, 1}, engine.Up: {-1, 0}, engine.Down: {1, 0},
	}[way]
	return step[0], step[1]
}

func (g *slide) scanFromWall(p, q, dx, dy int) (i, j int) {
	i, j = p, q
	if dx == 1 {
		i = g.n - 1 - p
	}
	if dy == 1 {
		j = g.n - 1 - q
	}
	return i, j
}

func (g *slide) holds(x, y, value int) bool {
	if x < 0 || x >= g.n || y < 0 || y >= g.n {
		return false
	}
	g.Read()
	return g.a[x][y] == value
}

func (g *slide) slide(t *tile) (x, y int) {
	g.Step(atSlide, t.values()...)
	for cells := 1; g.Test(atLook, g.holds(t.x+t.dx, t.y+t.dy, 0), t.values()...); cells++ {
		g.a[t.x+t.dx][t.y+t.dy], g.a[t.x][t.y] = g.a[t.x][t.y], 0
		g.showMove(t)
		g.Step(atMove, t.values()...)
		t.x += t.dx
		g.Step(atStepX, t.values()...)
		t.y += t.dy
		g.Step(atStepY, t.values()...)
		g.Count(cells, 0)
		if !g.rules.slideOn(g, t) {
			break
		}
	}
	g.Step(atRest, t.values()...)
	return t.x, t.y
}

func (g *slide) canMerge(t *tile) bool {
	return g.holds(t.nx, t.ny, g.a[t.x][t.y]) && g.merged[t.nx][t.ny] == 0
}

func (g *slide) tryMerge(t *tile) {
	g.showStopped()
	g.Step(atTryMerge, t.values()...)
	t.nx = t.x + t.dx
	g.Step(atNextX, t.values()...)
	t.ny = t.y + t.dy
	g.Step(atNextY, t.values()...)
	for merges := 1; g.Test(atCanMerge, g.rules.canMerge(g, t), t.values()...); merges++ {
		g.a[t.nx][t.ny] *= 2
		g.showBoard()
		g.Step(atDouble, t.values()...)
		g.a[t.x][t.y] = 0
		g.showMerged(t)
		g.Step(atVanish, t.values()...)
		g.merged[t.nx][t.ny] = 1
		g.showBoard()
		g.Step(atFlag, t.values()...)
		g.Count(merges, 0)
		if !g.rules.mergeOn(g, t) {
			break
		}
	}
}
