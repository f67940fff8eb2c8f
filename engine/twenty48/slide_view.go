package twenty48

import "gridstep/engine"

// slideView is what the method slide shows of the tile in hand. Every change publishes a copy.
type slideView struct {
	input, board, flags engine.Board
	way                 engine.Direction
	scanned             []engine.Cell

	dx, dy   int
	value    int
	from, at engine.Cell
	picked   engine.Board // the board when the tile was picked
	stopped  engine.Board // and when it stopped sliding; empty until then
	merges   []engine.Move
}

func (v slideView) Board() engine.Board { return v.board }

// follow brings the view and the alignment up to the line that has just run.
func (g *slide) follow(anchor string, held bool, v *slideVars) {
	view := &g.view
	if anchor == "pick" || (anchor == "look" || anchor == "compare") && view.board.Contains(view.ahead()) {
		g.Read()
	}
	// A round is one cell of the scan.
	switch anchor {
	case "start":
		view.way, view.input = v.way, g.a.board()
	case "vector":
		g.Begin(0, 1, phasePick)
	case "outer", "inner":
		g.Begin(len(view.scanned)+1, 0, phasePick)
	case "pick":
		cell := engine.Cell{Row: v.i, Col: v.j}
		view.scanned = append(view.scanned, cell)
		view.dx, view.dy, view.value = v.dx, v.dy, g.a[v.i][v.j]
		view.from, view.at, view.picked, view.stopped, view.merges = cell, cell, view.board, engine.Board{}, nil
		if held {
			g.Section(engine.Msg("outline.tile", "tile", view.value, "cell", indexed(cell)))
		}
	case "slide":
		g.Begin(len(view.scanned), 1, phaseSlide)
	case "look", "rest":
		g.Count(view.distance(), 0)
	case "move":
		view.at = view.ahead()
	case "try-merge":
		g.Begin(len(view.scanned), 2, phaseMerge)
		view.stopped = view.board
	case "double", "flag": // only the boards change
	case "vanish":
		view.merges = append(view.merges, engine.Move{From: view.at, To: view.ahead()})
		view.at = view.ahead()
	case "follow-x":
		g.Count(len(view.merges), 0)
	case "done":
		g.Begin(engine.LastRound, 0, engine.PhaseDone)
	default:
		return
	}
	view.board, view.flags = g.a.board(), g.merged.board()
	g.Show(g.view)
}

func (v slideView) ahead() engine.Cell {
	return engine.Cell{Row: v.at.Row + v.dx, Col: v.at.Col + v.dy}
}

// rest is where the tile in hand has slid to.
func (v slideView) rest() engine.Cell {
	if len(v.merges) > 0 {
		return v.merges[0].From
	}
	return v.at
}

func (v slideView) distance() int {
	rest := v.rest()
	return (rest.Row-v.from.Row)*v.dx + (rest.Col-v.from.Col)*v.dy
}

// obstacle says what keeps the tile in hand from going on.
func (v slideView) obstacle() string {
	switch ahead := v.ahead(); {
	case !v.board.Contains(ahead):
		return "wall"
	case v.board.At(ahead) == 0:
		return "gap"
	case v.board.At(ahead) == v.board.At(v.at):
		return "equal"
	default:
		return "other"
	}
}

func (v slideView) Describe(step *engine.Step) {
	describeEnds(step, v.way, v.input)
	step.Marks = v.flagMarks()
	step.Panels = v.panels(step)
	if len(v.scanned) == 0 || step.Phase == engine.PhaseDone {
		return
	}
	args := step.Caption.Args
	args["tile"], args["cell"], args["next"] = v.value, indexed(v.at), indexed(v.ahead())
	args["other"], args["sum"], args["count"] = v.board.At(v.ahead()), v.board.At(v.at), v.distance()
	args["why"] = engine.Msg("stop."+v.obstacle(), "other", v.board.At(v.ahead()))
	if step.Phase == phasePick && step.Anchor != "pick" {
		return
	}
	step.Marks = append(step.Marks, engine.Mark{Cell: v.at, Role: engine.RoleFocus})
	step.Stack[len(step.Stack)-1].Cell = &v.at
	if v.at != v.from {
		step.Marks = append(step.Marks, engine.Mark{Cell: v.from, Role: engine.RoleRemoved, Label: v.value})
		step.Trail = []engine.Move{{From: v.from, To: v.at}}
	}
	switch step.Anchor {
	case "pick":
		step.Marks = append(step.Marks, engine.Mark{Cell: v.at, Role: engine.RoleOrder, Label: len(v.scanned)})
	case "move":
		step.Moves = []engine.Move{{From: engine.Cell{Row: v.at.Row - v.dx, Col: v.at.Col - v.dy}, To: v.at}}
	case "slid":
		step.Moves = []engine.Move{{From: v.from, To: v.at}}
		if v.from == v.at {
			step.Caption.Key += ".stays"
		}
	case "vanish":
		step.Moves = v.merges[len(v.merges)-1:]
	case "compare":
		args["tile"] = v.board.At(v.at)
		v.describeTarget(step, step.Outcome)
	case "tried":
		for _, merge := range v.merges {
			step.Moves = append(step.Moves, engine.Move{From: merge.From, To: v.at})
		}
		if len(v.merges) == 0 {
			step.Caption.Key = "step.slide.compare.no"
			v.describeTarget(step, false)
		}
	}
}

func (v slideView) describeTarget(step *engine.Step, merges bool) {
	role := engine.RoleFocus
	if !merges {
		role = engine.RoleRejected
		step.Caption.Key += "." + v.obstacle()
	}
	if v.board.Contains(v.ahead()) {
		step.Marks = append(step.Marks, engine.Mark{Cell: v.ahead(), Role: role})
	}
}

func (v slideView) flagMarks() []engine.Mark {
	return engine.MarkAll(engine.RoleMerged, v.flags.Diff(engine.NewBoard(v.flags.Rows, v.flags.Cols))...)
}
