package locate

import (
	"context"
	"slices"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/locate/edits"
	"gridstep/engine/internal/locate/evidence"
)

// A budget is counted in steps for each cell of a board and line of its answer.
const (
	// A program that stops too soon tells little of what a right one needs. Python's steps are far dearer.
	leastRate, leastPythonRate, firstRate = 120, 30, 1000
	// patience multiplies the budget of an edit that has shown some promise.
	patience   = 8
	mostBudget = 3_000_000
)

// trial is one input.
type trial struct {
	puzzles         []engine.Puzzle
	input, expected string
	work            int
	// plain is how the program did with it, before any edit on trial.
	plain edits.Outcome
}

// bench runs edits on inputs.
type bench struct {
	evidence.Case
	lab    *edits.Lab
	limit  time.Duration     // of the whole search
	inputs [][]engine.Puzzle // all of the check, the likeliest to fail first
	trials []*trial          // of the first inputs
	rate   int
	// failing and passing are the trials that the program has been run on. The smallest failure is first.
	failing, passing []*trial
	// tricky are the trials that have shown up an edit which passed all of those.
	tricky []*trial
}

func (b *bench) newTrial(puzzles []engine.Puzzle) *trial {
	t := &trial{puzzles: puzzles, input: diagnose.Write(b.Request.Game, b.Request.Format, puzzles), expected: exercise.RightAnswer(b.Request.Game, puzzles...)}
	t.work = len(puzzles[0].Board.Cells) * strings.Count(t.expected, "\n")
	return t
}

// listInputs takes the tests with a stride, so that any first part has some of each kind.
func (b *bench) listInputs() {
	const stride = 12
	if f := b.Report.Failure; f != nil && len(f.Puzzles) > 0 {
		b.inputs = append(b.inputs, f.Puzzles)
	}
	for _, test := range b.Request.Tests {
		if len(test.Puzzles) > 0 {
			b.inputs = append(b.inputs, test.Puzzles)
		}
	}
	tests, fresh := diagnose.Inputs(b.Exercise)
	slices.Reverse(tests) // the last may hold several games
	b.inputs = slices.Concat(b.inputs, exercise.Interleave(slices.Collect(slices.Chunk(tests, len(tests)/stride+1))...), fresh)
}

// trialsUpTo works out the right answers only when they are wanted.
func (b *bench) trialsUpTo(from, to int) []*trial {
	to = min(to, len(b.inputs))
	for len(b.trials) < to {
		b.trials = append(b.trials, b.newTrial(b.inputs[len(b.trials)]))
	}
	return b.trials[min(from, to):to]
}

func (b *bench) job(e edits.Edit, t *trial, rate int) edits.Job {
	const spareRoom = 16 << 10
	room := spareRoom + 4*max(len(t.expected), len(t.plain.Stdout))
	return edits.Job{Edit: e, Input: t.input, Budget: min(t.work*rate, mostBudget*len(t.puzzles)), Room: room}
}

// isRight looks past the form of the output.
func (b *bench) isRight(t *trial, o edits.Outcome) bool {
	return o.Ran && !o.Stopped() &&
		diagnose.SeeThrough(b.Exercise, b.Request.Format, answer.Judge(t.puzzles, t.input, t.expected, o.Result)).Meant().Verdict == answer.Accepted
}

// calibrate sets the budget by what the program needs on inputs that it gets through.
func (b *bench) calibrate(ctx context.Context, least int) {
	trials := b.trialsUpTo(0, 4)
	var jobs []edits.Job
	for _, t := range trials {
		job := b.job(edits.Edit{}, t, firstRate)
		job.Budget, job.Room = min(job.Budget, mostBudget/4), 1<<20
		jobs = append(jobs, job)
	}
	var rates []int
	for i, o := range b.lab.Run(ctx, jobs) {
		if trials[i].plain = o; !o.Stopped() {
			rates = append(rates, o.Steps/trials[i].work)
		}
	}
	slices.Sort(rates)
	if b.rate = least; len(rates) > 0 {
		b.rate = max(least, 4*rates[(len(rates)-1)/2])
	}
}

// survey sorts a sample of the inputs by how the program does with some edit made.
func (b *bench) survey(ctx context.Context, base edits.Edit) {
	const least, enough = 12, 96
	b.failing, b.passing = nil, nil
	began, quick := time.Now(), b.limit/75
	for done := 0; done < len(b.inputs) && ctx.Err() == nil && (len(b.failing) == 0 || done < enough && time.Since(began) < quick); {
		trials := b.trialsUpTo(done, max(least, 3*done))
		if done += len(trials); done <= least {
			trials = slices.Concat(trials, sample(b.tricky))
		}
		var jobs []edits.Job
		for _, t := range trials {
			jobs = append(jobs, b.job(base, t, 2*b.rate))
		}
		for i, o := range b.lab.Run(ctx, jobs) {
			if trials[i].plain = o; b.isRight(trials[i], o) {
				b.passing = append(b.passing, trials[i])
			} else if o.Ran {
				b.failing = append(b.failing, trials[i])
			}
		}
	}
	slices.SortStableFunc(b.failing, func(x, y *trial) int { return x.work - y.work })
}

// cover runs trials again, to see what they reach.
func (b *bench) cover(ctx context.Context, base edits.Edit, trials []*trial) []edits.Outcome {
	var jobs []edits.Job
	for _, t := range trials {
		job := b.job(base, t, patience*b.rate)
		job.Covers = true
		jobs = append(jobs, job)
	}
	return b.lab.Run(ctx, jobs)
}

// score counts the trials that each edit gets right.
func (b *bench) score(ctx context.Context, candidates []candidate, trials []*trial, rate int) (right []int) {
	var jobs []edits.Job
	for _, c := range candidates {
		for _, t := range trials {
			jobs = append(jobs, b.job(c.Edit, t, rate))
		}
	}
	right = make([]int, len(candidates))
	// Most edits print what some other edit printed.
	type printed struct {
		trial  *trial
		result answer.Result
	}
	judged := map[printed]bool{}
	for i, o := range b.lab.Run(ctx, jobs) {
		key := printed{trials[i%len(trials)], o.Result}
		if _, known := judged[key]; !known && o.Ran {
			judged[key] = b.isRight(key.trial, o)
		}
		if o.Ran && judged[key] {
			right[i/len(trials)]++
		}
	}
	return right
}

// keep returns the edits that get all of some trials right.
func (b *bench) keep(ctx context.Context, candidates []candidate, trials []*trial, rate int) (kept []candidate) {
	for i, right := range b.score(ctx, candidates, trials, rate) {
		if right == len(trials) {
			kept = append(kept, candidates[i])
		}
	}
	return kept
}

// winnow is keep in growing rounds, so that most edits are dropped after a few runs.
func (b *bench) winnow(ctx context.Context, candidates []candidate, trials []*trial) []candidate {
	const runsOfARound = 60
	for size := 1; len(trials) > 0 && len(candidates) > 0; {
		size = min(max(3*size, runsOfARound/len(candidates)), len(trials))
		candidates, trials = b.keep(ctx, candidates, trials[:size], patience*b.rate), trials[size:]
	}
	return candidates
}
