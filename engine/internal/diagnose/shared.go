package diagnose

import (
	"slices"

	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// sharedNotes says what the failures have in common. It always says something. The tests
// alone suggest a note, and it is dropped unless it also holds of the failures that were met later.
func sharedNotes(e exercise.Exercise, runs []*answer.Run, later ...*answer.Run) []answer.Note {
	// Inputs of several games repeat the others, and would blur what one game needs to fail.
	if single := answer.Where(runs, func(r *answer.Run) bool { return len(r.Puzzles) == 1 }); len(answer.Failed(single)) > 0 {
		runs = single
	}
	failed := answer.Failed(runs)
	allFailed := slices.Concat(failed, later)
	traits := slices.DeleteFunc(explainerOf(e).Traits(allFailed), func(trait exercise.Trait) bool { return !answer.Every(allFailed, trait.Holds) })
	var notes []answer.Note
	if trait, ok := rarestTrait(traits, runs, failed); ok {
		notes = append(notes, trait)
	}
	if len(failed) == len(runs) {
		notes = append(notes, answer.NewNote("check.shared.all"))
	}
	notes = append(notes, confirmed(answerNotes(e, failed), answerNotes(e, allFailed))...)
	if len(notes) == 0 {
		return []answer.Note{answer.NewNote("check.shared.nothing")}
	}
	return notes
}

// confirmed keeps the notes that are among the others too, whatever their counts.
func confirmed(notes, others []answer.Note) []answer.Note {
	return slices.DeleteFunc(notes, func(note answer.Note) bool {
		return !slices.ContainsFunc(others, func(other answer.Note) bool { return other.Message.Key == note.Message.Key })
	})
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
		if having < fewest && exercise.Unlikely(having, len(runs), len(failed)) {
			note, ok, fewest = answer.NewNote(trait.Key, "least", trait.Least), true, having
		}
	}
	return note, ok
}
