package exercise

import (
	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// OutputReader finds an answer that is written in another form than the judge's. Without it, only
// a right answer among other lines is found.
type OutputReader interface {
	// ReadOutput reports false unless the output holds a whole answer, right or wrong.
	ReadOutput(r *answer.Run) (answer.Reading, bool)
}

// TokenJudge is a game with a judge that compares words, whatever lines they are on.
type TokenJudge interface {
	ComparesTokens(format InputFormat) bool
}

// Observer describes wrong answers that no known bug gives. What it says must follow from the runs.
type Observer interface {
	// Probes are a few puzzles of a size, in each direction, whose answers are easy to describe.
	Probes(rows, cols int) []engine.Puzzle
	// Habit says what all the runs of one direction do, if that explains them whole. Every run is legible.
	Habit(runs []*answer.Run) (engine.Message, bool)
	// Faults lists what goes wrong in the legible runs of one direction, the commonest first.
	Faults(runs []*answer.Run) []Fault
}

// Fault is something that a program was seen to do, with one case of it.
type Fault struct{ What, Example engine.Message }

// LineExplainer can say why the first wrong line of a located failure is wrong.
type LineExplainer interface {
	ExplainLine(f *answer.Failure, r *answer.Run) (engine.Message, bool)
}
