// Package stones is Same Game as an exercise: its reader, its tests, and what its wrong answers mean.
package stones

import (
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
	"gridstep/engine/samegame"
)

// Exercise is Same Game.
type Exercise struct{}

var _ interface {
	exercise.Searcher
	exercise.Surveyor
	exercise.Shrinker
	exercise.Explainer
	exercise.OutputReader
	exercise.LineExplainer
	exercise.Series
	exercise.CrashProber
	exercise.QuickSolver
	exercise.Guide
} = Exercise{}

var game = samegame.Game

func (Exercise) Game() *engine.Game { return game }

// Recogniser rules out no text, since a board may be all empty cells.
func (Exercise) Recogniser() func(scan.Row) exercise.Likeness {
	return func(row scan.Row) exercise.Likeness {
		if row.Kind == scan.Cells && row.Census().Lettered() {
			return exercise.Sure
		}
		return exercise.Possible
	}
}

func (Exercise) Sample(rng *rand.Rand, rows, cols int) engine.Puzzle {
	return engine.Puzzle{Board: anyBoard(rng, rows, cols)}
}

func (Exercise) AppendAnswer(out []byte, puzzle engine.Puzzle) []byte {
	return samegame.AppendAnswer(out, puzzle)
}

func (Exercise) CrashProbes(rng *rand.Rand, rows, cols int, crash engine.Crash) []engine.Puzzle {
	empty := engine.NewBoard(rows, cols)
	probes := []engine.Puzzle{{Board: calm(empty)}}
	for range 4 {
		row, col := rng.IntN(rows), rng.IntN(cols)
		across, down := paint(empty, row, col, 1, 2, 'R'), paint(empty, row, col, 2, 1, 'G')
		probes = append(probes, engine.Puzzle{Board: calm(across)}, engine.Puzzle{Board: calm(down)})
	}
	// Every full board reads past the edge, so only boards with room to spare can tell.
	for i := 0; i < 24 && crash == engine.OutOfRange; i++ {
		board := anyBoard(rng, rows, cols)
		if i != 0 {
			board = paint(board, 0, 0, 1, cols, engine.Empty)
		}
		if i != 1 {
			board = paint(board, 0, cols-1, rows, 1, engine.Empty)
		}
		probes = append(probes, engine.Puzzle{Board: board})
	}
	return probes
}
