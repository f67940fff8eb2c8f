package twenty48

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/method"
)

const (
	phaseExtract = "extract"
	phaseDrop    = "drop-zeros"
	phaseMerge   = "merge"
	phaseWrite   = "write-back"
)

var (
	linesListings = method.Read[linesVars](listings, "lines")
	linesMethod   = &engine.Method{
		ID: "lines", Phases: []string{phaseExtract, phaseDrop, phaseMerge, phaseWrite},
		Sources: linesListings.Sources, Run: runLines,
	}
)

// lines is the method that turns every row or column into a list. It reads like listings/lines.cpp.
type lines struct {
	method.Runner[linesVars]
	rules linesRules
	a     matrix
	n     int
	view  linesView
}

// linesVars are the local variables of the listing. Each call has its own.
type linesVars struct {
	way           engine.Direction
	t, k, i, j, n int
	b, c, r       []int
}

// linesRules are the places where a bug can replace lines or add some.
type linesRules struct {
	beforeRead, beforeMerge, merge, afterMerge, turnRound, beforeWrite func(*lines, *linesVars)

	giveUp func(*lines, *linesVars) // if there is one, it ends the merging after the first pair
}

func runLines(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	g := &lines{a: newMatrix(puzzle.Board), n: puzzle.Board.Rows}
	g.Runner = linesListings.Runner(rec, g.follow)
	nothing := func(*lines, *linesVars) {}
	g.rules = linesRules{
		beforeMerge: (*lines).dropZerosFirst, merge: (*lines).mergeAndStepOver,
		beforeRead: nothing, afterMerge: nothing, turnRound: nothing, beforeWrite: nothing,
	}
	for _, bug := range bugs {
		if bug.lines != nil && slices.Contains(on, bug.ID) {
			bug.lines(&g.rules)
		}
	}
	g.main(puzzle.Direction)
}

func (g *lines) main(way engine.Direction) {
	v := g.Enter("start", linesVars{way: way})
	for v.t = range g.n {
		g.Step("line")
		g.Call("extracted", func() { v.b = g.extract(way, v.t) })
		g.rules.beforeMerge(g, v)
		g.Call("merged", func() { v.r = g.mergePairs(v.c) })
		g.rules.afterMerge(g, v)
		g.Call("written", func() { g.writeBack(way, v.t, v.r) })
	}
	g.Printf("%s", matrixText(g.a.board()))
	g.Step("done")
}

func (g *lines) locate(way engine.Direction, t, k int) (i, j int) {
	g.Enter("locate", linesVars{way: way, t: t, k: k})
	if g.Test("is-left", way == engine.Left) {
		g.Step("left")
		return t, k
	}
	if g.Test("is-right", way == engine.Right) {
		g.Step("right")
		return t, g.n - 1 - k
	}
	if g.Test("is-up", way == engine.Up) {
		g.Step("up")
		return k, t
	}
	g.Step("down")
	return g.n - 1 - k, t
}

func (g *lines) extract(way engine.Direction, t int) []int {
	v := g.Enter("extract", linesVars{way: way, t: t})
	g.rules.beforeRead(g, v)
	g.Step("new-b")
	for v.k = range g.n {
		g.Step("take-loop")
		g.Call("take-cell", func() { v.i, v.j = g.locate(v.way, t, v.k) })
		v.b = append(v.b, g.a[v.i][v.j])
		g.Step("take")
	}
	g.Step("return-b")
	return v.b
}

func (g *lines) dropZerosFirst(v *linesVars) {
	g.Call("dropped", func() { v.c = g.dropZeros(v.b) })
}

func (g *lines) dropZeros(b []int) []int {
	v := g.Enter("drop-zeros", linesVars{b: b})
	g.Step("new-c")
	for v.k = range b {
		g.Step("drop-loop")
		if g.Test("is-tile", b[v.k] != 0) {
			v.c = append(v.c, b[v.k])
			g.Step("keep")
		}
	}
	g.Step("return-c")
	return v.c
}

func (g *lines) mergePairs(c []int) []int {
	v := g.Enter("merge-pairs", linesVars{c: c})
	g.Step("new-r")
	v.n = len(c)
	g.Step("length")
	g.Step("front")
	for g.Test("merge-loop", v.k < v.n) {
		if g.Test("compare", v.k+1 < v.n && c[v.k] == c[v.k+1]) {
			g.rules.merge(g, v)
			if g.rules.giveUp != nil {
				g.rules.giveUp(g, v)
				break
			}
		} else {
			v.r = append(v.r, c[v.k])
			g.Step("copy")
			v.k++
			g.Step("next")
		}
	}
	g.Step("return-r")
	return v.r
}

func (g *lines) mergeAndStepOver(v *linesVars) {
	v.r = append(v.r, 2*v.c[v.k])
	g.Step("merge")
	v.k += 2
	g.Step("skip")
}

func (g *lines) writeBack(way engine.Direction, t int, r []int) {
	v := g.Enter("write-back", linesVars{way: way, t: t, r: r})
	g.rules.turnRound(g, v)
	g.rules.beforeWrite(g, v)
	v.r = slices.Concat(v.r, make([]int, g.n-len(v.r)))
	g.Step("pad")
	for v.k = range g.n {
		g.Step("put-loop")
		g.Call("put-cell", func() { v.i, v.j = g.locate(v.way, t, v.k) })
		g.a[v.i][v.j] = v.r[v.k]
		g.Step("put")
	}
}
