// Package exercise says what the engine asks of a game. Every game is an [Exercise]. The other
// interfaces here are abilities that it may add, and each says what happens without it.
package exercise

import (
	"iter"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/scan"
)

// Exercise is the least that a game must do to be read, packed, scored and checked.
type Exercise interface {
	Game() *engine.Game
	// Recogniser returns a function that is given the first rows of a text, one by one, and says how
	// much those so far look like this game.
	Recogniser() func(scan.Row) Likeness
	// Read reads the puzzles of a text. The error is a [scan.Fault].
	Read(text string, o Options) (Boards, error)
	// Pack returns the game's own tests, of the judge's size and the same on every call.
	Pack() []Group
	// Sample draws a puzzle of a size, with pieces that the judge might give.
	Sample(rng *rand.Rand, rows, cols int) engine.Puzzle
}

// Likeness is how much a text looks like a game. Of equals, the first in the list of games wins.
type Likeness uint8

// The likenesses. Sure ends the search.
const (
	Unlike Likeness = iota
	Possible
	Likely
	Sure
)

// Options says what is known about a text before it is read.
type Options struct {
	Game             *engine.Game     // nil to tell it from the text
	Direction        engine.Direction // overrides the text's
	DefaultDirection engine.Direction // for a text that has none
	AllowEmpty       bool             // accept a board with no piece in any game, as a scene may hold
}

// Group is the puzzles of one column of the scoreboard. Its title is "group.ID" in the catalogue.
type Group struct {
	ID      string
	Puzzles []engine.Puzzle
}

// Searcher guides the search for a counterexample. Without it, samples are tried and shrunk.
type Searcher interface {
	// Smallest yields every puzzle of a few pieces that is worth trying, the fewest pieces first.
	Smallest(hint engine.Puzzle) iter.Seq[engine.Puzzle]
	// Random returns a puzzle of any size.
	Random(rng *rand.Rand) engine.Puzzle
	// Plain yields puzzles that are legal for the judge and short to play out.
	Plain() iter.Seq[engine.Puzzle]
	// Tidy returns the board in the form that a counterexample is shown in.
	Tidy(board engine.Board) engine.Board
}

// Surveyor has systematic boards for a program that passes the pack. Without it, samples are used.
type Surveyor interface {
	// Survey returns puzzles of the judge's size, the most telling first, and the same on every call.
	Survey() []engine.Puzzle
}

// Shrinker simplifies an input that a student's program fails. Without it, pieces are taken away.
type Shrinker interface {
	// Cost orders failures, the simplest first.
	Cost(r *answer.Run) []int
	Shrink(t *Trials)
}

// Explainer knows what an answer means. Without it, a report names only the first wrong line.
type Explainer interface {
	// Locate fills in the boards and cells of a failure, and Where if it can say more than the line.
	Locate(f *answer.Failure, r *answer.Run)
	// Stray returns the first line that could be in no answer, with the key of its note, or no key.
	Stray(r *answer.Run) (line answer.Line, key string)
	// Traits lists what the failing inputs might share. One of them may be told.
	Traits(failed []*answer.Run) []Trait
	// Answers says what wrong answers with no stray line share.
	Answers(failed []*answer.Run) []answer.Note
}

// Series is a game whose input holds several long puzzles. Without it, each test is one puzzle.
type Series interface {
	// CarryOver explains a run that fails although each of its puzzles passes alone.
	CarryOver(r *answer.Run) answer.Note
}

// CrashProber is for a game with bugs that crash. Without it, samples alone tell them apart.
type CrashProber interface {
	// CrashProbes lie on both sides of the line between the boards on which a bug crashes and those
	// on which it does not.
	CrashProbes(rng *rand.Rand, rows, cols int, crash engine.Crash) []engine.Puzzle
}

// InputFormat is the way in which one judge writes a puzzle.
type InputFormat string

// Title names the format for people.
func (f InputFormat) Title() engine.Message { return engine.Msg("check.format." + string(f)) }

// Formatter is a game that judges write in several ways. Without it, there is only Game.Format.
type Formatter interface {
	Formats() []InputFormat // the usual one first
	FormatOf(text string) InputFormat
	// FormatReadBy guesses from a source, for a program whose runs do not tell.
	FormatReadBy(source string) InputFormat
	Write(format InputFormat, puzzles []engine.Puzzle) string
	// FormatProbes are puzzles of a size whose answers show whether a program could read them.
	FormatProbes(rows, cols int) []engine.Puzzle
	// Understood says whether the output for a probe holds the right answer, or else is near it.
	Understood(r *answer.Run) (right, near bool)
}

// QuickSolver has a faster way to the right answer than its first method.
type QuickSolver interface {
	AppendAnswer(out []byte, puzzle engine.Puzzle) []byte
}

var listed []Exercise

// List is called once, by package games, which holds the list. Import that to use [All] or [Of].
func List(exercises ...Exercise) { listed = exercises }

// All returns the list of games, which is not to be changed.
func All() []Exercise { return listed }

// Of finds a game in the list. The error is an [engine.Message].
func Of(game *engine.Game) (Exercise, error) {
	for _, e := range listed {
		if e.Game() == game {
			return e, nil
		}
	}
	return nil, ErrUnknownGame
}

// ErrUnknownGame refuses a game that is nil or not in the list.
var ErrUnknownGame = engine.Msg("input.unknown-game")
