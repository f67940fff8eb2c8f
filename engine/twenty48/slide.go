package twenty48

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/method"
)

const (
	phasePick  = "pick"
	phaseSlide = "slide"
)

var (
	slideListings = method.Read[slideVars](listings, "slide")
	slideMethod   = &engine.Method{
		ID: "slide", Phases: []string{phasePick, phaseSlide, phaseMerge},
		Sources: slideListings.Sources, Run: runSlide,
	}
)

// slide is the method that moves one tile at a time. It reads like listings/slide.cpp.
type slide struct {
	method.Runner[slideVars]
	rules     slideRules
	a, merged matrix
	n         int
	view      slideView
}

// slideVars are the local variables of the listing. Each call has its own.
type slideVars struct {
	way                engine.Direction
	dx, dy, p, q, i, j int
	x, y, nx, ny       int
}

// slideRules are the lines that a bug can replace.
type slideRules struct{ vector, scan, slide, merge func(*slide, *slideVars) }

func runSlide(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	n := puzzle.Board.Rows
	g := &slide{a: newMatrix(puzzle.Board), merged: newMatrix(engine.NewBoard(n, n)), n: n}
	g.Runner = slideListings.Runner(rec, g.follow)
	g.rules = slideRules{vector: (*slide).vector, scan: (*slide).scanFromWall, slide: (*slide).slideToRest, merge: (*slide).mergeOnce}
	for _, bug := range bugs {
		if bug.slide != nil && slices.Contains(on, bug.ID) {
			bug.slide(&g.rules)
		}
	}
	g.main(puzzle.Direction)
}

func (g *slide) main(way engine.Direction) {
	v := g.Enter("start", slideVars{way: way})
	g.rules.vector(g, v)
	g.Step("vector")
	for v.p = range g.n {
		g.Step("outer")
		for v.q = range g.n {
			g.Step("inner")
			g.rules.scan(g, v)
			g.Step("row")
			g.Step("column")
			if g.Test("pick", g.a[v.i][v.j] != 0) {
				g.Call("slid", func() { v.x, v.y = g.slide(v.i, v.j, v.dx, v.dy) })
				g.Call("tried", func() { g.tryMerge(v.x, v.y, v.dx, v.dy) })
			}
		}
	}
	g.Printf("%s", matrixText(g.a.board()))
	g.Step("done")
}

func (*slide) vector(v *slideVars) { v.dx, v.dy = vector(v.way) }

func (g *slide) scanFromWall(v *slideVars) {
	v.i, v.j = fromWall(g.n, v.p, v.dx), fromWall(g.n, v.q, v.dy)
}

func (g *slide) slide(x, y, dx, dy int) (restX, restY int) {
	v := g.Enter("slide", slideVars{x: x, y: y, dx: dx, dy: dy})
	g.rules.slide(g, v)
	g.Step("rest")
	return v.x, v.y
}

func (g *slide) slideToRest(v *slideVars) {
	for g.Test("look", g.a.holds(v.x+v.dx, v.y+v.dy, 0)) {
		g.moveOneCell(v)
	}
}

func (g *slide) moveOneCell(v *slideVars) {
	g.a[v.x+v.dx][v.y+v.dy], g.a[v.x][v.y] = g.a[v.x][v.y], 0
	g.Step("move")
	v.x += v.dx
	g.Step("step-x")
	v.y += v.dy
	g.Step("step-y")
}

func (g *slide) tryMerge(x, y, dx, dy int) {
	v := g.Enter("try-merge", slideVars{x: x, y: y, dx: dx, dy: dy})
	v.nx = x + dx
	g.Step("next-x")
	v.ny = y + dy
	g.Step("next-y")
	g.rules.merge(g, v)
}

func (g *slide) mergeOnce(v *slideVars) {
	if g.Test("compare", g.a.holds(v.nx, v.ny, g.a[v.x][v.y]) && g.merged[v.nx][v.ny] == 0) {
		g.merge(v)
	}
}

func (g *slide) merge(v *slideVars) {
	g.a[v.nx][v.ny] *= 2
	g.Step("double")
	g.a[v.x][v.y] = 0
	g.Step("vanish")
	g.merged[v.nx][v.ny] = 1
	g.Step("flag")
}
