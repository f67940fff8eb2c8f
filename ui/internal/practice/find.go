package practice

import (
	"fmt"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/task"
)

// Hunt is a run with a hidden bug. The learner points at its first wrong step, and then picks the
// bug by its name or by the lines that mend it.
type Hunt struct {
	// Plain is the puzzle and the method with no bug, for titles and controls.
	Plain    lessons.Scene
	Suspects []Suspect // three or four, of which only the hidden bug gives this run's output
	// Solution is the comparison at its first different decision, for afterward.
	Solution lessons.Scene

	program engine.Program
	run     *engine.Lockstep
	// Steps of Run: the wrong decision, and where its board or output first goes wrong.
	decision, sight int
	wrong           []int // the steps of Run that show something which the correct run does not, in order
}

// Suspect is one choice. Show either its title or its mend.
type Suspect struct {
	Title   engine.Message
	program engine.Program
}

// sightWithin is how many phases a wrong decision may stay out of sight.
const sightWithin = 3

// FindTheBug deals a board on which the first wrong decision soon shows, and spoils the answer.
func (s *Source) FindTheBug(game *engine.Game) *Hunt { return s.hunt(s.nextProgram(game)) }

func (s *Source) hunt(program engine.Program) *Hunt {
	for {
		puzzle := drill(program.Game).Deal(s.rng)
		if program.Solve(puzzle) == program.Correct().Solve(puzzle) {
			continue
		}
		both := program.Lockstep(puzzle)
		decision, _ := both.FirstDecision()
		sight, seen := firstSight(both, decision)
		if suspects := s.lineUp(program, puzzle); seen && len(suspects) >= 3 {
			solution := task.SceneOf(program, puzzle, both.Place(decision))
			solution.Level = engine.LevelCell
			return &Hunt{
				Plain: task.SceneOf(program.Correct(), puzzle, engine.Place{}), run: engine.Align(engine.TraceOf(unexplained{both.Trace(engine.Buggy)}), nil),
				Suspects: suspects, Solution: solution, program: program,
				decision: both.Index(engine.Buggy, decision), sight: sight, wrong: visiblyWrong(both, decision),
			}
		}
	}
}

// firstSight finds the buggy run's first step, from the decision on, whose board or output the
// correct run does not have there.
func firstSight(both *engine.Lockstep, decision int) (step int, seen bool) {
	correct, buggy := both.Trace(engine.Correct), both.Trace(engine.Buggy)
	phases := 0
	for n := both.StopAt(engine.LevelCell, decision); n < both.Stops(engine.LevelCell) && phases <= sightWithin; n++ {
		row := both.Stop(engine.LevelCell, n)
		want, got := correct.Step(both.Index(engine.Correct, row)), buggy.Step(both.Index(engine.Buggy, row))
		if both.Held(engine.Buggy, row) {
			continue
		}
		if !want.Board.Equal(got.Board) || want.Output != got.Output {
			return both.Index(engine.Buggy, row), true
		}
		if got.Level == engine.LevelPhase {
			phases++
		}
	}
	return 0, false
}

// visiblyWrong lists the buggy run's steps that show a board or a list which the correct run never
// holds or, from the decision on, another board or output than it has there.
func visiblyWrong(both *engine.Lockstep, decision int) (steps []int) {
	correct, buggy := both.Trace(engine.Correct), both.Trace(engine.Buggy)
	held := map[string]bool{}
	for i := range correct.Len() {
		for _, shown := range pictures(correct.Step(i)) {
			held[shown] = true
		}
	}
	for n := range both.Stops(engine.LevelCell) {
		row := both.Stop(engine.LevelCell, n)
		if both.Held(engine.Buggy, row) {
			continue
		}
		want, got := correct.Step(both.Index(engine.Correct, row)), buggy.Step(both.Index(engine.Buggy, row))
		differs := row >= decision && !both.Held(engine.Correct, row) && (!want.Board.Equal(got.Board) || want.Output != got.Output)
		if differs || slices.ContainsFunc(pictures(got), func(shown string) bool { return !held[shown] }) {
			steps = append(steps, both.Index(engine.Buggy, row))
		}
	}
	return steps
}

// pictures spells the boards and the lists of a step.
func pictures(step engine.Step) []string {
	spelled := []string{fmt.Sprint(step.Board.Cells)}
	for _, panel := range step.Panels {
		for _, picture := range panel.Pictures {
			if picture.Board.Pieces() > 0 {
				spelled = append(spelled, fmt.Sprint(picture.Board.Cells))
			}
		}
	}
	return spelled
}

