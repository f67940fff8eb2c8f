package stage_test

import (
	"image"
	"math/rand/v2"
	"slices"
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
