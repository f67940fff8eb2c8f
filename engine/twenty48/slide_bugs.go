package twenty48

import "gridstep/engine"

// The buggy rules of the method slide. Each also tells the recorder when it decides otherwise than
// the correct rule would.

func ignoreFlag(bug string) func(*slide, *tile) bool {
	return func(g *slide, t *tile) bool {
		value := g.a[t.x][t.y]
		equal := g.holds(t.nx, t.ny, value)
		if equal && (g.merged[t.nx][t.ny] != 0 || len(g.view.merges) > 0) {
			g.Astray(bug, engine.Args{"tile": value, "sum": 2 * value},
				engine.Cell{Row: t.x, Col: t.y}, engine.Cell{Row: t.nx, Col: t.ny})
			g.DelayAstray(atVanish)
		}
		return equal
	}
}

func followTheSum(g *slide, t *tile) bool {
	t.x = t.nx
	g.Step(atFollowX, t.values()...)
	t.y = t.ny
	g.Step(atFollowY, t.values()...)
	t.nx += t.dx
	g.Step(atBeyondX, t.values()...)
	t.ny += t.dy
	g.Step(atBeyondY, t.values()...)
	return true
}

func scanFromTopLeft(g *slide, p, q, dx, dy int) (i, j int) {
	i, j = g.scanFromWall(p, q, dx, dy)
	right, wrong := engine.Cell{Row: i, Col: j}, engine.Cell{Row: p, Col: q}
	if right != wrong && (g.a[i][j] != 0 || g.a[p][q] != 0) {
		g.Astray("scan-order", engine.Args{
			"wall": wall(g.view.way), "right": indexed(right), "wrong": indexed(wrong),
			"right_tile": g.a[i][j], "wrong_tile": g.a[p][q],
		}, right, wrong)
	}
	return p, q
}

func stopAfterOneCell(g *slide, t *tile) bool {
	next := engine.Cell{Row: t.x + t.dx, Col: t.y + t.dy}
	if board := g.view.board; board.Contains(next) && board.At(next) == 0 {
		g.Astray("one-step", engine.Args{"tile": g.a[t.x][t.y], "next": indexed(next)}, next)
	}
	return false
}

func mirroredVector(g *slide, way engine.Direction) (dx, dy int) {
	dx, dy = g.vector(way)
	if dy != 0 && g.view.board.Pieces() > 0 {
		other := engine.Left + engine.Right - way
		g.Astray("mirrored", engine.Args{"way": string(way), "dy": dy, "wrong": -dy, "wall": wall(way), "other": wall(other)})
	}
	return dx, -dy
}
