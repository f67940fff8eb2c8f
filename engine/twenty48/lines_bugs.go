package twenty48

import (
	"slices"

	"gridstep/engine"
)

// The buggy rules of the method lines. Each also tells the recorder when it decides otherwise than
// the correct rule would.

func mergeIntoList(g *lines, m *merging) {
	if g.view.holdsSum(m.k) {
		g.Astray("merge-twice", engine.Args{"tile": m.c[m.k], "sum": 2 * m.c[m.k]}, g.view.cellsOf(m.k-1, m.k, m.k+1)...)
	}
	m.c[m.k+1] = 2 * m.c[m.k]
	g.showSumInList(m)
	g.Step(atMergeBack, m.values(g)...)
	m.k++
	g.Step(atToSum, m.values(g)...)
}

func mergeOntoPartner(g *lines, m *merging) {
	g.mergePair(m)
	m.k++
	if m.c[m.k] != 0 {
		g.Astray("no-skip", engine.Args{"tile": m.c[m.k], "k": m.k, "next": m.k + 1}, g.view.cellsOf(m.k)...)
	}
	g.Step(atToPartner, m.values(g)...)
}

func copyTheRest(g *lines, m *merging) bool {
	g.Count(m.k+1, 0)
	if first, second, found := firstPair(m.c[m.k:]); found {
		g.Count(m.k+first+1, 0)
		tile := m.c[m.k+first]
		g.Astray("one-merge", engine.Args{"tile": tile, "sum": 2 * tile}, g.view.cellsOf(m.k+first, m.k+second)...)
	}
	for k := m.k; k < m.n; k++ {
		m.r = append(m.r, m.c[k])
		g.showResult(m, k)
	}
	g.Step(atCopyRest, m.values(g)...)
	g.Step(atGiveUp, m.values(g)...)
	return true
}

func keepZeros(g *lines, way engine.Direction, t int, b []int) []int {
	c := slices.Clone(b)
	g.showNotDropped(b)
	if tiles := slices.DeleteFunc(slices.Clone(b), func(tile int) bool { return tile == 0 }); len(tiles) > 0 && len(tiles) < len(b) {
		zeros := slices.DeleteFunc(slices.Clone(g.view.read), func(cell engine.Cell) bool { return g.view.board.At(cell) != 0 })
		g.Astray("zeros-last", engine.Args{"right": spaced(tiles), "wrong": spaced(b)}, zeros...)
	}
	g.Step(atNotDropped, int(way), t, g.List(b), g.List(c))
	return c
}

func dropZerosLate(g *lines, way engine.Direction, t int, b, c, r []int) []int {
	g.begin(t, stageLateDrop)
	g.Call(atDroppedLate, int(way), t, g.List(b), g.List(c), g.List(r))
	r = g.dropZeros(r)
	g.Return()
	g.Step(atDroppedLate, int(way), t, g.List(b), g.List(c), g.List(r))
	return r
}

func readForward(g *lines, way engine.Direction, t int) engine.Direction {
	cells := lineCells(way, t, g.n)
	right, wrong := piecesAt(g.view.board, cells), piecesAt(g.view.board, lineCells(forward(way), t, g.n))
	if _, _, paired := firstPair(wrong); !slices.Equal(right, wrong) || paired && way != forward(way) {
		g.Astray("far-pair", engine.Args{
			"wall": wall(way), "other": wall(forward(way)), "right": spaced(right), "wrong": spaced(wrong),
		}, cells[0], cells[g.n-1])
		g.DelayAstray(atExtracted)
	}
	g.Step(atReadForward, int(forward(way)), t)
	return forward(way)
}

func turnRoundAtFarWall(g *lines, way engine.Direction, t int, r []int) []int {
	if g.Test(atIsFar, way != forward(way), int(way), t, g.List(r)) {
		r = slices.Clone(r)
		slices.Reverse(r)
		g.showTurnedRound(way, r)
		g.Step(atReverse, int(way), t, g.List(r))
	}
	return r
}

func writeForward(g *lines, way engine.Direction, t int, r []int) engine.Direction {
	if way != forward(way) && len(r) > 0 {
		right, wrong := lineCells(way, t, g.n)[0], lineCells(forward(way), t, g.n)[0]
		g.Astray("write-forward", engine.Args{
			"tile": r[0], "wall": wall(way), "other": wall(forward(way)), "right": indexed(right), "wrong": indexed(wrong),
		}, right, wrong)
		g.DelayAstray(atPut)
	}
	g.Step(atWriteForward, int(forward(way)), t, g.List(r))
	return forward(way)
}

// firstPair finds the first two equal tiles with nothing but zeros between them.
func firstPair(list []int) (first, second int, found bool) {
	first = -1
	for k, tile := range list {
		if tile == 0 {
			continue
		}
		if first >= 0 && list[first] == tile {
			return first, k, true
		}
		first = k
	}
	return 0, 0, false
}
