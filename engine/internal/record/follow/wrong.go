package follow

import (
	"cmp"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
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

// wrongLine is the earliest moment of any line that ends up wrong, on the board and in the output.
func (t *Track) wrongLine(g *game, out output) (first *Wrong) {
	if t.steps.Ending.Cause != "" {
		return nil // a run that dies has not finished any line for sure
	}
	right, final := g.after(1), t.film.cells(g.end-1)
	for _, line := range g.Lines {
		differs := func(cells []int) []int {
			return slices.DeleteFunc(slices.Clone(line.Cells), func(at int) bool { return cells[at] == right.Cells[at] })
		}
		cells := differs(final)
		if len(cells) == 0 || out.board != nil && len(differs(out.board)) == 0 {
			continue
		}
		wrong := t.wrongInLine(g, line, cells, final)
		if wrong == nil { // the program leaves the line as it was
			wrong = t.disputed(g.end-1, cells, right, engine.Msg("follow.wrong.untouched", "line", line.Title))
			step := t.steps.Len() - 1
			if row := t.plan.cell(slices.Min(cells)).Row; out.board != nil && row < len(out.steps) {
				step = max(out.steps[row], wrong.Step)
			}
			wrong.Step, wrong.Line = step, t.steps.Step(step).Line
		}
		if first == nil || wrong.Step < first.Step {
			first = wrong
		}
	}
	return first
}

// wrongInLine is the write of a piece that stays and belongs nowhere in the line, or else the
// line's last change.
func (t *Track) wrongInLine(g *game, line exercise.Line, wrongCells, final []int) *Wrong {
	right, changes := g.after(1), t.film.lasting(g.read, g.end, line.Cells)
	belongs := func(piece int) bool {
		return isBlank(piece) || slices.ContainsFunc(line.Cells, func(at int) bool { return right.Cells[at] == piece || g.input.Cells[at] == piece })
	}
	for _, n := range changes {
		cells := t.film.cells(n)
		for _, at := range wrongCells {
			if cells[at] == final[at] && !belongs(final[at]) && t.film.frames[n].role != printedRole {
				return t.disputed(n, []int{at}, right, engine.Msg("follow.wrong.stranger", "line", line.Title, "piece", final[at]))
			}
		}
	}
	if len(changes) == 0 {
		return nil
	}
	return t.disputed(changes[len(changes)-1], wrongCells, right, engine.Msg("follow.wrong.line", "line", line.Title))
}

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
			wrong := t.wrongPiecesTaken(changes, g.after(number-1), g.Moves[number-1], number, settled.Pieces())
			return cmp.Or(wrong, t.disputed(changes[len(changes)-1], differing(settled.Cells, right.Cells), right, engine.Msg("follow.wrong.move", "move", number)))
		}
	}
	return nil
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
