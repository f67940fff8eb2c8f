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
			picture.Marks, panel.Moves, panel.Note = v.summary(stage, current, step.Stack[len(step.Stack)-1].Function != "play")
		}
		panel.Pictures = []engine.Picture{picture}
		panels = append(panels, panel)
	}
	return panels
}

func (v *view) summary(stage, current int, inCall bool) ([]engine.Mark, []engine.Move, engine.Message) {
	switch stage {
	case stageFlood:
		return v.searchMarks(current == stageFlood && inCall), nil, engine.Msg("note.flood", "count", int(v.clusters), "best", len(v.best))
	case stageRemove:
		return append(v.bestMarks(), v.removed...), nil, engine.Msg("note.remove", "m", len(v.best), "points", points(len(v.best)))
	case stageGravity:
		fallen := v.moves
		if current > stageGravity {
			fallen = v.fallen
		}
		return arrivals(fallen), fallen, engine.Msg("note.gravity", "count", len(fallen))
	default:
		shifted := journeys(v.moves)
		return arrivals(shifted), shifted, engine.Msg("note.shift", "count", int(v.closed))
	}
}
