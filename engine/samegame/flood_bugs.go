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
	return g.board.inside(r, c) && g.board[r][c] == color && g.isNew(r, c)
}

// astrayAt reports a mistake about the stone in hand and another.
func (g *greedy) astrayAt(bug string, v *vars, r, c int) {
	g.Astray(bug, engine.Args{
		"color": string(g.board[v.r][v.c]), "at": judged(v.r, v.c), "next": judged(r, c),
	}, g.cell(v.r, v.c), g.cell(r, c))
}

// tries lists the steps from a stone as moves.
func (g *greedy) tries(r, c int, steps ...offset) (moves []engine.Move) {
	for _, step := range steps {
		moves = append(moves, engine.Move{From: g.cell(r, c), To: g.cell(r+step.dr, c+step.dc)})
	}
	return moves
}

func watchDiagonal(g *greedy, v *vars) {
	if g.Watching() && v.dr != 0 && v.dc != 0 && g.joins(v.r+v.dr, v.c+v.dc, v.color) {
		g.astrayAt("diagonal", v, v.r+v.dr, v.c+v.dc)
		g.AstrayTries("diagonal", g.tries(v.r, v.c, fourSteps...), g.tries(v.r, v.c, eightSteps...))
	}
}

// watchSkippedSides looks down when the bug goes up, and left when it goes right, as the correct
// order would have done just before.
func watchSkippedSides(g *greedy, v *vars) {
	if g.Watching() && g.joins(v.r-v.dr, v.c-v.dc, v.color) {
		g.astrayAt("up-right-only", v, v.r-v.dr, v.c-v.dc)
		g.AstrayTries("up-right-only", g.tries(v.r, v.c, fourSteps...), g.tries(v.r, v.c, upAndRight...))
	}
}

// outward is the step that has led off the board to a cell.
func (g *greedy) outward(r, c int) offset {
	return offset{r - min(max(r, 0), g.rows-1), c - min(max(c, 0), g.cols-1)}
}

func wrapAround(g *greedy, lines *searchLines, v *vars) (inside bool) {
	row, column := (v.r+g.rows)%g.rows, (v.c+g.cols)%g.cols
	if g.Watching() && !g.board.inside(v.r, v.c) && g.joins(row, column, v.color) {
		g.Astray("edge-wrap", engine.Args{"color": string(v.color), "outside": judged(v.r, v.c), "next": judged(row, column)},
			g.cell(v.r, v.c), g.cell(row, column))
		step := g.outward(v.r, v.c)
		out := g.tries(v.r-step.dr, v.c-step.dc, step)
		g.AstrayTries("edge-wrap", out, slices.Concat(out, g.tries(row-step.dr, column-step.dc, step)))
	}
	v.r = row
	g.Step(lines.wrapRow)
	v.c = column
	g.Step(lines.wrapColumn)
	return true
}

func boundsOneTooFar(g *greedy, lines *searchLines, v *vars) (inside bool) {
	if lines != floodLines {
		return g.bounds(lines, v)
	}
	if g.Test(lines.bounds, v.r < 0 || v.r > g.rows || v.c < 0 || v.c > g.cols) {
		return false
	}
	if !g.board.inside(v.r, v.c) {
		g.Astray("past-edge", engine.Args{"outside": judged(v.r, v.c), "r": v.r, "c": v.c}, g.cell(v.r, v.c))
		step := g.outward(v.r, v.c)
		out := g.tries(v.r-step.dr, v.c-step.dc, step)
		g.AstrayTries("past-edge", out, out)
		g.Crash(engine.OutOfRange, "color")
	}
	return true
}

func neverMark(g *greedy, v *vars) {
	if g.Watching() && slices.Contains(g.view.counted, g.cell(v.r, v.c)) {
		g.Astray("no-visited", engine.Args{"color": string(v.color), "at": judged(v.r, v.c)}, g.cell(v.r, v.c))
	}
}

func clearOnce(g *greedy, _ *vars) { g.Step("clear-once") }

func keepOldMarks(g *greedy, _ *vars) {
	hidden := slices.DeleteFunc(slices.Clone(g.view.visited), func(cell engine.Cell) bool { return g.view.board.At(cell) == engine.Empty })
	if len(hidden) > 0 {
		g.Astray("stale-visited", engine.Args{"count": len(hidden)}, hidden...)
	}
}

func scanRows(g *greedy, v *vars) {
	for v.r = range g.rows {
		g.Step("row-first")
		for v.c = range g.cols {
			g.Step("column-second")
			if g.Watching() && g.isNew(v.r, v.c) {
				watchScanOrder(g, v)
			}
			g.measure(v)
		}
	}
}

// watchScanOrder looks for a stone that a scan by columns would have started from sooner.
func watchScanOrder(g *greedy, v *vars) {
	for c := range v.c {
		for r := v.r + 1; r < g.rows; r++ {
			if g.isNew(r, c) {
				g.astrayAt("row-scan", v, r, c)
				var up, across []engine.Move
				for row := range r {
					up = append(up, g.tries(row, c, offset{1, 0})...)
				}
				for column := range v.c {
					across = append(across, g.tries(v.r, column, offset{0, 1})...)
				}
				g.AstrayTries("row-scan", up, across)
				return
			}
		}
	}
}

func beatsOrTies(g *greedy, v *vars) bool {
	if v.size == v.best && g.Watching() {
		g.Astray("last-tie", engine.Args{"size": v.size, "first": judged(v.bestR, v.bestC), "at": judged(v.r, v.c)},
			g.cell(v.bestR, v.bestC), g.cell(v.r, v.c))
	}
	return v.size >= v.best
}

func fewerThanThree(g *greedy, v *vars) bool {
	if v.size == 2 {
		g.Astray("min-three", nil, g.view.best...)
	}
	return v.size < 3
}

func noBonus(g *greedy, v *vars) {
	if v.stones == 0 {
		g.Astray("no-bonus", engine.Args{"score": v.score, "total": v.score + ClearBonus})
	}
}
