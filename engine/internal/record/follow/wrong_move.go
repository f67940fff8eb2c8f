package follow

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
)

// wrongMove looks at the moves on both sides of the last right board that comes before any wrong
// line of the answer. The one that leads to it may only have passed through it.
func (t *Track) wrongMove(g *game, out output, printed *Wrong) *Wrong {
	end := g.end
	if printed != nil && !t.isStray(out.run, out.run.Got.At(out.run.FirstWrong())) {
		end = min(end, t.film.at(printed.Step)+1)
	}
	if end <= g.read {
		return nil
	}
	arrivals, departures := g.align(&t.film, end)
	made := len(arrivals)
	for number := max(made, 1); number <= min(made+1, len(g.Moves)); number++ {
		changes, finished := t.firstMoveOf(t.film.lasting(departures[number-1], g.end, nil), out)
		if len(changes) == 0 || !finished && g.end == len(t.film.frames) && t.steps.Ending.Cause != "" {
			continue
		}
		settled, right := t.plan.board(t.film.cells(changes[len(changes)-1])), g.after(number)
		// A program that goes on to print right moves may know, in a way that we do not, that its
		// spare pieces are stale.
		const trusted = 3
		switch wrongLine := out.run.FirstWrong() - g.linesBefore; {
		case settled.Equal(right), number == made && settled.Pieces() != right.Pieces():
		case out.run.Legible && wrongLine < number, covers(settled.Cells, right.Cells) && wrongLine > number+trusted:
		default:
			if wrong := t.wrongPiecesTaken(changes, g.after(number-1), g.Moves[number-1], number, settled.Pieces()); wrong != nil {
				return wrong
			}
			wrong := t.disputed(changes[len(changes)-1], differing(settled.Cells, right.Cells), right, engine.Msg("follow.wrong.move", "move", number))
			if step := t.lastLook(g, wrong, t.film.frames[changes[0]]); step > wrong.Step {
				wrong.Step, wrong.Line, wrong.Why = step, t.steps.Step(step).Line, engine.Msg("follow.wrong.passed", "move", number)
			}
			return wrong
		}
	}
	return nil
}

func (t *Track) linesRun(from, to int) map[int]bool {
	lines := map[int]bool{}
	for i := from; i <= to; i++ {
		lines[t.steps.Step(i).Line] = true
	}
	return lines
}

// lastLook helps with a move that has changed the board only on the line that began it. The loop
// that should have gone on from there has still looked at the disputed cells, before the next search.
func (t *Track) lastLook(g *game, wrong *Wrong, began frame) int {
	if int(began.line) != wrong.Line {
		return wrong.Step
	}
	const mostSteps = 20_000
	opening := append(t.film.lasting(g.read, g.end, nil), g.read)[0]
	search := t.linesRun(int(t.film.frames[g.read].step), int(t.film.frames[opening].step))
	taking := t.linesRun(int(began.step), wrong.Step)
	last, settled, s := wrong.Step, t.Board(wrong.Step), t.plan.size
	for c := t.steps.At(wrong.Step); c.Next() && c.Index < wrong.Step+mostSteps; {
		if search[c.Line] && !taking[c.Line] {
			return last
		}
		otherLoop := last > wrong.Step && c.Line != t.steps.Step(last).Line
		if taking[c.Line] || otherLoop || len(c.Accesses) == 0 || !t.Board(c.Index).Equal(settled) {
			continue
		}
		f := t.film.frames[t.film.at(c.Index)]
		h := t.plan.roles[f.role]
		o := h.open(c)
		if o != nil && slices.ContainsFunc(wrong.Cells, func(cell engine.Cell) bool {
			i, j := f.turn.index(s, cell.Row*s.cols+cell.Col)
			read, written := o.used(h.window, i, j)
			return read || written
		}) {
			last = c.Index
		}
	}
	return wrong.Step // with no search to end it, the move may have been over long before
}

// firstMoveOf keeps the changes up to where the line of the first comes round again, after a line
// of the answer. If the answer is held back, it goes by the long search that precedes a move.
func (t *Track) firstMoveOf(changes []int, out output) (move []int, finished bool) {
	const searchSteps = 4 // for each cell, which is more than a loop takes to pass over it
	frame := func(i int) frame { return t.film.frames[changes[i]] }
	for i := 1; i < len(changes); i++ {
		start, step := int(frame(0).step), int(frame(i).step)
		next := step-int(frame(i-1).step) > searchSteps*t.plan.cells()
		if out.printsBetween(start, int(frame(len(changes)-1).step)) {
			next = out.printsBetween(start, step)
		}
		if next && frame(i).line == frame(0).line {
			return changes[:i], true
		}
	}
	return changes, false
}

// wrongPiecesTaken speaks only if the move begins by taking away just the pieces that it ends without.
func (t *Track) wrongPiecesTaken(changes []int, before engine.Board, move exercise.Move, number, piecesLeft int) *Wrong {
	right := t.plan.board(slices.Clone(before.Cells))
	for _, at := range move.Taken {
		right.Cells[at] = engine.Empty
	}
	var extra *Wrong
	for _, n := range changes {
		cells := t.film.cells(n)
		gone := differing(before.Cells, cells)
		if slices.ContainsFunc(gone, func(at int) bool { return cells[at] != engine.Empty }) || t.film.frames[n].line != t.film.frames[changes[0]].line {
			return nil
		}
		others := slices.DeleteFunc(slices.Clone(gone), func(at int) bool { return slices.Contains(move.Taken, at) })
		if extra == nil && len(others) > 0 {
			extra = t.disputed(n, others, right, engine.Msg("follow.wrong.taken", "move", number))
		}
		if before.Pieces()-len(gone) != piecesLeft {
			continue
		}
		if extra != nil || len(gone) == len(move.Taken) {
			return extra
		}
		return t.disputed(n, differing(cells, right.Cells), right, engine.Msg("follow.wrong.spared", "move", number, "taken", len(gone), "right", len(move.Taken)))
	}
	return nil
}
