package diagnose

import (
	"math/rand/v2"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

const (
	gamesTogether = 8
	// mostRounds bounds how often fresh inputs may overturn the likeliest suspect.
	mostRounds = 5
)

// allSuspects lists every bug and every pair that can go together, in each method. Singles are first.
func allSuspects(game *engine.Game) []engine.Program {
	var singles, pairs []engine.Program
	for i, bug := range game.Bugs {
		for _, method := range bug.Methods {
			if single, err := game.Program(method, bug.ID); err == nil {
				singles = append(singles, single)
			}
			for _, other := range game.Bugs[i+1:] {
				if pair, err := game.Program(method, bug.ID, other.ID); err == nil {
					pairs = append(pairs, pair)
				}
			}
		}
	}
	return append(singles, pairs...)
}

func explains(p engine.Program, r *answer.Run, usualMemory int64) bool {
	predicted := exercise.Predict(p, r.Puzzles)
	lines := answer.Read(predicted.Output)
	if predicted.Crash == "" {
		return r.Clean() && r.Got.Equal(lines)
	}
	// A crash loses what was still in the program's buffer, even from the middle of a line.
	whole := r.Got
	if len(whole) > 0 && !strings.HasSuffix(r.Stdout, "\n") {
		whole = whole[:len(whole)-1]
	}
	return crashKind(r, usualMemory) == predicted.Crash && whole.Shared(lines) == len(whole)
}

// stillSuspect keeps the suspects that explain every run. The failures go first, since they clear
// most suspects at once.
func stillSuspect(suspects []engine.Program, runs []*answer.Run, usualMemory int64) []engine.Program {
	runs = append(answer.Failed(runs), answer.Where(runs, func(r *answer.Run) bool { return r.Verdict == answer.Accepted })...)
	return slices.DeleteFunc(slices.Clone(suspects), func(p engine.Program) bool {
		return !answer.Every(runs, func(r *answer.Run) bool { return explains(p, r, usualMemory) })
	})
}

// simplest keeps the suspects with the fewest bugs, one for each name.
func simplest(suspects []engine.Program) []engine.Program {
	var kept []engine.Program
	for _, p := range suspects {
		sameName := func(other engine.Program) bool { return slices.Equal(p.Bugs, other.Bugs) }
		if len(p.Bugs) == len(suspects[0].Bugs) && !slices.ContainsFunc(kept, sameName) {
			kept = append(kept, p)
		}
	}
	return kept
}

// diagnose names the bugs that explain all the runs, and fresh ones chosen to prove them wrong.
func (s *student) diagnose(runs []*answer.Run) (*engine.Program, []answer.Note) {
	if slices.ContainsFunc(runs, (*answer.Run).Stopped) {
		return nil, nil
	}
	tests := len(runs)
	suspects := stillSuspect(allSuspects(s.Game), runs, usualMemory(runs))
	fresh := newFreshBoards(s.exercise, runs[0].Puzzles[0].Board)
	for round := 0; round < mostRounds && len(suspects) > 0 && s.ctx.Err() == nil; round++ {
		leader := suspects[0]
		more := s.runAll("check.stage.confirm", fresh.challenge(leader, suspects[1:], runs))
		runs = slices.Concat(runs, more)
		suspects = stillSuspect(suspects, more, usualMemory(runs))
		if len(suspects) == 0 || suspects[0].Method != leader.Method || !slices.Equal(suspects[0].Bugs, leader.Bugs) {
			continue
		}
		// A program that always crashes has shown nothing that a mistake in reading would not.
		if !slices.ContainsFunc(runs, (*answer.Run).Clean) {
			break
		}
		if alike := simplest(suspects); len(alike) > 1 {
			return nil, []answer.Note{answer.NewNote("check.match.several", "bugs", suspectNames(alike))}
		}
		key := "check.match"
		if !answer.Every(runs, (*answer.Run).Clean) {
			key = "check.match.crash"
		}
		boards := 0
		for _, r := range runs[tests:] {
			boards += len(r.Puzzles)
		}
		found := answer.NewNote(key, "bug", suspectName(leader), "count", tests, "fresh", boards)
		return &leader, append([]answer.Note{found}, adviceNotes(leader)...)
	}
	return nil, []answer.Note{answer.NewNote("check.no-match")}
}

func adviceNotes(p engine.Program) []answer.Note {
	var notes []answer.Note
	for _, bug := range p.Bugs {
		notes = append(notes, answer.NewNote("check.advice", "symptom", engine.Msg("bug."+bug+".symptom"), "fix", engine.Msg("bug."+bug+".fix")))
	}
	return notes
}

func suspectName(p engine.Program) engine.Message {
	name := func(bug string) engine.Message {
		return engine.Msg("check.bug", "title", engine.Msg("bug."+bug+".title"), "id", bug)
	}
	if len(p.Bugs) == 1 {
		return name(p.Bugs[0])
	}
	return engine.Msg("check.bug.pair", "first", name(p.Bugs[0]), "second", name(p.Bugs[1]))
}

func suspectNames(suspects []engine.Program) engine.Message {
	if len(suspects) == 1 {
		return suspectName(suspects[0])
	}
	return engine.Msg("check.bug.list", "first", suspectName(suspects[0]), "rest", suspectNames(suspects[1:]))
}

// freshBoards draws puzzles that are in no pack. They are seeded, so that a check can be repeated.
type freshBoards struct {
	exercise   exercise.Exercise
	rng        *rand.Rand
	rows, cols int
}

func newFreshBoards(e exercise.Exercise, like engine.Board) *freshBoards {
	return &freshBoards{e, rand.New(rand.NewPCG(6, 758)), like.Rows, like.Cols}
}

func (f *freshBoards) draw(count int) []engine.Puzzle {
	puzzles := make([]engine.Puzzle, count)
	for i := range puzzles {
		puzzles[i] = f.exercise.Sample(f.rng, f.rows, f.cols)
	}
	return puzzles
}

// inputs is one batch of fresh tests.
func (f *freshBoards) inputs() [][]engine.Puzzle {
	if _, ok := f.exercise.(exercise.Series); ok {
		return slices.Collect(slices.Chunk(f.draw(6*gamesTogether), gamesTogether))
	}
	return slices.Collect(slices.Chunk(f.draw(40), 1))
}

// pool is enough puzzles to tell near neighbours apart. Those of a series cost far more to work out.
func (f *freshBoards) pool() []engine.Puzzle {
	if _, ok := f.exercise.(exercise.Series); ok {
		return f.draw(60)
	}
	return f.draw(1000)
}

// challenge returns fresh inputs, and one against each rival on which it parts from the leader.
func (f *freshBoards) challenge(leader engine.Program, rivals []engine.Program, runs []*answer.Run) [][]engine.Puzzle {
	inputs, pool := f.inputs(), f.pool()
	prober, canProbe := f.exercise.(exercise.CrashProber)
	if crashed := slices.IndexFunc(runs, func(r *answer.Run) bool { return !r.Clean() }); crashed >= 0 && canProbe {
		probes := prober.CrashProbes(f.rng, f.rows, f.cols, exercise.Predict(leader, runs[crashed].Puzzles).Crash)
		inputs, pool = slices.AppendSeq(inputs, slices.Chunk(probes, 1)), nil
	}
	results := make([]engine.Result, len(pool))
	for i := range results {
		if len(rivals) > 0 {
			results[i] = leader.Solve(pool[i])
		}
	}
	chosen := map[int]bool{}
	for _, rival := range rivals {
		for i, puzzle := range pool {
			if rival.Solve(puzzle) != results[i] {
				if !chosen[i] {
					inputs = append(inputs, []engine.Puzzle{puzzle})
				}
				chosen[i] = true
				break
			}
		}
	}
	return inputs
}
