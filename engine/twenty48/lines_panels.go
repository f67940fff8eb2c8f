package twenty48

import (
	"cmp"
	"slices"

	"gridstep/engine"
)

// panels are a pipeline: each one's last picture is the next one's first.
func (v linesView) panels(step *engine.Step, k int) []engine.Panel {
	// merge_pairs has a copy of c, which a bug may write its sums to.
	merging := v.reached == stageMerge && step.Anchor != "merged"
	panels := []engine.Panel{v.extractPanel(), v.dropPanel(merging), v.mergePanel(merging), v.writePanel()}
	for i, stage := range []int{stageExtract, stageDrop, stageMerge, stageWrite} {
		panel := &panels[i]
		panel.Phase = stagePhases[stage]
		switch {
		case panel.Phase == step.Phase:
			panel.Progress = engine.Active
		case v.t != noLine && stage <= v.reached:
			panel.Progress = engine.Finished
		case stage != stageExtract && stage != stageWrite:
			panel.Note = engine.Message{}
		}
	}
	if k >= 0 {
		v.point(panels, step, k)
	}
	return panels
}

// point marks k in the list that it counts through, and the items that the step is about.
func (v linesView) point(panels []engine.Panel, step *engine.Step, k int) {
	var counted, looked *engine.Picture
	focus := []int{k}
	switch v.reached {
	case stageExtract:
		counted, looked, focus[0] = &panels[0].Pictures[1], &panels[0].Pictures[0], along(v.board.Rows, v.readWay, k)
	case stageDrop:
		counted = &panels[1].Pictures[0]
	case stageMerge:
		counted, focus = &panels[2].Pictures[0], v.inHand(step, k)
	case stageLateDrop:
		counted = &panels[2].Pictures[1]
	default:
		counted = &panels[3].Pictures[0]
	}
	counted.Marks = append(counted.Marks, engine.Mark{Cell: engine.Cell{Col: k}, Role: engine.RoleIndex, Label: k})
	looked = cmp.Or(looked, counted)
	looked.Marks = append(looked.Marks, slots(focus, engine.RoleFocus)...)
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
	panel := engine.Panel{
		Pictures: []engine.Picture{strip("a", n, v.before), strip("b", n, v.b)},
		Note:     engine.Msg("note.extract", "formula", v.formula(v.readWay)),
	}
	for k, tile := range v.b {
		panel.Moves = thread(panel.Moves, tile, along(n, v.readWay, k), k)
	}
	return panel
}

// dropped lists the zeros that drop_zeros has come to.
func (v linesView) dropped() (zeros []int) {
	for k, tile := range v.dropFrom[:v.dropSeen] {
		if tile == 0 {
			zeros = append(zeros, k)
		}
	}
	return zeros
}

func (v linesView) dropPanel(merging bool) engine.Panel {
	n, c := v.board.Rows, piecesAt(v.input, v.kept)
	var zeros []int
	if len(c) < n { // and else the zeros were left in, or there are none
		zeros = v.dropped()
	}
	panel := engine.Panel{
		Pictures: []engine.Picture{strip("b", n, v.b, slots(zeros, engine.RoleRejected)...), strip("c", n, c)},
		Note:     engine.Msg("note.drop-zeros", "count", len(zeros)),
	}
	for k, cell := range v.kept {
		sources := []engine.Cell{cell}
		if merging {
			sources = v.fromC[k]
		}
		for _, source := range sources {
			panel.Moves = thread(panel.Moves, c[k], slices.Index(v.read, source), k)
		}
	}
	return panel
}

func (v linesView) mergePanel(merging bool) engine.Panel {
	n := v.board.Rows
	c, r := strip("c", n, piecesAt(v.input, v.kept)), strip("r", n, v.r)
	switch {
	case merging:
		c = strip("c", n, v.c, slots(v.sums, engine.RoleMerged)...)
	case v.reached == stageLateDrop:
		r.Marks = slots(v.dropped(), engine.RoleRejected)
	case v.reached == stageWrite:
		r = strip("r", n, v.padded)
	}
	panel := engine.Panel{Note: engine.Msg("note.merge", "count", v.merges)}
	sources := v.fromR // which has an entry for each item of r but the zeros
	for k, tile := range r.Board.Cells {
		if tile <= 0 || len(sources) == 0 {
			continue
		}
		for _, cell := range sources[0] {
			panel.Moves = thread(panel.Moves, tile, slices.Index(v.kept, cell), k)
		}
		if len(sources[0]) > 1 {
			r.Marks = append(r.Marks, slot(k, engine.RoleMerged))
		}
		sources = sources[1:]
	}
	panel.Pictures = []engine.Picture{c, r}
	return panel
}

func (v linesView) writePanel() engine.Panel {
	n := v.board.Rows
	panel := engine.Panel{
		Pictures: []engine.Picture{strip("r", n, v.padded), strip("a", n, nil)},
		Note:     engine.Msg("note.write-back", "formula", v.formula(v.writeWay)),
	}
	for k, tile := range v.padded[:v.written] {
		panel.Pictures[1].Board.Cells[along(n, v.writeWay, k)] = tile
		panel.Moves = thread(panel.Moves, tile, k, along(n, v.writeWay, k))
	}
	return panel
}
