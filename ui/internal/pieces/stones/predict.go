package stones

import (
	"cmp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/task"
)

// playedGame is what a run of Same Game did.
type playedGame struct {
	moves []playedMove
	score int
}

type playedMove struct {
	board   engine.Board // before the move
	cluster []engine.Cell
	first   engine.Cell // the stone that the judge names
	score   int         // before the move
}

func playThrough(program engine.Program, board engine.Board) playedGame {
	var game playedGame
	trace := program.Trace(engine.Puzzle{Board: board})
	for i := range trace.Len() {
		if trace.Position(i).Anchor != "choose" {
			continue
		}
		step := trace.Step(i)
		if over := step.Outcome; over {
			break
		}
		game.moves = append(game.moves, playedMove{
			board: step.Board, score: scoreAt(step),
			cluster: stage.Marked(step.Marks, engine.RoleBest), first: stage.Marked(step.Marks, engine.RoleFocus)[0],
		})
	}
	game.score = scoreAt(trace.Step(trace.Len() - 1))
	return game
}

func scoreAt(step engine.Step) int {
	return step.Stats[slices.IndexFunc(step.Stats, func(stat engine.Stat) bool { return stat.ID == "score" })].Value
}

// size is the number of stones that a move removes, and 0 after the game is over.
func (g playedGame) size(move int) int {
	if move >= len(g.moves) {
		return 0
	}
	return len(g.moves[move].cluster)
}

// stonesQuiz makes the questions about one game. Moves count from 0. A bug always starts from the
// right board of the move in question, as the learner does.
type stonesQuiz struct {
	playedGame
	correct engine.Program
	puzzle  engine.Puzzle
	bugs    []engine.Program
}

// Predict returns nil for a game that is too short, or whose first move earns nothing.
func (Pieces) Predict(puzzle engine.Puzzle, bugs []engine.Program) []task.Prediction {
	correct := task.MustProgram(samegame.Game, "")
	q := stonesQuiz{playedGame: playThrough(correct, puzzle.Board), correct: correct, puzzle: puzzle, bugs: bugs}
	if len(q.moves) < 4 || q.size(0) < 3 {
		return nil
	}
	return []task.Prediction{q.cluster(0), q.points(0), q.nextSize(0), q.cluster(2), q.finalScore()}
}

func (q stonesQuiz) between(before, after engine.Place, ask, truth engine.Message) task.Prediction {
	return task.Prediction{
		Ask: ask, Rule: engine.Msg(ask.Key + ".rule"), Truth: truth,
		Before: task.SceneOf(q.correct, q.puzzle, before), After: task.SceneOf(q.correct, q.puzzle, after),
	}
}

func numberQuestion(right int) lessons.Question {
	return lessons.Question{Kind: lessons.KindNumber, Right: lessons.Answer{Number: right}}
}

func (q stonesQuiz) chosen(move int) engine.Message {
	m := q.moves[move]
	return engine.Msg("practice.truth.cluster", "count", len(m.cluster), "color", string(rune(m.board.At(m.first))),
		"at", position(m.board, m.first))
}

func (q stonesQuiz) cluster(move int) task.Prediction {
	m := q.moves[move]
	p := q.between(task.At("shifted", move), task.At("choose", move+1), engine.Msg("practice.ask.cluster"), q.chosen(move))
	p.Question = lessons.Question{Kind: lessons.KindCell, Right: lessons.Answer{Cell: m.first}, Cells: m.cluster}
	for _, bug := range q.bugs {
		if buggy := playThrough(bug, m.board); len(buggy.moves) > 0 {
			p.AddSlip(bug.Bugs[0], lessons.Question{Cells: buggy.moves[0].cluster})
		}
	}
	// A click says more about a bug that chooses few stones than about one that chooses many.
	slices.SortStableFunc(p.Slips, func(a, b task.Slip) int { return cmp.Compare(len(a.Gives.Cells), len(b.Gives.Cells)) })
	return p
}

func (q stonesQuiz) points(move int) task.Prediction {
	points := q.moves[move+1].score - q.moves[move].score
	p := q.between(task.At("choose", move+1), task.At("report", move+1),
		engine.Msg("practice.ask.points"), engine.Msg("practice.truth.points", "size", q.size(move), "points", points))
	p.Question = numberQuestion(points)
	return p
}

// nextSize is asked before the stones fall, so that it tests gravity and the shift.
func (q stonesQuiz) nextSize(move int) task.Prediction {
	m := q.moves[move]
	p := q.between(task.At("report", move+1), task.At("choose", move+2), engine.Msg("practice.ask.next-size"), q.chosen(move+1))
	p.Question = numberQuestion(q.size(move + 1))
	for _, bug := range q.bugs {
		// The learner has seen the right cluster go, so a bug that takes another explains nothing.
		if buggy := playThrough(bug, m.board); buggy.size(0) == len(m.cluster) && slices.Contains(m.cluster, buggy.moves[0].first) {
			p.AddSlip(bug.Bugs[0], numberQuestion(buggy.size(1)))
		}
	}
	return p
}

func (q stonesQuiz) finalScore() task.Prediction {
	last := len(q.moves) - 1
	m := q.moves[last]
	truth := engine.Msg("practice.truth.final", "size", len(m.cluster), "score", q.score)
	if len(m.cluster) == m.board.Pieces() {
		truth.Key = "practice.truth.cleared"
	}
	p := q.between(task.At("shifted", last), task.At("done", 1), engine.Msg("practice.ask.final", "score", m.score), truth)
	p.Question = numberQuestion(q.score)
	for _, bug := range q.bugs {
		p.AddSlip(bug.Bugs[0], numberQuestion(m.score+playThrough(bug, m.board).score))
	}
	return p
}
