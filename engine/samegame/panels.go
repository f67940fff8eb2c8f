package samegame

import "gridstep/engine"

func (v *view) panels(step *engine.Step, current int) []engine.Panel {
	var panels []engine.Panel
	for _, stage := range []int{stageFlood, stageRemove, stageGravity, stageShift} {
		panel := engine.Panel{Phase: stagePhases[stage]}
		picture := engine.Picture{Board: v.board}
		switch {
		case stage > current:
			picture.Board = engine.NewBoard(v.board.Rows, v.board.Cols)
		case stage == current || stage == stageFlood && step.Phase == phaseChoose && !v.over:
			panel.Progress = engine.Active
		default:
			panel.Progress = engine.Finished
			picture.Board = v.boards[stage+1]
		}
		if panel.Progress != engine.Waiting {
			picture.Marks, panel.Note = v.summary(stage, current)
		}
		panel.Pictures = []engine.Picture{picture}
		panels = append(panels, panel)
	}
	return panels
}

func (v *view) summary(stage, current int) ([]engine.Mark, engine.Message) {
	switch stage {
	case stageFlood:
		note := engine.Msg("note.flood", "count", int(v.clusters), "best", len(v.best))
		if current == stageFlood {
			return v.floodMarks(), note
		}
		return append(engine.MarkAll(engine.RoleVisited, v.visited...), engine.MarkAll(engine.RoleBest, v.best...)...), note
	case stageRemove:
		return v.removed, engine.Msg("note.remove", "m", len(v.best), "points", points(len(v.best)))
	case stageGravity:
		fallen := v.moves
		if current > stageGravity {
			fallen = v.fallen
		}
		return arrivals(fallen), engine.Msg("note.gravity", "count", len(fallen))
	default:
		return arrivals(journeys(v.moves)), engine.Msg("note.shift", "count", int(v.closed))
	}
}
