package twenty48

import (
	"slices"

	"gridstep/engine"
)

// lines is the method that turns every row or column into a list. It reads like listings/lines.cpp.
type lines struct {
	*engine.Recorder
	rules linesRules
	a     matrix
	n     int
	view  linesView
}

// linesRules are the decisions that a bug can replace.
type linesRules struct {
	readFrom    func(g *lines, way engine.Direction, t int) engine.Direction
	beforeMerge func(g *lines, way engine.Direction, t int, b []int) []int
	merge       func(g *lines, m *merging)
	giveUp      func(g *lines, m *merging) bool
	afterMerge  func(g *lines, way engine.Direction, t int, b, c, r []int) []int
	turnRound   func(g *lines, way engine.Direction, t int, r []int) []int
	writeFrom   func(g *lines, way engine.Direction, t int, r []int) engine.Direction
}

func runLines(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	g := &lines{Recorder: rec, a: newMatrix(puzzle.Board), n: puzzle.Board.Rows}
	g.rules = linesRules{
		readFrom:    func(_ *lines, way engine.Direction, _ int) engine.Direction { return way },
		beforeMerge: (*lines).dropZerosFirst,
		merge:       (*lines).mergeAndStepOver,
		giveUp:      func(*lines, *merging) bool { return false },
		afterMerge:  func(_ *lines, _ engine.Direction, _ int, _, _, r []int) []int { return r },
		turnRound:   func(_ *lines, _ engine.Direction, _ int, r []int) []int { return r },
		writeFrom:   func(_ *lines, way engine.Direction, _ int, _ []int) engine.Direction { return way },
	}
	for _, bug := range bugs {
		if slices.Contains(on, bug.ID) {
			bug.lines(&g.rules)
		}
	}
	g.main(puzzle.Direction)
}

func (g *lines) main(way engine.Direction) {
	w := int(way)
	g.showLine(way, noLine)
	g.Step(atLinesStart, w)
	for t := range g.n {
		g.begin(t, stageExtract)
		g.showLine(way, t)
		g.Step(atLine, w, t)
		g.Call(atExtracting, w, t)
		b := g.extract(way, t)
		g.Return()
		g.Step(atExtracted, w, t, g.List(b))

		g.begin(t, stageDrop)
		c := g.rules.beforeMerge(g, way, t, b)

		g.begin(t, stageMerge)
		g.Call(atMerging, w, t, g.List(b), g.List(c))
		r := g.mergePairs(c)
		g.Return()
		g.Step(atMerged, w, t, g.List(b), g.List(c), g.List(r))
		r = g.rules.afterMerge(g, way, t, b, c, r)

		g.begin(t, stageWrite)
		g.Call(atWritten, w, t, g.List(b), g.List(c), g.List(r))
		g.writeBack(way, t, r)
		g.Return()
		g.Step(atWritten, w, t, g.List(b), g.List(c), g.List(r))
	}
	g.Begin(engine.LastRound, 0, engine.PhaseDone)
	g.Printf("%s", matrixText(g.a.board()))
	g.Step(atLinesDone, w)
}

func (g *lines) locate(way engine.Direction, t, k int) (i, j int) {
	w := int(way)
	g.Step(atLocate, w, t, k)
	if g.Test(atIsLeft, way == engine.Left, w, t, k) {
		g.Step(atLeft, w, t, k)
		return t, k
	}
	if g.Test(atIsRight, way == engine.Right, w, t, k) {
		g.Step(atRight, w, t, k)
		return t, g.n - 1 - k
	}
	if g.Test(atIsUp, way == engine.Up, w, t, k) {
		g.Step(atUp, w, t, k)
		return k, t
	}
	g.Step(atDown, w, t, k)
	return g.n - 1 - k, t
}

