package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/stage"
)

// Evidence is the given board, the correct one before the first wrong move, and the wrong move if
// it looks different. The program printed no board, so none is called its own.
func (p Pieces) Evidence(report judge.Report) stage.Evidence {
	failure := report.Failure
	if failure.Move == 0 {
		return p.Pieces.Evidence(report)
	}
	evidence := stage.Evidence{Lines: true, Caption: engine.Msg("evidence.caption")}
	show := func(title string, tone stage.Tone, view board.View) {
		evidence.Exhibits = append(evidence.Exhibits, stage.Exhibit{Title: engine.Msg(title, "move", failure.Move), Tone: tone, View: view})
	}
	if failure.Move > 1 {
		show("evidence.start", stage.ToneNeutral, p.lit(failure.Puzzle().Board, failure.Involved))
	}
	right, title := failure.Expected, "evidence.correct"
	if len(right.Cells) == 0 {
		title = "evidence.correct-end"
	}
	show(title, stage.ToneRight, p.taking(right.Board, right.Cells))

	before, cluster, title := right.Board, failure.Given.Cells, "evidence.place"
	if report.Match != nil {
		before, cluster = replay(*report.Match, failure)
		title = "evidence.replayed"
	}
	if !before.Equal(right.Board) || len(cluster) > 0 && !sameCells(cluster, right.Cells) {
		show(title, stage.ToneWrong, p.taking(before, cluster))
	}
	return evidence
}

func sameCells(a, b []engine.Cell) bool {
	return len(a) == len(b) && !slices.ContainsFunc(a, func(cell engine.Cell) bool { return !slices.Contains(b, cell) })
}

// lit dims the other stones, if there are any to stand out.
func (p Pieces) lit(b engine.Board, cells []engine.Cell) board.View {
	return board.View{
		Style: p.Style(), Board: b, Axes: true,
		Dim: func(cell engine.Cell) bool { return len(cells) > 0 && !slices.Contains(cells, cell) },
	}
}

func (p Pieces) taking(b engine.Board, cluster []engine.Cell) board.View {
	view := p.lit(b, cluster)
	view.Marks = engine.MarkAll(engine.RoleBest, cluster...)
	return view
}

// replay finds the board that the program had. Its output does not tell, but the bug that matches does.
func replay(match engine.Program, failure *judge.Failure) (before engine.Board, cluster []engine.Cell) {
	trace := match.Trace(failure.Puzzle())
	moves := trace.Outline()
	if len(moves) == 0 {
		return failure.Puzzle().Board, nil // it made no move
	}
	first := moves[min(failure.Move, len(moves))-1].First
	for i := first; i < trace.Len() && len(failure.Given.Cells) > 0; i++ {
		if trace.Position(i).Phase == "choose" {
			return trace.Board(first), stage.Marked(trace.Step(i).Marks, engine.RoleBest)
		}
	}
	return trace.Board(first), nil
}
