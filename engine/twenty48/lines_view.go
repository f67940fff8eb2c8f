package twenty48

import (
	"slices"

	"gridstep/engine"
)

const noLine = -1

// linesView is what the method lines shows of the current line. Every change publishes a copy, and
// slices are replaced or appended to but never written, so the copies stay true.
type linesView struct {
	input, board engine.Board
	way          engine.Direction
	t            int
	reached      int // the furthest stage begun

	readWay engine.Direction
	read    []engine.Cell // where each item of b came from
	before  []int         // the line as it stood on the board
	b       []int

	dropFrom, dropTo []int
	dropSeen         int

	c, r        []int
	sums        []int // the indices in c at which a sum was put back
	steppedOver []int
	fresh       []int // the indices in r that are sums
	merges      int

	writeWay engine.Direction
	padded   []int
	written  int

	// Each list item remembers the cells of its tiles, for the animation at the end of the line.
	fromC, fromR [][]engine.Cell
}

func (v linesView) Board() engine.Board { return v.board }

func (g *lines) publish() {
	if g.On() {
		g.Show(g.view)
	}
}

func (g *lines) begin(t, stage int) {
	g.Begin(t+1, stage, stagePhases[stage])
	g.view.reached = stage
}

func (g *lines) showLine(way engine.Direction, t int) {
	input := g.view.input
	g.view = linesView{board: g.a.board(), input: input, way: way, readWay: way, writeWay: way, t: t}
	if t == noLine {
		g.view.input = g.view.board
	} else {
		g.view.before = piecesAt(g.view.board, lineCells(forward(way), t, g.n))
		g.Section(engine.Msg("outline.line", "line", lineName(way, t), "tiles", spaced(g.view.before)))
	}
	g.publish()
}

func (g *lines) showRead(way engine.Direction, b []int) {
	g.view.readWay, g.view.b = way, slices.Clone(b)
	g.view.read = lineCells(way, g.view.t, g.n)[:len(b)]
	g.publish()
}

func (g *lines) showDrop(from, to []int, seen int) {
	v := &g.view
	v.dropFrom, v.dropTo, v.dropSeen = slices.Clone(from), slices.Clone(to), seen
	if v.reached == stageDrop {
		v.fromC = nil
		for k, tile := range from {
			if tile != 0 {
				v.fromC = append(v.fromC, v.read[k:k+1])
			}
		}
	}
	g.publish()
}

func (g *lines) showNotDropped(b []int) {
	v := &g.view
	v.dropFrom, v.dropTo = slices.Clone(b), slices.Clone(b)
	for k := range b {
		v.fromC = append(v.fromC, v.read[k:k+1])
	}
	g.publish()
}

func (g *lines) showMerge(m *merging) {
	g.view.c = slices.Clone(m.c)
	g.publish()
}

// showResult shows the newest item of r, which was made from these items of c.
func (g *lines) showResult(m *merging, sources ...int) {
	v := &g.view
	v.r = slices.Clone(m.r)
	last := len(m.r) - 1
	if m.r[last] != 0 {
		v.fromR = append(slices.Clip(v.fromR), v.cellsOf(sources...))
		v.merges += len(sources) - 1
		if len(sources) > 1 || v.holdsSum(sources[0]) {
			v.fresh = append(slices.Clip(v.fresh), last)
		}
	}
	g.publish()
}

func (g *lines) showSteppedOver(k int) {
	g.view.steppedOver = append(slices.Clip(g.view.steppedOver), k)
	g.publish()
}

func (g *lines) showSumInList(m *merging) {
	v := &g.view
	v.c, v.sums = slices.Clone(m.c), append(slices.Clip(v.sums), m.k+1)
	if m.c[m.k] != 0 {
		v.merges++
	}
	v.fromC = slices.Clone(v.fromC)
	v.fromC[m.k+1] = v.cellsOf(m.k, m.k+1)
	g.showSteppedOver(m.k)
}

func (g *lines) showTurnedRound(way engine.Direction, r []int) {
	g.view.fromR = slices.Clone(g.view.fromR)
	slices.Reverse(g.view.fromR)
	g.showWrite(way, r, 0)
}

func (g *lines) showWrite(way engine.Direction, r []int, written int) {
	v := &g.view
	v.board, v.writeWay, v.padded, v.written = g.a.board(), way, slices.Clone(r), written
	g.publish()
}

func (v linesView) holdsSum(k int) bool { return slices.Contains(v.sums, k) && v.c[k] != 0 }

// cellsOf returns the cells on the board that these items of c came from.
func (v linesView) cellsOf(indices ...int) []engine.Cell {
	var cells []engine.Cell
	for _, k := range indices {
		if k < len(v.fromC) {
			for _, cell := range v.fromC[k] {
				if !slices.Contains(cells, cell) {
					cells = append(cells, cell)
				}
			}
		}
	}
	return cells
}
