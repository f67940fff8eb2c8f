package diagnose

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

// Notes on programs that do not build, do not end well, or use files.

var (
	overflowWords = regexp.MustCompile(`RecursionError|StackOverflow|(?i:stack[- _]overflow)|stack size exceeded`)
	rangeWords    = regexp.MustCompile(`IndexError|OutOfBounds|out[-_ ]of[-_ ](range|bounds)|buffer-overflow|__n < this->size`)
	// Python tells the cause last, and the others first.
	reportStart = regexp.MustCompile(`(?m)^(Exception in thread|panic:|fatal error:|terminate called|==\d+==ERROR)`)
)

// crashKind tells how a run died, or is empty if there is no telling. usual is the memory that
// the program touches when all is well.
func crashKind(r *answer.Run, usual int64) engine.Crash {
	switch {
	case r.Verdict != answer.Crashed || r.Stopped():
		return ""
	case overflowWords.MatchString(r.Stderr + r.Signal):
		return engine.StackOverflow
	case rangeWords.MatchString(r.Stderr):
		return engine.OutOfRange
	case r.Signal == "SIGSEGV" && r.Touched-usual > toolchain.StackSize()*3/4:
		// A bad index gives the same signal, but does not fill the stack first.
		return engine.StackOverflow
	default:
		return ""
	}
}

func usualMemory(runs []*answer.Run) int64 {
	var most int64
	for _, r := range answer.Where(runs, (*answer.Run).Clean) {
		most = max(most, r.Touched)
	}
	return most
}

func (s *student) endingNotes(verdict answer.Verdict, r *answer.Run, runs []*answer.Run) []answer.Note {
	switch {
	case verdict == answer.NoOutput:
		return []answer.Note{answer.NewNote("check.no-output")}
	case verdict == answer.TimeLimit:
		return []answer.Note{answer.NewNote("check.time-limit", "seconds", fmt.Sprint(s.Timeout.Seconds()))}
	case verdict == answer.OutputLimit:
		last := r.Got[max(len(r.Got)-4, 0):max(len(r.Got)-1, 0)]
		return []answer.Note{{Message: engine.Msg("check.output-limit"), Quote: answer.Quote(last...)}}
	case verdict != answer.Crashed:
		return nil
	case r.Exceeded == answer.OverMemory:
		return []answer.Note{answer.NewNote("check.memory-limit", "megabytes", memoryLimit>>20)}
	}
	if hasNote(r.Slips, slipPause) {
		return nil
	}
	notes := []answer.Note{crashNote(r)}
	switch kind := crashKind(r, usualMemory(runs)); {
	case r.Got.Equal(r.Want):
		return append(notes, answer.NewNote("check.crash.after-answer"))
	case kind == engine.StackOverflow:
		return append(notes, answer.NewNote("check.crash.recursion"))
	case kind == engine.OutOfRange:
		return append(notes, answer.NewNote("check.crash.index"))
	case r.Signal == "SIGSEGV" && s.program.Sanitizable:
		return append(notes, answer.NewNote("check.crash.memory"), answer.NewNote("check.crash.sanitize"))
	case r.Signal == "SIGSEGV" || r.Signal == "STATUS_ACCESS_VIOLATION":
		return append(notes, answer.NewNote("check.crash.memory"))
	case r.Signal == "SIGFPE" || r.Signal == "STATUS_INTEGER_DIVIDE_BY_ZERO":
		return append(notes, answer.NewNote("check.crash.division"))
	default:
		return notes
	}
}

func crashNote(r *answer.Run) answer.Note {
	how := engine.Msg("check.crash.status", "status", r.ExitCode)
	if r.Signal != "" {
		how = engine.Msg("check.crash.signal", "signal", r.Signal)
	}
	return answer.Note{Message: how, Quote: lastWords(r.Stderr)}
}

func lastWords(stderr string) string {
	const shown = 8
	if at := reportStart.FindStringIndex(stderr); at != nil {
		return answer.Excerpt(stderr[at[0]:], shown)
	}
	lines := strings.Split(strings.TrimRight(stderr, "\r\n"), "\n")
	return answer.Excerpt(strings.Join(lines[max(len(lines)-shown, 0):], "\n"), shown)
}

var ambiguousName = regexp.MustCompile(`reference to \W+(\w+)\W+ is ambiguous`)

func compilerNotes(rejection *toolchain.Rejection) []answer.Note {
	const shown = 20
	if rejection.Exceeded {
		return []answer.Note{answer.NewNote("check.compile.stuck")}
	}
	notes := []answer.Note{{Message: engine.Msg("check.compile.failed"), Quote: answer.Excerpt(rejection.Output, shown)}}
	if found := ambiguousName.FindStringSubmatch(rejection.Output); found != nil && strings.Contains(rejection.Output, "std::"+found[1]) {
		notes = append(notes, answer.NewNote("check.compile.name-clash", "name", found[1]))
	}
	return notes
}

var (
	opensFile    = regexp.MustCompile(`\bf?(re)?open\s*\(\s*[^0\s]|\b[io]fstream\s+\w|new File\w*\(\s*"|os\.(Open|Create)\(`)
	blockComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

// withoutBlockComments keeps every line at its number.
func withoutBlockComments(source string) string {
	return blockComment.ReplaceAllStringFunc(source, func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
}

// fileUse returns the lines of the source that open a file, with their numbers. Those within an
// #if count only when asked for, since they are most often switched off.
func (s *student) fileUse(evenGuarded bool) string {
	source := withoutBlockComments(s.program.Source)
	var found []string
	guards := 0
	for i, line := range strings.Split(source, "\n") {
		line, _, _ = strings.Cut(strings.TrimSpace(line), "//")
		switch {
		case strings.HasPrefix(line, "#if"):
			guards++
		case strings.HasPrefix(line, "#endif"):
			guards--
		case strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#define"):
		case opensFile.MatchString(line) && (guards == 0 || evenGuarded):
			found = append(found, strconv.Itoa(i+1)+": "+line)
		}
	}
	return answer.Excerpt(strings.Join(found, "\n"), 4)
}

func (s *student) fileNotes(report Report, runs []*answer.Run) []answer.Note {
	lines := s.fileUse(report.Verdict == answer.NoOutput)
	wrote := slices.IndexFunc(runs, func(r *answer.Run) bool { return r.LeftFile != "" })
	// Many programs open a file only if it is there. An answer that follows the input clears them.
	deaf := answer.Every(runs, func(r *answer.Run) bool { return !r.Clean() || r.Stdout == runs[0].Stdout })
	switch {
	case !deaf || report.Passed > 0 || s.channel != streams:
		return nil
	case strings.Contains(lines, "freopen"):
		return []answer.Note{{Message: engine.Msg("check.freopen"), Quote: lines}}
	case lines != "":
		return []answer.Note{{Message: engine.Msg("check.opens-file"), Quote: lines}}
	case wrote >= 0 && report.Verdict == answer.NoOutput:
		return []answer.Note{answer.NewNote("check.wrote-file", "file", answer.Excerpt(runs[wrote].LeftFile, 1))}
	default:
		return nil
	}
}

// carryOverNotes explains a failure that needs more than one game, once each has passed alone.
func (s *student) carryOverNotes(r *answer.Run) []answer.Note {
	const mostGames = 4
	series, ok := s.exercise.(exercise.Series)
	if !ok || len(r.Puzzles) == 1 || len(r.Puzzles) > mostGames {
		return nil
	}
	for _, puzzle := range r.Puzzles {
		if alone := s.run(puzzle); alone.Verdict != answer.Accepted {
			return nil
		}
	}
	return []answer.Note{series.CarryOver(r)}
}
