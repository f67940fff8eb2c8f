package diagnose

import (
	"slices"

	"gridstep/engine/internal/answer"
)

// explain gives a failing report its notes, its match and its failure. The form comes first. If
// answers are wrong as well, all the rest is about the runs with their form mended.
func (s *student) explain(report *Report, runs []*answer.Run) {
	meant := answer.Meant(runs)
	form := formNotes(meant, s.program.Source)
	s.pastForm = len(answer.Failed(meant)) > 0
	if s.pastForm {
		runs = meant
	}
	logic := Report{Verdict: s.overallVerdict(runs), Passed: report.Passed}
	var naming, ways, causes []answer.Note
	if s.pastForm && (logic.Verdict == answer.WrongAnswer || logic.Verdict == answer.Crashed) {
		logic.Match, naming = s.diagnose(runs)
	}
	smallest := answer.Failed(runs)[0]
	if !s.KeepInput {
		smallest = s.shrink(runs, logic)
	}
	report.Match, report.Failure = logic.Match, describeFailure(s.exercise, smallest)
	ending := slices.Concat(s.endingNotes(logic.Verdict, smallest, runs), s.carryOverNotes(smallest))
	form = slices.DeleteFunc(form, func(slip answer.Note) bool { return hasNote(ending, slip.Message.Key) })
	switch {
	case !s.pastForm:
		report.Notes = slices.Concat(form, ending, stderrNotes(smallest))
		return
	case logic.Match != nil:
		causes = slices.Concat(naming, ending)
	default:
		causes = slices.Concat(s.otherGameNotes(runs), ending, s.fileNotes(logic, runs))
		runs = s.probe(runs)
		ways = slices.Concat(wayNotes(s.exercise, runs, s.nameWay), lineNotes(s.exercise, report.Failure, smallest))
		causes = slices.Concat(causes, ways, strayNotes(s.exercise, answer.Failed(runs)))
		if !slices.ContainsFunc(ways, namesABug) {
			causes = append(causes, naming...)
		}
	}
	shared := sharedNotes(s.exercise, runs, s.laterFailures...)
	if len(ways) > 0 && hasNote(shared, "check.shared.nothing") {
		shared = nil
	}
	report.Notes = slices.Concat(form, causes, shared, stderrNotes(smallest))
}
