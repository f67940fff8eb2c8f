package stage

import (
	"image"
	"image/color"
	"slices"
	"strconv"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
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

func TestBoardsStayPutAndInsideAtAnySize(t *testing.T) {
	options := Options{Printer: text.For(text.English), Left: 0.5}
	for _, size := range []image.Point{{1, 1}, {90, 40}, {520, 380}} {
		canvas := paint.New(size.X, size.Y, 1, paint.Light)
		eachBug(t, func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
			var first []board.Geometry
			for n := range run.Stops(engine.LevelPhase) {
				boards := Draw(canvas, canvas.Bounds(), At(tileStyle, program, puzzle, run, engine.LevelPhase, run.Stop(engine.LevelPhase, n)), options)
				if n == 0 {
					first = boards
				}
				if !slices.Equal(boards, first) || size.X > 100 && !boards[engine.Buggy].Bounds().In(canvas.Bounds()) {
					t.Fatalf("%v at %v, step %d: the boards are at %v, and began at %v", program.Bugs, size, n, boards, first)
				}
			}
		})
	}
}

func TestThePartingTellsWhatEachSideDid(t *testing.T) {
	eachBug(t, func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
		row, _ := run.FirstDecision()
		moment, prefix := At(tileStyle, program, puzzle, run, engine.LevelCell, row), "bug."+program.Bugs[0]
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
	for _, side := range At(tileStyle, program, puzzle, run, engine.LevelPhase, run.Len()-1).Sides {
		if want := engine.MarkAll(engine.RoleDiffers, engine.Cell{}, engine.Cell{Col: 1}); !slices.Equal(side.Marks, want) {
			t.Errorf("got %v, want %v", side.Marks, want)
		}
	}
}

var tileStyle = &board.Style{Look: func(_ *paint.Palette, piece int) (color.RGBA, string) { return paint.Tile(piece), strconv.Itoa(piece) }}
