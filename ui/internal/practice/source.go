// Package practice makes endless exercises, judges them by the engine, and keeps the learner's
// progress. It draws nothing.
package practice

import (
	"math/rand/v2"
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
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
		program := task.MustProgram(game, bug.Methods[s.rng.IntN(len(bug.Methods))], bug.ID)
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

func bugTitle(id string) engine.Message { return engine.Msg("bug." + id + ".title") }

// drill must only be asked of a game that has one.
func drill(game *engine.Game) pieces.Drill { return pieces.For(game).(pieces.Drill) }
