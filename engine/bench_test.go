package engine_test

import (
	"fmt"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

func BenchmarkLockstepRandom(b *testing.B) {
	rng, program := seeded(), mustProgram(b, samegame.Game, "", "skip-column")
	b.ReportAllocs()
	for b.Loop() {
		program.Lockstep(engine.Puzzle{Board: samegame.Noise(rng, 10, 15)})
	}
}

// dominoes is the longest game we can build: every move takes two stones from the top of a column
// or its foot, and leaves the rest apart.
func dominoes() engine.Puzzle {
	board := engine.NewBoard(10, 15)
	for i := range board.Cells {
		board.Cells[i] = int(samegame.Colors[(i/15/2+i%15)%3])
	}
	return engine.Puzzle{Board: board}
}

func BenchmarkLockstepWorst(b *testing.B) {
	program := mustProgram(b, samegame.Game, "", "last-tie")
	b.ReportAllocs()
	for b.Loop() {
		b.ReportMetric(float64(program.Lockstep(dominoes()).Len()), "rows")
	}
}

func BenchmarkGoToStep(b *testing.B) {
	trace := mustProgram(b, samegame.Game, "").Trace(engine.Puzzle{Board: samegame.Noise(seeded(), 10, 15)})
	for _, index := range []int{10, 50_000} {
		b.Run(fmt.Sprint(index), func(b *testing.B) {
			// A stretch of steps, since one alone may have few marks or many.
			for n := 0; b.Loop(); n++ {
				trace.Step(index + n%3000)
			}
		})
	}
}
