package edits

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/toolchain"
)

// The drivers end each job themselves. These limits are for when one of them cannot.
var driverLimits = toolchain.Limits{Time: time.Minute, Output: 64 << 20, Files: 64 << 20, Memory: 1 << 30}

// drive runs jobs in one process, and returns the outcomes of the first of them: at least one.
func (l *Lab) drive(ctx context.Context, b *build, jobs []Job) []Outcome {
	dir, err := os.MkdirTemp(l.dir, "run-")
	if err != nil {
		return make([]Outcome, len(jobs))
	}
	defer func() { _ = os.RemoveAll(dir) }() // what stays goes with the whole folder
	if l.apart {
		return []Outcome{l.runApart(ctx, b, jobs[0], dir)}
	}
	var list strings.Builder
	inputs := map[string]int{}
	for _, job := range jobs {
		if _, known := inputs[job.Input]; !known {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, "in"+strconv.Itoa(len(inputs))), []byte(job.Input), 0o600))
			inputs[job.Input] = len(inputs)
		}
		list.WriteString(l.jobLine(b, job, inputs[job.Input]) + "\n")
	}
	if errors.Join(err, os.WriteFile(filepath.Join(dir, "jobs"), []byte(list.String()), 0o600)) != nil {
		return make([]Outcome, len(jobs))
	}
	result, err := toolchain.Run(ctx, b.Command, dir, "", driverLimits)
	outcomes := readOutcomes(result.Stdout, len(jobs))
	switch {
	case err != nil:
		return append(outcomes, make([]Outcome, len(jobs)-len(outcomes))...)
	case len(outcomes) < len(jobs): // that job took the driver down with it
		return append(outcomes, Outcome{Ran: true, Result: answer.Result{Exceeded: answer.OverTime}})
	}
	return outcomes
}

func (l *Lab) jobLine(b *build, job Job, input int) string {
	numbers := []int{input, job.Budget, job.Room, 0}
	if job.Covers {
		numbers[3] = 1
	}
	if l.source.language != python {
		picks, _ := b.picks(job.Edit)
		return strings.Trim(fmt.Sprint(slices.Concat(numbers, []int{len(picks) / 2}, picks)), "[]")
	}
	changes := [][]any{}
	for _, c := range job.Edit.changes() {
		changes = append(changes, []any{c.from, c.to, c.text})
	}
	line, _ := json.Marshal([]any{numbers[0], numbers[1], numbers[2], numbers[3], changes}) // numbers and strings cannot fail
	return string(line)
}

func readOutcomes(text string, most int) (outcomes []Outcome) {
	for len(outcomes) < most {
		head, rest, isWhole := strings.Cut(text, "\n")
		ending, counts, _ := strings.Cut(head, " ")
		numbers := answer.Numbers(counts)
		if !isWhole || len(numbers) < 2 || numbers[1] < 0 || numbers[1] > len(rest) {
			break
		}
		o := Outcome{Ran: true, Steps: numbers[0], Result: answer.Result{Stdout: rest[:numbers[1]]}}
		switch ending {
		case "done":
		case "spent":
			o.Exceeded = answer.OverTime
		case "exit":
			o.ExitCode = 1
		default:
			o.ExitCode, o.Stderr = 1, ending
		}
		if len(numbers) > 2 {
			o.reached = map[int]bool{}
		}
		for _, place := range numbers[2:] {
			o.reached[place] = true
		}
		outcomes, text = append(outcomes, o), rest[numbers[1]:]
	}
	return outcomes
}

func (s *Source) inputFiles() []string { return toolchain.Program{Source: s.text}.InputFiles() }

// runApart gives a job a process of its own, with its input also in the files that the source names.
func (l *Lab) runApart(ctx context.Context, b *build, job Job, dir string) Outcome {
	// The tally lies within the run's folder, where a confined program may write, but not beside its answer.
	const tally = "gridstep-tally/tally"
	given := l.source.inputFiles()
	if os.Mkdir(filepath.Join(dir, filepath.Dir(tally)), 0o700) != nil {
		return Outcome{}
	}
	for _, name := range given {
		if os.WriteFile(filepath.Join(dir, name), []byte(job.Input), 0o600) != nil {
			return Outcome{}
		}
	}
	command := b.Command
	command.Env = append(slices.Clip(command.Env), "GRIDSTEP_JOB="+l.jobLine(b, job, 0), "GRIDSTEP_TALLY="+tally)
	limits := toolchain.Limits{Time: 2 * time.Second, Output: job.Room, Files: job.Room + len(given)*len(job.Input), Memory: driverLimits.Memory}
	result, err := toolchain.Run(ctx, command, dir, job.Input, limits)
	if _, written := toolchain.WrittenFile(dir, given, job.Input, job.Room); written != "" {
		result.Stdout = written
	}
	o := Outcome{Ran: err == nil, Result: result}
	head, _ := os.ReadFile(filepath.Join(dir, tally)) // a crash leaves none
	for _, told := range readOutcomes(string(head), 1) {
		o.Steps, o.reached, o.Exceeded = told.Steps, told.reached, max(o.Exceeded, told.Exceeded)
	}
	return o
}
