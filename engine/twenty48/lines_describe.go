package twenty48

import (
	"fmt"
	"slices"

	"gridstep/engine"
)

func (v linesView) Describe(step *engine.Step) {
	describeEnds(step, v.way, v.input)
	k := number(step, "k")
	step.Panels = v.panels(step, k)
	if v.t == noLine || step.Phase == engine.PhaseDone {
		return
	}
	v.caption(step, k)
	v.mark(step, k)
}

func (v linesView) formula(way engine.Direction) string {
	index := "k"
	if way != forward(way) {
		index = fmt.Sprintf("%d-k", v.board.Rows-1)
	}
	if horizontal(way) {
		return "a[t][" + index + "]"
	}
	return "a[" + index + "][t]"
}

func (v linesView) caption(step *engine.Step, k int) {
	args := step.Caption.Args
	args["line"], args["n1"] = lineName(v.way, v.t), v.board.Rows-1
	item := func(list []int, k int) int {
		if k < 0 || k >= len(list) {
			return 0
		}
		return list[k]
	}
	switch step.Phase {
	case phaseExtract:
		args["wall"], args["formula"] = wall(v.readWay), v.formula(v.readWay)
		args["tile"], args["to"] = item(v.b, k), spaced(v.b)
	case phaseDrop:
		args["tile"], args["from"], args["to"] = item(v.dropFrom, k), spaced(v.dropFrom), spaced(v.dropTo)
		if step.Anchor == "dropped" {
			args["count"] = len(v.dropFrom) - len(v.dropTo)
			if len(v.dropTo) == len(v.dropFrom) {
				step.Caption.Key += ".none"
			} else if len(v.dropTo) == 0 {
				step.Caption.Key += ".all"
			}
		}
	case phaseMerge:
		args["tile"], args["other"], args["sum"] = item(v.c, k), item(v.c, k+1), 2*item(v.c, k)
		args["previous"], args["from"], args["to"] = item(v.c, k-1), spaced(v.dropTo), spaced(v.r)
		switch {
		case k+1 == len(v.c) && (step.Anchor == "copy" || step.Anchor == "compare"):
			step.Caption.Key += ".last"
		case step.Anchor == "merged" && v.merges == 0:
			step.Caption.Key += ".none"
		}
	case phaseWrite:
		args["wall"], args["formula"] = wall(v.writeWay), v.formula(v.writeWay)
		args["tile"], args["from"] = item(v.padded, k), spaced(v.padded)
		args["to"] = spaced(piecesAt(v.board, lineCells(forward(v.way), v.t, v.board.Rows)))
	}
}

func (v linesView) mark(step *engine.Step, k int) {
	n := v.board.Rows
	step.Marks = engine.MarkAll(engine.RoleGroup, lineCells(v.way, v.t, n)...)
	var focus []engine.Cell
	switch {
	case step.Phase == phaseExtract:
		step.Marks = append(step.Marks, ordered(v.read)...)
		if k >= 0 {
			focus = lineCells(v.readWay, v.t, n)[k : k+1]
		}
	case step.Phase == phaseWrite:
		cells := lineCells(v.writeWay, v.t, n)
		step.Marks = append(step.Marks, ordered(cells[:v.written])...)
		if k >= 0 {
			focus = cells[k : k+1]
		}
		if step.Anchor == "written" {
			step.Moves = v.moves(cells)
		}
	case step.Phase == phaseMerge:
		focus = v.cellsOf(v.inHand(step, k)...)
	case k >= 0 && v.reached == stageDrop:
		focus = v.read[k : k+1]
	}
	step.Marks = append(step.Marks, engine.MarkAll(engine.RoleFocus, focus...)...)
	if len(focus) > 0 {
		step.Stack[len(step.Stack)-1].Cell = &focus[0]
	}
}

func ordered(cells []engine.Cell) []engine.Mark {
	marks := engine.MarkAll(engine.RoleOrder, cells...)
	for k := range marks {
		marks[k].Label = k
	}
	return marks
}

