package stage_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

// projector is what a window of 1024×768 leaves the stage while presenting.
var projector = image.Pt(1024, 700)

// largeComparisons yields, for each bug of Same Game, a 10×15 comparison in which it acts.
func largeComparisons(t *testing.T, visit func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep)) {
	for _, bug := range samegame.Game.Bugs {
		program, _ := samegame.Game.Program("", bug.ID)
		for seed := uint64(0); ; seed++ {
			puzzle := engine.Puzzle{Board: samegame.Blobs(rand.New(rand.NewPCG(seed, 1)), 10, 15)}
			if program.Solve(puzzle) != program.Correct().Solve(puzzle) {
				visit(program, puzzle, program.Lockstep(puzzle))
				break
			}
			if seed == 1000 {
				t.Fatalf("%s never acts", bug.ID)
			}
		}
	}
}

func TestAProjectorShowsNoSmallTextAndLargeDisputedStones(t *testing.T) {
	canvas := &paint.Canvas{}
	check := func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
		decision, mistake := run.FirstDecision()
		rows := []int{decision, 0, run.Len() - 1, min(decision+1, run.Len()-1)}
		for n, first := 0, run.StopAt(engine.LevelPhase, decision); n < 5; n++ {
			rows = append(rows, run.Stop(engine.LevelPhase, min(first+n, run.Stops(engine.LevelPhase)-1)))
		}
		for i, row := range rows {
			for l, language := range text.Languages() {
				moment := stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelLine, row)
				canvas.Reset(projector.X, projector.Y, 1, paint.Light)
				boards := stage.Draw(canvas, canvas.Bounds(), moment, stage.Options{Printer: text.For(language), Large: true, Phases: (i+l)%3 == 2})
				if small := canvas.Smallest; small.Font.Size < 14 {
					t.Errorf("%v in %s, row %d: %q is %d pixels high", program.Bugs, language, row, small.Text, small.Font.Size)
				}
				if row != decision || program.Game != samegame.Game || len(mistake.Cells) == 0 {
					continue
				}
				large := 0
				for _, cell := range mistake.Cells {
					if slices.ContainsFunc(boards, func(g board.Geometry) bool { return g.Shows(cell) && g.Pitch*9/10 >= 48 }) {
						large++
					}
				}
				if large < min(2, len(mistake.Cells)) {
					t.Errorf("%v: %d of the disputed cells %v are shown large", program.Bugs, large, mistake.Cells)
				}
			}
		}
	}
	eachBug(t, check)
	largeComparisons(t, check)
}

func TestWithoutWordsEachSideOfAPartingLooksDifferent(t *testing.T) {
	differ := func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
		row, _ := run.FirstDecision()
		sides := stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelCell, row).Sides
		shown := func(side stage.Side) string {
			return fmt.Sprint(side.Sequel.Board, side.Sequel.Marks, side.Sequel.Panels, side.Sequel.Figure, side.Tries)
		}
		if shown(sides[engine.Correct]) == shown(sides[engine.Buggy]) {
			t.Errorf("%v: both sides lead to %s", program.Bugs, shown(sides[engine.Buggy]))
		}
		for _, language := range text.Languages() {
			for _, side := range sides {
				if said := text.For(language).Say(side.Sequel.Figure); strings.ContainsAny(said, "{<") || strings.HasPrefix(said, "sequel.") {
					t.Errorf("%v in %s: %q", program.Bugs, language, said)
				}
			}
		}
	}
	eachBug(t, differ)
	largeComparisons(t, differ)
}

func TestWhatAgreesIsSaidOnceAndWithNoSign(t *testing.T) {
	d := &stage.Drawing{Options: stage.Options{Printer: text.For(text.English)}}
	points, none := engine.Panel{Note: engine.Msg("note.remove", "m", 7, "points", 25)}, engine.Panel{Note: engine.Msg("note.remove", "m", 2, "points", 0)}
	if notes := d.Notes(points, points); !slices.Equal(notes, []string{"(7−2)² = 25"}) {
		t.Error(notes)
	}
	if notes := d.Notes(points, none); !slices.Equal(notes, []string{"✓ (7−2)² = 25", "× (2−2)² = 0"}) {
		t.Error(notes)
	}
	eachBug(t, func(program engine.Program, puzzle engine.Puzzle, run *engine.Lockstep) {
		canvas, moment := paint.New(800, 500, 1, paint.Light), stage.At(pieces.For(program.Game), program, puzzle, run, engine.LevelPhase, 0)
		if boards := stage.Draw(canvas, canvas.Bounds(), moment, d.Options); len(boards) != 1 {
			t.Errorf("%v starts with %d boards", program.Bugs, len(boards))
		}
	})
}

func TestBesideTheCodeACaptionCountsFromZero(t *testing.T) {
	d := &stage.Drawing{Moment: stage.Moment{Look: pieces.For(samegame.Game)}, Options: stage.Options{Printer: text.For(text.English), FromZero: true}}
	if said := d.Say(engine.Msg("bug.edge-wrap.right", "outside", "(0,1)")); !strings.HasPrefix(said, "(-1,0) ") {
		t.Error(said)
	}
	if said := d.Say(engine.Msg("bug.no-shift.wrong", "column", 1)); !strings.Contains(said, "column 0 ") {
		t.Error(said)
	}
}

func TestAPartHoldsWhatMatters(t *testing.T) {
	whole, size := engine.NewBoard(10, 15), image.Pt(5, 4)
	for _, c := range []struct {
		matter, help []engine.Cell
		want         image.Rectangle
	}{
		{nil, nil, image.Rect(0, 6, 5, 10)},
		{[]engine.Cell{{Row: 4, Col: 7}, {Row: 5, Col: 7}}, nil, image.Rect(5, 3, 10, 7)},
		{[]engine.Cell{{Row: 4, Col: 7}}, []engine.Cell{{Row: 7, Col: 11}, {Row: 0, Col: 0}}, image.Rect(7, 4, 12, 8)},
		{[]engine.Cell{{Row: -1, Col: 14}}, nil, image.Rect(10, -1, 15, 3)},
	} {
		if got := board.Choose(whole, size, c.matter, c.help); got != c.want {
			t.Errorf("%v and %v: got %v, want %v", c.matter, c.help, got, c.want)
		}
	}
}
