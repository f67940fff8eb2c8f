package diagnose

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
)

const enoughAnswers = 4

// Inquiry diagnoses a program from outputs that its author pastes, one input at a time. It runs
// nothing. It is for one goroutine at a time, and Add and Next can take a few tenths of a second.
type Inquiry struct {
	exercise exercise.Exercise // nil for an unknown game, and then nothing is recorded
	game     *engine.Game
	format   exercise.InputFormat
	answers  []*answer.Run // with their form mended
	suspects []engine.Program
}

// NewInquiry starts with no answer. The inputs that it offers are in the format, if the game has any.
func NewInquiry(game *engine.Game, format exercise.InputFormat) *Inquiry {
	e, err := exercise.Of(game)
	if err != nil {
		return &Inquiry{}
	}
	if formats := Formats(game); len(formats) == 0 {
		format = ""
	} else if !slices.Contains(formats, format) {
		format = formats[0]
	}
	return &Inquiry{exercise: e, game: game, format: format, suspects: allSuspects(game)}
}

// Add records what the program printed for an input of the inquiry's game. It passes over any
// other input, and one that cannot be played.
func (q *Inquiry) Add(input *games.Input, output string) {
	puzzles := packs.Puzzles(input)
	if q.game == nil || input.Game() != q.game || len(puzzles) == 0 || packs.Playable(q.game, puzzles) != nil {
		return
	}
	r := answer.Judge(puzzles, write(q.game, q.format, puzzles), exercise.RightAnswer(q.game, puzzles...), answer.Result{Stdout: output})
	r.OneRow = input.OneRow()
	r = seeThrough(q.exercise, q.format, r).Meant()
	q.answers = append(q.answers, r)
	q.suspects = stillSuspect(q.suspects, []*answer.Run{r}, 0)
}

// Candidates lists the bugs that give every answer so far, or the pairs if no single bug does. It
// is empty while no answer is wrong.
func (q *Inquiry) Candidates() []engine.Program {
	if len(answer.Failed(q.answers)) == 0 {
		return nil
	}
	return simplest(q.suspects)
}

// Question is an input to run the program on next.
type Question struct {
	Input *games.Input // to give back to [Inquiry.Add]
	Text  string       // the same, as the program reads it
}

// NewQuestion writes a puzzle as the only game of an input, in a format if the game has any.
func NewQuestion(game *engine.Game, format exercise.InputFormat, puzzle engine.Puzzle) *Question {
	if _, err := exercise.Of(game); err != nil || packs.Playable(game, []engine.Puzzle{puzzle}) != nil {
		return nil
	}
	return &Question{games.NewInput(game, puzzle), write(game, format, []engine.Puzzle{puzzle})}
}

// Next offers the input that best tells the candidates apart, or confirms the only one, or, while
// all answers are right, would catch the most bugs. It is nil when there is nothing left to ask.
func (q *Inquiry) Next() *Question {
	rivals := q.Candidates()
	switch {
	case len(q.answers) == 0 || len(q.suspects) == 0:
		return nil
	case len(rivals) == 0:
		rivals = simplest(q.suspects)
		if len(rivals[0].Bugs) > 1 {
			return nil
		}
		rivals = append(rivals, exercise.Reference(q.game))
	case len(rivals) == 1 && len(answer.Failed(q.answers)) > 1:
		// A second bug may still hide behind the first, but nobody pastes for ever.
		if len(q.answers) >= enoughAnswers {
			return nil
		}
		rivals = q.suspects
	case len(rivals) == 1:
		rivals = append(slices.Clone(q.suspects), exercise.Reference(q.game))
	}
	sizes := []engine.Board{q.answers[0].Puzzles[0].Board, {Rows: q.game.JudgeRows, Cols: q.game.JudgeCols}}
	for _, like := range slices.CompactFunc(sizes, func(a, b engine.Board) bool { return a.Rows == b.Rows && a.Cols == b.Cols }) {
		if puzzle, ok := q.mostTelling(newFreshBoards(q.exercise, like).pool(), rivals); ok {
			return NewQuestion(q.game, q.format, puzzle)
		}
	}
	return nil
}

