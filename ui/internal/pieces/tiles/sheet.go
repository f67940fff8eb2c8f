package tiles

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"gridstep/engine"
	"gridstep/engine/twenty48"
	"gridstep/ui/internal/task"
)

// Sheets has a worksheet for each method.
func (Pieces) Sheets() map[string]task.Maker {
	return map[string]task.Maker{"lines": linesTask, "slide": slideTask}
}

// Draft wants several merges, one of them across a gap, and a sum that must not merge again.
func (Pieces) Draft(rng *rand.Rand, way engine.Direction) (engine.Puzzle, bool) {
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

func swipeTask(key string, puzzle engine.Puzzle, steps []engine.Step) task.Sheet {
	way := string(puzzle.Direction)
	return task.Sheet{
		Puzzle:       puzzle,
		Instructions: []engine.Message{engine.Msg(key, "direction", engine.Msg("direction."+way), "wall", engine.Msg("wall."+way))},
		Result:       task.Panel{Board: steps[len(steps)-1].Board},
		Columns:      task.PhaseNames(steps[0]),
	}
}

func linesTask(puzzle engine.Puzzle, steps []engine.Step) task.Sheet {
	t := swipeTask("sheet.lines", puzzle, steps)
	for i, step := range task.InPhase(steps, "write-back") {
		line := task.Round{Name: lineName(puzzle.Direction, engine.Cell{Row: i, Col: i})}
		for _, phase := range step.Panels {
			made := phase.Pictures[len(phase.Pictures)-1]
			if end := slices.Index(made.Board.Cells, engine.Empty); made.Label == "r" && end >= 0 {
				for k := range made.Board.Cells[end:] { // the zeros are added only by the next phase
					made.Board.Cells[end+k] = engine.Unset
				}
			}
			line.Panels = append(line.Panels, task.Panel{Board: made.Board})
		}
		t.Rounds = append(t.Rounds, line)
	}
	return t
}

func slideTask(puzzle engine.Puzzle, steps []engine.Step) task.Sheet {
	t := swipeTask("sheet.slide", puzzle, steps)
	order := map[engine.Direction]string{engine.Right: "sheet.order.right", engine.Down: "sheet.order.down"}[puzzle.Direction]
	t.Instructions[0].Args["order"] = engine.Msg(cmp.Or(order, "sheet.order.forward"))
	indexed := func(cell engine.Cell) string { return fmt.Sprintf("a[%d][%d]", cell.Row, cell.Col) }
	asking := func(key, answer string) task.Panel { return task.Panel{Fields: []task.Field{task.Ask(key, answer)}} }
	merges := task.InPhase(steps, "merge")
	for i, slid := range task.InPhase(steps, "slide") {
		move, sum := slid.Moves[0], "×"
		if merged := merges[i]; len(merged.Moves) > 0 {
			sum = strconv.Itoa(merged.Board.At(merged.Moves[0].To))
		}
		t.Rounds = append(t.Rounds, task.Round{Name: engine.Msg("sheet.tile", "number", i+1), Panels: []task.Panel{
			asking("sheet.starts", indexed(move.From)), asking("sheet.stops", indexed(move.To)), asking("sheet.sum", sum),
		}})
	}
	return t
}
