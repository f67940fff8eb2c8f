package stage_test

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons/text"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/stage"
)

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

func TestAVisitedStoneKeepsItsDotWhileItIsCounted(t *testing.T) {
	program, _ := samegame.Game.Program("")
	puzzle := samegame.Game.Examples[0].Puzzle
	run, canvas := program.Lockstep(puzzle), &paint.Canvas{}
	for _, anchor := range []string{"mark", "count", "cluster", "report", "fallen"} {
		row, _ := run.Find(engine.Place{Anchor: anchor, Occurrence: 1})
		canvas.Reset(600, 600, 1, paint.Light)
		d := &stage.Drawing{Canvas: canvas, Moment: stage.At(pieces.For(samegame.Game), program, puzzle, run, engine.LevelLine, row)}
		d.Answers(canvas.Bounds())
		if d.Seen&(1<<engine.RoleVisited) == 0 {
			t.Errorf("no dot is drawn at %s", anchor)
		}
	}
}

// A pipeline indexes lists that bugs bend out of shape.
func TestStepsOfBugsInPairsCanBeDrawn(t *testing.T) {
	canvas, rng := paint.New(1, 1, 1, paint.Light), rand.New(rand.NewPCG(13, 13))
	for _, game := range games.All() {
		for i, first := range game.Bugs {
			second := game.Bugs[(i+1+rng.IntN(len(game.Bugs)-1))%len(game.Bugs)]
			for _, method := range first.Methods {
				program, err := game.Program(method, first.ID, second.ID)
				if err != nil {
					program, _ = game.Program(method, first.ID)
				}
				puzzle := pieces.For(game).(pieces.Drill).Deal(rng)
				run := program.Lockstep(puzzle)
				decision, _ := run.FirstDecision()
				for _, row := range append(rng.Perm(run.Len())[:min(run.Len(), 40)], decision) {
					canvas.Reset(300, 240, 1, paint.Light)
					moment := stage.At(pieces.For(game), program, puzzle, run, engine.LevelLine, row)
					if len(stage.Draw(canvas, canvas.Bounds(), moment, stage.Options{Printer: text.For(text.English)})) == 0 {
						t.Fatalf("%v, row %d has no board", program.Bugs, row)
					}
				}
			}
		}
	}
}
