package samegame

import (
	"slices"

	"gridstep/engine"
)

func (v *view) Describe(step *engine.Step) {
	for i := range step.Stack {
		frame := &step.Stack[i]
		r, hasRow := frame.Var("r")
		c, hasColumn := frame.Var("c")
		if !hasRow || !hasColumn || frame.Function == "play" && len(v.best) == 0 {
			continue
		}
		frame.Cell = &engine.Cell{Row: v.board.Rows - 1 - r.Value, Col: c.Value}
		if frame.Function == "flood" || frame.Function == "erase" {
			step.Path = append(step.Path, *frame.Cell)
		}
	}
	stage := v.stage(step)
	step.Stats = []engine.Stat{
		{ID: "move", Value: v.turn},
		{ID: "score", Value: int(v.score)},
		{ID: "stones", Value: v.board.Pieces()},
		{ID: "best", Value: len(v.best)},
	}
	if v.over {
		step.Stats[0].Value-- // the last search found no move
	}
	v.caption(step)
	v.mark(step, stage)
	step.Panels = v.panels(step, stage)
}

// stage is -1 before the first move.
func (v *view) stage(step *engine.Step) int {
	switch {
	case v.turn == 0:
		return -1
	case step.Phase == engine.PhaseCrash:
		return stageFlood
	case step.Phase == engine.PhaseDone:
		return stageChoose
	default:
		return slices.Index(stagePhases, step.Phase)
	}
}

func (v *view) caption(step *engine.Step) {
	args, top := step.Caption.Args, step.Stack[len(step.Stack)-1]
	args["score"], args["stones"], args["clusters"] = int(v.score), v.board.Pieces(), int(v.clusters)
	args["counted"], args["removed"], args["count"] = len(v.counted), len(v.removed), len(v.best)
	if color, ok := top.Var("color"); ok {
		args["color"] = string(rune(color.Value))
	}
	if c, ok := top.Var("c"); ok {
		args["column"] = c.Value + 1
	}
	if top.Cell != nil {
		args["at"], args["found"] = v.judged(*top.Cell), string(rune(v.board.At(*top.Cell)))
	}
	if len(v.best) > 0 {
		args["best_at"], args["best_color"] = v.judged(v.best[0]), string(rune(v.boards[stageFlood].At(v.best[0])))
	}
	if len(step.Path) > 1 {
		caller := step.Stack[len(step.Stack)-2]
		args["from"], args["side"] = v.judged(*caller.Cell), side(caller)
	}
	if _, ok := top.Var("dr"); ok {
		args["side"] = side(top)
	}
	if len(v.moves) > 0 {
		last := v.moves[len(v.moves)-1]
		args["to"], args["found"] = v.judged(last.To), string(rune(v.board.At(last.To)))
	}
	if variant := v.variant(step, top); variant != "" {
		step.Caption.Key += "." + variant
	}
}

func side(frame engine.Frame) engine.Message {
	dr, _ := frame.Var("dr")
	dc, _ := frame.Var("dc")
	if index := slices.Index(fourSteps, offset{dr.Value, dc.Value}); index >= 0 {
		return engine.Msg("neighbor." + []string{"below", "above", "left", "right"}[index])
	}
	return engine.Msg("neighbor.diagonal")
}

// variant picks among the captions of one line, and sets the count that its plural goes by.
func (v *view) variant(step *engine.Step, top engine.Frame) string {
	args := step.Caption.Args
	when := func(condition bool, variant string) string {
		if condition {
			return variant
		}
		return ""
	}
	switch step.Anchor {
	case "count":
		return when(len(step.Path) == 1, "first")
	case "other":
		return when(v.board.At(*top.Cell) == engine.Empty, "hole")
	case "compare":
		args["count"] = len(v.counted)
		return when(!step.Outcome && len(v.counted) == len(v.best), "tie")
	case "flooded":
		return when(len(v.best) == 0, "none") + when(v.ties > 0, "tie")
	case "choose":
		return when(len(v.best) == 0, "none")
	case "fallen":
		args["count"] = len(v.moves)
		return when(len(v.moves) == 0, "none")
	case "shifted":
		args["count"] = int(v.closed)
		if v.closed > 0 {
			return ""
		}
		return when(len(v.moves) == 0, "none") + when(len(v.moves) > 0, "rows")
	case "start", "done":
		args["count"] = v.board.Pieces()
		return when(v.bonus, "bonus")
	}
	return ""
}

