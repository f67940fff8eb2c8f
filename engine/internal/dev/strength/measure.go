package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/dev/strength/mutant"
	"gridstep/engine/internal/dev/strength/testdata/subjects"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
)

const (
	// leastRejected is the share of the wrong mutants that a check must reject, in percent.
	leastRejected = 99
	// patience is how many times the steps of the right program a mutant may take.
	patience = 100
)

// trial is an input and its right answer, as the numbers that a program reads and prints.
type trial struct{ input, want []int }

// tally counts mutants by the first set of inputs that shows them wrong.
type tally struct{ mutants, tests, fresh, missed int }

func (t tally) rejected() float64 {
	return 100 * float64(t.tests+t.fresh) / float64(t.tests+t.fresh+t.missed)
}

func (t tally) print(name string) {
	fmt.Printf("%-20s %5d mutants, %5d can go wrong: %5d fail the tests, %3d the fresh boards, %3d are accepted; %.2f%% rejected\n",
		name, t.mutants, t.tests+t.fresh+t.missed, t.tests, t.fresh, t.missed, t.rejected())
}

func measureAll(list, only string) error {
	data, err := os.ReadFile(list)
	if err != nil {
		return err
	}
	var changes []change
	if err := json.Unmarshal(data, &changes); err != nil {
		return err
	}
	for _, subject := range subjects.All {
		if err := measureGame(subject, changes, only); err != nil {
			return err
		}
	}
	return nil
}

func measureGame(subject subjects.Subject, changes []change, only string) error {
	e, err := exercise.Of(subject.Game)
	if err != nil {
		return err
	}
	tests, fresh := diagnose.Inputs(e)
	var sets [3][]trial
	for i, inputs := range [][][]engine.Puzzle{tests, fresh, subject.Independent(rand.New(rand.NewPCG(1, 1)))} {
		for _, puzzles := range inputs {
			sets[i] = append(sets[i], trial{subject.Input(puzzles), subject.Output(exercise.RightAnswer(subject.Game, puzzles...))})
		}
	}
	var all tally
	for _, program := range subject.Programs {
		if !strings.Contains(program.File, only) {
			continue
		}
		t, err := measureProgram(program, changes, sets)
		if err != nil {
			return err
		}
		t.print(program.File)
		all = tally{all.mutants + t.mutants, all.tests + t.tests, all.fresh + t.fresh, all.missed + t.missed}
	}
	if all.mutants == 0 {
		return nil
	}
	all.print(subject.Game.ID)
	if all.rejected() < leastRejected {
		return fmt.Errorf("%s: under %d%% are rejected", subject.Game.ID, leastRejected)
	}
	return nil
}

func measureProgram(program subjects.Program, changes []change, sets [3][]trial) (tally, error) {
	mutant.Active, mutant.Budget = mutant.None, math.MaxInt
	mostSteps := 0
	for _, one := range slices.Concat(sets[:]...) {
		if fails(program, one) {
			return tally{}, fmt.Errorf("%s is itself wrong on %v", program.File, one.input)
		}
		mostSteps = max(mostSteps, mutant.Steps)
	}
	mutant.Budget = patience * mostSteps
	firstFailure := func(set []trial) int {
		return slices.IndexFunc(set, func(one trial) bool { return fails(program, one) })
	}
	var t tally
	for id, c := range changes {
		if c.File != program.File {
			continue
		}
		mutant.Active = id
		t.mutants++
		if firstFailure(sets[0]) >= 0 {
			t.tests++
		} else if firstFailure(sets[1]) >= 0 {
			t.fresh++
		} else if at := firstFailure(sets[2]); at >= 0 {
			t.missed++
			fmt.Printf("  accepted: %s, %s for %s, wrong on independent input %d\n", c.Place, c.To, c.From, at)
		}
	}
	return t, nil
}

// fails counts a panic as a failure: an index out of range, or no steps left.
func fails(program subjects.Program, one trial) (failed bool) {
	defer func() {
		if recover() != nil {
			failed = true
		}
	}()
	mutant.Steps = 0
	return !slices.Equal(program.Solve(one.input), one.want)
}
