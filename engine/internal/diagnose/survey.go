package diagnose

import (
	"slices"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

const (
	// surveyTimeouts is the time for all the fresh boards, in time limits of one input.
	surveyTimeouts = 5
	// markingInputs is how many of them a mark uses: the same for every program, and few enough for
	// a class whose programs are slow to start.
	markingInputs = 120
	// mostTakenApart is how many failing inputs of several games are run again game by game.
	mostTakenApart = 3
)

// survey runs the fresh boards, as many as there is time for. Its note says how many that was.
func (s *student) survey(like engine.Board) ([]*answer.Run, answer.Note) {
	inputs := surveyInputs(s.exercise, like)
	if s.marking {
		inputs = inputs[:min(len(inputs), markingInputs)]
	} else {
		s.budgetEnd = time.Now().Add(surveyTimeouts * min(s.Timeout, time.Hour))
	}
	runs := s.runAll("check.stage.confirm", inputs)
	s.budgetEnd = time.Time{}

	ran, all := len(slices.Concat(inputs[:len(runs)]...)), len(slices.Concat(inputs...))
	switch {
	case len(answer.Failed(runs)) > 0:
		return s.takeApart(runs), answer.NewNote("check.fresh.failed", "count", ran)
	case ran < all:
		return runs, answer.NewNote("check.fresh.some", "ran", ran, "count", all)
	default:
		return runs, answer.NewNote("check.fresh.all", "count", all)
	}
}

func (s *student) outOfTime() bool { return !s.budgetEnd.IsZero() && time.Now().After(s.budgetEnd) }

func surveyInputs(e exercise.Exercise, like engine.Board) [][]engine.Puzzle {
	surveyor, ok := e.(exercise.Surveyor)
	if !ok {
		return newFreshBoards(e, like).inputs()
	}
	together := 1
	if _, isSeries := e.(exercise.Series); isSeries {
		together = gamesTogether
	}
	return slices.Collect(slices.Chunk(surveyor.Survey(), together))
}

// takeApart adds runs of single games, so that a fault in one game is not blamed on its company.
func (s *student) takeApart(runs []*answer.Run) []*answer.Run {
	several := answer.Where(answer.Failed(runs), func(r *answer.Run) bool { return len(r.Puzzles) > 1 })
	var alone [][]engine.Puzzle
	for _, r := range several[:min(len(several), mostTakenApart)] {
		alone = slices.AppendSeq(alone, slices.Chunk(r.Puzzles, 1))
	}
	if len(alone) == 0 {
		return runs
	}
	return append(runs, s.runAll("check.stage.confirm", alone)...)
}

// Inputs lists all that a program must pass to be accepted: the tests, and then the fresh boards.
func Inputs(e exercise.Exercise) (tests, fresh [][]engine.Puzzle) {
	tests = (&student{CheckRequest: CheckRequest{Game: e.Game()}, exercise: e}).inputs()
	return tests, surveyInputs(e, tests[0][0].Board)
}
