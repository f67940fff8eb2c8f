package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"gridstep/engine"
)

// task is one exercise with its answers, apart from how it is laid out.
type task struct {
	puzzle       engine.Puzzle
	instructions []engine.Message
	// chosen is marked on the given board in the answer key.
	chosen []engine.Mark
	// result stands beside the given board.
	result panel
	// columns names the panels of each round.
	columns []engine.Message
	rounds  []round
}

// round is one line, tile or move.
type round struct {
	name   engine.Message
	panels []panel
}

// panel is something to fill in: a board or a list, or else fields.
type panel struct {
	board  engine.Board
	fields []field
}

type field struct {
	label  engine.Message
	answer string
}

// taskOf builds the task of each method from its steps at the phase level.
var taskOf = map[string]func(puzzle engine.Puzzle, steps []engine.Step) task{
	"lines": linesTask, "slide": slideTask, "greedy": greedyTask,
}

func newTask(program engine.Program, puzzle engine.Puzzle) task {
	return taskOf[program.Method.ID](puzzle, phaseSteps(program.Correct(), puzzle))
}

func phaseNames(step engine.Step) []engine.Message {
	var names []engine.Message
	for _, panel := range step.Panels {
		names = append(names, engine.Msg("phase."+panel.Phase))
	}
	return names
}

func swipeTask(key string, puzzle engine.Puzzle, steps []engine.Step) task {
	way := string(puzzle.Direction)
	return task{
		puzzle:       puzzle,
		instructions: []engine.Message{engine.Msg(key, "direction", engine.Msg("direction."+way), "wall", engine.Msg("wall."+way))},
		result:       panel{board: steps[len(steps)-1].Board},
		columns:      phaseNames(steps[0]),
	}
}

func linesTask(puzzle engine.Puzzle, steps []engine.Step) task {
	t := swipeTask("sheet.lines", puzzle, steps)
	name := "line.column"
	if puzzle.Direction == engine.Left || puzzle.Direction == engine.Right {
		name = "line.row"
	}
	for i, step := range inPhase(steps, "write-back") {
		line := round{name: engine.Msg(name, "t", i)}
		for _, phase := range step.Panels {
			made := phase.Pictures[len(phase.Pictures)-1]
			line.panels = append(line.panels, panel{board: made.Board})
		}
		t.rounds = append(t.rounds, line)
	}
	return t
}

func slideTask(puzzle engine.Puzzle, steps []engine.Step) task {
	t := swipeTask("sheet.slide", puzzle, steps)
	order := map[engine.Direction]string{engine.Right: "sheet.order.right", engine.Down: "sheet.order.down"}[puzzle.Direction]
	t.instructions[0].Args["order"] = engine.Msg(cmp.Or(order, "sheet.order.forward"))
	indexed := func(cell engine.Cell) string { return fmt.Sprintf("a[%d][%d]", cell.Row, cell.Col) }
	asking := func(key, answer string) panel { return panel{fields: []field{{engine.Msg(key), answer}}} }
	merges := inPhase(steps, "merge")
	for i, slid := range inPhase(steps, "slide") {
		move, sum := slid.Moves[0], "×"
		if merged := merges[i]; len(merged.Moves) > 0 {
			sum = strconv.Itoa(merged.Board.At(merged.Moves[0].To))
		}
		t.rounds = append(t.rounds, round{name: engine.Msg("sheet.tile", "number", i+1), panels: []panel{
			asking("sheet.starts", indexed(move.From)), asking("sheet.stops", indexed(move.To)), asking("sheet.sum", sum),
		}})
	}
	return t
}

const (
	movesOnAPage = 4
	mostMoves    = 8
	// mostCopied is the largest board, in cells, that anyone should be asked to copy out.
	mostCopied = 48
)

func greedyTask(puzzle engine.Puzzle, steps []engine.Step) task {
	t := task{puzzle: puzzle, columns: phaseNames(steps[0])}
	moves, last, extent := inPhase(steps, "shift"), steps[len(steps)-1], engine.Msg("sheet.greedy.whole")
	switch {
	case len(moves) > 1 && len(puzzle.Board.Cells) > mostCopied:
		moves, last, extent = moves[:1], moves[0], engine.Msg("sheet.greedy.first")
	case len(moves) > mostMoves:
		moves, last = moves[:movesOnAPage], moves[movesOnAPage-1]
		extent = engine.Msg("sheet.greedy.some", "moves", movesOnAPage)
	}
	t.instructions = []engine.Message{engine.Msg("sheet.greedy"), extent}
	for _, stat := range last.Stats {
		if stat.ID == "score" || stat.ID == "stones" {
			t.result.fields = append(t.result.fields, field{engine.Msg("stat." + stat.ID), strconv.Itoa(stat.Value)})
		}
	}
	for i, step := range moves {
		flood := step.Panels[0].Pictures[0]
		flood.Marks = slices.DeleteFunc(flood.Marks, func(mark engine.Mark) bool { return mark.Role != engine.RoleBest })
		if i == 0 {
			t.chosen = flood.Marks
		}
		move := round{name: engine.Msg("sheet.move", "number", i+1), panels: []panel{clusterPanel(flood)}}
		for _, phase := range step.Panels[1:] {
			move.panels = append(move.panels, panel{board: phase.Pictures[0].Board})
		}
		t.rounds = append(t.rounds, move)
	}
	return t
}

// clusterPanel asks about the cluster that is marked in a picture.
func clusterPanel(flood engine.Picture) panel {
	size := len(flood.Marks)
	first := slices.MinFunc(flood.Marks, func(a, b engine.Mark) int {
		return (a.Cell.Col-b.Cell.Col)*flood.Board.Rows + b.Cell.Row - a.Cell.Row
	}).Cell
	return panel{fields: []field{
		{engine.Msg("sheet.colour"), string(rune(flood.Board.At(first)))},
		{engine.Msg("sheet.at"), fmt.Sprintf("(%d,%d)", flood.Board.Rows-first.Row, first.Col+1)},
		{engine.Msg("sheet.size"), strconv.Itoa(size)},
		{engine.Msg("sheet.points"), strconv.Itoa((size - 2) * (size - 2))},
	}}
}
