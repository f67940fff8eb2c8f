// Package task holds what a game sets a learner to do, on the screen and on paper, apart from how
// it is shown.
package task

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

// Prediction is one question about the next steps of a correct run.
type Prediction struct {
	// Question holds the kind and the right answer, and parses typing. Its texts are empty.
	lessons.Question
	Ask engine.Message
	// Rule helps after a first wrong answer.
	Rule engine.Message
	// Show Before, with no way to step on, and After once the learner has answered.
	Before, After lessons.Scene
	// Line is the cells that the question is about, if it is about a row or a column.
	Line []engine.Cell

	Truth engine.Message
	Slips []Slip // the likeliest first
}

// Slip is the wrong answer that a bug gives.
type Slip struct {
	Bug   string
	Gives lessons.Question
}

// AddSlip keeps what a bug gives, unless that is right.
func (p *Prediction) AddSlip(bug string, gives lessons.Question) {
	gives.Kind = p.Kind
	differs := !p.IsRight(gives.Right)
	if p.Kind == lessons.KindCell {
		differs = slices.ContainsFunc(gives.Cells, func(cell engine.Cell) bool { return !slices.Contains(p.Cells, cell) })
	}
	if differs {
		p.Slips = append(p.Slips, Slip{Bug: bug, Gives: gives})
	}
}

// Turn is one move in a game that is played by hand.
type Turn struct {
	Cluster []engine.Cell
	Points  int
	// Removed is the board without the cluster, and Moves lead from there to After.
	Removed, After engine.Board
	Moves          []engine.Move
}

// SceneOf is a place in the run of a puzzle, stepped by phase.
func SceneOf(program engine.Program, puzzle engine.Puzzle, place engine.Place) lessons.Scene {
	return lessons.Scene{
		Input: games.NewInput(program.Game, puzzle), Method: program.Method.ID, Bugs: program.Bugs,
		Level: engine.LevelPhase, Place: place,
	}
}

// At names the n-th run of a line, and the start for n = 0.
func At(anchor string, n int) engine.Place {
	if n == 0 {
		return engine.Place{}
	}
	return engine.Place{Anchor: anchor, Occurrence: n}
}

// MustProgram is for a method and a bug that come from the game's own lists.
func MustProgram(game *engine.Game, method string, bugs ...string) engine.Program {
	program, err := game.Program(method, bugs...)
	if err != nil {
		panic(err)
	}
	return program
}