// lineUp adds bugs that the learner can rule out: their output is another, and their mend would
// not also mend the hidden bug.
func (s *Source) lineUp(hidden engine.Program, puzzle engine.Puzzle) []Suspect {
	game, got := hidden.Game, hidden.Solve(puzzle)
	suspects := []Suspect{{Title: bugTitle(hidden.Bugs[0]), program: hidden}}
	for _, i := range s.rng.Perm(len(game.Bugs)) {
		id := game.Bugs[i].ID
		if _, err := game.Program(hidden.Method.ID, hidden.Bugs[0], id); err != nil || len(suspects) == 4 {
			continue
		}
		if other := task.MustProgram(game, hidden.Method.ID, id); other.Solve(puzzle) != got && !crashes(other) {
			suspects = append(suspects, Suspect{Title: bugTitle(id), program: other})
		}
	}
	s.rng.Shuffle(len(suspects), func(i, j int) { suspects[i], suspects[j] = suspects[j], suspects[i] })
	return suspects
}

// Name, Run and Listing make a hunt the source of a session's run.
func (h *Hunt) Name() string { return h.program.Method.ID }

// Run is the buggy run alone, as its side engine.Correct, with nothing that gives the bug away.
func (h *Hunt) Run() *engine.Lockstep { return h.run }

// Listing is the program with its bug marked.
func (h *Hunt) Listing(language engine.Language) engine.Listing {
	return h.listing(h.program, language)
}

func (h *Hunt) listing(program engine.Program, language engine.Language) engine.Listing {
	board := h.Plain.Puzzle().Board
	return program.Listing(language, board.Rows, board.Cols)
}

// unexplained is a trace with nothing that tells what the program should have done. A buggy line
// has a caption of its own, so every step gets the same plain one.
type unexplained struct{ *engine.Trace }

func (u unexplained) Step(i int) engine.Step {
	step := u.Trace.Step(i)
	step.Caption = engine.Msg("practice.find.step", "phase", engine.Msg("phase."+step.Phase))
	if step.Phase == engine.PhaseStart {
		step.Caption = engine.Msg("practice.find.start")
	}
	for i := range step.Panels {
		step.Panels[i].Note = engine.Message{}
	}
	return step
}

// Point judges the row that the learner calls the first wrong one, at the phase or the cell size.
// The wrong decision counts, and so does any step that is visibly wrong.
func (h *Hunt) Point(level engine.Level, row int) Verdict {
	level = max(level, engine.LevelCell)
	stop := func(row int) int { return h.run.StopAt(level, row) }
	pointed := stop(row)
	endsAPhase := h.run.Trace(engine.Correct).Position(h.run.Stop(level, pointed)).Level == engine.LevelPhase
	sightsPhase := h.run.Stop(engine.LevelPhase, h.run.StopAt(engine.LevelPhase, h.sight))
	first := h.decision
	if len(h.wrong) > 0 {
		first = min(first, h.wrong[0])
	}
	switch {
	case pointed < stop(first):
		return Verdict{Feedback: []engine.Message{engine.Msg("practice.find.early")}}
	case pointed == stop(first), pointed == stop(h.decision):
		return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.find.exact")}}
	case pointed == stop(h.sight), pointed <= stop(sightsPhase) && (endsAPhase || pointed == stop(h.decision)+1):
		return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.find.shows")}}
	case slices.Contains(h.wrong, h.run.Stop(level, pointed)):
		return Verdict{Right: true, Feedback: []engine.Message{engine.Msg("practice.find.also")}}
	default:
		return Verdict{Feedback: []engine.Message{engine.Msg("practice.find.late")}}
	}
}

// Accuse judges a choice among the suspects. A bug that was missed counts as a mistake.
func (h *Hunt) Accuse(suspect int) Verdict {
	id := h.program.Bugs[0]
	verdict := Verdict{Right: h.Suspects[suspect].program.Bugs[0] == id, Feedback: []engine.Message{
		engine.Msg("practice.right"), engine.Msg("practice.find.it-was", "bug", bugTitle(id)), engine.Msg("bug." + id + ".fix"),
	}}
	if !verdict.Right {
		verdict.Mistake, verdict.Feedback[0] = id, engine.Msg("practice.wrong")
	}
	return verdict
}

// Mend returns the lines to take out of the suspect's program and those to put in, without their
// indentation and without repeats. Either may be empty.
func (h *Hunt) Mend(suspect int, language engine.Language) (out, in []string) {
	for _, line := range h.listing(h.Suspects[suspect].program, language) {
		switch text := strings.TrimSpace(line.Text); {
		case text == "}":
		case line.Change == engine.Added && !slices.Contains(out, text):
			out = append(out, text)
		case line.Change == engine.Removed && !slices.Contains(in, text):
			in = append(in, text)
		}
	}
	return out, in
}
