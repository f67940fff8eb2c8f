// Package follow finds the board among a recorded program's variables, follows it through the run,
// and tells where it first goes wrong for good.
//
// It takes two runs. [Survey] looks at one on a telltale board, and learns which grids hold the
// board and at which lines it is turned or handed on. [Plan.Follow] applies that to the student's run.
package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/record/tape"
)

// Track is the board through one run. It never changes, and holds no way to run the program.
type Track struct {
	// Variable is the name of the board that the input was read into, or that was picked. It is
	// empty if there is none.
	Variable string
	// Choices names every variable that could be shown as the board.
	Choices []string
	// Sections are the parts of the run that any right program has, such as the moves of a game.
	Sections []engine.Section
	// Wrong is nil for a right run, and for one whose board and answer never go wrong.
	Wrong *Wrong

	plan    *Plan
	steps   *tape.Tape
	puzzles []engine.Puzzle
	film    film
	games   []*game
	levels  []engine.Level
	found   *Track // the track that a picked one stands in for
}

// Wrong is the first moment after which a run is wrong for good.
type Wrong struct {
	Step, Line int
	Cells      []engine.Cell // the disputed ones; none if the board is right and the output is not
	Right      engine.Board  // what they are compared with
	Why        engine.Message
}

// Follow tracks the board through a run of the surveyed program. Where the plan has found no board,
// the track has none either, and may still have a wrong moment in the output.
func (p *Plan) Follow(run *answer.Run, steps *tape.Tape) *Track {
	t, out := &Track{plan: p, steps: steps, puzzles: run.Puzzles}, p.outputOf(run, steps)
	t.film = p.filmOf(steps, run.Puzzles, out.board)
	t.finishFilm(out)
	if len(t.film.frames) > 0 {
		t.Variable = p.roles[mainRole].title
	}
	for _, h := range p.choices {
		t.Choices = append(t.Choices, h.title)
	}
	t.divideIntoGames()
	t.outline()
	t.Wrong = t.firstWrong(out)
	return t
}

// Pick shows one of the Choices all through the run, in place of the board that was found.
func (t *Track) Pick(variable string) *Track {
	if t.found != nil {
		t = t.found
	}
	k := slices.Index(t.Choices, variable)
	if k < 0 || variable == t.Variable {
		return t
	}
	plan := *t.plan
	only := role{holder: plan.choices[k], works: true}
	if k < len(plan.roles) {
		only = *plan.roles[k]
	} else if plan.Found() {
		only.turn = plan.roles[mainRole].turn
	}
	plan.roles, plan.opener, plan.mask = []*role{&only}, mainRole, mask{}
	picked := *t
	picked.Variable, picked.plan, picked.found, picked.film = variable, &plan, t, plan.stillFilmOf(t.steps)
	picked.levels = slices.Clone(t.levels)
	for _, f := range picked.film.frames {
		picked.levels[f.step] = max(picked.levels[f.step], engine.LevelCell)
	}
	return &picked
}

// Board is the board after a step, without the cost of a cursor.
func (t *Track) Board(step int) engine.Board {
	if n := t.film.at(step); n >= 0 {
		return t.plan.board(t.film.cells(n))
	}
	return engine.Board{}
}

// Level is the coarsest step size that stops at a step: LevelCell if it changes the board, and
// LevelPhase if it ends a section.
func (t *Track) Level(step int) engine.Level { return t.levels[step] }
