package twenty48

import "gridstep/engine"

// The buggy rules of the method slide. Each also tells the recorder when it decides otherwise than
// the correct rule would.

func ignoreFlag(g *slide, v *slideVars) {
	if g.Test("compare", g.a.holds(v.nx, v.ny, g.a[v.x][v.y])) {
		g.watchSecondMerge("merge-twice", v)
		g.merge(v)
	}
}

func followTheSum(g *slide, v *slideVars) {
	for g.Test("compare", g.a.holds(v.nx, v.ny, g.a[v.x][v.y])) {
		g.watchSecondMerge("cascade", v)
		g.merge(v)
		v.x = v.nx
		g.Step("follow-x")
		v.y = v.ny
		g.Step("follow-y")
		v.nx += v.dx
		g.Step("beyond-x")
		v.ny += v.dy
		g.Step("beyond-y")
	}
}

func (g *slide) watchSecondMerge(bug string, v *slideVars) {
	if tile := g.a[v.x][v.y]; g.merged[v.nx][v.ny] != 0 || len(g.view.merges) > 0 {
		g.Astray(bug, engine.Args{"tile": tile, "sum": 2 * tile}, g.view.at, g.view.ahead())
		g.DelayAstray("vanish")
	}
}

func scanFromTopLeft(g *slide, v *slideVars) {
	g.scanFromWall(v)
	right, wrong := engine.Cell{Row: v.i, Col: v.j}, engine.Cell{Row: v.p, Col: v.q}
	if g.Watching() && right != wrong && (g.a[v.i][v.j] != 0 || g.a[v.p][v.q] != 0) {
		g.Astray("scan-order", engine.Args{
			"wall": wall(v.way), "right": indexed(right), "wrong": indexed(wrong),
			"right_tile": g.a[v.i][v.j], "wrong_tile": g.a[v.p][v.q],
		}, right, wrong)
	}
	v.i, v.j = v.p, v.q
}

func stopAfterOneCell(g *slide, v *slideVars) {
	if g.Test("look", g.a.holds(v.x+v.dx, v.y+v.dy, 0)) {
		g.moveOneCell(v)
		if next := g.view.ahead(); g.Watching() && g.a.holds(next.Row, next.Col, 0) {
			g.Astray("one-step", engine.Args{"tile": g.a[v.x][v.y], "next": indexed(next)}, next)
		}
	}
}

func mirroredVector(g *slide, v *slideVars) {
	g.vector(v)
	if v.dy != 0 && g.view.board.Pieces() > 0 {
		other := engine.Left + engine.Right - v.way
		g.Astray("mirrored", engine.Args{"way": string(v.way), "dy": v.dy, "wrong": -v.dy, "wall": wall(v.way), "other": wall(other)})
	}
	v.dy = -v.dy
}
