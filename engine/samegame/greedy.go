package samegame

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/method"
)

const (
	phaseFlood   = "flood"
	phaseChoose  = "choose"
	phaseRemove  = "remove"
	phaseGravity = "gravity"
	phaseShift   = "shift"
)

var (
	greedyListings = method.Read[vars](listings, "greedy")
	greedyMethod   = &engine.Method{ID: "greedy", Phases: stagePhases, Sources: greedyListings.Sources, Run: runGreedy}
)

// greedy always removes the largest cluster. It reads like listings/greedy.cpp.
type greedy struct {
	method.Runner[vars]
	rules      rules
	board      grid
	visited    []bool
	rows, cols int
	view       *view
	search     search
	draft      view // what view points at during a search
	measuring  bool // a flood is under way
	looks      int  // at columns, in this shift
}

// vars are the local variables of the listing. Each call has its own.
type vars struct {
	game, score, turn, points, stones int
	r, c, size, dr, dc, low, width    int
	best, bestR, bestC                int
	color                             byte
}

// rules are the decisions that a bug can replace.
type rules struct {
	steps     []offset
	watchStep func(*greedy, *vars) // lets a bug in steps see each neighbour before it is tried
	bounds    func(*greedy, *searchLines, *vars) (inside bool)

	beats, tooSmall                    func(*greedy, *vars) bool
	beforeGame, beforeMove, scan, mark func(*greedy, *vars)
	fall, shift, afterGap, bonus       func(*greedy, *vars)
}

func runGreedy(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	g := &greedy{board: newGrid(puzzle.Board), rows: puzzle.Board.Rows, cols: puzzle.Board.Cols, view: &view{move: &move{}}}
	g.Runner = greedyListings.Runner(rec, g.follow)
	g.visited = make([]bool, g.rows*g.cols)
	g.rules = rules{
		steps:      fourSteps,
		watchStep:  func(*greedy, *vars) {},
		bounds:     (*greedy).bounds,
		mark:       (*greedy).mark,
		beforeGame: func(*greedy, *vars) {},
		beforeMove: (*greedy).clearMarks,
		scan:       (*greedy).scanColumns,
		beats:      func(_ *greedy, v *vars) bool { return v.size > v.best },
		tooSmall:   func(_ *greedy, v *vars) bool { return v.size < 2 },
		fall:       (*greedy).fall,
		shift:      (*greedy).closeGaps,
		afterGap:   (*greedy).narrow,
		bonus:      (*greedy).bonus,
	}
	for _, bug := range bugs {
		if slices.Contains(on, bug.id) {
			bug.replace(&g.rules)
		}
	}
	g.Printf(gameLine, puzzle.Number)
	g.Enter("start", vars{game: puzzle.Number})
	g.Call("done", g.play)
}

func (g *greedy) play() {
	v := g.Enter("play", vars{})
	g.rules.beforeGame(g, v)
	g.Step("no-score")
	for v.turn = 1; ; v.turn++ {
		g.Step("turn")
		g.Call("flooded", func() { v.size, v.r, v.c = g.findLargest() })
		tooSmall := g.rules.tooSmall(g, v)
		if g.Test("choose", tooSmall) {
			g.Step("stop")
			break
		}
		v.color = g.board[v.r][v.c]
		g.Step("chosen-color")
		g.Descend("erased", func() { g.erase(v.r, v.c, v.color) })
		v.points = points(v.size)
		g.Step("points")
		v.score += v.points
		g.Step("score")
		g.Printf(moveLine, v.turn, v.r+1, v.c+1, v.size, v.color, v.points)
		g.Step("report")
		g.Call("fallen", g.applyGravity)
		g.Call("shifted", g.shiftColumns)
	}
	v.stones = g.board.countStones()
	g.Step("stones")
	g.rules.bonus(g, v)
	g.Printf(finalLine, v.score, v.stones)
	g.Step("final")
}

func (g *greedy) bonus(v *vars) {
	if g.Test("is-cleared", v.stones == 0) {
		v.score += ClearBonus
		g.Step("bonus")
	}
}
