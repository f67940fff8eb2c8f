package judge

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/proc"
)

const enoughAnswers = 4

// Inquiry diagnoses a program from outputs that its author pastes, one input at a time. It runs
// nothing. It is for one goroutine at a time, and Add and Next can take a few tenths of a second.
type Inquiry struct {
	game     *engine.Game
	format   InputFormat
	answers  []*studentRun
	suspects []engine.Program
}

// NewInquiry starts with no answer. The inputs that it offers are in the format, if the game has any.
func NewInquiry(game *engine.Game, format InputFormat) *Inquiry {
	if formats := InputFormats(game); len(formats) == 0 {
		format = ""
	} else if format == "" {
		format = formats[0]
	}
	return &Inquiry{game: game, format: format, suspects: allSuspects(game)}
}

// Add records what the program printed for an input of the inquiry's game.
func (q *Inquiry) Add(input *games.Input, output string) {
	puzzles := make([]engine.Puzzle, input.Len())
	for i := range puzzles {
		puzzles[i] = input.Puzzle(i)
	}
	r := judgeRun(q.game, q.format, puzzles, rightAnswer(q.game, puzzles), proc.Result{Stdout: output})
	q.answers = append(q.answers, r)
	q.suspects = stillSuspect(q.suspects, []*studentRun{r}, 0)
}

// Candidates lists the bugs that give every answer so far, or the pairs if no single bug does. It
// is empty while no answer is wrong.
func (q *Inquiry) Candidates() []engine.Program {
	if len(failedRuns(q.answers)) == 0 {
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
func NewQuestion(game *engine.Game, format InputFormat, puzzle engine.Puzzle) *Question {
	puzzle.Number = 0
	return &Question{games.NewInput(game, puzzle), format.write(game, []engine.Puzzle{puzzle})}
}

// Next offers the input that best tells the candidates apart, or confirms the only one, or, while
// all answers are right, would catch the most bugs. It is nil when there is nothing left to ask.
func (q *Inquiry) Next() *Question {
	rivals := q.Candidates()
	switch {
	case len(q.answers) == 0 || len(q.suspects) == 0:
		return nil
	case len(rivals) == 0:
		if rivals = simplest(q.suspects); len(rivals[0].Bugs) > 1 {
			return nil
		}
		rivals = append(rivals, referenceProgram(q.game))
	case len(rivals) == 1 && len(failedRuns(q.answers)) > 1:
		// A second bug may still hide behind the first, but nobody pastes for ever.
		if rivals = q.suspects; len(q.answers) >= enoughAnswers {
			return nil
		}
	case len(rivals) == 1:
		rivals = append(slices.Clone(q.suspects), referenceProgram(q.game))
	}
	judgeSize := engine.Puzzle{Board: engine.NewBoard(q.game.JudgeRows, q.game.JudgeCols)}
	sizes := slices.CompactFunc([]engine.Puzzle{q.answers[0].puzzles[0], judgeSize}, func(a, b engine.Puzzle) bool {
		return a.Board.Rows == b.Board.Rows && a.Board.Cols == b.Board.Cols
	})
	for _, like := range sizes {
		if puzzle, ok := q.mostTelling(newFreshBoards(q.game, like).pool(), rivals); ok {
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
		if slices.ContainsFunc(q.answers, func(r *studentRun) bool { return r.puzzles[0].Board.Equal(puzzle.Board) }) {
			continue
		}
		right := referenceProgram(q.game).Solve(puzzle)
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
	failed := failedRuns(q.answers)
	report := Report{Verdict: Accepted, Passed: len(q.answers) - len(failed), Total: len(q.answers), Format: q.format}
	if len(failed) == 0 {
		report.Notes = append(spacingNotes(q.answers), newNote("check.pasted.right"))
		return report
	}
	report.Verdict, report.Failure = WrongAnswer, describeFailure(q.game, failed[0])
	if everyRun(failed, func(r *studentRun) bool { return len(r.got) == 0 }) {
		report.Verdict, report.Notes = NoOutput, []Note{newNote("check.no-output"), newNote("check.pasted.empty")}
		return report
	}
	switch candidates := q.Candidates(); {
	case len(candidates) == 0:
		report.Notes = append(shapeNotes(q.game, failed), newNote("check.no-match"))
	case len(candidates) > 1:
		report.Notes = []Note{newNote("check.pasted.several", "bugs", suspectNames(candidates))}
	case len(candidates[0].Bugs) > len(failed):
		report.Notes = []Note{newNote("check.pasted.maybe", "bug", suspectName(candidates[0]))}
	default:
		report.Match = &candidates[0]
		found := newNote("check.pasted.match", "bug", suspectName(candidates[0]), "count", len(q.answers))
		report.Notes = append([]Note{found}, adviceNotes(candidates[0])...)
	}
	report.Notes = append(report.Notes, answerNotes(q.game, failed)...)
	return report
}
