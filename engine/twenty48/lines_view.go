package twenty48

import (
	"slices"

	"gridstep/engine"
)

const noLine = -1

const (
	stageExtract = iota
	stageDrop
	stageMerge
	stageLateDrop
	stageWrite
)

var stagePhases = []string{phaseExtract, phaseDrop, phaseMerge, phaseDrop, phaseWrite}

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
	kept             []engine.Cell // where each item of c came from

	c, r   []int
	sums   []int // the indices in c at which a sum was put back
	merges int

	writeWay engine.Direction
	padded   []int
	written  int

	// Each list item remembers the cells of its tiles, for the animation at the end of the line.
	fromC, fromR [][]engine.Cell
}

func (v linesView) Board() engine.Board { return v.board }

// follow brings the view and the alignment up to the line that has just run.
func (g *lines) follow(anchor string, _ bool, v *linesVars) {
	view := &g.view
	switch anchor {
	case "start":
		*view = linesView{input: g.a.board(), board: g.a.board(), way: v.way, readWay: v.way, writeWay: v.way, t: noLine}
	case "line":
		*view = linesView{input: view.input, board: view.board, way: v.way, readWay: v.way, writeWay: v.way, t: v.t}
		view.before = extract(g.a, forward(v.way), v.t)
		g.Section(engine.Msg("outline.line", "line", lineName(v.way, v.t), "tiles", spaced(view.before)))
		g.begin(stageExtract)
	case "take-loop", "drop-loop", "merge-loop", "put-loop":
		g.Count(v.k+1, 0)
	case "new-b":
		view.readWay = v.way
	case "take":
		g.Read()
		view.b, view.read = v.b, append(view.read, engine.Cell{Row: v.i, Col: v.j})
	case "drop-zeros":
		view.dropFrom, view.dropTo, view.dropSeen = v.b, nil, 0
		if view.reached == stageMerge {
			g.begin(stageLateDrop)
		} else {
			g.begin(stageDrop)
		}
	case "is-tile":
		view.dropSeen = v.k + 1
	case "keep":
		view.dropTo = slices.Clone(v.c)
		if view.reached == stageDrop {
			view.kept, view.fromC = append(view.kept, view.read[v.k]), append(view.fromC, view.read[v.k:v.k+1])
		}
	case "not-dropped":
		g.begin(stageDrop)
		view.kept = view.read
		view.dropFrom, view.dropTo, view.fromC = v.b, v.b, slices.Collect(slices.Chunk(view.read, 1))
	case "merge-pairs":
		g.begin(stageMerge)
		view.c = slices.Clone(v.c)
	case "merge":
		view.addResult(2*v.c[v.k], v.k, v.k+1)
	case "merge-back":
		view.putSumBack(v.c, v.k)
	case "copy":
		view.addResult(v.c[v.k], v.k)
	case "copy-rest":
		for k := v.k; k < v.n; k++ {
			view.addResult(v.c[k], k)
		}
	case "write-back":
		g.begin(stageWrite)
		view.padded = v.r
	case "reverse":
		view.padded, view.fromR = v.r, reversed(view.fromR)
	case "pad":
		view.padded, view.writeWay = v.r, v.way
	case "put":
		view.board, view.written = g.a.board(), v.k+1
	case "done":
		g.Begin(engine.LastRound, 0, engine.PhaseDone)
	default:
		return
	}
	g.Show(g.view)
}

func (g *lines) begin(stage int) {
	g.Begin(g.view.t+1, stage, stagePhases[stage])
	g.view.reached = stage
}

// addResult adds an item to r, which was made from these items of c.
func (v *linesView) addResult(tile int, sources ...int) {
	v.r = append(v.r, tile)
	if tile != 0 {
		v.fromR = append(v.fromR, v.cellsOf(sources...))
		v.merges += len(sources) - 1
	}
}

func (v *linesView) putSumBack(c []int, k int) {
	v.c, v.sums = slices.Clone(c), append(v.sums, k+1)
	if c[k] != 0 {
		v.merges++
	}
	v.fromC = slices.Clone(v.fromC)
	v.fromC[k+1] = v.cellsOf(k, k+1)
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
