package stage_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

func eachBug(t *testing.T, visit func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep)) {
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			program, err := game.Program("", bug.ID)
			if err != nil {
				t.Fatal(err)
			}
			visit(program, bug.Example, program.Lockstep(bug.Example))
		}
	}
}

// The picture changes its form where the runs part, where their boards do, and at their end.
func TestBoardsStayPutAndInsideAtAnySize(t *testing.T) {
	options := stage.Options{Printer: text.For(text.English), Left: 0.5}
	for _, size := range []image.Point{{1, 1}, {90, 40}, {520, 380}, {1024, 600}} {
		canvas := paint.New(size.X, size.Y, 1, paint.Light)
		eachBug(t, func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
			places := map[string][]board.Geometry{}
			for n := range run.Stops(engine.LevelPhase) {
				moment := stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelPhase, run.Stop(engine.LevelPhase, n))
				form := fmt.Sprint(moment.Parted, moment.Parting, moment.Sides[0].Phase == engine.PhaseDone)
				boards := stage.Draw(canvas, canvas.Bounds(), moment, options)
				form += fmt.Sprint(len(boards))
				if places[form] == nil {
					places[form] = boards
				}
				if !slices.Equal(boards, places[form]) || size.X > 100 && !boards[len(boards)-1].Bounds().In(canvas.Bounds()) {
					t.Fatalf("%v at %v, step %d: the boards are at %v, and began at %v", program.Bugs, size, n, boards, places[form])
				}
			}
		})
	}
}

func TestThePartingTellsWhatEachSideDid(t *testing.T) {
	eachBug(t, func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
		row, _ := run.FirstDecision()
		moment, prefix := stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelCell, row), "bug."+program.Bugs[0]
		if !moment.Parting || moment.Sides[engine.Correct].Caption.Key != prefix+".right" || moment.Sides[engine.Buggy].Caption.Key != prefix+".wrong" {
			t.Errorf("%v: %v and %v", program.Bugs, moment.Sides[engine.Correct].Caption, moment.Sides[engine.Buggy].Caption)
		}
	})
}

func TestExactlyTheCellsThatDifferAreMarked(t *testing.T) {
	program, err := twenty48.Game.Program("", "merge-twice")
	if err != nil {
		t.Fatal(err)
	}
	puzzle := twenty48.Game.Bug("merge-twice").Example
	run := program.Lockstep(puzzle)
	for _, side := range stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelPhase, run.Len()-1).Sides {
		if want := engine.MarkAll(engine.RoleDiffers, engine.Cell{}, engine.Cell{Col: 1}); !slices.Equal(side.Marks, want) {
			t.Errorf("got %v, want %v", side.Marks, want)
		}
	}
}
