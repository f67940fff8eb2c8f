package games

import (
	"io"

	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// Options says what is known about a text before it is read: its Game, a Direction that overrides
// the text's, a DefaultDirection for a text that has none, and whether to AllowEmpty boards.
type Options = exercise.Options

// Fault is why a text was refused: a Message, with a Line and a Column that count from 1 and are 0
// where the fault has no place.
type Fault = scan.Fault

// Read is [Decode] and then [Parse].
func Read(r io.Reader, o Options) (*Input, error) {
	text, err := Decode(r)
	if err != nil {
		return nil, err
	}
	return parse(text, o) // UTF-16 within the limit may be longer as UTF-8
}

// Decode reads a file of up to 64 MiB, in UTF-8 or UTF-16, as text. The error is a [Fault] or r's own.
func Decode(r io.Reader) (string, error) { return scan.Decode(r) }

// Parse reads the puzzles of a text, in any of the forms of docs/input.md. The error is a [Fault].
func Parse(text string, o Options) (*Input, error) {
	if len(text) > scan.MaxBytes {
		return nil, scan.ErrTooLarge
	}
	return parse(text, o)
}

func parse(text string, o Options) (*Input, error) {
	input, err := readBoards(text, o)
	if err != nil {
		return nil, scan.RealCause(text, err)
	}
	return input, nil
}

func readBoards(text string, o Options) (*Input, error) {
	e, err := recognise(text, o.Game)
	if err != nil {
		return nil, err
	}
	boards, err := e.Read(text, o)
	if err != nil {
		return nil, err
	}
	return &Input{game: e.Game(), boards: boards, checked: true}, nil
}
