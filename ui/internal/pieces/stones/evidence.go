package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/stage"
)

// Evidence is the board before the first wrong move, with the cluster that each side took.
func (p Pieces) Evidence(report judge.Report) stage.Evidence {
	failure := report.Failure
	if failure.Move == 0 {
		return p.Pieces.Evidence(report)
	}
	evidence := stage.Evidence{
		Expected: p.taking(failure.Expected.Board, failure.Expected.Cells), Theirs: p.taking(failure.Given.Board, failure.Given.Cells),
		Lines: true, Caption: engine.Msg("dialog.stones-caption", "move", failure.Move),
	}
	if report.Match != nil {
		evidence.Theirs, evidence.Caption.Key = p.taking(replay(*report.Match, failure)), "dialog.stones-replayed"
	}
	return evidence
}

// taking dims the other stones, so that the cluster stands out.
func (p Pieces) taking(b engine.Board, cluster []engine.Cell) board.View {
	return board.View{
		Style: p.Style(), Board: b, Marks: engine.MarkAll(engine.RoleBest, cluster...), Axes: true,
		Dim: func(cell engine.Cell) bool { return len(cluster) > 0 && !slices.Contains(cluster, cell) },
	}
}

// replay finds the board that the program had. Its output does not tell, but the bug that matches does.
func replay(match engine.Program, failure *judge.Failure) (before engine.Board, cluster []engine.Cell) {
	trace := match.Trace(failure.Puzzle())
	moves := trace.Outline()
	first := moves[min(failure.Move, len(moves))-1].First
	for i := first; i < trace.Len() && len(failure.Given.Cells) > 0; i++ {
		if trace.Position(i).Phase == "choose" {
			return trace.Board(first), stage.Marked(trace.Step(i).Marks, engine.RoleBest)
		}
	}
	return trace.Board(first), nil
}