func (g *lines) extract(way engine.Direction, t int) []int {
	g.Step(atExtract, int(way), t)
	way = g.rules.readFrom(g, way, t)
	w := int(way)
	var b []int
	g.showRead(way, b)
	g.Step(atNewB, w, t, g.List(b))
	for k := range g.n {
		g.Count(k+1, 0)
		g.Step(atTakeLoop, w, t, g.List(b), k)
		g.Call(atFindingTake, w, t, g.List(b), k)
		i, j := g.locate(way, t, k)
		g.Return()
		g.Step(atTakeCell, w, t, g.List(b), k, i, j)
		g.Read()
		b = append(b, g.a[i][j])
		g.showRead(way, b)
		g.Step(atTake, w, t, g.List(b), k, i, j)
	}
	g.Step(atReturnB, w, t, g.List(b))
	return b
}

func (g *lines) dropZerosFirst(way engine.Direction, t int, b []int) []int {
	g.Call(atDropping, int(way), t, g.List(b))
	c := g.dropZeros(b)
	g.Return()
	g.Step(atDropped, int(way), t, g.List(b), g.List(c))
	return c
}

func (g *lines) dropZeros(b []int) []int {
	var c []int
	g.showDrop(b, c, 0)
	g.Step(atDropZeros, g.List(b))
	g.Step(atNewC, g.List(b), g.List(c))
	for k := range b {
		g.Count(k+1, 0)
		g.Step(atDropLoop, g.List(b), g.List(c), k)
		g.showDrop(b, c, k+1)
		if g.Test(atIsTile, b[k] != 0, g.List(b), g.List(c), k) {
			c = append(c, b[k])
			g.showDrop(b, c, k+1)
			g.Step(atKeep, g.List(b), g.List(c), k)
		}
	}
	g.Step(atReturnC, g.List(b), g.List(c))
	return c
}

// merging holds the variables of merge_pairs, which its rules share.
type merging struct {
	c, r []int
	n, k int
}

func (m *merging) values(g *lines) []int { return []int{g.List(m.c), g.List(m.r), m.n, m.k} }

func (g *lines) mergePairs(c []int) []int {
	m := &merging{c: c, n: len(c)}
	g.showMerge(m)
	g.Step(atMergePairs, g.List(c))
	g.Step(atNewR, m.values(g)[:2]...)
	g.Step(atLength, m.values(g)[:3]...)
	g.Step(atFront, m.values(g)...)
	for g.Count(1, 0); g.Test(atMergeLoop, m.k < m.n, m.values(g)...); g.Count(m.k+1, 0) {
		if g.Test(atCompare, m.k+1 < m.n && c[m.k] == c[m.k+1], m.values(g)...) {
			g.rules.merge(g, m)
			if g.rules.giveUp(g, m) {
				break
			}
		} else {
			m.r = append(m.r, c[m.k])
			g.showResult(m, m.k)
			g.Step(atCopy, m.values(g)...)
			m.k++
			g.Step(atNext, m.values(g)...)
		}
	}
	g.Step(atReturnR, m.values(g)...)
	return m.r
}

func (g *lines) mergePair(m *merging) {
	m.r = append(m.r, 2*m.c[m.k])
	g.showResult(m, m.k, m.k+1)
	g.Step(atMerge, m.values(g)...)
}

func (g *lines) mergeAndStepOver(m *merging) {
	g.mergePair(m)
	m.k += 2
	g.showSteppedOver(m.k - 1)
	g.Step(atSkip, m.values(g)...)
}

func (g *lines) writeBack(way engine.Direction, t int, r []int) {
	g.showWrite(way, r, 0)
	g.Step(atWriteBack, int(way), t, g.List(r))
	r = g.rules.turnRound(g, way, t, r)
	way = g.rules.writeFrom(g, way, t, r)
	w := int(way)
	r = append(slices.Clone(r), make([]int, g.n-len(r))...)
	g.showWrite(way, r, 0)
	g.Step(atPad, w, t, g.List(r))
	for k := range g.n {
		g.Count(k+1, 0)
		g.Step(atPutLoop, w, t, g.List(r), k)
		g.Call(atFindingPut, w, t, g.List(r), k)
		i, j := g.locate(way, t, k)
		g.Return()
		g.Step(atPutCell, w, t, g.List(r), k, i, j)
		g.a[i][j] = r[k]
		g.showWrite(way, r, k+1)
		g.Step(atPut, w, t, g.List(r), k, i, j)
	}
}
