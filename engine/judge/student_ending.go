package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/build"
	"gridstep/engine/internal/proc"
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
func (r *studentRun) crashKind(usual int64) engine.Crash {
	switch {
	case r.verdict != Crashed || r.Exceeded != proc.None:
		return ""
	case overflowWords.MatchString(r.Stderr + r.Signal):
		return engine.StackOverflow
	case rangeWords.MatchString(r.Stderr):
		return engine.OutOfRange
	case r.Signal == "SIGSEGV" && r.Touched-usual > proc.StackSize()*3/4:
		// A bad index gives the same signal, but does not fill the stack first.
		return engine.StackOverflow
	default:
		return ""
	}
}

func usualMemory(runs []*studentRun) int64 {
	var most int64
	for _, r := range runs {
		if r.Clean() {
			most = max(most, r.Touched)
		}
	}
	return most
}

func (s *student) endingNotes(verdict Verdict, r *studentRun, runs []*studentRun) []Note {
	switch {
	case verdict == NoOutput:
		return []Note{newNote("check.no-output")}
	case verdict == TimeLimit:
		return []Note{newNote("check.time-limit", "seconds", seconds(s.Timeout))}
	case verdict == OutputLimit:
		last := r.got[max(len(r.got)-4, 0):max(len(r.got)-1, 0)]
		return []Note{newNote("check.output-limit").quoting(quoteLines(last...))}
	case verdict != Crashed:
		return nil
	case r.Exceeded == proc.Memory:
		return []Note{newNote("check.memory-limit", "megabytes", memoryLimit>>20)}
	}
	how := newNote("check.crash.status", "status", r.ExitCode)
	if r.Signal != "" {
		how = newNote("check.crash.signal", "signal", r.Signal)
	}
	notes := []Note{how.quoting(lastWords(r.Stderr))}
	switch kind := r.crashKind(usualMemory(runs)); {
	case r.got.Equal(r.want):
		return append(notes, newNote("check.crash.after-answer"))
	case kind == engine.StackOverflow:
		return append(notes, newNote("check.crash.recursion"))
	case kind == engine.OutOfRange:
		return append(notes, newNote("check.crash.index"))
	case r.Signal == "SIGSEGV" || r.Signal == "STATUS_ACCESS_VIOLATION":
		return append(notes, newNote("check.crash.memory"))
	case r.Signal == "SIGFPE" || r.Signal == "STATUS_INTEGER_DIVIDE_BY_ZERO":
		return append(notes, newNote("check.crash.division"))
	default:
		return notes
	}
}

func lastWords(stderr string) string {
	const shown = 8
	if at := reportStart.FindStringIndex(stderr); at != nil {
		return answer.Excerpt(stderr[at[0]:], shown)
	}
	lines := strings.Split(strings.TrimRight(stderr, "\r\n"), "\n")
	return answer.Excerpt(strings.Join(lines[max(len(lines)-shown, 0):], "\n"), shown)
}

func quoteLines(lines ...answer.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text + "\n")
	}
	return answer.Excerpt(text.String(), len(lines))
}

var ambiguousName = regexp.MustCompile(`reference to \W+(\w+)\W+ is ambiguous`)

func compilerNotes(rejection *build.Rejection) []Note {
	const shown = 20
	if rejection.Exceeded {
		return []Note{newNote("check.compile.stuck")}
	}
	notes := []Note{newNote("check.compile.failed").quoting(answer.Excerpt(rejection.Output, shown))}
	if found := ambiguousName.FindStringSubmatch(rejection.Output); found != nil && strings.Contains(rejection.Output, "std::"+found[1]) {
		notes = append(notes, newNote("check.compile.name-clash", "name", found[1]))
	}
	return notes
}

var (
	opensFile    = regexp.MustCompile(`\bf?(re)?open\s*\(\s*[^0\s]|\b[io]fstream\s+\w|new File\w*\(\s*"|os\.(Open|Create)\(`)
	blockComment = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

// fileUse returns the lines of the source that open a file, with their numbers. Those within an
// #if count only when asked for, since they are most often switched off.
func (s *student) fileUse(evenGuarded bool) string {
	source := blockComment.ReplaceAllStringFunc(s.program.Source, func(comment string) string {
		return strings.Repeat("\n", strings.Count(comment, "\n"))
	})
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

func (s *student) fileNotes(report Report, runs []*studentRun) []Note {
	lines := s.fileUse(report.Verdict == NoOutput)
	wrote := slices.IndexFunc(runs, func(r *studentRun) bool { return r.leftFile != "" })
	// Many programs open a file only if it is there. An answer that follows the input clears them.
	deaf := everyRun(runs, func(r *studentRun) bool { return !r.Clean() || r.Stdout == runs[0].Stdout })
	switch {
	case !deaf || report.Passed > 0:
		return nil
	case strings.Contains(lines, "freopen"):
		return []Note{newNote("check.freopen").quoting(lines)}
	case lines != "":
		return []Note{newNote("check.opens-file").quoting(lines)}
	case wrote >= 0 && report.Verdict == NoOutput:
		return []Note{newNote("check.wrote-file", "file", answer.Excerpt(runs[wrote].leftFile, 1))}
	default:
		return nil
	}
}

// carryOverNotes explains a failure that needs more than one game, once each has passed alone.
func (s *student) carryOverNotes(r *studentRun) []Note {
	const mostGames = 4
	if len(r.puzzles) == 1 || len(r.puzzles) > mostGames ||
		slices.ContainsFunc(r.puzzles, func(alone engine.Puzzle) bool { return s.run(alone).verdict != Accepted }) {
		return nil
	}
	if r.verdict == WrongAnswer && gameLine.MatchString(r.want.At(r.firstWrong()).Text) {
		return []Note{newNote("check.game-loop")}
	}
	return []Note{newNote("check.not-reset")}
}
