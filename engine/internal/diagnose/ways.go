package diagnose

import (
	"cmp"
	"reflect"
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
)

// Diagnosing each direction on its own.

// wayNamer names the known bug that gives all the answers of one direction.
type wayNamer func(runs []*answer.Run) (engine.Message, bool)

func isLegible(r *answer.Run) bool { return r.Legible }

// wayNotes says what each direction does. Directions that do the same share a note.
func wayNotes(e exercise.Exercise, runs []*answer.Run, name wayNamer) (notes []answer.Note) {
	observer, ok := e.(exercise.Observer)
	if !ok || !waysWorthTelling(runs) {
		return nil
	}
	ways := e.Game().Directions
	if ignoresDirection(e.Game(), runs) {
		// Only one direction is written, then, and the faults of the others would be noise.
		notes, ways = append(notes, answer.NewNote("check.way.ignored")), []engine.Direction{bestWay(ways, runs)}
	}
	type finding struct {
		exercise.Fault
		ways []engine.Direction
	}
	var findings []finding
	for _, way := range ways {
		own := swipes(runs, way)
		if len(own) == 0 {
			continue
		}
		for _, fault := range wayFaults(observer, own, name) {
			i := slices.IndexFunc(findings, func(f finding) bool { return reflect.DeepEqual(f.What, fault.What) })
			if i < 0 {
				i, findings = len(findings), append(findings, finding{Fault: fault})
			}
			findings[i].ways = append(findings[i].ways, way)
		}
	}
	var right []answer.Note
	for _, f := range findings {
		note := answer.NewNote("check.way", "ways", wayNames(f.ways), "what", f.What)
		if f.Example.Key != "" {
			note = answer.NewNote("check.way.with-example", "finding", note.Message, "example", f.Example)
		}
		if f.What.Key == "check.way.right" {
			right = append(right, note)
		} else {
			notes = append(notes, note)
		}
	}
	return append(notes, right...)
}

func swipes(runs []*answer.Run, way engine.Direction) []*answer.Run {
	return answer.Where(runs, func(r *answer.Run) bool { return r.Puzzles[0].Direction == way })
}

// waysWorthTelling is false if every run lacks an answer for one reason, which the verdict gives.
func waysWorthTelling(runs []*answer.Run) bool {
	return slices.ContainsFunc(runs, func(r *answer.Run) bool { return r.Legible || silenceOf(r) != silenceOf(runs[0]) })
}

// bestWay is the direction with the largest share of right answers.
func bestWay(ways []engine.Direction, runs []*answer.Run) engine.Direction {
	wrong := func(way engine.Direction) float64 {
		own := swipes(runs, way)
		return float64(len(answer.Failed(own))) / float64(len(own))
	}
	return slices.MinFunc(ways, func(a, b engine.Direction) int { return cmp.Compare(wrong(a), wrong(b)) })
}

func namesABug(note answer.Note) bool {
	what, _ := note.Message.Args["what"].(engine.Message)
	return what.Key == "check.way.bug" || what.Key == "check.way.bugs"
}

func wayFaults(observer exercise.Observer, runs []*answer.Run, name wayNamer) (faults []exercise.Fault) {
	only := func(what engine.Message) []exercise.Fault { return []exercise.Fault{{What: what}} }
	legible := answer.Where(runs, isLegible)
	if len(answer.Failed(runs)) == 0 {
		return only(engine.Msg("check.way.right"))
	}
	if len(legible) == len(runs) {
		if habit, ok := observer.Habit(runs); ok {
			return only(habit)
		}
		if bug, ok := name(runs); ok {
			return only(bug)
		}
	}
	counts := map[string]int{}
	for _, r := range runs {
		counts[silenceOf(r)]++
	}
	for _, key := range []string{"check.way.nothing", "check.way.no-answer", "check.way.crash", "check.way.stopped"} {
		if counts[key] == len(runs) {
			return only(engine.Msg(key + ".always"))
		} else if counts[key] > 0 {
			faults = append(faults, only(engine.Msg(key))...)
		}
	}
	return append(faults, observer.Faults(legible)...)
}

