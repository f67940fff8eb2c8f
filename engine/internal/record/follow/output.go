package follow

import (
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record/tape"
)

// output is the lines of a run's answer, with the steps that printed them.
type output struct {
	run   *answer.Run // with its form mended
	steps []int       // for each line of run.Got
	board []int       // the answer as a board, or nil
}

func (p *Plan) outputOf(run *answer.Run, steps *tape.Tape) output {
	out := output{run: run.Meant(), board: printedBoard(p.exercise, run)}
	var ends []int
	start := 0
	for line := range strings.Lines(steps.Output) {
		ends, start = append(ends, start+len(strings.TrimRight(line, " \t\r\n"))), start+len(line)
	}
	for _, line := range out.run.Got {
		step := steps.Len() - 1
		if line.Number >= 1 && line.Number <= len(ends) {
			step = steps.StepThatPrinted(ends[line.Number-1])
		}
		out.steps = append(out.steps, step)
	}
	return out
}

// printsBetween reports whether a line of the answer was printed after one step, and by another.
func (out output) printsBetween(after, by int) bool {
	n, _ := slices.BinarySearch(out.steps, after+1)
	return n < len(out.steps) && out.steps[n] <= by
}

// finishFilm makes the film end on the answer where the run shows that it should: it drops what a
// right program does to its board once that is printed, and films the output of a program that
// works its answer out while it prints.
func (t *Track) finishFilm(out output) {
	f, right := &t.film, out.run.Verdict == answer.Accepted
	if len(f.frames) == 0 || len(out.steps) == 0 {
		return
	}
	if n := f.at(out.steps[len(out.steps)-1]); n >= 0 && right {
		f.cutAfter(n)
	}
	last := f.frames[len(f.frames)-1]
	if out.board == nil || slices.Equal(f.last, out.board) || len(out.steps) != t.plan.rows {
		return
	}
	read := slices.IndexFunc(f.frames, func(f frame) bool { return !f.reading })
	if read < 0 || !right && len(f.edits) > int(f.frames[read].edits) {
		return
	}
	cells, cols := slices.Clone(f.last), t.plan.cols
	for row, step := range out.steps {
		step = max(step, int(last.step))
		copy(cells[row*cols:], out.board[row*cols:(row+1)*cols])
		if !slices.Equal(cells, f.last) {
			f.add(frame{step: int32(step), line: int32(t.steps.Step(step).Line), puzzle: last.puzzle, role: printedRole}, cells)
		}
	}
}

// wrongPrint is the step that prints the first wrong line, or that ends a run which leaves one out.
func (t *Track) wrongPrint(out output) *Wrong {
	run, last := out.run, t.steps.Len()-1
	i, ended := run.FirstWrong(), t.steps.Ending.Cause == ""
	got, want := answer.Quote(run.Got.At(i)), answer.Quote(run.Want.At(i))
	switch {
	case i == len(run.Got) && ended && i == 0:
		return t.wrongAt(last, engine.Msg("follow.wrong.silent"))
	case i == len(run.Got) && ended:
		return t.wrongAt(last, engine.Msg("follow.wrong.missing", "want", want))
	case i == len(run.Got), !ended && (out.steps[i] == last || strings.HasPrefix(run.Want.At(i).Text, run.Got[i].Text)):
		return nil // it died first
	case !ended && t.isStray(run, run.Got[i]):
		return nil // a debug print is the least of its troubles
	case i == len(run.Want):
		return t.wrongAt(out.steps[i], engine.Msg("follow.wrong.extra", "got", got))
	}
	return t.wrongAt(out.steps[i], engine.Msg("follow.wrong.print", "got", got, "want", want))
}

func (t *Track) isStray(run *answer.Run, line answer.Line) bool {
	explainer, ok := t.plan.exercise.(exercise.Explainer)
	if !ok {
		return false
	}
	stray, _ := explainer.Stray(run)
	return stray == line
}

func (t *Track) wrongAt(step int, why engine.Message) *Wrong {
	return &Wrong{Step: step, Line: t.steps.Step(step).Line, Why: why}
}