func (v linesView) moves(targets []engine.Cell) []engine.Move {
	var moves []engine.Move
	for k, sources := range v.fromR {
		for _, source := range sources {
			moves = append(moves, engine.Move{From: source, To: targets[k]})
		}
	}
	return moves
}

// inHand lists the indices of c that a line of merge_pairs looks at.
func (v linesView) inHand(step *engine.Step, k int) []int {
	switch {
	case k < 0 || k >= len(v.c):
		return nil
	case k+1 < len(v.c) && slices.Contains([]string{"compare", "merge", "merge-back", "copy"}, step.Anchor):
		return []int{k, k + 1}
	default:
		return []int{k}
	}
}

func (v linesView) panels(step *engine.Step, k int) []engine.Panel {
	panels := []engine.Panel{v.extractPanel(), v.dropPanel(), v.mergePanel(), v.writePanel()}
	for i, stage := range []int{stageExtract, stageDrop, stageMerge, stageWrite} {
		panel := &panels[i]
		panel.Phase = stagePhases[stage]
		switch {
		case panel.Phase == step.Phase:
			panel.Progress = engine.Active
			panel.Pictures[0].Marks = append(panel.Pictures[0].Marks, v.panelFocus(step, k)...)
		case v.t != noLine && stage <= v.reached:
			panel.Progress = engine.Finished
		case stage != stageExtract && stage != stageWrite:
			panel.Note = engine.Message{}
		}
	}
	return panels
}

func (v linesView) panelFocus(step *engine.Step, k int) []engine.Mark {
	indices := []int{k}
	switch {
	case k < 0:
		return nil
	case step.Phase == phaseMerge:
		indices = v.inHand(step, k)
	case step.Phase == phaseExtract:
		indices[0] = along(v.board.Rows, v.readWay, k)
	}
	return slots(indices, engine.RoleFocus)
}

// along is the index on the board of the k-th of n cells from a wall.
func along(n int, way engine.Direction, k int) int {
	dx, dy := vector(way)
	return fromWall(n, k, dx+dy)
}

func slots(indices []int, role engine.Role) []engine.Mark {
	var marks []engine.Mark
	for _, k := range indices {
		marks = append(marks, slot(k, role))
	}
	return marks
}

func (v linesView) extractPanel() engine.Panel {
	n := v.board.Rows
	return engine.Panel{
		Pictures: []engine.Picture{strip("a", n, v.before), strip("b", n, v.b)},
		Note:     engine.Msg("note.extract", "formula", v.formula(v.readWay)),
	}
}

func (v linesView) dropPanel() engine.Panel {
	var zeros []int
	for k, tile := range v.dropFrom[:v.dropSeen] {
		if tile == 0 {
			zeros = append(zeros, k)
		}
	}
	n := v.board.Rows
	return engine.Panel{
		Pictures: []engine.Picture{strip("b", n, v.dropFrom, slots(zeros, engine.RoleRejected)...), strip("c", n, v.dropTo)},
		Note:     engine.Msg("note.drop-zeros", "count", len(zeros)),
	}
}

func (v linesView) mergePanel() engine.Panel {
	n := v.board.Rows
	return engine.Panel{
		Pictures: []engine.Picture{
			strip("c", n, v.c, slices.Concat(slots(v.steppedOver, engine.RoleRejected), slots(v.sums, engine.RoleMerged))...),
			strip("r", n, v.r, slots(v.fresh, engine.RoleMerged)...),
		},
		Note: engine.Msg("note.merge", "count", v.merges),
	}
}

func (v linesView) writePanel() engine.Panel {
	n := v.board.Rows
	line := strip("a", n, nil)
	for k, tile := range v.padded[:v.written] {
		line.Board.Cells[along(n, v.writeWay, k)] = tile
	}
	return engine.Panel{
		Pictures: []engine.Picture{strip("r", n, v.padded), line},
		Note:     engine.Msg("note.write-back", "formula", v.formula(v.writeWay)),
	}
}
