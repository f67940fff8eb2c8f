package classroom

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
)

// Kind is a sort of group. It is also how the group's ID starts.
type Kind string

// The kinds, in the order in which groups are listed.
const (
	KnownBug     Kind = "bug"
	SameFailures Kind = "behaviour"
	WrongForm    Kind = "form"
	Unbuilt      Kind = "unbuilt"
	Unfinished   Kind = "unfinished"
	NotChecked   Kind = "unchecked"
	NoSource     Kind = "missing"
	Correct      Kind = "accepted"
)

var kinds = []Kind{KnownBug, SameFailures, WrongForm, Unbuilt, Unfinished, NotChecked, NoSource, Correct}

// Group is the students who share a mistake, or who have none.
type Group struct {
	ID       string // the same in every run
	Kind     Kind
	Title    engine.Message
	Students []int // indexes into the students that were grouped
	// Match is the program of the catalogue that has the mistake, or nil.
	Match *engine.Program
	// Failure is the smallest one known to show the mistake, or nil. With no Match, it is that of the
	// student at the index Example, and holds their output.
	Failure *answer.Failure
	Example int
}

// groupOf needs no other student's mark, so that a student's group is known at once.
func groupOf(o outcome) string {
	kind := Unfinished
	switch r := o.report; {
	case r.Verdict == answer.Accepted:
		kind = Correct
	case r.Verdict == Missing:
		kind = NoSource
	case r.Verdict == Unchecked:
		kind = NotChecked
	case r.Match != nil:
		return string(KnownBug) + ":" + strings.Join(r.Match.Bugs, "+")
	case r.Answers.Passed == r.Answers.Total:
		kind = WrongForm
	case r.Verdict == answer.CompileError && !o.behaviour.Legible:
		kind = Unbuilt
	case o.behaviour.Legible || r.Verdict != answer.NoOutput && r.Verdict != answer.WrongAnswer:
		return string(SameFailures) + ":" + o.behaviour.Fingerprint
	}
	return string(kind)
}

// Groups is judge.GroupClass, which says what it promises.
func Groups(students []Student) []Group {
	var groups []Group
	places := map[string]int{}
	for i, s := range students {
		if s.Group == "" {
			continue
		}
		if _, known := places[s.Group]; !known {
			kind, _, _ := strings.Cut(s.Group, ":")
			places[s.Group], groups = len(groups), append(groups, Group{ID: s.Group, Kind: Kind(kind), Example: i})
		}
		g := &groups[places[s.Group]]
		g.Students = append(g.Students, i)
		if size(s.Report.Failure) < size(students[g.Example].Report.Failure) {
			g.Example = i
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), len(b.Students)-len(a.Students))
	})
	unnamed := 0
	for i := range groups {
		if groups[i].Kind == SameFailures {
			unnamed++
		}
		groups[i].describe(students[groups[i].Example].Report, unnamed)
	}
	return groups
}

func size(f *answer.Failure) int {
	if f == nil {
		return math.MaxInt
	}
	pieces := 0
	for _, puzzle := range f.Puzzles {
		pieces += puzzle.Board.Pieces()
	}
	return pieces
}

// describe gives an unnamed mistake a number, since two may well have the same verdict and score.
func (g *Group) describe(example diagnose.Report, number int) {
	g.Match, g.Failure = example.Match, example.Failure
	switch {
	case g.Kind == SameFailures:
		g.Title = engine.Msg("class.group.behaviour", "number", number, "verdict", example.Verdict.Title())
	case g.Match == nil:
		g.Title = engine.Msg("class.group." + string(g.Kind))
	default:
		var puzzles []engine.Puzzle
		if example.Failure != nil {
			puzzles = append(puzzles, example.Failure.Puzzle())
		}
		for i, bug := range g.Match.Bugs {
			if title := engine.Msg("bug." + bug + ".title"); i == 0 {
				g.Title = title
			} else {
				g.Title = engine.Msg("check.bug.pair", "first", g.Title, "second", title)
			}
			if len(g.Match.Bugs) == 1 {
				puzzles = slices.Insert(puzzles, 0, g.Match.Game.Bug(bug).Example)
			}
		}
		g.Failure = nil
		for _, puzzle := range puzzles {
			if failure := diagnose.FailureOf(*g.Match, puzzle); size(failure) < size(g.Failure) {
				g.Failure = failure
			}
		}
	}
}
