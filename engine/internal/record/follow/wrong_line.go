package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

// wrongLine is the earliest moment of any line that ends up wrong, on the board and in the output.
func (t *Track) wrongLine(g *game, out output) (first *Wrong) {
	if t.steps.Ending.Cause != "" {
		return nil // a run that dies has not finished any line for sure
	}
	right, final := g.after(1), t.film.cells(g.end-1)
	for _, line := range g.Lines {
		differs := func(cells []int) []int {
			return slices.DeleteFunc(slices.Clone(line.Cells), func(at int) bool { return cells[at] == right.Cells[at] })
		}
		cells := differs(final)
		if len(cells) == 0 || out.board != nil && len(differs(out.board)) == 0 {
			continue
		}
		wrong := t.wrongInLine(g, line, cells, final)
		if wrong == nil { // the program leaves the line as it was
			wrong = t.disputed(g.end-1, cells, right, engine.Msg("follow.wrong.untouched", "line", line.Title))
			step := t.steps.Len() - 1
			if row := t.plan.cell(slices.Min(cells)).Row; out.board != nil && row < len(out.steps) {
				step = max(out.steps[row], wrong.Step)
			}
			wrong.Step, wrong.Line = step, t.steps.Step(step).Line
		}
		if first == nil || wrong.Step < first.Step {
			first = wrong
		}
	}
	return first
}

// wrongInLine is the write of a piece that stays and belongs nowhere in the line, or else the
// line's last change.
func (t *Track) wrongInLine(g *game, line exercise.Line, wrongCells, final []int) *Wrong {
	right, changes := g.after(1), t.film.lasting(g.read, g.end, line.Cells)
	belongs := func(piece int) bool {
		return isBlank(piece) || slices.ContainsFunc(line.Cells, func(at int) bool { return right.Cells[at] == piece || g.input.Cells[at] == piece })
	}
	for _, n := range changes {
		cells := t.film.cells(n)
		for _, at := range wrongCells {
			if cells[at] == final[at] && !belongs(final[at]) && t.film.frames[n].role != printedRole {
				return t.disputed(n, []int{at}, right, engine.Msg("follow.wrong.stranger", "line", line.Title, "piece", final[at]))
			}
		}
	}
	if len(changes) == 0 {
		return nil
	}
	return t.disputed(changes[len(changes)-1], wrongCells, right, engine.Msg("follow.wrong.line", "line", line.Title))
}
