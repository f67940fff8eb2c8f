// Package judge holds the test packs, scores methods and bugs on tests, finds boards that break a
// bug, and checks a student's program.
//
// Its types are those of the packages that do the work, where each field is described: follow the
// link, or run "go doc gridstep/engine/internal/diagnose Report". A game that is nil, or not of
// games.All, gives an empty result or an error.
package judge

import (
	"context"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
	"gridstep/engine/internal/search"
)

type (
	// Test is one input file with its right answer. Input alone is enough for [Check] and [Score].
	Test = packs.Test
	// Scoreboard tells how each method and each bug does on some tests.
	Scoreboard = packs.Scoreboard
	// ScoreRow is the score of a method with one bug or none.
	ScoreRow = packs.ScoreRow
	// Tally is one cell of the scoreboard.
	Tally = packs.Tally
	// Miss is a failed test.
	Miss = packs.Miss

	// CheckRequest says what to check. It needs a Game and a Command.
	CheckRequest = diagnose.CheckRequest
	// CheckProgress is how far a check has come within a stage.
	CheckProgress = diagnose.CheckProgress
	// InputFormat is the way in which one judge writes a puzzle.
	InputFormat = exercise.InputFormat
	// Inquiry diagnoses a program from outputs that its author pastes. It runs nothing.
	Inquiry = diagnose.Inquiry
	// Question is an input to run the program on next.
	Question = diagnose.Question

	// Report is what was found out about a program.
	Report = diagnose.Report
	// AnswerCount counts the tests whose answer is right, whatever the form of the output.
	AnswerCount = diagnose.AnswerCount
	// Verdict is what a judge would say of a program.
	Verdict = answer.Verdict
	// Note is one finding.
	Note = answer.Note
	// Failure is one input on which the program fails.
	Failure = answer.Failure
	// Outcome is one side of a [Failure]: the judge's or the student's.
	Outcome = answer.Outcome
)

// The verdicts. A program that runs out of memory has crashed.
const (
	Accepted     = answer.Accepted
	WrongAnswer  = answer.WrongAnswer
	TimeLimit    = answer.TimeLimit
	OutputLimit  = answer.OutputLimit
	Crashed      = answer.Crashed
	NoOutput     = answer.NoOutput
	CompileError = answer.CompileError
)

// CLUE OJ gives a letter and then the board. Kattis gives the board and then a number.
const Clue, Kattis InputFormat = "clue", "kattis"

// DefaultTimeout is the time that a program has for one input, unless the request says otherwise.
const DefaultTimeout = diagnose.DefaultTimeout

// Pack returns the game's own tests, which are the same on every call. Each holds one puzzle of
// the judge's size.
func Pack(game *engine.Game) []Test { return packs.Pack(game) }

// GroupTitle names a group of tests for people. A teacher's own group keeps its name.
func GroupTitle(group string) engine.Message { return packs.GroupTitle(group) }

// LoadTests reads every NAME.in or NAME.inp in a folder and below it, with NAME.out or NAME.ans
// beside it, and every NAME that has a NAME.a. [SkippedFiles] tells of the rest.
// An answer that is missing, or wrong in more than its white space, is an error. Input is the
// teacher's text with plain line ends, and Want is the answer as the judge writes it.
//
// A test's group is its direction, or else its name without the closing number.
func LoadTests(game *engine.Game, dir string) ([]Test, error) { return packs.Load(game, dir) }

// SkippedFiles names the files in a folder that [LoadTests] does not use, if there are any.
func SkippedFiles(dir string) (notice engine.Message, found bool) { return packs.Skipped(dir) }

// Score runs every method, alone and with each of its bugs, on tests of the game.
func Score(ctx context.Context, game *engine.Game, tests []Test) (Scoreboard, error) {
	return packs.Score(ctx, game, tests)
}

// Counterexample returns a board on which the program crashes or gives a wrong answer, and from
// which no one piece can be taken without losing that. A Same Game board is settled and cropped.
//
// The same arguments give the same board. start may be zero: its direction is kept if the bugs
// show in it, and its board is shrunk if none of a few pieces will do. The error is the context's,
// or an [engine.Message].
func Counterexample(ctx context.Context, p engine.Program, start engine.Puzzle) (engine.Puzzle, error) {
	return search.Counterexample(ctx, p, start)
}

// JudgeCounterexample is [Counterexample] for a board that the judge would take: 4×4 with as few
// tiles as can be, or a full 10×15 whose answer goes wrong early.
func JudgeCounterexample(ctx context.Context, p engine.Program) (engine.Puzzle, error) {
	return search.JudgeCounterexample(ctx, p)
}

// Check builds a program, runs it on the tests, and diagnoses and shrinks what fails. It is not a
// sandbox. By the time it returns its processes have ended and its folder is gone, so whoever quits
// should cancel ctx and wait for it.
//
// A program that fails, or does not compile, gives a report. The error is that of ctx, or an
// [engine.Message] that says why nothing could be run.
func Check(ctx context.Context, request CheckRequest) (Report, error) {
	if inBrowser {
		return Report{}, errBrowser
	}
	return diagnose.Check(ctx, request)
}

// InputFormats lists the formats to choose from. It is empty for a game that has only one.
func InputFormats(game *engine.Game) []InputFormat { return diagnose.Formats(game) }

// FormatOf tells which of [InputFormats] an input is written in. It is empty if there are none.
func FormatOf(game *engine.Game, text string) InputFormat { return diagnose.FormatOf(game, text) }

// NewInquiry starts with no answer. The inputs that it offers are in the format, if the game has any.
func NewInquiry(game *engine.Game, format InputFormat) *Inquiry {
	return diagnose.NewInquiry(game, format)
}

// NewQuestion writes a puzzle as the only game of an input, in a format if the game has any. It is
// nil for a puzzle that cannot be played.
func NewQuestion(game *engine.Game, format InputFormat, puzzle engine.Puzzle) *Question {
	return diagnose.NewQuestion(game, format, puzzle)
}
