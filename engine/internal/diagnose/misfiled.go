package diagnose

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Noticing a program, or an output, that is for another exercise.

func sampleOf(e exercise.Exercise) engine.Puzzle {
	return e.Sample(exercise.Stream(exercise.StreamPlain), e.Game().JudgeRows, e.Game().JudgeCols)
}

func otherExercises(own exercise.Exercise) []exercise.Exercise {
	return slices.DeleteFunc(slices.Clone(exercise.All()), func(e exercise.Exercise) bool { return e.Game() == own.Game() })
}

// otherGameNotes gives a program that answered nothing an input of each other game.
func (s *student) otherGameNotes(runs []*answer.Run) []answer.Note {
	if slices.ContainsFunc(runs, isLegible) || s.marking && slices.ContainsFunc(runs, (*answer.Run).Stopped) {
		return nil
	}
	for _, e := range otherExercises(s.exercise) {
		guest := *s
		guest.Game, guest.exercise = e.Game(), e
		formats := Formats(guest.Game)
		if len(formats) == 0 {
			formats = []exercise.InputFormat{""}
		}
		for _, format := range formats {
			r := guest.runAs(format, s.Timeout, []engine.Puzzle{sampleOf(e)})
			if r.Legible {
				return []answer.Note{answer.NewNote("check.other-game", "game", engine.Msg("game."+guest.Game.ID), "id", guest.Game.ID)}
			} else if r.Stopped() {
				break
			}
		}
	}
	return nil
}

// otherOutputNotes looks in a pasted output that holds no answer for one to another game.
func otherOutputNotes(own exercise.Exercise, r *answer.Run) []answer.Note {
	for _, e := range otherExercises(own) {
		puzzle := sampleOf(e)
		guess := answer.Judge([]engine.Puzzle{puzzle}, "", exercise.RightAnswer(e.Game(), puzzle), r.Result)
		if reading, ok := readOutput(e, guess); ok && len(reading.Slips) == 0 && !r.Legible {
			return []answer.Note{answer.NewNote("check.other-output", "game", engine.Msg("game."+e.Game().ID))}
		}
	}
	return nil
}
