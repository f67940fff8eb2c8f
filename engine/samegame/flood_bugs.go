package samegame

import (
	"slices"

	"gridstep/engine"
)

// The buggy rules of finding and choosing a cluster. Each also tells the recorder when it decides
// otherwise than the correct rule would.

var (
	eightSteps = slices.Concat(fourSteps, []offset{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}})
	upAndRight = []offset{{1, 0}, {0, 1}}
)

// joins reports whether the flood would take the stone, were it asked.
func (g *greedy) joins(r, c int, color byte) bool {
	return g.inside(r, c) && g.board[r][c] == color && !g.visited[r*g.cols+c]
}

// astrayAt reports a mistake about a stone and its neighbour.
func (g *greedy) astrayAt(bug string, r, c, nextR, nextC int) {
	g.Astray(bug, engine.Args{
		"color": string(g.board[r][c]), "at": judged(r, c), "next": judged(nextR, nextC),
	}, g.cell(r, c), g.cell(nextR, nextC))
}

func watchDiagonal(g *greedy, r, c int, color byte, step offset) {
	if step.dr != 0 && step.dc != 0 && g.joins(r+step.dr, c+step.dc, color) {
		g.astrayAt("diagonal", r, c, r+step.dr, c+step.dc)
	}
}

// watchSkippedSides looks down when the bug goes up, and left when it goes right, as the correct
// order would have done just before.
func watchSkippedSides(g *greedy, r, c int, color byte, step offset) {
	if g.joins(r-step.dr, c-step.dc, color) {
		g.astrayAt("up-right-only", r, c, r-step.dr, c-step.dc)
	}
}

func wrapAround(g *greedy, lines *searchLines, r, c int, color byte) (_, _ int, inside bool) {
	row, column := (r+g.rows)%g.rows, (c+g.cols)%g.cols
	if g.Watching() && !g.inside(r, c) && g.joins(row, column, color) {
		g.Astray("edge-wrap", engine.Args{"color": string(color), "outside": judged(r, c), "next": judged(row, column)},
			g.cell(r, c), g.cell(row, column))
	}
	g.Step(lines.wrapRow, row, c, int(color))
	g.Step(lines.wrapColumn, row, column, int(color))
	return row, column, true
}

func boundsOneTooFar(g *greedy, lines *searchLines, r, c int, color byte) (_, _ int, inside bool) {
	if lines != floodLines {
		return g.bounds(lines, r, c, color)
	}
	if g.Test(lines.bounds, r < 0 || r > g.rows || c < 0 || c > g.cols, r, c, int(color)) {
		return r, c, false
	}
	if !g.inside(r, c) {
		g.Astray("past-edge", engine.Args{"outside": judged(r, c), "r": r, "c": c}, g.cell(r, c))
		g.Crash(engine.OutOfRange, atColor, r, c, int(color))
	}
	return r, c, true
}

func neverMark(g *greedy, r, c int, color byte) {
	if g.Watching() && slices.Contains(g.view.counted, g.cell(r, c)) {
		g.Astray("no-visited", engine.Args{"color": string(color), "at": judged(r, c)}, g.cell(r, c))
	}
}

func clearOnce(g *greedy) { g.Step(atClearOnce) }

func keepOldMarks(g *greedy) {
	if !g.Watching() {
		return
	}
	var hidden []engine.Cell
	for _, cell := range g.view.visited {
		if g.view.board.At(cell) != engine.Empty {
			hidden = append(hidden, cell)
		}
	}
	if len(hidden) > 0 {
		g.Astray("stale-visited", engine.Args{"count": len(hidden)}, hidden...)
	}
}

func scanRows(g *greedy, best *largest) {
	for r := range g.rows {
		g.Step(atRowFirst, best.size, best.r, best.c, r)
		for c := range g.cols {
			g.Step(atColumnSecond, best.size, best.r, best.c, c, r)
			if g.Watching() && g.board[r][c] != hole && !g.visited[r*g.cols+c] {
				watchScanOrder(g, r, c)
			}
			g.measure(best, r, c)
		}
	}
}

// watchScanOrder looks for a stone that a scan by columns would have started from sooner.
func watchScanOrder(g *greedy, r, c int) {
	for column := range c {
		for row := r + 1; row < g.rows; row++ {
			if g.board[row][column] != hole && !g.visited[row*g.cols+column] {
				g.astrayAt("row-scan", r, c, row, column)
				return
			}
		}
	}
}

func beatsOrTies(g *greedy, size int, best *largest) bool {
	if size == best.size && g.Watching() {
		later := g.view.counted[0]
		g.Astray("last-tie", engine.Args{"size": size, "first": judged(best.r, best.c), "at": g.view.judged(later)},
			g.cell(best.r, best.c), later)
	}
	return size >= best.size
}

func fewerThanThree(g *greedy, size int) bool {
	if size == 2 {
		g.Astray("min-three", nil, g.view.best...)
	}
	return size < 3
}

func noBonus(g *greedy, score, stones int) int {
	if stones == 0 {
		g.Astray("no-bonus", engine.Args{"score": score, "total": score + 1000})
	}
	return score
}
