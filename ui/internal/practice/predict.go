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
	if why := Explain(p, answer); why.Mistake != "" {
		verdict.Mistake, verdict.Feedback = why.Mistake, append(verdict.Feedback, why.Feedback...)
	}
	return verdict
}

// Explain says why an answer is wrong, and keeps the right one back.
func Explain(p *task.Prediction, wrong lessons.Answer) Verdict {
	i := slices.IndexFunc(p.Slips, func(s task.Slip) bool { return s.Gives.IsRight(wrong) })
	if i < 0 {
		return Verdict{Feedback: []engine.Message{p.Rule}}
	}
	bug := p.Slips[i].Bug
	return Verdict{Mistake: bug, Feedback: []engine.Message{engine.Msg("practice.like-bug", "bug", bugTitle(bug)), engine.Msg("bug." + bug + ".fix")}}
}

// Predict returns the questions about one fresh board, in the order of its run. Each starts from
// the right state, whatever was answered before.
func (s *Source) Predict(game *engine.Game) []task.Prediction { return s.predict(s.nextProgram(game)) }

const (
	// predictTries bounds the search for a board on which the target shows.
	predictTries = 400
	// leastQuestions is what makes a board worth dealing.
	leastQuestions = 3
)

func (s *Source) predict(target engine.Program) []task.Prediction {
	ask := drill(target.Game).Predict
	for tries := 0; ; tries++ {
		puzzle := drill(target.Game).Deal(s.rng)
		if tries < predictTries && target.Solve(puzzle) == target.Correct().Solve(puzzle) {
			continue
		}
		questions := ask(puzzle, []engine.Program{target})
		shows := slices.ContainsFunc(questions, func(p task.Prediction) bool { return len(p.Slips) > 0 })
		if len(questions) >= leastQuestions && (shows || tries >= predictTries) {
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
