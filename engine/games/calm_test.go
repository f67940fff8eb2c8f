package games_test

import (
	"errors"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
)

func TestAnInputOfNothingHoldsNothing(t *testing.T) {
	for _, in := range []*games.Input{nil, {}, games.NewInput(nil), games.NewInput(games.All()[0])} {
		if in.Len() != 0 || in.String() != "" || in.Puzzle(0).Board.Cells != nil || in.Puzzle(-1).Board.Cells != nil || in.With(0, engine.Puzzle{}) != in {
			t.Errorf("%#v holds something", in)
		}
	}
}

func TestABoardThatDoesNotFitItsSizeSpoilsNoOther(t *testing.T) {
	for _, game := range games.All() {
		good := game.Examples[0].Puzzle
		program, _ := game.Program("")
		for _, bad := range []engine.Board{{}, {Rows: 2, Cols: 2}, {Rows: -1, Cols: 3}, {Rows: 5}, {Cells: []int{2}}, engine.NewBoard(300, 1)} {
			in := games.NewInput(game, engine.Puzzle{Board: bad}, good)
			if len(in.Puzzle(0).Board.Cells) != 0 || !in.Puzzle(1).Board.Equal(good.Board) || in.String() == "" {
				t.Errorf("%s with %v reads back as %q", game.ID, bad, in)
			}
			if out, crash := in.AppendOutput(nil, program, 0); len(out) != 0 || crash != engine.Refused {
				t.Errorf("%s with %v prints %q", game.ID, bad, out)
			}
		}
	}
}

func TestReadingRefusesNoReaderAndAnUnknownGame(t *testing.T) {
	_, noReader := games.Read(nil, games.Options{})
	_, unknown := games.Parse("L\n2 2\n0 0", games.Options{Game: &engine.Game{}})
	_, sideways := games.Parse("2 2\n0 0", games.Options{Direction: '?'})
	for key, err := range map[string]error{"input.empty": noReader, "input.unknown-game": unknown, "puzzle.direction": sideways} {
		if fault, _ := errors.AsType[games.Fault](err); fault.Message.Key != key {
			t.Errorf("got %v, want %s", err, key)
		}
	}
	if passed, total := games.Passes(engine.Program{}, ""); passed+total != 0 {
		t.Errorf("no program passes %d of %d", passed, total)
	}
}
