package engine_test

import (
	"errors"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func keyOf(err error) string {
	var message engine.Message
	errors.As(err, &message)
	return message.Key
}

func wantRefusal(t *testing.T, program engine.Program, puzzle engine.Puzzle, key string) {
	t.Helper()
	if got := program.Solve(puzzle); got != (engine.Result{Crash: engine.Refused}) {
		t.Errorf("%s: solved as %+v", key, got)
	}
	run := program.Lockstep(puzzle)
	step := run.Trace(engine.Side(run.Sides() - 1)).Step(0)
	if step.Caption.Key != key || step.Phase != engine.PhaseCrash || step.Level != engine.LevelPhase ||
		len(step.Stack) != 1 || !step.Board.Valid() || len(step.Board.Cells) == 0 {
		t.Errorf("%s: the step is %+v", key, step)
	}
}

func TestBadPuzzlesAreRefusedWithTheirCause(t *testing.T) {
	left := func(board engine.Board) engine.Puzzle { return engine.Puzzle{Board: board, Direction: engine.Left} }
	for _, program := range programs(1) {
		type bad struct {
			key    string
			puzzle engine.Puzzle
		}
		cases := []bad{
			{"puzzle.size", engine.Puzzle{}},
			{"puzzle.size", left(engine.NewBoard(0, 3))},
			{"puzzle.size", left(engine.Board{Rows: -2, Cols: -2, Cells: make([]int, 4)})},
			{"puzzle.size", left(engine.NewBoard(200, 200))},
			{"puzzle.cells", left(engine.Board{Rows: 2, Cols: 2})},
			{"puzzle.cells", left(engine.Board{Rows: 2, Cols: 2, Cells: make([]int, 5)})},
		}
		if program.Game.Square {
			cases = append(cases, bad{"puzzle.not-square", left(engine.NewBoard(3, 2))}, bad{"puzzle.not-square", left(engine.NewBoard(2, 3))})
		}
		if len(program.Game.Directions) > 0 {
			for _, way := range []engine.Direction{0, 'l'} {
				cases = append(cases, bad{"puzzle.direction", engine.Puzzle{Board: engine.NewBoard(2, 2), Direction: way}})
			}
		}
		if program.Game.Letters {
			for _, piece := range []int{engine.Unset, '.', 256} {
				cases = append(cases, bad{"puzzle.piece", left(engine.NewBoard(2, 2).With(engine.Cell{}, piece))})
			}
		}
		for _, c := range cases {
			if got := keyOf(program.Game.Check(c.puzzle)); got != c.key {
				t.Errorf("%s: Check gave %q, want %s", name(program), got, c.key)
			}
			wantRefusal(t, program, c.puzzle, c.key)
		}
	}
}

func TestBadProgramsAreRefused(t *testing.T) {
	puzzle := twenty48.Game.Examples[0].Puzzle
	wantRefusal(t, engine.Program{}, puzzle, "program.none")
	for _, bug := range []string{"no-such-bug", "cascade"} {
		program := mustProgram(t, twenty48.Game, "lines")
		program.Bugs = []string{bug}
		wantRefusal(t, program, puzzle, "program.not-its-bug")
	}
}

func TestARunPlaysMoreThanAnInputMayHold(t *testing.T) {
	for _, c := range []struct {
		game  *engine.Game
		board engine.Board
		key   string
	}{
		{twenty48.Game, engine.NewBoard(1, 1), "puzzle.size"},
		{twenty48.Game, engine.NewBoard(9, 9), "puzzle.size"},
		{twenty48.Game, engine.NewBoard(2, 2).With(engine.Cell{}, 3), "puzzle.piece"},
		{samegame.Game, engine.NewBoard(2, 2).With(engine.Cell{}, 'Y'), "puzzle.piece"},
		{samegame.Game, engine.NewBoard(2, 2).With(engine.Cell{}, 'R'), ""}, // a floating stone
	} {
		puzzle := engine.Puzzle{Board: c.board, Direction: engine.Left}
		if key, got := keyOf(c.game.Check(puzzle)), mustProgram(t, c.game, "").Solve(puzzle); key != c.key || got.Crash != "" {
			t.Errorf("%v: Check gave %q, and the run %+v", c.board, key, got)
		}
	}
}

func TestBadBoardsAndProgramsAnswerCalmly(t *testing.T) {
	short, far := engine.Board{Rows: 2, Cols: 2, Cells: []int{2}}, engine.Cell{Row: 1, Col: 1}
	if short.At(far) != engine.Empty || !short.With(far, 4).Equal(short) || !short.With(engine.Cell{Col: -1}, 4).Equal(short) {
		t.Error("a cell that the board lacks was read or written")
	}
	if got := (engine.Board{Cells: []int{2}}).Diff(short); len(got) != 0 {
		t.Errorf("equal pieces differ at %v", got)
	}
	if got := engine.NewBoard(-1, 3); !got.Valid() || len(got.Cells) != 0 {
		t.Errorf("a negative size gave %v", got)
	}
	if got := (engine.Program{}).Listing(engine.CPP, 4, 4); got != nil {
		t.Errorf("no program is listed as %v", got)
	}
}