// silenceOf is the key for why a run has no answer, or empty if it has one.
func silenceOf(r *answer.Run) string {
	switch {
	case r.Legible:
		return ""
	case r.Stopped():
		return "check.way.stopped"
	case !r.Clean():
		return "check.way.crash"
	case len(r.Got) == 0:
		return "check.way.nothing"
	default:
		return "check.way.no-answer"
	}
}

// ignoresDirection reports whether some board was swiped every way, and no board gave two answers.
func ignoresDirection(game *engine.Game, runs []*answer.Run) bool {
	everyWay := false
	for _, r := range runs {
		answers := map[string]bool{}
		for _, other := range runs {
			if !other.Puzzles[0].Board.Equal(r.Puzzles[0].Board) {
				continue
			}
			if !other.Legible || !other.Got.Equal(r.Got) {
				return false
			}
			answers[other.Expected] = true
		}
		everyWay = everyWay || len(answers) == len(game.Directions)
	}
	return everyWay
}

func wayNames(ways []engine.Direction) engine.Message {
	first := engine.Msg("direction." + string(ways[0]))
	switch len(ways) {
	case 1:
		return first
	case 2:
		return engine.Msg("check.way.and", "first", first, "rest", wayNames(ways[1:]))
	default:
		return engine.Msg("check.way.list", "first", first, "rest", wayNames(ways[1:]))
	}
}

// probe adds runs whose answers are easy to describe, unless the tests are the user's own.
func (s *student) probe(runs []*answer.Run) []*answer.Run {
	observer, ok := s.exercise.(exercise.Observer)
	if !ok || len(s.Tests) > 0 || !slices.ContainsFunc(runs, isLegible) || slices.ContainsFunc(runs, (*answer.Run).Stopped) {
		return runs
	}
	like := runs[0].Puzzles[0].Board
	probes := slices.Collect(slices.Chunk(observer.Probes(like.Rows, like.Cols), 1))
	return slices.Concat(runs, s.runAll("check.stage.confirm", probes))
}

func (s *student) nameWay(runs []*answer.Run) (engine.Message, bool) {
	return confirmWay(s.exercise, runs, func(inputs [][]engine.Puzzle) []*answer.Run { return s.runAll("check.stage.confirm", inputs) })
}

// confirmWay names a single bug, once fresh boards of the direction have failed to prove it wrong.
func confirmWay(e exercise.Exercise, runs []*answer.Run, runAll func([][]engine.Puzzle) []*answer.Run) (engine.Message, bool) {
	const freshPerWay = 12
	singles := slices.DeleteFunc(allSuspects(e.Game()), func(p engine.Program) bool { return len(p.Bugs) > 1 })
	suspects := stillSuspect(singles, runs, 0)
	if len(suspects) == 0 {
		return engine.Message{}, false
	}
	like := runs[0].Puzzles[0]
	var inputs [][]engine.Puzzle
	shown, rivals := 0, slices.Clone(suspects[1:])
	for _, puzzle := range newFreshBoards(e, like.Board).pool() {
		puzzle.Direction = like.Direction
		result, before := suspects[0].Solve(puzzle), len(rivals)
		rivals = slices.DeleteFunc(rivals, func(p engine.Program) bool { return p.Solve(puzzle) != result })
		if shown < freshPerWay && result.Output != exercise.RightAnswer(e.Game(), puzzle) || len(rivals) < before {
			inputs, shown = append(inputs, []engine.Puzzle{puzzle}), shown+1
		}
		if shown >= freshPerWay && len(rivals) == 0 {
			break
		}
	}
	alike := simplest(stillSuspect(suspects, runAll(inputs), 0))
	switch len(alike) {
	case 0:
		return engine.Message{}, false
	case 1:
		return engine.Msg("check.way.bug", "bug", suspectName(alike[0]), "fix", engine.Msg("bug."+alike[0].Bugs[0]+".fix")), true
	default:
		return engine.Msg("check.way.bugs", "bugs", suspectNames(alike)), true
	}
}
