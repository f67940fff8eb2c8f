package diagnose

import (
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// sharedNotes says what the failures have in common. It always says something.
func sharedNotes(e exercise.Exercise, runs []*answer.Run) []answer.Note {
	// Inputs of several games repeat the others, and would blur what one game needs to fail.
	if single := answer.Where(runs, func(r *answer.Run) bool { return len(r.Puzzles) == 1 }); len(answer.Failed(single)) > 0 {
		runs = single
	}
	failed := answer.Failed(runs)
	var notes []answer.Note
	if trait, ok := rarestTrait(explainerOf(e).Traits(failed), runs, failed); ok {
		notes = append(notes, trait)
	}
	if len(failed) == len(runs) {
		notes = append(notes, answer.NewNote("check.shared.all"))
	}
	notes = append(notes, answerNotes(e, failed)...)
	if len(notes) == 0 {
		return []answer.Note{answer.NewNote("check.shared.nothing")}
	}
	return notes
}

// answerNotes says what the wrong answers share, if they all have the form of an answer.
func answerNotes(e exercise.Exercise, failed []*answer.Run) []answer.Note {
	explainer := explainerOf(e)
	legible := answer.Every(failed, func(r *answer.Run) bool {
		_, stray := explainer.Stray(r)
		return r.Verdict == answer.WrongAnswer && len(r.Got) > 0 && stray == ""
	})
	if !legible {
		return nil
	}
	return explainer.Answers(failed)
}

// unexplained stands in for a game that is no [exercise.Explainer].
type unexplained struct{}

func (unexplained) Locate(*answer.Failure, *answer.Run)     {}
func (unexplained) Stray(*answer.Run) (answer.Line, string) { return answer.Line{}, "" }
func (unexplained) Traits([]*answer.Run) []exercise.Trait   { return nil }
func (unexplained) Answers([]*answer.Run) []answer.Note     { return nil }

func explainerOf(e exercise.Exercise) exercise.Explainer {
	if explainer, ok := e.(exercise.Explainer); ok {
		return explainer
	}
	return unexplained{}
}

func rarestTrait(traits []exercise.Trait, runs, failed []*answer.Run) (note answer.Note, ok bool) {
	fewest := len(runs)
	for _, trait := range traits {
		having := len(answer.Where(runs, trait.Holds))
		if having < fewest && answer.Every(failed, trait.Holds) && exercise.Unlikely(having, len(runs), len(failed)) {
			note, ok, fewest = answer.NewNote(trait.Key, "least", trait.Least), true, having
		}
	}
	return note, ok
}
