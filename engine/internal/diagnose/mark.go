package diagnose

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

// Checking for a mark, which must be the same on every run and on every machine.

// Behaviour is what a program did on the tests, to compare with what others did.
type Behaviour struct {
	// Fingerprint is the same for programs that fail the same tests in the same way, whatever the
	// form of their output.
	Fingerprint string
	Legible     bool // it gave a whole answer at least once, right or wrong
}

// Mark is [Check] with no budget that the clock decides, and with the same Total for every
// program. It makes at most workers runs at once.
func Mark(ctx context.Context, request CheckRequest, workers int, shared *toolchain.Precompiled) (Report, Behaviour, error) {
	report, err := check(ctx, student{CheckRequest: request, marking: true, workers: workers, shared: shared})
	return report, report.behaviour, err
}

func behaviourOf(runs []*answer.Run) Behaviour {
	hash := sha256.New()
	for i, r := range answer.Meant(runs) {
		if r.Verdict != answer.Accepted {
			_, _ = fmt.Fprintln(hash, i, r.Verdict) // a hash takes all
		}
		if r.Verdict == answer.WrongAnswer {
			for _, line := range r.Got {
				_, _ = fmt.Fprintf(hash, "%q", line.Text)
			}
		}
	}
	return Behaviour{Fingerprint: fmt.Sprintf("%x", hash.Sum(nil)[:6]), Legible: slices.ContainsFunc(runs, isLegible)}
}

// countOnly makes a report count the first tests of its runs. The others are fresh boards, which
// cost one test if any fails, so that a wrong program never has the full mark.
func (r *Report) countOnly(tests int, runs []*answer.Run) {
	if len(runs) <= tests {
		return
	}
	count := func(runs []*answer.Run) int {
		return min(tests-len(answer.Failed(runs[:tests])), tests-min(len(answer.Failed(runs)), 1))
	}
	r.Passed, r.Total, r.Answers = count(runs), tests, AnswerCount{count(answer.Meant(runs)), tests}
	if len(answer.Failed(runs[:tests])) == 0 {
		r.Notes = append(r.Notes, answer.NewNote("class.fresh-cost"))
	}
}

// FailureOf shows how a program of the catalogue fails on a puzzle. It is nil if it does not.
func FailureOf(p engine.Program, puzzle engine.Puzzle) *answer.Failure {
	e, err := exercise.Of(p.Game)
	if err != nil {
		return nil
	}
	puzzles := []engine.Puzzle{puzzle}
	predicted := exercise.Predict(p, puzzles)
	result := answer.Result{Stdout: predicted.Output}
	if predicted.Crash != "" {
		result.ExitCode = 1
	}
	r := answer.Judge(puzzles, p.Game.Format(puzzle), exercise.RightAnswer(p.Game, puzzle), result)
	if r.Verdict == answer.Accepted {
		return nil
	}
	return describeFailure(e, seeThrough(e, "", r))
}

// TestCount is the Total of every mark for a request whose game is known.
func TestCount(request CheckRequest) int {
	e, _ := exercise.Of(request.Game)
	return len((&student{CheckRequest: request, exercise: e}).inputs())
}
