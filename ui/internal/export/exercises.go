package export

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"gridstep/engine"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// The limits of a worksheet.
const (
	MaxExercises = 100
	MaxSeed      = math.MaxInt32
)

// exercises returns different puzzles. A seed always gives the same ones, in the same order.
// With no direction, the game's own take turns.
func exercises(ctx context.Context, game *engine.Game, count int, seed uint64, way engine.Direction) ([]engine.Puzzle, error) {
	ways := game.Directions
	if way != 0 || len(ways) == 0 {
		ways = []engine.Direction{way}
	}
	rng, taken := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	var puzzles []engine.Puzzle
	for len(puzzles) < count && ctx.Err() == nil {
		puzzle, good := pieces.For(game).(pieces.Printable).Draft(rng, ways[len(puzzles)%len(ways)])
		if key := fmt.Sprint(puzzle.Board); good && !taken[key] {
			taken[key], puzzles = true, append(puzzles, puzzle)
		}
	}
	return puzzles, ctx.Err()
}

// makerOf returns nil for a method that has no worksheet.
func makerOf(program engine.Program) task.Maker {
	if printable, ok := pieces.For(program.Game).(pieces.Printable); ok {
		return printable.Sheets()[program.Method.ID]
	}
	return nil
}

func newTask(program engine.Program, puzzle engine.Puzzle) task.Sheet {
	return makerOf(program)(puzzle, task.PhaseSteps(program.Correct(), puzzle))
}
