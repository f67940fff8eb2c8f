package twenty48

import (
	"slices"

	"gridstep/engine"
)

// The buggy rules of the method lines. Each also tells the recorder when it decides otherwise than
// the correct rule would.

func mergeIntoList(g *lines, v *linesVars) {
	if g.view.holdsSum(v.k) {
		g.Astray("merge-twice", engine.Args{"tile": v.c[v.k], "sum": 2 * v.c[v.k]}, g.view.cellsOf(v.k-1, v.k, v.k+1)...)
	}
	v.c[v.k+1] = 2 * v.c[v.k]
	g.Step("merge-back")
	v.k++
	g.Step("to-sum")
}

func mergeOntoPartner(g *lines, v *linesVars) {
	v.r = append(v.r, 2*v.c[v.k])
	g.Step("merge")
	v.k++
	if v.c[v.k] != 0 {
		g.Astray("no-skip", engine.Args{"tile": v.c[v.k], "k": v.k, "next": v.k + 1}, g.view.cellsOf(v.k)...)
	}
	g.Step("to-partner")
}

func copyTheRest(g *lines, v *linesVars) {
	first, second, found := firstPair(v.c[v.k:])
	// The copy stands beside the merge that the correct run makes next.
	g.Count(v.k+first+1, 0)
	if found {
		tile := v.c[v.k+first]
		g.Astray("one-merge", engine.Args{"tile": tile, "sum": 2 * tile}, g.view.cellsOf(v.k+first, v.k+second)...)
	}
	v.r = append(v.r, v.c[v.k:]...)
	g.Step("copy-rest")
	g.Step("give-up")
}

func keepZeros(g *lines, v *linesVars) {
	if tiles := dropZeros(v.b); len(tiles) > 0 && len(tiles) < len(v.b) {
		zeros := slices.DeleteFunc(slices.Clone(g.view.read), func(cell engine.Cell) bool { return g.view.board.At(cell) != 0 })
		g.Astray("zeros-last", engine.Args{"right": spaced(tiles), "wrong": spaced(v.b)}, zeros...)
	}
	v.c = slices.Clone(v.b)
	g.Step("not-dropped")
}

func dropZerosLate(g *lines, v *linesVars) {
	g.Call("dropped-late", func() { v.r = g.dropZeros(v.r) })
}

func readForward(g *lines, v *linesVars) {
	right, wrong := extract(g.a, v.way, v.t), extract(g.a, forward(v.way), v.t)
	if _, _, paired := firstPair(wrong); !slices.Equal(right, wrong) || paired && v.way != forward(v.way) {
		cells := lineCells(v.way, v.t, g.n)
		g.Astray("far-pair", engine.Args{
			"wall": wall(v.way), "other": wall(forward(v.way)), "right": spaced(right), "wrong": spaced(wrong),
		}, cells[0], cells[g.n-1])
		g.DelayAstray("extracted")
	}
	v.way = forward(v.way)
	g.Step("read-forward")
}

func turnRoundAtFarWall(g *lines, v *linesVars) {
	if g.Test("is-far", v.way != forward(v.way)) {
		v.r = reversed(v.r)
		g.Step("reverse")
	}
}

func writeForward(g *lines, v *linesVars) {
	if v.way != forward(v.way) && len(v.r) > 0 {
		right, wrong := lineCells(v.way, v.t, g.n)[0], lineCells(forward(v.way), v.t, g.n)[0]
		g.Astray("write-forward", engine.Args{
			"tile": v.r[0], "wall": wall(v.way), "other": wall(forward(v.way)), "right": indexed(right), "wrong": indexed(wrong),
		}, right, wrong)
		g.DelayAstray("put")
	}
	v.way = forward(v.way)
	g.Step("write-forward")
}

func reversed[T any](list []T) []T {
	list = slices.Clone(list)
	slices.Reverse(list)
	return list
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
