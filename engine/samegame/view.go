package samegame

import (
	"fmt"

	"gridstep/engine"
)

const (
	stageFlood = iota
	stageChoose
	stageRemove
	stageGravity
	stageShift
)

var stagePhases = []string{phaseFlood, phaseChoose, phaseRemove, phaseGravity, phaseShift}

// view is what the game shows. Every change is made to a copy, and slices are only appended to or
// replaced, so the copies share their memory and stay true.
type view struct {
	*move
	board   engine.Board
	visited []engine.Cell
	counted []engine.Cell // the cluster in hand, in the order of the search
	best    []engine.Cell
	removed []engine.Mark
	moves   []engine.Move // of the phase in hand; latest says how many the last change made

	score, clusters, ties, latest, closed int32
	bonus, over                           bool
}

// move keeps the results of the finished phases. A step reads only those that finished before it.
type move struct {
	log    searchLog
	turn   int
	boards [stageShift + 1]engine.Board // at the start of each stage
	fallen []engine.Move
	sizes  []engine.Mark // of the clusters, as each is counted out
}

func (v *view) Board() engine.Board { return v.board }

func (g *greedy) cell(r, c int) engine.Cell { return engine.Cell{Row: g.rows - 1 - r, Col: c} }

// judged writes the listings' r and c as the judge does.
func judged(r, c int) string { return fmt.Sprintf("(%d,%d)", r+1, c+1) }

func (v *view) judged(cell engine.Cell) string { return judged(v.board.Rows-1-cell.Row, cell.Col) }

func (v *view) column(c int) []engine.Cell {
	cells := make([]engine.Cell, v.board.Rows)
	for row := range cells {
		cells[row] = engine.Cell{Row: row, Col: c}
	}
	return cells
}

// follow brings the view, the alignment and the cost up to the line that has just run. The floods
// of two runs are aligned on the cluster's number and on the stones counted so far.
func (g *greedy) follow(anchor string, held bool, v *vars) {
	switch anchor {
	case "start":
		g.change().board = g.board.board()
	case "play":
		g.Begin(0, 1, phaseFlood)
	case "turn":
		g.beginMove(v.turn)
	case "clear":
		g.change().visited = make([]engine.Cell, 0, g.board.countStones())
	case "color", "is-new", "erase-color", "is-stone", "is-hole", "pack-stone":
		g.Read()
	case "flood":
		g.beginCluster()
	case "mark":
		g.view.visited = append(g.view.visited, g.cell(v.r, v.c))
		g.showSearch()
		g.Count(2*int(g.view.clusters), len(g.view.counted)+1)
	case "count":
		g.view.log.counted = append(g.view.log.counted, g.cell(v.r, v.c))
		g.search.inHand.end++
		g.showSearch()
		g.Count(2*int(g.view.clusters), len(g.view.counted))
	case "neighbor":
		g.rules.watchStep(g, v)
	case "cluster":
		g.endCluster()
	case "best-column":
		g.keepAsBest()
	case "flooded":
		if v.size > 0 {
			g.Retitle(engine.Msg("outline.move", "turn", v.turn, "count", v.size,
				"color", string(g.board[v.r][v.c]), "at", judged(v.r, v.c), "points", points(v.size)))
		}
	case "choose":
		g.begin(stageChoose)
	case "stop":
		g.Begin(v.turn, stageRemove, phaseChoose)
		g.Retitle(engine.Msg("outline.end"))
		g.change().over = true
	case "chosen-color":
		g.begin(stageRemove)
		g.Read()
	case "remove":
		g.change().board = g.board.board()
		g.view.removed = append(g.view.removed, engine.Mark{Cell: g.cell(v.r, v.c), Role: engine.RoleRemoved, Label: int(v.color)})
		g.Count(len(g.view.removed), 0)
	case "score", "bonus":
		view := g.change()
		view.score, view.bonus = int32(v.score), anchor == "bonus"
	case "gravity":
		g.begin(stageGravity)
	case "fall-column":
		g.Count(v.c+1, 0)
	case "fall-row", "hop-row":
		g.Count(v.c+1, v.r)
	case "fall":
		g.showMove(held, v, v.low, v.c)
	case "hop":
		g.showMove(held, v, v.r-1, v.c)
	case "pack":
		g.showMove(held, v, v.r, v.low)
	case "shift":
		g.view.fallen, g.looks = g.view.moves, 0
		g.begin(stageShift)
	case "is-empty":
		g.lookAtColumn(v.c)
	case "close":
		if held {
			g.change().closeGap(v.c, g.board.board())
		}
	case "stones":
		g.Begin(engine.LastRound, 0, phaseChoose)
	case "final":
		g.Count(1, 0)
	case "done":
		g.Begin(engine.LastRound, 1, engine.PhaseDone)
	}
}

// change gives the next steps a copy of the view, and returns it to be changed.
func (g *greedy) change() *view {
	next := *g.view
	g.view = &next
	g.Show(g.view)
	return g.view
}

func (g *greedy) beginMove(turn int) {
	g.view = &view{move: &move{turn: turn}, board: g.view.board, visited: g.view.visited, score: g.view.score}
	g.search = search{}
	g.Section(engine.Msg("outline.crash", "turn", turn))
	g.begin(stageFlood)
}

func (g *greedy) begin(stage int) {
	v := g.change()
	g.Begin(v.turn, stage, stagePhases[stage])
	v.boards[stage], v.moves, v.counted = v.board, nil, nil
}

func (g *greedy) beginCluster() {
	if !g.measuring {
		g.measuring = true
		g.search.clusters++
		g.search.inHand.start = g.search.inHand.end
		g.showSearch()
		g.Count(2*int(g.view.clusters), 0)
	}
}

func (g *greedy) endCluster() {
	g.measuring = false
	g.view.sizes = append(g.view.sizes, g.view.sizeInHand()...)
	g.Count(2*int(g.view.clusters)+1, 0)
	if len(g.view.counted) == len(g.view.best) {
		g.search.ties++
		g.showSearch()
	}
}

func (g *greedy) keepAsBest() {
	if len(g.view.counted) > len(g.view.best) {
		g.search.ties = 0
	}
	g.search.best = g.search.inHand
	g.showSearch()
}

func (g *greedy) showMove(moved bool, v *vars, toR, toC int) {
	if moved {
		view := g.change()
		view.moves = append(view.moves, engine.Move{From: g.cell(v.r, v.c), To: g.cell(toR, toC)})
		view.board, view.latest = g.board.board(), 1
	}
}

// lookAtColumn counts the reads of is_gap, which stops at the first stone.
func (g *greedy) lookAtColumn(c int) {
	g.looks++
	g.Count(g.looks, 0)
	for _, row := range g.board {
		g.Read()
		if row[c] != hole {
			return
		}
	}
}

func (v *view) closeGap(c int, after engine.Board) {
	v.closed++
	v.latest = 0
	// From the left, so that no stone lands where another has yet to leave.
	for column := c + 1; column < after.Cols; column++ {
		for _, from := range v.column(column) {
			if v.board.At(from) != engine.Empty {
				v.moves = append(v.moves, engine.Move{From: from, To: engine.Cell{Row: from.Row, Col: column - 1}})
				v.latest++
			}
		}
	}
	v.board = after
}
