package diagnose

import (
	"context"
	"runtime"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

// For those who run an edited program, and must judge it as a check does.

// CheckText is [Check] with another text in the place of the source's own.
func CheckText(ctx context.Context, request CheckRequest, source string) (Report, error) {
	return check(ctx, student{CheckRequest: request, workers: runtime.GOMAXPROCS(0), rewrite: &toolchain.Rewrite{Source: source}})
}

// Write gives puzzles as a program reads them.
func Write(game *engine.Game, format exercise.InputFormat, puzzles []engine.Puzzle) string {
	return write(game, format, puzzles)
}

// SeeThrough gives a run its mended twin, if it holds an answer in the wrong form.
func SeeThrough(e exercise.Exercise, format exercise.InputFormat, r *answer.Run) *answer.Run {
	return seeThrough(e, format, r)
}
