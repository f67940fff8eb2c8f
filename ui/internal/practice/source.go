// Package practice makes endless exercises, judges them by the engine, and keeps the learner's
// progress. It draws nothing.
package practice

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
)

// Source deals exercises: the same seed and mistakes give the same ones. It is for one goroutine
// at a time. Each exercise is searched for, so deal it away from the window's thread.
type Source struct {
	rng      *rand.Rand
	mistakes func() map[string]int
	last     string // the previous exercise's bug
}

// NewSource asks mistakes, which may be nil, how often each bug was made, before each exercise.
func NewSource(seed uint64, mistakes func() map[string]int) *Source {
	if mistakes == nil {
		mistakes = func() map[string]int { return nil }
	}
	return &Source{rng: rand.New(rand.NewPCG(seed, 758)), mistakes: mistakes}
}

// nextProgram picks a bug, but never the same twice running. Half of the weight is spread evenly,
// and half goes by the learner's mistakes. A bug that crashes is left out: nobody would predict
// a crash, nor need to search for one.
func (s *Source) nextProgram(game *engine.Game) engine.Program {
	var even, leaning []engine.Program
	counts, total := s.mistakes(), 0
	for _, bug := range game.Bugs {
		program := mustProgram(game, bug.Methods[s.rng.IntN(len(bug.Methods))], bug.ID)
		if bug.ID == s.last || crashes(program) {
			continue
		}
		even = append(even, program)
		if counts[bug.ID] > 0 {
			leaning, total = append(leaning, program), total+counts[bug.ID]
		}
	}
	chosen := even[s.rng.IntN(len(even))]
	if total > 0 && s.rng.IntN(2) == 0 {
		roll := s.rng.IntN(total)
		chosen = leaning[slices.IndexFunc(leaning, func(p engine.Program) bool {
			roll -= counts[p.Bugs[0]]
			return roll < 0
		})]
	}
	s.last = chosen.Bugs[0]
	return chosen
}

func crashes(program engine.Program) bool {
	return program.Solve(program.Game.Bug(program.Bugs[0]).Example).Crash != ""
}

// mustProgram is for a method and a bug that come from the game's own lists.
func mustProgram(game *engine.Game, method string, bugs ...string) engine.Program {
	program, err := game.Program(method, bugs...)
	if err != nil {
		panic(err)
	}
	return program
}

// puzzle is small enough to play in one's head.
func (s *Source) puzzle(game *engine.Game) engine.Puzzle {
	if game == twenty48.Game {
		return engine.Puzzle{Board: twenty48.Random(s.rng, 4), Direction: engine.Direction("LRUD"[s.rng.IntN(4)])}
	}
	board := samegame.Blobs(s.rng, 4, 5)
	if s.rng.IntN(8) == 0 {
		// Chance alone hardly ever empties two columns side by side.
		left, stone := 1+s.rng.IntN(2), board.Cells[s.rng.IntN(len(board.Cells))]
		for i := left; i < len(board.Cells); i += board.Cols {
			board.Cells[i], board.Cells[i+1] = stone, stone
		}
	}
	return engine.Puzzle{Board: board, Number: 1}
}

func sceneOf(program engine.Program, puzzle engine.Puzzle, place engine.Place) lessons.Scene {
	return lessons.Scene{
		Input: games.NewInput(program.Game, puzzle), Method: program.Method.ID, Bugs: program.Bugs,
		Level: engine.LevelPhase, Place: place,
	}
}

// at names the n-th run of a line, and the start for n = 0.
func at(anchor string, n int) engine.Place {
	if n == 0 {
		return engine.Place{}
	}
	return engine.Place{Anchor: anchor, Occurrence: n}
}

func bugTitle(id string) engine.Message { return engine.Msg("bug." + id + ".title") }
