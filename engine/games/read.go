package games

import (
	"errors"
	"io"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// Options says what is known about a text before it is read.
type Options struct {
	Game             *engine.Game     // nil to tell it from the text
	Direction        engine.Direction // overrides the text's
	DefaultDirection engine.Direction // for a text that has none
	AllowEmpty       bool             // accept a board with no piece in any game, as a scene may hold
}

// Fault is why a text was refused. Line and Column count from 1, and are 0 where the fault has
// no place. Column counts characters.
type Fault struct {
	Line, Column int
	Message      engine.Message
}

func (f Fault) Error() string { return f.Unwrap().Error() }

// Unwrap returns the message with its place.
func (f Fault) Unwrap() error {
	if f.Line == 0 {
		return f.Message
	}
	return engine.Msg("input.at", "line", f.Line, "column", f.Column, "fault", f.Message)
}

func asFault(err error) error {
	if fault, ok := errors.AsType[scan.Fault](err); ok {
		return Fault(fault)
	}
	return err
}

// Read is [Decode] and then [Parse].
func Read(r io.Reader, o Options) (*Input, error) {
	text, err := Decode(r)
	if err != nil {
		return nil, err
	}
	return parse(text, o) // UTF-16 within the limit may be longer as UTF-8
}

// Decode reads a file of up to 64 MiB, in UTF-8 or UTF-16, as text. The error is a [Fault] or r's own.
func Decode(r io.Reader) (string, error) {
	text, err := scan.Decode(r)
	if err != nil {
		return "", asFault(err)
	}
	return text, nil
}

// Parse reads the puzzles of a text, in any of the forms of docs/input.md. The error is a [Fault].
func Parse(text string, o Options) (*Input, error) {
	if len(text) > scan.MaxBytes {
		return nil, Fault(scan.ErrTooLarge)
	}
	return parse(text, o)
}

func parse(text string, o Options) (*Input, error) {
	e, err := recognise(text, o.Game)
	if err != nil {
		return nil, asFault(err)
	}
	boards, err := e.Read(text, exercise.Options(o))
	if err != nil {
		return nil, asFault(err)
	}
	return &Input{e.Game(), boards}, nil
}
