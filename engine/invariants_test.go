package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestBothMethodsAgreeOnEveryRow(t *testing.T) {
	lines, slide := mustProgram(t, twenty48.Game, "lines"), mustProgram(t, twenty48.Game, "slide")
	const values, rows = 11, 11 * 11 * 11 * 11
	for _, way := range []engine.Direction{engine.Left, engine.Right, engine.Up, engine.Down} {
		for first := 0; first < rows; first += 4 {
			board := engine.NewBoard(4, 4)
			for line := range 4 {
				for k, code := 0, first+line; k < 4; k, code = k+1, code/values {
					index := line*4 + k
					if way == engine.Up || way == engine.Down {
						index = k*4 + line
					}
					board.Cells[index] = 1 << (code % values) &^ 1
				}
			}
			puzzle := engine.Puzzle{Board: board, Direction: way}
			if a, b := lines.Solve(puzzle), slide.Solve(puzzle); a != b {
				t.Fatalf("%slines:\n%sslide:\n%s", twenty48.Game.Format(puzzle), a.Output, b.Output)
			}
		}
	}
}

func sum(board engine.Board) (total int) {
	for _, tile := range board.Cells {
		total += tile
	}
	return total
}

func TestTilesKeepTheirSumAndEndAsTheAnswer(t *testing.T) {
	rng := seeded()
	for _, method := range twenty48.Game.Methods {
		program := mustProgram(t, twenty48.Game, method.ID)
		for range 100 {
			puzzle := randomPuzzle(rng, twenty48.Game)
			trace := program.Trace(puzzle)
			for i := range trace.Len() {
				if trace.Position(i).Level == engine.LevelPhase && sum(trace.Board(i)) != sum(puzzle.Board) {
					t.Fatalf("%s loses tiles at step %d of\n%s", method.ID, i, twenty48.Game.Format(puzzle))
				}
			}
			last := trace.Step(trace.Len() - 1)
			_, shown, _ := strings.Cut(twenty48.Game.Format(engine.Puzzle{Board: last.Board, Direction: engine.Left}), "\n")
			if answer := program.Solve(puzzle).Output; shown != answer || last.Output != answer {
				t.Fatalf("%s shows\n%sprints\n%sanswers\n%s", method.ID, shown, last.Output, answer)
			}
		}
	}
}

func TestStonesAreConserved(t *testing.T) {
	rng, program := seeded(), mustProgram(t, samegame.Game, "")
	for range 20 {
		puzzle := engine.Puzzle{Board: samegame.Blobs(rng, 1+rng.IntN(10), 1+rng.IntN(15))}
		trace, removed := program.Trace(puzzle), 0
		for i := range trace.Len() {
			if trace.Position(i).Anchor == "remove" {
				removed++
			}
			if trace.Board(i).Pieces()+removed != puzzle.Board.Pieces() {
				t.Fatalf("step %d of\n%s", i, samegame.Game.Format(puzzle))
			}
		}
		last := trace.Step(trace.Len() - 1)
		ending := fmt.Sprintf("Final score: %d, with %d balls remaining.\n", last.Stats[1].Value, last.Board.Pieces())
		if answer := program.Solve(puzzle).Output; last.Output != answer || !strings.HasSuffix(answer, ending) {
			t.Fatalf("the last step shows %q, the answer is\n%s", ending, answer)
		}
	}
}

func TestEachPhaseIsOneStep(t *testing.T) {
	for _, c := range []struct {
		game                *engine.Game
		method, input, want string
	}{
		{twenty48.Game, "lines", "L\n0 0\n2 2\n", "start extract drop-zeros merge write-back extract drop-zeros merge write-back done"},
		{twenty48.Game, "slide", "L\n0 0\n2 2\n", "start pick slide merge pick slide merge done"},
		{samegame.Game, "greedy", "1\n\nRRG\n", "start flood choose remove gravity shift flood choose done"},
	} {
		run := mustProgram(t, c.game, c.method).Lockstep(vectorPuzzle(t, c.game.ID, c.input))
		var phases []string
		for n := range run.Stops(engine.LevelPhase) {
			phases = append(phases, run.Trace(engine.Correct).Position(run.Stop(engine.LevelPhase, n)).Phase)
		}
		if got := strings.Join(phases, " "); got != c.want {
			t.Errorf("%s: got %s", c.method, got)
		}
	}
}
