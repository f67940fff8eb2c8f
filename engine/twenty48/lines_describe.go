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