// mostTelling picks the puzzle with the most different answers, and then the shortest to paste.
func (q *Inquiry) mostTelling(pool []engine.Puzzle, rivals []engine.Program) (best engine.Puzzle, ok bool) {
	const mostWeighed = 16
	var bestWorth []int
	for _, puzzle := range pool {
		if slices.ContainsFunc(q.answers, func(r *answer.Run) bool { return r.Puzzles[0].Board.Equal(puzzle.Board) }) {
			continue
		}
		right := exercise.Reference(q.game).Solve(puzzle)
		results := map[engine.Result]bool{}
		for _, rival := range rivals[:min(len(rivals), mostWeighed)] {
			results[rival.Solve(puzzle)] = true
		}
		shows := 0
		if rivals[0].Solve(puzzle) != right {
			shows = 1
		}
		worth := []int{shows, len(results), -len(right.Output)}
		if len(results) > 1 && (!ok || slices.Compare(worth, bestWorth) > 0) {
			best, bestWorth, ok = puzzle, worth, true
		}
	}
	return best, ok
}

// Report sums up the answers so far. Its Match is set once a single candidate is left; a pair must
// first explain two wrong answers, since there are enough pairs for one to fit by luck.
func (q *Inquiry) Report() Report {
	if q.game == nil {
		return Report{Verdict: answer.NoOutput, Notes: []answer.Note{{Message: exercise.ErrUnknownGame}}}
	}
	printed := answer.AsPrinted(q.answers)
	refused, failed, form := answer.Failed(printed), answer.Failed(q.answers), formNotes(q.answers, "")
	report := Report{
		Verdict: answer.Accepted, Passed: len(printed) - len(refused), Total: len(printed),
		Answers: countAnswers(q.answers, len(printed)), Format: q.format,
	}
	if len(refused) == 0 {
		report.Notes = slices.Concat(form, spacingNotes(printed), []answer.Note{answer.NewNote("check.pasted.right")})
		return report
	}
	report.Verdict, report.Failure = answer.WrongAnswer, describeFailure(q.exercise, slices.Concat(failed, refused)[0])
	if len(failed) == 0 {
		report.Notes = form
		return report
	}
	if answer.Every(failed, func(r *answer.Run) bool { return len(r.Got) == 0 }) {
		report.Verdict, report.Notes = answer.NoOutput, []answer.Note{answer.NewNote("check.no-output"), answer.NewNote("check.pasted.empty")}
		return report
	}
	switch candidates := q.Candidates(); {
	case len(candidates) == 0:
		unnamed := func([]*answer.Run) (engine.Message, bool) { return engine.Message{}, false }
		report.Notes = slices.Concat(
			otherOutputNotes(q.exercise, failed[0]), strayNotes(q.exercise, failed), wayNotes(q.exercise, q.answers, unnamed),
			lineNotes(q.exercise, report.Failure, failed[0]), []answer.Note{answer.NewNote("check.no-match")},
		)
	case len(candidates) > 1:
		report.Notes = []answer.Note{answer.NewNote("check.pasted.several", "bugs", suspectNames(candidates))}
	case len(candidates[0].Bugs) > len(failed):
		report.Notes = []answer.Note{answer.NewNote("check.pasted.maybe", "bug", suspectName(candidates[0]))}
	default:
		report.Match = &candidates[0]
		found := answer.NewNote("check.pasted.match", "bug", suspectName(candidates[0]), "count", len(q.answers))
		report.Notes = append([]answer.Note{found}, adviceNotes(candidates[0])...)
	}
	report.Notes = slices.Concat(form, report.Notes, answerNotes(q.exercise, failed))
	return report
}
