package tiles

import (
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/stage"
)

// Sequel is the line that the decision is about, as it comes out, beside the board as it was given.
func (Pieces) Sequel(run *engine.Lockstep, side engine.Side, way engine.Direction) stage.Sequel {
	given := run.Trace(side).Board(0)
	line := cellsOf(given, way, disputedLine(run, way))
	panels := stage.Ahead(run, side, func(at engine.Position) bool { return at.Anchor == "written" }).Panels
	if len(panels[0].Pictures) == 1 {
		panels = slidePanels(run.Trace(side), line)
	}
	return stage.Sequel{Step: engine.Step{Board: given, Marks: engine.MarkAll(engine.RoleGroup, line...), Panels: panels}}
}

// slidePanels follows every tile of a line to the end of the run, since the method takes up the
// line's tiles one at a time, between those of other lines.
func slidePanels(trace *engine.Trace, cells []engine.Cell) []engine.Panel {
	start, end := trace.Board(0), trace.Board(trace.Len()-1)
	places, picked := slices.Clone(cells), []engine.Mark(nil)
	for i := range trace.Len() {
		if anchor := trace.Position(i).Anchor; anchor == "pick" {
			if k := slices.Index(cells, stage.Marked(trace.Step(i).Marks, engine.RoleFocus)[0]); k >= 0 {
				picked = append(picked, engine.Mark{Cell: engine.Cell{Col: k}, Role: engine.RoleOrder, Label: len(picked) + 1})
			}
		} else if anchor == "move" || anchor == "vanish" {
			move := trace.Step(i).Moves[0]
			for k, place := range places {
				if place == move.From {
					places[k] = move.To
				}
			}
		}
	}

	list := func(b engine.Board) engine.Board {
		row := engine.NewBoard(1, len(cells))
		for k, cell := range cells {
			row.Cells[k] = b.At(cell)
		}
		return row
	}
	answer := engine.Panel{Phase: engine.PhaseDone, Progress: engine.Finished, Pictures: []engine.Picture{{Board: list(start)}, {Board: list(end)}}}
	for k, place := range places {
		if to := (engine.Cell{Col: slices.Index(cells, place)}); start.At(cells[k]) != engine.Empty {
			answer.Moves = append(answer.Moves, engine.Move{From: engine.Cell{Col: k}, To: to})
			if end.At(place) != start.At(cells[k]) {
				answer.Pictures[1].Marks = append(answer.Pictures[1].Marks, engine.Mark{Cell: to, Role: engine.RoleMerged})
			}
		}
	}
	return []engine.Panel{{Pictures: []engine.Picture{{Board: list(start), Marks: picked}}}, answer}
}

// disputedLine is that of the decision's cells or, if it names none, the first that comes out wrong.
func disputedLine(run *engine.Lockstep, way engine.Direction) int {
	_, mistake := run.FirstDecision()
	correct, buggy := run.Trace(engine.Correct), run.Trace(engine.Buggy)
	cells := slices.Concat(mistake.Cells, correct.Board(correct.Len()-1).Diff(buggy.Board(buggy.Len()-1)), []engine.Cell{{}})
	if alongRows(way) {
		return cells[0].Row
	}
	return cells[0].Col
}
