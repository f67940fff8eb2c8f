package diagnose

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/toolchain"
)

var (
	includesConio = regexp.MustCompile(`(?m)^\s*#\s*include\s*[<"]conio\.h[>"]`)
	missingConio  = regexp.MustCompile(`error: \W?conio\.h`)
	waitsForKey   = regexp.MustCompile(`\b_?getche?\s*\(`)
	python2Name   = regexp.MustCompile(`NameError: name '(raw_input|xrange|unicode|long)'`)
)

// judge gives the verdict of a judge. If only the program's files or its pause stand in the way,
// it also looks at the answers behind them.
func (s *student) judge() (Report, error) {
	first := *s
	if s.Files {
		first.channel = files
	}
	report, err := first.attempt(toolchain.Options{Flags: s.Flags, Files: s.Files})
	if err != nil || report.Passed > 0 {
		return report, err
	}
	if s.Files && report.Verdict == answer.NoOutput {
		report.Notes = first.fileObstacle(report)
	}
	source := first.program.Source
	paused := quoted(report, missingConio) ||
		report.Verdict == answer.TimeLimit && includesConio.MatchString(source) && waitsForKey.MatchString(source)
	filed := s.Files || slices.ContainsFunc(report.Notes, isFileNote) || first.namesInputFile()
	if !paused && (!filed || report.Verdict == answer.CompileError) {
		return report, nil
	}
	second := *s
	second.channel = anyOfTwo
	behind, err := second.attempt(toolchain.Options{Flags: s.Flags, Files: s.Files, NoPause: paused})
	if err != nil || !paused && !behind.outdoes(report) {
		return report, err
	}
	if behind.Verdict == answer.CompileError {
		return behind, nil // its first error was hidden by the missing header
	}
	obstacle := first.fileObstacle(report)
	if paused {
		obstacle = []answer.Note{{Message: engine.Msg("check.build.conio"), Quote: linesMatching(source, includesConio, waitsForKey)}}
	}
	return report.withAnswersOf(behind, obstacle), nil
}

// attempt builds the program in a folder of its own, and examines it.
func (s *student) attempt(options toolchain.Options) (Report, error) {
	s.announce("check.stage.build", 0, 0)
	dir, err := os.MkdirTemp(s.dir, "build-")
	if err != nil {
		return Report{}, engine.Msg("check.no-folder", "cause", err.Error())
	}
	options.Confined, options.Rewrite, options.Precompiled = s.Confined, s.rewrite, s.shared
	s.program, err = toolchain.Build(s.ctx, s.Command, options, dir)
	if rejection, ok := errors.AsType[*toolchain.Rejection](err); ok {
		notes := slices.Concat(compilerNotes(rejection), s.program.Notes)
		if rejection.Cause.Message.Key != "" {
			notes = slices.Insert(notes, 0, rejection.Cause)
		}
		total := len(s.inputs())
		return Report{
			Program: s.program.Name, Verdict: answer.CompileError, Total: total, Answers: AnswerCount{Total: total},
			Notes: notes, FlagsMayHelp: rejection.Cause.Message.Key == "",
		}, nil
	} else if err != nil {
		return Report{}, err
	}
	s.inputFiles, s.pool = s.program.InputFiles(), toolchain.NewPool(s.program.Command, s.dir)
	defer s.pool.Close()
	report := s.examine()
	report.Program = s.program.Name
	if s.KeepInput && report.Verdict == answer.Accepted && s.channel != anyOfTwo {
		report.Notes = slices.Insert(report.Notes, 0, answer.NewNote("check.pasted.right"))
	}
	if quoted(report, python2Name) {
		report.Notes = slices.Insert(report.Notes, 0, answer.NewNote("check.build.python2"))
	}
	report.Notes = slices.Concat(s.sizeNotes(report), report.Notes)
	if report.Verdict == answer.Accepted { // how it was built is then the news
		report.Notes = slices.Concat(s.program.Notes, report.Notes)
	} else {
		report.Notes = slices.Concat(report.Notes, s.program.Notes)
	}
	return report, nil
}

// outdoes reports whether a second look saw more than the first.
func (r Report) outdoes(first Report) bool {
	return r.Answers.Passed > first.Answers.Passed || r.Verdict == answer.WrongAnswer && first.Verdict != answer.WrongAnswer
}

// withAnswersOf keeps the verdict, and tells what the program does once the obstacle is gone.
func (r Report) withAnswersOf(behind Report, obstacle []answer.Note) Report {
	found := answer.NewNote("check.behind.some", "passed", behind.Passed, "count", behind.Total)
	if behind.Verdict == answer.Accepted {
		found = answer.NewNote("check.behind.all", "count", behind.Total)
	}
	r.Notes = slices.Concat(obstacle, []answer.Note{found}, behind.Notes)
	r.Format, r.Match, r.Answers, r.FlagsMayHelp = behind.Format, behind.Match, behind.Answers, false
	r.behaviour = behind.behaviour
	if behind.Failure != nil {
		r.Failure = behind.Failure
	}
	return r
}

// sizeNotes warns that a failure on the user's own board may be no fault of the program.
func (s *student) sizeNotes(report Report) []answer.Note {
	board := report.Failure.Puzzle().Board
	if len(board.Cells) == 0 || board.Rows == s.Game.JudgeRows && board.Cols == s.Game.JudgeCols {
		return nil
	}
	return []answer.Note{answer.NewNote("check.other-size",
		"rows", board.Rows, "columns", board.Cols, "judgeRows", s.Game.JudgeRows, "judgeColumns", s.Game.JudgeCols)}
}

func quoted(report Report, pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(report.Notes, func(note answer.Note) bool { return pattern.MatchString(note.Quote) })
}

// linesMatching quotes lines of a source, with their numbers.
func linesMatching(source string, patterns ...*regexp.Regexp) string {
	var found []string
	for i, line := range strings.Split(source, "\n") {
		if slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(line) }) {
			found = append(found, strconv.Itoa(i+1)+": "+strings.TrimSpace(line))
		}
	}
	return answer.Excerpt(strings.Join(found, "\n"), 4)
}
