package stones

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/task"
)

const (
	movesOnAPage = 4
	mostMoves    = 8
	// mostCopied is the largest board, in cells, that anyone should be asked to copy out.
	mostCopied = 48
)

// Sheets has a worksheet for each method.
func (Pieces) Sheets() map[string]task.Maker { return map[string]task.Maker{"greedy": greedyTask} }

// Draft wants a game that fills one page, in which stones fall, columns shift and points are won.
func (Pieces) Draft(rng *rand.Rand, _ engine.Direction) (engine.Puzzle, bool) {
	puzzle := engine.Puzzle{Board: samegame.Blobs(rng, 4, 5)}
	correct := engine.Program{Game: samegame.Game, Method: samegame.Game.Methods[0]}
	if strings.Count(correct.Solve(puzzle).Output, "Move") != movesOnAPage {
		return puzzle, false
	}
	steps := task.PhaseSteps(correct, puzzle)
	moving := func(phase string) bool {
		return slices.ContainsFunc(task.InPhase(steps, phase), func(step engine.Step) bool { return len(step.Moves) > 0 })
	}
	first := puzzle.Board.Pieces() - task.InPhase(steps, "remove")[0].Board.Pieces()
	return puzzle, first >= 4 && first <= 8 && moving("gravity") && moving("shift")
}

func greedyTask(puzzle engine.Puzzle, steps []engine.Step) task.Sheet {
	t := task.Sheet{Puzzle: puzzle, Columns: task.PhaseNames(steps[0])}
	moves, last, extent := task.InPhase(steps, "shift"), steps[len(steps)-1], engine.Msg("sheet.greedy.whole")
	switch {
	case len(moves) > 1 && len(puzzle.Board.Cells) > mostCopied:
		moves, last, extent = moves[:1], moves[0], engine.Msg("sheet.greedy.first")
	case len(moves) > mostMoves:
		moves, last = moves[:movesOnAPage], moves[movesOnAPage-1]
		extent = engine.Msg("sheet.greedy.some", "moves", movesOnAPage)
	}
	t.Instructions = []engine.Message{engine.Msg("sheet.greedy"), extent}
	for _, stat := range last.Stats {
		if stat.ID == "score" || stat.ID == "stones" {
			t.Result.Fields = append(t.Result.Fields, task.Ask("stat."+stat.ID, stat.Value))
		}
	}
	for i, step := range moves {
		flood := step.Panels[0].Pictures[0]
		flood.Marks = slices.DeleteFunc(flood.Marks, func(mark engine.Mark) bool { return mark.Role != engine.RoleBest })
		if i == 0 {
			t.Chosen = flood.Marks
		}
		move := task.Round{Name: engine.Msg("sheet.move", "number", i+1), Panels: []task.Panel{clusterPanel(flood)}}
		for _, phase := range step.Panels[1:] {
			move.Panels = append(move.Panels, task.Panel{Board: phase.Pictures[0].Board})
		}
		t.Rounds = append(t.Rounds, move)
	}
	return t
}

// clusterPanel asks about the cluster that is marked in a picture.
func clusterPanel(flood engine.Picture) task.Panel {
	size := len(flood.Marks)
	first := slices.MinFunc(flood.Marks, func(a, b engine.Mark) int {
		return (a.Cell.Col-b.Cell.Col)*flood.Board.Rows + b.Cell.Row - a.Cell.Row
	}).Cell
	return task.Panel{Fields: []task.Field{
		task.Ask("sheet.colour", string(rune(flood.Board.At(first)))),
		task.Ask("sheet.at", position(flood.Board, first)),
		task.Ask("sheet.size", size),
		task.Ask("sheet.points", (size-2)*(size-2)),
	}}
}
