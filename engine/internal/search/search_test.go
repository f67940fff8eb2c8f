package search

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/packs"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func goesWrong(p engine.Program, puzzle engine.Puzzle) bool {
	return puzzle.Board.Pieces() > 0 && p.Solve(puzzle) != p.Correct().Solve(puzzle)
}

func errorKey(err error) string {
	message, _ := errors.AsType[engine.Message](err)
	return message.Key
}

// singlesAndPairs lists every program with one bug or two.
func singlesAndPairs() []engine.Program {
	var programs []engine.Program
	for _, game := range games.All() {
		for _, method := range game.Methods {
			for i, first := range game.Bugs {
				for _, second := range game.Bugs[i:] {
					if p, err := game.Program(method.ID, first.ID, second.ID); err == nil {
						programs = append(programs, p)
					}
				}
			}
		}
	}
	return programs
}

func mustSearch(t *testing.T, p engine.Program) *boardSearch {
	t.Helper()
	s, err := newSearch(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func assertMinimal(t *testing.T, p engine.Program, puzzle engine.Puzzle) {
	t.Helper()
	tidy := mustSearch(t, p).Tidy
	if !goesWrong(p, puzzle) || !tidy(puzzle.Board).Equal(puzzle.Board) {
		t.Fatalf("%v: not a tidy board that goes wrong:\n%s", p.Bugs, p.Game.Format(puzzle))
	}
	for i, piece := range puzzle.Board.Cells {
		cell, smaller := engine.Cell{Row: i / puzzle.Board.Cols, Col: i % puzzle.Board.Cols}, puzzle
		smaller.Board = tidy(puzzle.Board.With(cell, engine.Empty))
		if piece != engine.Empty && goesWrong(p, smaller) {
			t.Errorf("%v: %v can be taken from\n%s", p.Bugs, cell, p.Game.Format(puzzle))
		}
	}
}

func TestCounterexamplesAreMinimalAndRepeatable(t *testing.T) {
	for _, p := range singlesAndPairs() {
		puzzle, err := Counterexample(t.Context(), p, engine.Puzzle{})
		if err != nil {
			t.Errorf("%s %v: %v", p.Method.ID, p.Bugs, err)
			continue
		}
		assertMinimal(t, p, puzzle)
		if again, _ := Counterexample(t.Context(), p, engine.Puzzle{}); !reflect.DeepEqual(puzzle, again) {
			t.Errorf("%v: two calls gave two boards", p.Bugs)
		}
		if example := p.Game.Bug(p.Bugs[0]).Example; len(p.Bugs) == 1 && puzzle.Board.Pieces() > example.Board.Pieces() {
			t.Errorf("%v: larger than the catalogue's example:\n%s", p.Bugs, p.Game.Format(puzzle))
		}
	}
}

func TestShrinkingALargeBoardEndsAtAMinimalOne(t *testing.T) {
	for _, game := range games.All() {
		pack := packs.Pack(game)
		for _, p := range packs.Programs(game) {
			if i := slices.IndexFunc(pack, func(test packs.Test) bool { return goesWrong(p, test.Puzzles[0]) }); i >= 0 {
				assertMinimal(t, p, mustSearch(t, p).takeAway(pack[i].Puzzles[0]))
			}
		}
	}
}

func TestJudgeCounterexamplesAreLegal(t *testing.T) {
	for _, p := range singlesAndPairs() {
		puzzle, err := JudgeCounterexample(t.Context(), p)
		board := puzzle.Board
		switch {
		case err != nil:
			t.Errorf("%s %v: %v", p.Method.ID, p.Bugs, err)
		case !goesWrong(p, puzzle), board.Rows != p.Game.JudgeRows, board.Cols != p.Game.JudgeCols,
			p.Game == samegame.Game && board.Pieces() != 150, slices.Max(board.Cells) > 1024:
			t.Errorf("%v: not a legal board that goes wrong:\n%s", p.Bugs, p.Game.Format(puzzle))
		case p.Game == twenty48.Game:
			assertMinimal(t, p, puzzle)
		}
	}
}

func TestCounterexampleKeepsTheDirectionWhereItCan(t *testing.T) {
	for bug, want := range map[string]engine.Direction{"merge-twice": engine.Up, "scan-order": engine.Right} {
		p, _ := twenty48.Game.Program("", bug)
		if puzzle, err := Counterexample(t.Context(), p, engine.Puzzle{Direction: engine.Up}); err != nil || puzzle.Direction != want {
			t.Errorf("%s: got %c, %v; want %c", bug, puzzle.Direction, err, want)
		}
	}
}

// onlyFrom is a program whose bug sleeps on boards with fewer pieces.
func onlyFrom(game *engine.Game, bug string, pieces int) engine.Program {
	p, _ := game.Program("", bug)
	method, run := *p.Method, p.Method.Run
	method.Run = func(rec *engine.Recorder, puzzle engine.Puzzle, bugs []string) {
		if puzzle.Board.Pieces() < pieces {
			bugs = nil
		}
		run(rec, puzzle, bugs)
	}
	p.Method = &method
	return p
}

func TestSearchGoesBeyondTheSmallestBoards(t *testing.T) {
	for _, p := range []engine.Program{onlyFrom(samegame.Game, "last-tie", 9), onlyFrom(twenty48.Game, "no-skip", 9)} {
		puzzle, err := Counterexample(t.Context(), p, engine.Puzzle{})
		if err != nil || puzzle.Board.Pieces() != 9 {
			t.Fatalf("%v: got %d pieces, %v", p.Bugs, puzzle.Board.Pieces(), err)
		}
		assertMinimal(t, p, puzzle)
	}
}

func TestCounterexampleSaysWhyThereIsNone(t *testing.T) {
	harmless := onlyFrom(twenty48.Game, "no-skip", 1000)
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, search := range []func(context.Context, engine.Program) (engine.Puzzle, error){
		JudgeCounterexample,
		func(ctx context.Context, p engine.Program) (engine.Puzzle, error) {
			return Counterexample(ctx, p, engine.Puzzle{})
		},
	} {
		if _, err := search(t.Context(), harmless); errorKey(err) != "counterexample.none" {
			t.Errorf("a harmless bug: %v", err)
		}
		if _, err := search(t.Context(), harmless.Correct()); errorKey(err) != "counterexample.no-bug" {
			t.Errorf("no bug: %v", err)
		}
		if _, err := search(cancelled, harmless); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled: %v", err)
		}
	}
}

func BenchmarkCounterexample(b *testing.B) {
	for _, p := range singlesAndPairs() {
		if len(p.Bugs) > 1 {
			continue
		}
		name := strings.Join([]string{p.Method.ID, p.Bugs[0]}, "/")
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Counterexample(b.Context(), p, engine.Puzzle{}); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(name+"/judge", func(b *testing.B) {
			for b.Loop() {
				if _, err := JudgeCounterexample(b.Context(), p); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
