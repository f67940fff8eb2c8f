package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/judge"
)

// subject is a right program.
type subject struct {
	game       *engine.Game
	path, keep string
}

// result is how the search did on one slip.
type result struct {
	language       string
	place          int // of the slip's line among the suspects, from 1; 0 if it is not there
	sure, repaired bool
	took           time.Duration
}

// measure makes slips until enough of them compile and give some wrong answer.
func measure(ctx context.Context, s subject, rng *rand.Rand, count int) (results []result, err error) {
	const drawsForASlip = 40
	source, err := os.ReadFile(s.path)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "slips-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	request := judge.CheckRequest{Game: s.game, Command: []string{s.path}}
	right, err := judge.Check(ctx, request)
	if err != nil || right.Verdict != judge.Accepted {
		return nil, errors.Join(err, errors.New("is not accepted as it is"))
	}
	request.Format, request.Command = right.Format, []string{filepath.Join(dir, filepath.Base(s.path))}
	comment := map[bool]string{true: "#", false: "//"}[filepath.Ext(s.path) == ".py"]
	for draws := 0; len(results) < count && draws < count*drawsForASlip; draws++ {
		made, ok := makeSlip(string(source), comment, rng)
		if !ok {
			break
		}
		if err := os.WriteFile(request.Command[0], []byte(made.source), 0o600); err != nil {
			return results, err
		}
		report, err := judge.Check(ctx, request)
		if err != nil {
			return results, err
		} else if !isHandedIn(report) {
			continue
		}
		r, err := s.search(ctx, request, report, made)
		if err != nil {
			return results, err
		}
		results = append(results, r)
	}
	return results, nil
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

func (s subject) search(ctx context.Context, request judge.CheckRequest, report judge.Report, made slip) (result, error) {
	began := time.Now()
	found, err := judge.Locate(ctx, request, report)
	if err != nil {
		return result{}, err
	}
	r := result{language: filepath.Ext(s.path), took: time.Since(began), repaired: found.Repair != nil}
	r.place = 1 + slices.IndexFunc(found.Suspects, func(suspect judge.Suspect) bool { return slices.Contains(suspect.Lines, made.line) })
	var named [][]int
	for _, suspect := range found.Suspects {
		named, r.sure = append(named, suspect.Lines), r.sure || suspect.Sure
	}
	fmt.Printf("%s:%d %q for %q: place %d of %v, sure %t, repaired %t, %.1f s\n",
		filepath.Base(s.path), made.line, made.now, made.was, r.place, named, r.sure, r.repaired, r.took.Seconds())
	if s.keep != "" && r.place != 1 {
		err = os.WriteFile(filepath.Join(s.keep, fmt.Sprintf("line%d-%s", made.line, filepath.Base(s.path))), []byte(made.source), 0o600)
	}
	return r, err
}

func table(all []result) string {
	groups := map[string][]result{"all": all}
	var names []string
	for _, r := range all {
		groups[r.language], names = append(groups[r.language], r), append(names, r.language)
	}
	slices.Sort(names)
	text := "| source | slips | first | among three | repaired | sure | sure and wrong | median |\n|" + strings.Repeat(" --- |", 8) + "\n"
	for _, name := range append(slices.Compact(names), "all") {
		group := groups[name]
		count := func(holds func(result) bool) int {
			return len(group) - len(slices.DeleteFunc(slices.Clone(group), holds))
		}
		share := func(holds func(result) bool) int { return 100 * count(holds) / len(group) }
		byTime := slices.SortedFunc(slices.Values(group), func(a, b result) int { return int((a.took - b.took).Milliseconds()) })
		text += fmt.Sprintf("| %s | %d | %d%% | %d%% | %d%% | %d | %d | %.1f s |\n", name, len(group),
			share(func(r result) bool { return r.place == 1 }), share(func(r result) bool { return r.place > 0 }),
			share(func(r result) bool { return r.repaired }), count(func(r result) bool { return r.sure }),
			count(func(r result) bool { return r.sure && r.place != 1 }), byTime[len(group)/2].took.Seconds())
	}
	return text
}
