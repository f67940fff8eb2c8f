package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/stage"
)

// Sequel follows a decision until it shows: to the end of its cluster, its search or its phase.
func (p Pieces) Sequel(run *engine.Lockstep, side engine.Side, way engine.Direction) stage.Sequel {
	until := func(anchors ...string) engine.Step {
		return stage.Ahead(run, side, func(at engine.Position) bool { return slices.Contains(anchors, at.Anchor) })
	}
	_, mistake := run.FirstDecision()
	var sequel stage.Sequel
	switch mistake.Bug {
	case "stale-visited": // the marks tell it best before the search adds its own
		sequel.Step, sequel.Figure = startOfSearch(run, side), largest(until("flooded"))
	case "row-scan":
		sequel.Step = until("count")
		sequel.Figure = engine.Msg("sequel.next", "at", sequel.Caption.Args["at"])
		sequel.Marks = without(sequel.Marks, engine.RoleSize, engine.RoleBest)
	case "short-fall", "row-pack":
		sequel = p.Pieces.Sequel(run, side, way)
		args := mistake.Right.Args
		sequel.Figure = engine.Msg("sequel.lands", "color", args["color"], "at", args[[]string{"right", "wrong"}[side]])
	case "last-tie":
		sequel.Step = until("is-new", "flooded")
		sequel.Figure, sequel.Marks = largest(sequel.Step), without(sequel.Marks, engine.RoleGroup)
	case "min-three":
		sequel.Step = until("report", "stop")
		sequel.Figure = engine.Msg("sequel.removed", "count", len(stage.Marked(sequel.Marks, engine.RoleRemoved)))
		if sequel.Anchor == "stop" {
			sequel.Figure = engine.Msg("sequel.over")
		}
	case "no-bonus":
		sequel.Step = until("done")
		sequel.Figure = engine.Msg("sequel.score", "score", scoreAt(sequel.Step))
		if side == engine.Correct {
			sequel.Figure = engine.Msg("sequel.bonus", "score", scoreAt(sequel.Step)-samegame.ClearBonus, "total", scoreAt(sequel.Step))
		}
	default:
		if samegame.Game.Bug(mistake.Bug).Phase != "flood" {
			sequel = p.Pieces.Sequel(run, side, way)
			break
		}
		sequel.Step = until("cluster")
		sequel.Marks = without(sequel.Marks, engine.RoleBest)
		sequel.Figure = engine.Msg("sequel.cluster", "count", sequel.Caption.Args["counted"])
	}

	// The cell in hand by then is beside the point, and so are the visited marks once the search is over.
	sequel.Marks = without(sequel.Marks, engine.RoleFocus, engine.RoleRejected)
	switch sequel.Phase {
	case engine.PhaseCrash:
		sequel.Figure = engine.Msg("sequel." + string(run.Trace(side).Result().Crash))
	case "flood":
		sequel.Path = nil
	default:
		sequel.Marks = without(sequel.Marks, engine.RoleVisited)
	}
	for _, cell := range mistake.Cells {
		if side == engine.Correct && !sequel.Board.Contains(cell) {
			sequel.Marks = append(sequel.Marks, engine.Mark{Cell: cell, Role: engine.RoleRejected})
		}
	}
	return sequel
}

func without(marks []engine.Mark, roles ...engine.Role) []engine.Mark {
	return slices.DeleteFunc(slices.Clone(marks), func(mark engine.Mark) bool { return slices.Contains(roles, mark.Role) })
}

func largest(step engine.Step) engine.Message {
	size := len(stage.Marked(step.Marks, engine.RoleBest))
	if size == 0 {
		return engine.Msg("sequel.nothing")
	}
	return engine.Msg("sequel.largest", "size", size, "at", step.Caption.Args["best_at"])
}

// startOfSearch goes back to where the search of the decision's move was about to scan.
func startOfSearch(run *engine.Lockstep, side engine.Side) engine.Step {
	row, _ := run.FirstDecision()
	trace, i := run.Trace(side), run.Index(side, row)
	for i > 0 && trace.Position(i).Anchor != "no-best" {
		i--
	}
	return trace.Step(i)
}
