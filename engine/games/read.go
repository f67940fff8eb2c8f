package games

import (
	"io"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// Options says what is known about a text before it is read.
type Options struct {
	Game             *engine.Game     // nil to tell it from the text
	Direction        engine.Direction // overrides the text's
	DefaultDirection engine.Direction // for a text that has none
	AllowEmpty       bool             // accept a Same Game board with no stone, as a scene may hold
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

// Read is [Decode] and then [Parse].
func Read(r io.Reader, o Options) (*Input, error) {
	text, err := Decode(r)
	if err != nil {
		return nil, err
	}
	return Parse(text, o)
}

// Decode reads a file of up to 64 MiB as text.
func Decode(r io.Reader) (string, error) {
	const limit = 64 << 20
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if len(data) > limit {
		return "", Fault{Message: engine.Msg("input.too-large", "limit", limit>>20)}
	}
	return strings.TrimPrefix(string(data), "\ufeff"), err
}

// Parse reads the puzzles of a text in a judge's format. The error is a [Fault].
func Parse(text string, o Options) (*Input, error) {
	in := &Input{game: o.Game}
	var board engine.Board
	var way engine.Direction
	finish := func() {
		if board.Rows > 0 {
			in.add(engine.Puzzle{Board: board, Number: in.Len() + 1})
		}
		board = engine.Board{}
	}
	for i, line := range strings.Split(text, "\n") {
		for row := range strings.SplitSeq(line, "/") {
			words := strings.Fields(row)
			bad := Fault{i + 1, 1, engine.Msg("input.bad-row", "found", row)}
			var cells []int
			switch {
			case len(words) == 0 && in.game == samegame.Game:
				finish()
			case len(words) == 0:
			case len(words) == 1 && len(words[0]) == 1 && in.game != samegame.Game && strings.Contains("LRUD", words[0]):
				way = engine.Direction(words[0][0])
			case len(words) == 1 && in.game == twenty48.Game && len(words[0]) == 1 && strings.Contains("0123", words[0]):
				way = engine.Direction("LURD"[words[0][0]-'0'])
			case len(words) > 1:
				in.game = twenty48.Game
				for _, word := range words {
					tile, err := strconv.Atoi(word)
					if err != nil {
						return nil, bad
					}
					cells = append(cells, tile)
				}
			case strings.Trim(words[0], "0123456789") == "":
				in.game = samegame.Game
			case strings.Trim(words[0], "RGB.") == "":
				in.game = samegame.Game
				for _, stone := range strings.ReplaceAll(words[0], ".", "\x00") {
					cells = append(cells, int(stone))
				}
			default:
				return nil, bad
			}
			if cells != nil {
				if board.Rows > 0 && len(cells) != board.Cols {
					return nil, bad
				}
				board = engine.Board{Rows: board.Rows + 1, Cols: len(cells), Cells: append(board.Cells, cells...)}
			}
		}
	}
	if in.game == twenty48.Game && board.Rows > 0 {
		for _, way := range []engine.Direction{o.Direction, way, o.DefaultDirection} {
			if way != 0 && board.Rows == board.Cols {
				return NewInput(in.game, engine.Puzzle{Board: board, Direction: way}), nil
			}
		}
		return nil, Fault{Message: engine.Msg("input.no-direction")}
	}
	if finish(); in.Len() == 0 {
		return nil, Fault{Message: engine.Msg("input.empty")}
	}
	return in, nil
}
