package main

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/locate"
	"gridstep/engine/judge"
)

// result is how the search did on one wrong program.
type result struct {
	group           string
	place           int // of a faulty line among the suspects, from 1; 0 if none is there
	named           bool
	sure, repaired  bool
	took, processor time.Duration
}

// measure makes a program's listed mistakes, and then slips until enough of them could be handed in.
func measure(ctx context.Context, game *engine.Game, path, list string) (results []result, err error) {
	const drawsForASlip = 40
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	name := filepath.Base(path)
	faults, err := mistakesIn(list, game.ID+"/"+name, string(source))
	if err != nil {
		return nil, err
	}
	request := judge.CheckRequest{Game: game, Command: []string{path}}
	if err := isRight(ctx, request); err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "slips-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	request.Command = []string{filepath.Join(dir, name)}
	for _, made := range faults {
		r, counts, err := search(ctx, request, made, "larger mistakes")
		if err != nil {
			return results, err
		} else if !counts {
			fmt.Printf("%s %s: left out, since its answers are right or it does not build\n", name, made.what)
			continue
		}
		results = append(results, r)
	}
	hash := fnv.New64()
	_, _ = hash.Write([]byte(name))
	rng, wanted := rand.New(rand.NewPCG(*seed, hash.Sum64())), len(results)+*each
	for draws := 0; len(results) < wanted && draws < *each*drawsForASlip; draws++ {
		made, ok := makeSlip(string(source), map[bool]string{true: "#", false: "//"}[filepath.Ext(path) == ".py"], rng)
		if !ok {
			break
		}
		r, counts, err := search(ctx, request, made, slipsIn+filepath.Ext(path))
		if err != nil {
			return results, err
		} else if counts {
			results = append(results, r)
		}
	}
	return results, nil
}

// isRight fails unless a program is accepted, and has no suspect.
func isRight(ctx context.Context, request judge.CheckRequest) error {
	report, err := judge.Check(ctx, request)
	if err != nil || report.Verdict != judge.Accepted {
		return errors.Join(err, errors.New("is not accepted as it is"))
	}
	if found, err := judge.Locate(ctx, request, report); err != nil || len(found.Suspects) > 0 {
		return errors.Join(err, errors.New("is right, but has a suspect"))
	}
	return nil
}

// isHandedIn is false for a harmless slip, and for one that a compiler refuses. Python finds those
// of names and types only as it runs.
func isHandedIn(report judge.Report) bool {
	refused := slices.ContainsFunc(report.Notes, func(note judge.Note) bool {
		return slices.ContainsFunc([]string{"NameError", "TypeError", "AttributeError", "UnboundLocalError"}, func(name string) bool {
			return strings.Contains(note.Quote, name)
		})
	})
	return report.Verdict != judge.CompileError && report.Answers.Passed < report.Answers.Total && !refused
}

func search(ctx context.Context, request judge.CheckRequest, made fault, group string) (r result, counts bool, err error) {
	if err := os.WriteFile(request.Command[0], []byte(made.source), 0o600); err != nil {
		return r, false, err
	}
	report, err := judge.Check(ctx, request)
	if err != nil || !isHandedIn(report) {
		return r, false, err
	}
	began, used := time.Now(), processorTime()
	found, err := locate.SearchWithin(ctx, request, report, *limit)
	if err != nil {
		return r, false, err
	}
	r = result{group: group, took: time.Since(began), processor: processorTime() - used, named: len(found.Suspects) > 0, repaired: found.Repair != nil}
	r.place = 1 + slices.IndexFunc(found.Suspects, func(suspect judge.Suspect) bool {
		return slices.ContainsFunc(suspect.Lines, func(line int) bool { return slices.Contains(made.lines, line) })
	})
	var named [][]int
	for _, suspect := range found.Suspects {
		named, r.sure = append(named, suspect.Lines), r.sure || suspect.Sure
	}
	name := filepath.Base(request.Command[0])
	fmt.Printf("%s %v %s: place %d of %v, sure %t, repaired %t, %.1f s, %.1f s of processor\n",
		name, made.lines, made.what, r.place, named, r.sure, r.repaired, r.took.Seconds(), r.processor.Seconds())
	if *keep != "" && r.place != 1 {
		err = os.WriteFile(filepath.Join(*keep, fmt.Sprintf("line%d-%s", made.lines[0], name)), []byte(made.source), 0o600)
	}
	return r, true, err
}
