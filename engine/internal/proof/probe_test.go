package proof

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
)

var (
	//go:embed testdata/probe.hpp
	probeHeader string
	//go:embed testdata/probe.py
	probeScript string
)

// prober runs subjects with probes. One C++ program holds them all, each size in a namespace,
// because the library's headers cost more to compile than the listings do.
type prober struct{ program, script string }

func newProber(t *testing.T, subjects []*subject) prober {
	var headers, bodies, calls strings.Builder
	var built []string
	for _, s := range subjects {
		for _, run := range s.runs {
			if name := s.namespace(run.puzzle.Board); !slices.Contains(built, name) {
				built = append(built, name)
				source := s.probed(run.puzzle.Board)
				headers.WriteString(includes(source)) // which makes those in the namespace do nothing
				fmt.Fprintf(&bodies, "namespace %s {\n%s}\n", name, source)
				fmt.Fprintf(&calls, "if (name == %q) return probe::run(%s::main);\n", name, name)
			}
		}
	}
	source := fmt.Sprintf("%sconst int MAX_DEPTH = %d;\n%s%sint main(int, char** args) {\nstd::string name = args[1];\n%sreturn 1;\n}\n",
		&headers, engine.MaxDepth, probeHeader, &bodies, &calls)
	return prober{program: compile(t, source, "-w"), script: writeFile(t, "probe.py", probeScript)}
}

func (s *subject) namespace(board engine.Board) string {
	return fmt.Sprintf("listing_%p_%dx%d", s, board.Rows, board.Cols)
}

// shown is the listing without the lines that are there only for the diff.
func (s *subject) shown(language engine.Language, board engine.Board) engine.Listing {
	return slices.DeleteFunc(s.listing(language, board.Rows, board.Cols), func(line engine.Line) bool {
		return line.Change == engine.Removed
	})
}

var testPattern = regexp.MustCompile(`^(if|while) \((.*)\) \{$`)

// probed is the C++ listing with a call at each anchor. Where the call goes depends on the kind
// of line alone.
func (s *subject) probed(board engine.Board) string {
	var source strings.Builder
	for _, line := range s.shown(engine.CPP, board) {
		text := strings.TrimSpace(line.Text)
		step := s.probeCall(line.Anchor, "finished")
		switch test := testPattern.FindStringSubmatch(text); {
		case line.Anchor == "":
		case test != nil:
			text = fmt.Sprintf("%s (probe::held = (%s), %s, probe::held) {", test[1], test[2], step)
		case strings.HasPrefix(text, "return"), text == "break;":
			text = step + "; " + text
		case text == line.Text: // not indented: a function's header
			text += " probe::Call probe_call; " + step + ";"
		default: // after a statement, or first in the body of a for
			text += " " + step + ";"
		}
		if s.deadly[line.Anchor] {
			text = s.probeCall(line.Anchor, "begun") + "; " + text
		}
		source.WriteString(text + "\n")
	}
	return source.String()
}

func (s *subject) probeCall(anchor, function string) string {
	call := fmt.Sprintf("probe::at(%q, __func__), ", anchor)
	for _, name := range s.vars[anchor] {
		call += fmt.Sprintf("probe::var(%q, %s), ", name, name)
	}
	return call + fmt.Sprintf("probe::%s(%s, %s)", function, s.plan.Board, cmp.Or(s.plan.Marks, "probe::no_marks"))
}

func (s *subject) pythonJob(t *testing.T, board engine.Board) string {
	var lines, anchors []string
	for _, line := range s.shown(engine.Python, board) {
		lines, anchors = append(lines, line.Text), append(anchors, line.Anchor)
	}
	job, err := json.Marshal(map[string]any{
		"lines": lines, "anchors": anchors, "vars": s.vars,
		"board": s.plan.Board, "marks": s.plan.Marks, "max_depth": engine.MaxDepth,
	})
	if err != nil {
		t.Fatal(err)
	}
	return writeFile(t, "job.json", string(job))
}

// follow returns where a listing first leaves the engine's traces, or nil.
func (p prober) follow(t *testing.T, s *subject, language engine.Language) error {
	for _, run := range s.runs {
		command := []string{p.program, s.namespace(run.puzzle.Board)}
		if language == engine.Python {
			command = interpret(p.script, s.pythonJob(t, run.puzzle.Board))
		}
		input := s.program.Game.Format(run.puzzle)
		if err := run.compare(mustRun(t, input, command...)); err != nil {
			return fmt.Errorf("%s: %w\non\n%s", language, err, input)
		}
	}
	return nil
}
