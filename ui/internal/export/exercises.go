package export

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// The limits of a worksheet.
const (
	MaxExercises = 100
	MaxSeed      = math.MaxInt32
)

// drafters makes up a puzzle of each game, and says whether it is worth doing.
var drafters = map[*engine.Game]func(rng *rand.Rand, way engine.Direction) (engine.Puzzle, bool){
	twenty48.Game: draftTiles,
	samegame.Game: draftStones,
}

// exercises returns different puzzles. A seed always gives the same ones, in the same order.
// With no direction, the four take turns.
func exercises(ctx context.Context, game *engine.Game, count int, seed uint64, way engine.Direction) ([]engine.Puzzle, error) {
	ways := []engine.Direction{engine.Left, engine.Up, engine.Right, engine.Down}
	if way != 0 {
		ways = []engine.Direction{way}
	}
	rng, taken := rand.New(rand.NewPCG(seed, 0)), map[string]bool{}
	var puzzles []engine.Puzzle
	for len(puzzles) < count && ctx.Err() == nil {
		puzzle, good := drafters[game](rng, ways[len(puzzles)%len(ways)])
		if key := fmt.Sprint(puzzle.Board); good && !taken[key] {
			taken[key], puzzles = true, append(puzzles, puzzle)
		}
	}
	return puzzles, ctx.Err()
}

// draftTiles wants several merges, one of them across a gap, and a sum that must not merge again.
func draftTiles(rng *rand.Rand, way engine.Direction) (engine.Puzzle, bool) {
	puzzle := engine.Puzzle{Board: twenty48.Random(rng, 4), Direction: way}
	correct := engine.Program{Game: twenty48.Game, Method: twenty48.Game.Methods[0]}
	tiles, answer := puzzle.Board.Pieces(), correct.Solve(puzzle)
	fallsForIt := func(bug string) bool {
		buggy := correct
		buggy.Bugs = []string{bug}
		return buggy.Solve(puzzle) != answer
	}
	if tiles < 10 || tiles > 12 || !fallsForIt("merge-twice") || !fallsForIt("zeros-last") {
		return puzzle, false
	}
	trace := correct.Trace(puzzle)
	return puzzle, tiles-trace.Board(trace.Len()-1).Pieces() >= 3
}

// draftStones wants a game that fills one page, in which stones fall, columns shift and points are won.
func draftStones(rng *rand.Rand, _ engine.Direction) (engine.Puzzle, bool) {
	puzzle := engine.Puzzle{Board: samegame.Blobs(rng, 4, 5)}
	correct := engine.Program{Game: samegame.Game, Method: samegame.Game.Methods[0]}
	if strings.Count(correct.Solve(puzzle).Output, "Move") != movesOnAPage {
		return puzzle, false
	}
	steps := phaseSteps(correct, puzzle)
	moving := func(phase string) bool {
		return slices.ContainsFunc(inPhase(steps, phase), func(step engine.Step) bool { return len(step.Moves) > 0 })
	}
	first := puzzle.Board.Pieces() - inPhase(steps, "remove")[0].Board.Pieces()
	return puzzle, first >= 4 && first <= 8 && moving("gravity") && moving("shift")
}

// phaseSteps returns the steps of a run at the coarsest size.
func phaseSteps(program engine.Program, puzzle engine.Puzzle) []engine.Step {
	run := program.Lockstep(puzzle)
	steps := make([]engine.Step, run.Stops(engine.LevelPhase))
	for i := range steps {
		steps[i] = run.Trace(engine.Correct).Step(run.Stop(engine.LevelPhase, i))
	}
	return steps
}

func inPhase(steps []engine.Step, phase string) []engine.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step engine.Step) bool { return step.Phase != phase })
}
