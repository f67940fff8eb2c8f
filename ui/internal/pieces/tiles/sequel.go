package tiles

import (
	"slices"

	"gridstep/engine"
	"gridstep/ui/internal/stage"
)

// Sequel is the whole line that the decision is about, as it comes out.
func (Pieces) Sequel(run *engine.Lockstep, side engine.Side, way engine.Direction) stage.Sequel {
	row, _ := run.FirstDecision()
	if now := run.Trace(side).Step(run.Index(side, row)); len(now.Panels[0].Pictures) == 1 {
		return stage.Sequel{Step: slideSequel(run, side, way)}
	}
	return stage.Sequel{Step: stage.Ahead(run, side, func(at engine.Position) bool { return at.Anchor == "written" })}
}

// slideSequel follows every tile of the disputed line to the end of the run, since the method
// takes up the line's tiles one at a time, between those of other lines.
func slideSequel(run *engine.Lockstep, side engine.Side, way engine.Direction) engine.Step {
	trace := run.Trace(side)
	end, start := trace.Step(trace.Len()-1), trace.Board(0)
	t := disputedLine(run, way)
	cells := cellsOf(start, way, t)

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
		return engine.Board{Rows: 1, Cols: len(cells), Cells: lineOf(b, way, t)}
	}
	answer := engine.Panel{Phase: engine.PhaseDone, Progress: engine.Finished, Pictures: []engine.Picture{{Board: list(start)}, {Board: list(end.Board)}}}
	for k, place := range places {
		if to := (engine.Cell{Col: slices.Index(cells, place)}); start.At(cells[k]) != engine.Empty {
			answer.Moves = append(answer.Moves, engine.Move{From: engine.Cell{Col: k}, To: to})
			if end.Board.At(place) != start.At(cells[k]) {
				answer.Pictures[1].Marks = append(answer.Pictures[1].Marks, engine.Mark{Cell: to, Role: engine.RoleMerged})
			}
		}
	}
	pick := engine.Panel{Phase: "pick", Progress: engine.Finished, Note: lineName(way, cells[0]), Pictures: []engine.Picture{{Board: list(start), Marks: picked}}}
	end.Panels = []engine.Panel{pick, answer}
	return end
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
