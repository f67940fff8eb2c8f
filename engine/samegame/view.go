package samegame

import (
	"fmt"
	"slices"

	"gridstep/engine"
)

// view is what the game shows. Every change publishes a copy, and slices are only appended to or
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
	turn   int
	boards [stageShift + 1]engine.Board // at the start of each stage
	fallen []engine.Move
}

func (v *view) Board() engine.Board { return v.board }

func (g *greedy) publish() {
	published := g.view
	g.Show(&published)
}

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

func (g *greedy) showBoard() {
	if g.On() {
		g.view.board = g.board.board()
		g.publish()
	}
}

func (g *greedy) beginMove(turn int) {
	if g.On() {
		v := &g.view
		*v = view{move: &move{turn: turn}, board: v.board, visited: v.visited, score: v.score}
		g.Section(engine.Msg("outline.crash", "turn", turn))
		g.begin(stageFlood)
	}
}

func (g *greedy) begin(stage int) {
	if !g.On() {
		return
	}
	v := &g.view
	g.Begin(v.turn, stage, stagePhases[stage])
	v.boards[stage] = v.board
	if stage == stageShift {
		v.fallen = v.moves
	}
	v.moves, v.counted = nil, nil
	g.publish()
}

func (g *greedy) beginStop() {
	if g.On() {
		g.Begin(g.view.turn, stageRemove, phaseChoose)
		g.Retitle(engine.Msg("outline.end"))
		g.view.over = true
		g.publish()
	}
}

func (g *greedy) titleMove(size int) {
	if g.On() && size > 0 {
		v := &g.view
		g.Retitle(engine.Msg("outline.move", "turn", v.turn, "count", size,
			"color", string(rune(v.board.At(v.best[0]))), "at", v.judged(v.best[0]), "points", (size-2)*(size-2)))
	}
}

func (g *greedy) showCleared() {
	if g.On() {
		g.view.visited = make([]engine.Cell, 0, g.view.board.Pieces())
		g.publish()
	}
}

// The floods of two runs are aligned on the cluster's number and on the stones counted so far.

func (g *greedy) beginCluster() {
	if g.On() {
		v := &g.view
		v.clusters++
		v.counted = v.counted[len(v.counted):]
		g.Count(2*int(v.clusters), 0)
		g.publish()
	}
}

func (g *greedy) countStone() { g.Count(2*int(g.view.clusters), len(g.view.counted)+1) }

func (g *greedy) endCluster() {
	v := &g.view
	g.Count(2*int(v.clusters)+1, 0)
	if g.On() && len(v.counted) == len(v.best) {
		v.ties++
		g.publish()
	}
}

func (g *greedy) showVisited(r, c int) {
	if g.On() {
		g.view.visited = append(g.view.visited, g.cell(r, c))
		g.publish()
	}
}

func (g *greedy) showCounted(r, c int) {
	if g.On() {
		g.view.counted = append(g.view.counted, g.cell(r, c))
		g.publish()
	}
}

func (g *greedy) showBest() {
	if g.On() {
		v := &g.view
		if len(v.counted) > len(v.best) {
			v.ties = 0
		}
		v.best = slices.Clip(v.counted)
		g.publish()
	}
}

func (g *greedy) showRemoved(r, c int, color byte) {
	if g.On() {
		g.view.removed = append(g.view.removed, engine.Mark{Cell: g.cell(r, c), Role: engine.RoleRemoved, Label: int(color)})
		g.Count(len(g.view.removed), 0)
		g.showBoard()
	}
}

func (g *greedy) showScore(score int) {
	if g.On() {
		g.view.score = int32(score)
		g.publish()
	}
}

func (g *greedy) showBonus(score int) {
	g.view.bonus = true
	g.showScore(score)
}

func (g *greedy) showMoved(r, c, toR, toC int) {
	if g.On() {
		g.view.moves = append(g.view.moves, engine.Move{From: g.cell(r, c), To: g.cell(toR, toC)})
		g.view.latest = 1
		g.showBoard()
	}
}

func (g *greedy) showClosed(c int) {
	if !g.On() {
		return
	}
	v := &g.view
	v.closed++
	v.latest = 0
	// From the left, so that no stone lands where another has yet to leave.
	for column := c + 1; column < g.cols; column++ {
		for row := range g.rows {
			if from := (engine.Cell{Row: row, Col: column}); v.board.At(from) != engine.Empty {
				v.moves = append(v.moves, engine.Move{From: from, To: engine.Cell{Row: row, Col: column - 1}})
				v.latest++
			}
		}
	}
	g.showBoard()
}
