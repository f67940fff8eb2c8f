package practice

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
)

// Prediction is one question about the next steps of a correct run.
type Prediction struct {
	// Question holds the kind and the right answer, and parses typing. Its texts are empty.
	lessons.Question
	Ask engine.Message
	// Show Before, with no way to step on, and After once the learner has answered.
	Before, After lessons.Scene

	truth engine.Message
	slips []slip // the likeliest first
}

// slip is the wrong answer that a bug gives.
type slip struct {
	bug   string
	gives lessons.Question
}

// Verdict is the feedback on an answer.
type Verdict struct {
	Right    bool
	Mistake  string           // a bug to count in the progress, if any
	Feedback []engine.Message // sentences, in order
}

// Judge names the bug that would give a wrong answer, if there is one.
func (p *Prediction) Judge(answer lessons.Answer) Verdict {
	if p.IsRight(answer) {
		return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.right"), p.truth}}
	}
	verdict := Verdict{Feedback: []engine.Message{engine.Msg("practice.wrong"), p.truth}}
	if i := slices.IndexFunc(p.slips, func(s slip) bool { return s.gives.IsRight(answer) }); i >= 0 {
		verdict.Mistake = p.slips[i].bug
		verdict.Feedback = append(verdict.Feedback,
			engine.Msg("practice.like-bug", "bug", bugTitle(verdict.Mistake)), engine.Msg("bug."+verdict.Mistake+".fix"))
	}
	return verdict
}

// addSlip keeps what a bug gives, unless that is right.
func (p *Prediction) addSlip(bug string, gives lessons.Question) {
	gives.Kind = p.Kind
	differs := !p.IsRight(gives.Right)
	if p.Kind == lessons.KindCell {
		differs = slices.ContainsFunc(gives.Cells, func(cell engine.Cell) bool { return !slices.Contains(p.Cells, cell) })
	}
	if differs {
		p.slips = append(p.slips, slip{bug: bug, gives: gives})
	}
}

// Predict returns the questions about one fresh board, in the order of its run. Each starts from
// the right state, whatever was answered before.
func (s *Source) Predict(game *engine.Game) []Prediction { return s.predict(s.nextProgram(game)) }

// predictTries bounds the search for a board on which the target shows.
const predictTries = 400

func (s *Source) predict(target engine.Program) []Prediction {
	ask := predictStones
	if target.Game == twenty48.Game {
		ask = predictLines
	}
	for tries := 0; ; tries++ {
		puzzle := s.puzzle(target.Game)
		if tries < predictTries && target.Solve(puzzle) == target.Correct().Solve(puzzle) {
			continue
		}
		questions := ask(puzzle, []engine.Program{target})
		shows := slices.ContainsFunc(questions, func(p Prediction) bool { return len(p.slips) > 0 })
		if shows || questions != nil && tries >= predictTries {
			return ask(puzzle, suspects(target))
		}
	}
}

// suspects lists the bugs that a wrong answer is compared with. The target comes first, since the
// board was chosen for it.
func suspects(target engine.Program) []engine.Program {
	all := []engine.Program{target}
	for _, bug := range target.Game.Bugs {
		for _, method := range bug.Methods {
			if program := mustProgram(target.Game, method, bug.ID); !crashes(program) {
				all = append(all, program)
			}
		}
	}
	return all
}
