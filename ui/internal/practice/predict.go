package practice

import (
	"slices"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/task"
)

// Verdict is the feedback on an answer.
type Verdict struct {
	Right    bool
	Mistake  string           // a bug to count in the progress, if any
	Feedback []engine.Message // sentences, in order
}

// Judge names the bug that would give a wrong answer, if there is one.
func Judge(p *task.Prediction, answer lessons.Answer) Verdict {
	if p.IsRight(answer) {
		return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.right"), p.Truth}}
	}
	verdict := Verdict{Feedback: []engine.Message{engine.Msg("practice.wrong"), p.Truth}}
	if i := slices.IndexFunc(p.Slips, func(s task.Slip) bool { return s.Gives.IsRight(answer) }); i >= 0 {
		verdict.Mistake = p.Slips[i].Bug
		verdict.Feedback = append(verdict.Feedback,
			engine.Msg("practice.like-bug", "bug", bugTitle(verdict.Mistake)), engine.Msg("bug."+verdict.Mistake+".fix"))
	}
	return verdict
}

// Predict returns the questions about one fresh board, in the order of its run. Each starts from
// the right state, whatever was answered before.
func (s *Source) Predict(game *engine.Game) []task.Prediction { return s.predict(s.nextProgram(game)) }

// predictTries bounds the search for a board on which the target shows.
const predictTries = 400

func (s *Source) predict(target engine.Program) []task.Prediction {
	ask := drill(target.Game).Predict
	for tries := 0; ; tries++ {
		puzzle := drill(target.Game).Deal(s.rng)
		if tries < predictTries && target.Solve(puzzle) == target.Correct().Solve(puzzle) {
			continue
		}
		questions := ask(puzzle, []engine.Program{target})
		shows := slices.ContainsFunc(questions, func(p task.Prediction) bool { return len(p.Slips) > 0 })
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
			if program := task.MustProgram(target.Game, method, bug.ID); !crashes(program) {
				all = append(all, program)
			}
		}
	}
	return all
}