func (v *view) mark(step *engine.Step, stage int) {
	top := step.Stack[len(step.Stack)-1]
	switch {
	case step.Phase == engine.PhaseDone, stage < 0:
		return
	case stage <= stageChoose:
		step.Marks = v.searchMarks(stage == stageFlood && top.Function != "play")
	case stage == stageRemove:
		step.Marks = slices.Concat(engine.MarkAll(engine.RoleVisited, v.visited...), v.bestMarks(), v.removed)
	default:
		whole := journeys(v.moves)
		step.Marks, step.Trail = append(engine.MarkAll(engine.RoleVisited, v.visited...), arrivals(whole)...), whole
		switch step.Level {
		case engine.LevelPhase:
			step.Moves = whole
		case engine.LevelCell:
			step.Moves = v.moves[len(v.moves)-int(v.latest):]
		}
	}
	switch {
	case slices.Contains([]string{"outside", "other", "seen"}, step.Anchor) || step.Phase == engine.PhaseCrash && top.Cell != nil && !v.board.Contains(*top.Cell):
		step.Marks = append(step.Marks, engine.Mark{Cell: *top.Cell, Role: engine.RoleRejected})
	case top.Cell != nil && (top.Function != "play" || stage == stageChoose):
		step.Marks = append(step.Marks, engine.Mark{Cell: *top.Cell, Role: engine.RoleFocus})
	case top.Function == "shift_columns":
		if c, ok := top.Var("c"); ok && c.Value < v.board.Cols {
			step.Marks = append(step.Marks, engine.MarkAll(engine.RoleGroup, v.column(c.Value)...)...)
		}
	}
}

// searchMarks shows what the search has found so far and, while it counts, the cluster in hand.
func (v *view) searchMarks(counting bool) []engine.Mark {
	// Without visited marks a search counts the same few stones over and over.
	marks := append(engine.MarkAll(engine.RoleVisited, v.visited...), v.bestMarks()...)
	if !counting {
		return append(marks, v.sizes[:min(len(v.sizes), int(v.clusters))]...)
	}
	return slices.Concat(marks, v.sizes[:max(0, v.clusters-1)], v.sizeInHand(),
		engine.MarkAll(engine.RoleGroup, v.counted[max(0, len(v.counted)-engine.MaxDepth):]...))
}

// bestMarks marks each stone once, however often a search without visited marks has counted it.
func (v *view) bestMarks() (marks []engine.Mark) {
	marked := make([]bool, len(v.board.Cells))
	for _, cell := range v.best {
		if i := cell.Row*v.board.Cols + cell.Col; !marked[i] {
			marks, marked[i] = append(marks, engine.Mark{Cell: cell, Role: engine.RoleBest}), true
		}
	}
	return marks
}

func (v *view) sizeInHand() []engine.Mark {
	if len(v.counted) == 0 {
		return nil
	}
	return []engine.Mark{{Cell: v.counted[0], Role: engine.RoleSize, Label: len(v.counted)}}
}

// journeys joins the moves of each stone into one.
func journeys(moves []engine.Move) []engine.Move {
	var whole []engine.Move
	standing := map[engine.Cell]int{}
	for _, move := range moves {
		i, moved := standing[move.From]
		if !moved {
			i, whole = len(whole), append(whole, move)
		}
		delete(standing, move.From)
		whole[i].To, standing[move.To] = move.To, i
	}
	return whole
}

func arrivals(moves []engine.Move) []engine.Mark {
	marks := make([]engine.Mark, len(moves))
	for i, move := range moves {
		marks[i] = engine.Mark{Cell: move.To, Role: engine.RoleMoved}
	}
	return marks
}
