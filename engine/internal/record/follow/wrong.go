package follow

import (
	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// firstWrong compares only what every right program shares: the board once it is read, each finished
// line or move, and the output. So it names a moment, which need not be on the faulty line.
func (t *Track) firstWrong(out output) *Wrong {
	if out.run.Verdict == answer.Accepted || out.run.Got.Equal(out.run.Want) {
		return nil
	}
	printed := t.wrongPrint(out)
	for _, g := range t.games {
		var wrong *Wrong
		switch {
		case g.read == g.end:
		case len(g.Lines) > 0:
			wrong = t.wrongLine(g, out)
		default:
			wrong = t.wrongMove(g, out, printed)
		}
		if wrong != nil {
			return wrong
		}
	}
	return printed
}

func (t *Track) disputed(frame int, cells []int, right engine.Board, why engine.Message) *Wrong {
	wrong := t.wrongAt(int(t.film.frames[frame].step), why)
	for _, at := range cells {
		wrong.Cells = append(wrong.Cells, t.plan.cell(at))
	}
	wrong.Right = right
	return wrong
}
