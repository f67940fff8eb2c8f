package evidence

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/record"
	"gridstep/engine/internal/record/tape"
)

const (
	// stepsForACell bounds the run of a probe, for each cell of its board and line of its answer.
	stepsForACell = 200
	fewProbes     = 2
)

// record makes a whole recording of the failure, and of the probes if they are few. For many, a tape
// with no board must do, which takes a third of the runs.
func (h *hearing) record(ctx context.Context, dir string) {
	request, failure := h.Request, h.Report.Failure
	request.Progress = nil
	terms, err := diagnose.NewTerms(request)
	if err != nil || failure == nil || len(failure.Puzzles) == 0 {
		return
	}
	recorder, err := record.NewRecorder(ctx, request, dir)
	if err != nil {
		return
	}
	taped := func(puzzles ...engine.Puzzle) *run {
		input, limits := terms.InputFor(puzzles)
		limits.Files += len(input) * len(recorder.Program.Plain.InputFiles())
		work := len(puzzles[0].Board.Cells) * len(answer.Read(exercise.RightAnswer(request.Game, puzzles...)))
		t, result, err := recorder.Program.Tape(ctx, input, limits, stepsForACell*work)
		if err != nil || t.Len() == 0 {
			return nil
		}
		if t.Ending.Cause == tape.TooLong { // the probes end such a run as if it had finished
			result.Exceeded = answer.OverTime
		}
		return newRun(terms.Judge(puzzles, result), t, h.code)
	}
	recorded := func(puzzles ...engine.Puzzle) *run {
		recording, err := recorder.Record(ctx, puzzles)
		if err != nil { // an index out of range may make the two builds differ, and is worth finding
			return taped(puzzles...)
		}
		take, _ := record.Inside(recording)
		r := newRun(terms.Judge(puzzles, take.Plain), take.Tape, h.code)
		r.recording = recording
		return r
	}
	jobs := []func() *run{func() *run { return recorded(failure.Puzzles...) }}
	if failure.Case > 0 {
		jobs = append(jobs, func() *run { h.alone = taped(failure.Puzzle()); return h.alone })
	}
	if lawgiver, ok := h.Exercise.(exercise.Lawgiver); ok {
		probes, watch := lawgiver.LawProbes(failure.Puzzle()), taped
		if len(probes) <= fewProbes && h.Report.Verdict == answer.WrongAnswer {
			watch = recorded
		}
		for _, probe := range probes {
			jobs = append(jobs, func() *run { return watch(probe) })
		}
	}
	runs, slots := make([]*run, len(jobs)), make(chan struct{}, min(runtime.GOMAXPROCS(0), diagnose.MostWorkers))
	var all sync.WaitGroup
	for i, job := range jobs {
		slots <- struct{}{}
		all.Go(func() {
			runs[i] = job()
			<-slots
		})
	}
	all.Wait()
	if runs[0] != nil && !runs[0].isRight() { // or else these runs tell of some other program than the check saw
		h.runs = slices.DeleteFunc(runs, func(r *run) bool { return r == nil })
	}
}

// run is the program on one input.
type run struct {
	judged    *answer.Run
	tape      *tape.Tape
	recording *record.Recording // nil if there is only a tape
	code      code
	// did counts the steps of each line but its false conditions, and fell counts those.
	did, fell map[int]int
}

func newRun(judged *answer.Run, t *tape.Tape, source code) *run {
	r := &run{judged: judged.Meant(), tape: t, code: source, did: map[int]int{}, fell: map[int]int{}}
	for i := range t.Len() {
		if step := t.Step(i); step.Kind == tape.TestFell {
			r.fell[step.Line]++
		} else {
			r.did[step.Line]++
		}
	}
	return r
}

func (r *run) isRight() bool { return r.judged.Verdict == answer.Accepted }

// isWrong is false too for a probe that only ran out of our steps.
func (r *run) isWrong() bool {
	return !r.isRight() && (r.recording != nil || r.tape.Ending.Cause != tape.TooLong)
}

func where(runs []*run, holds func(*run) bool) []*run {
	return slices.DeleteFunc(slices.Clone(runs), func(r *run) bool { return !holds(r) })
}

func every(runs []*run, holds func(*run) bool) bool { return len(where(runs, holds)) == len(runs) }

// side is the runs of one direction. A game with no directions has one side.
type side struct {
	way  engine.Direction
	runs []*run
}

func (h *hearing) sides() (sides []side) {
	for _, way := range append(slices.Clip(h.Request.Game.Directions), 0) {
		if runs := where(h.runs, func(r *run) bool { return r.judged.Puzzles[0].Direction == way }); len(runs) > 0 {
			sides = append(sides, side{way, runs})
		}
	}
	return sides
}
