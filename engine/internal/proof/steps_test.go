package proof

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func TestListingsTakeTheEnginesSteps(t *testing.T) {
	eachMethod(t, func(t *testing.T, programs []engine.Program) {
		var subjects []*subject
		for _, p := range programs {
			subjects = append(subjects, newSubject(t, p, probedPuzzles(t, p)))
		}
		prober := newProber(t, subjects)
		for _, s := range subjects {
			t.Run(nameOf(s.program), func(t *testing.T) {
				t.Parallel()
				for _, language := range languages {
					if err := errors.Join(prober.follow(t, s, language), s.checkAnchors(language)); err != nil {
						t.Error(err)
					}
				}
			})
		}
	})
}

// probedPuzzles come in a few sizes. A whole game of Same Game has some 100,000 steps, so only the
// correct program plays one.
func probedPuzzles(t *testing.T, p engine.Program) []engine.Puzzle {
	plan := planOf(t, p.Game, p.Method.ID)
	puzzles := plan.random(plan.Probed...)
	if len(p.Bugs) == 0 {
		return slices.Concat(puzzles, examples(p), plan.random(plan.ProbedIfCorrect...))
	}
	rows, cols := plan.ExamplesWithin[0], plan.ExamplesWithin[1]
	for i, example := range examples(p) {
		switch ofBug := i >= len(p.Game.Examples); {
		case ofBug && (len(p.Bugs) == 1 || rows == 0):
			puzzles = append(puzzles, example)
		case example.Board.Rows < rows:
			// The empty margin lets a bug that reads past the edge live to reach its later lines.
			puzzles = append(puzzles, padded(example, rows, cols))
		}
	}
	return puzzles
}

// checkAnchors holds that the listing's anchors are those that the engine emitted.
func (s *subject) checkAnchors(language engine.Language) error {
	var faults []error
	listed := map[string]bool{}
	for _, line := range s.shown(language, s.runs[0].puzzle.Board) {
		if line.Anchor == "" {
			continue
		}
		if listed[line.Anchor] {
			faults = append(faults, fmt.Errorf("%s: two lines have the anchor %s", language, line.Anchor))
		}
		listed[line.Anchor] = true
		if _, reached := s.vars[line.Anchor]; !reached && !s.cutOff(line) {
			faults = append(faults, fmt.Errorf("%s: no input reaches the anchor %s", language, line.Anchor))
		}
	}
	for anchor := range s.vars {
		if !listed[anchor] {
			faults = append(faults, fmt.Errorf("%s: no line has the anchor %s", language, anchor))
		}
	}
	return errors.Join(faults...)
}

// cutOff reports whether a line may be out of every input's reach. With no-visited no cluster is
// ever counted and removed, and two bugs can leave dead code between them. Each such line is
// reached in another listing.
func (s *subject) cutOff(line engine.Line) bool {
	return len(s.program.Bugs) > 1 || line.Change == engine.Kept && len(s.program.Bugs) == 1 && slices.Contains(s.plan.CutsOff, s.program.Bugs[0])
}

// edit changes the lines that have an anchor.
type edit func(line *engine.Line)

func replace(anchor, from, to string) edit {
	return func(line *engine.Line) {
		if line.Anchor == anchor {
			line.Text = strings.Replace(line.Text, from, to, 1)
		}
	}
}

func rename(pairs map[string]string) edit {
	return func(line *engine.Line) {
		if name, found := pairs[line.Anchor]; found {
			line.Anchor = name
		}
	}
}

func falsified(t *testing.T, game *engine.Game, method string, change edit) *subject {
	p := programOf(t, game, method, "")
	s := newSubject(t, p, examples(p)[:1])
	s.listing = func(language engine.Language, rows, cols int) engine.Listing {
		listing := p.Listing(language, rows, cols)
		for i := range listing {
			change(&listing[i])
		}
		return listing
	}
	return s
}

// Each lie is small: a moved or a lost anchor, and a changed mark, variable or cell.
func TestProbesCatchAFalseListing(t *testing.T) {
	t.Parallel()
	lies := []struct {
		caughtAt string
		*subject
	}{
		{`engine  {"copy in`, falsified(t, twenty48.Game, "lines", rename(map[string]string{"copy": "next", "next": "copy"}))},
		{`engine  {"step-x in`, falsified(t, twenty48.Game, "slide", rename(map[string]string{"step-x": ""}))},
		{`engine  {"flag in`, falsified(t, twenty48.Game, "slide", replace("flag", "merged[nx][ny]", "merged[nx][ny] = merged[0][0]"))},
		{`engine  {"no-best-row in`, falsified(t, samegame.Game, "greedy", replace("no-best-row", "0", "1"))},
		{`engine  {"put in`, falsified(t, twenty48.Game, "lines", replace("put", "a[i][j] =", "a[i][j] = a[i][0] ="))},
	}
	var subjects []*subject
	for _, lie := range lies {
		subjects = append(subjects, lie.subject)
	}
	prober := newProber(t, subjects)
	for _, lie := range lies {
		for _, language := range languages {
			if err := prober.follow(t, lie.subject, language); err == nil || !strings.Contains(err.Error(), lie.caughtAt) {
				t.Errorf("%s: got %v, want it caught at %s", language, err, lie.caughtAt)
			}
		}
	}
}

func TestAnchorCheckCatchesAFalseListing(t *testing.T) {
	err := falsified(t, twenty48.Game, "slide", rename(map[string]string{"flag": "stray", "move": "rest"})).checkAnchors(engine.CPP)
	for _, want := range []string{"no input reaches the anchor stray", "no line has the anchor flag", "two lines have the anchor rest"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
