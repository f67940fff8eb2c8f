package samegame

import (
	"slices"

	"gridstep/engine"
)

// The buggy rules of gravity and the column shift. Each also tells the recorder when it decides
// otherwise than the correct rule would.

func fallOneCell(g *greedy, c int) {
	for r := 1; r < g.rows; r++ {
		g.Count(c+1, r)
		g.Step(atHopRow, c, r)
		if !g.Test(atIsHole, g.at(r-1, c) == hole, c, r) {
			continue
		}
		low := r - 1
		for low > 0 && g.board[low-1][c] == hole {
			low--
		}
		if low < r-1 && g.board[r][c] != hole && g.Watching() {
			g.Astray("short-fall", engine.Args{
				"color": string(g.board[r][c]), "count": r - low, "right": judged(low, c), "wrong": judged(r-1, c),
			}, g.cell(low, c), g.cell(r-1, c))
		}
		g.Test(atHop, g.moveStone(r, c, r-1, c), c, r)
	}
}

// gapAt reports whether column c is empty while stones stand to its right.
func (g *greedy) gapAt(c int) bool {
	return !slices.ContainsFunc(g.board, func(row []byte) bool { return row[c] != hole }) && g.stonesFrom(c)
}

func (g *greedy) astrayAtGap(bug string, c int) {
	if g.Watching() && g.gapAt(c) {
		g.Astray(bug, engine.Args{"column": c + 1}, g.view.column(c)...)
	}
}

func moveOn(g *greedy, width, c int) (_, _ int) {
	g.astrayAtGap("skip-column", c)
	g.Step(atMoveOn, width, c+1)
	return width, c + 1
}

func leaveGaps(g *greedy) {
	for c := range g.cols {
		g.astrayAtGap("no-shift", c)
	}
	g.Step(atNothing)
}

func packRows(g *greedy) {
	// After the correct run's whole shift, which has no steps in common with this one.
	g.Count(g.cols+1, 0)
	shifted := make([]int, g.cols)
	for c, gaps := 0, 0; c < g.cols; c++ {
		if shifted[c] = c - gaps; g.gapAt(c) {
			gaps++
		}
	}
	for r := range g.rows {
		g.Step(atPackRow, r)
		low := 0
		g.Step(atPackWall, r, low)
		for c := range g.cols {
			g.Step(atPackColumn, r, low, c)
			if !g.Test(atPackStone, g.at(r, c) != hole, r, low, c) {
				continue
			}
			if low != shifted[c] && g.Watching() {
				g.Astray("row-pack", engine.Args{
					"color": string(g.board[r][c]), "right": judged(r, shifted[c]), "wrong": judged(r, low),
				}, g.cell(r, shifted[c]), g.cell(r, low))
			}
			g.Test(atPack, g.moveStone(r, c, r, low), r, low, c)
			low++
			g.Step(atPackNext, r, low, c)
		}
	}
}
