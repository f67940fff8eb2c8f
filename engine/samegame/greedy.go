package samegame

import (
	"slices"

	"gridstep/engine"
)

// greedy always removes the largest cluster. It reads like listings/greedy.cpp.
type greedy struct {
	*engine.Recorder
	rules      rules
	board      grid
	visited    []bool
	rows, cols int
	view       view
}

// rules are the decisions that a bug can replace.
type rules struct {
	steps []offset
	// watchStep lets a bug in steps see each neighbour before it is tried. It is nil without one.
	watchStep  func(g *greedy, r, c int, color byte, step offset)
	bounds     func(g *greedy, lines *searchLines, r, c int, color byte) (_, _ int, inside bool)
	mark       func(g *greedy, r, c int, color byte)
	beforeGame func(g *greedy)
	beforeMove func(g *greedy)
	scan       func(g *greedy, best *largest)
	beats      func(g *greedy, size int, best *largest) bool
	tooSmall   func(g *greedy, size int) bool
	fall       func(g *greedy, c int)
	shift      func(g *greedy)
	afterGap   func(g *greedy, width, c int) (_, _ int)
	bonus      func(g *greedy, score, stones int) int
}

func newGreedy(rec *engine.Recorder, board engine.Board) *greedy {
	g := &greedy{Recorder: rec, board: newGrid(board), rows: board.Rows, cols: board.Cols}
	g.visited = make([]bool, g.rows*g.cols)
	g.rules = rules{
		steps:      fourSteps,
		bounds:     (*greedy).bounds,
		mark:       (*greedy).mark,
		beforeGame: func(*greedy) {},
		beforeMove: (*greedy).clearMarks,
		scan:       (*greedy).scanColumns,
		beats:      func(_ *greedy, size int, best *largest) bool { return size > best.size },
		tooSmall:   func(_ *greedy, size int) bool { return size < 2 },
		fall:       (*greedy).fall,
		shift:      (*greedy).shiftColumns,
		afterGap:   (*greedy).narrow,
		bonus:      (*greedy).bonus,
	}
	return g
}

func runGreedy(rec *engine.Recorder, puzzle engine.Puzzle, on []string) {
	g := newGreedy(rec, puzzle.Board)
	for _, bug := range bugs {
		if slices.Contains(on, bug.id) {
			bug.replace(&g.rules)
		}
	}
	g.Printf("Game %d:\n\n", puzzle.Number)
	g.showBoard()
	g.Step(atStart, puzzle.Number)
	g.Call(atDone, puzzle.Number)
	g.play()
	g.Return()
	g.Begin(engine.LastRound, 1, engine.PhaseDone)
	g.Step(atDone, puzzle.Number)
}

func (g *greedy) play() {
	g.Begin(0, 1, phaseFlood)
	g.Step(atPlay)
	g.rules.beforeGame(g)
	score := 0
	g.Step(atNoScore, score)
	for turn := 1; ; turn++ {
		g.beginMove(turn)
		g.Step(atTurn, score, turn)
		g.Call(atFlooding, score, turn)
		size, r, c := g.findLargest()
		g.Return()
		g.Step(atFlooded, score, turn, size, r, c)

		g.begin(stageChoose)
		if g.Test(atChoose, g.rules.tooSmall(g, size), score, turn, size, r, c) {
			g.beginStop()
			g.Step(atStop, score, turn, size, r, c)
			break
		}

		g.begin(stageRemove)
		color := g.at(r, c)
		g.Step(atChosenColor, score, turn, size, r, c, int(color))
		g.Descend(atErased, score, turn, size, r, c, int(color))
		g.erase(r, c, color)
		g.Ascend()
		g.Step(atErased, score, turn, size, r, c, int(color))
		points := (size - 2) * (size - 2)
		g.Step(atPoints, score, turn, size, r, c, int(color), points)
		score += points
		g.showScore(score)
		vars := []int{score, turn, size, r, c, int(color), points}
		g.Step(atScore, vars...)
		g.Printf("Move %d at (%d,%d): removed %d balls of color %c, got %d points.\n", turn, r+1, c+1, size, color, points)
		g.Step(atReport, vars...)

		g.begin(stageGravity)
		g.Call(atFallen, vars...)
		g.applyGravity()
		g.Return()
		g.Step(atFallen, vars...)

		g.begin(stageShift)
		g.Call(atShifted, vars...)
		g.Step(atShift)
		g.rules.shift(g)
		g.Return()
		g.Step(atShifted, vars...)
	}
	g.Begin(engine.LastRound, 0, phaseChoose)
	stones := g.board.board().Pieces()
	g.Step(atStones, score, stones)
	score = g.rules.bonus(g, score, stones)
	g.Count(1, 0)
	g.Printf("Final score: %d, with %d balls remaining.\n", score, stones)
	g.Step(atFinal, score, stones)
}

func (g *greedy) bonus(score, stones int) int {
	if g.Test(atIsCleared, stones == 0, score, stones) {
		score += ClearBonus
		g.showBonus(score)
		g.Step(atBonus, score, stones)
	}
	return score
}

// at reads a cell, and counts the read.
func (g *greedy) at(r, c int) byte {
	g.Read()
	return g.board[r][c]
}
