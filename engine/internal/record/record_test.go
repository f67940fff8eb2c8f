package record_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/record"
	"gridstep/engine/twenty48"
)

var onTiles = diagnose.CheckRequest{Game: twenty48.Game, Format: "kattis"}

func TestARunThatDiesIsARecording(t *testing.T) {
	const reads = "a = [list(map(int, input().split())) for _ in range(4)]\n"
	for name, c := range map[string]struct {
		file, source string
		ending       record.Ending
		summary      string
		line         string
	}{
		"index":     {"a.py", reads + "k = 4\nprint(a[1][k])\n", record.Crash, "record.died.index", "3"},
		"hang":      {"a.py", reads + "k = 0\nwhile k < 4:\n    a[0][k] = 0\n", record.StepLimit, "record.cut.stuck", "3"},
		"recursion": {"a.c", "int f(int n) {\n  return 1 + f(n + 1) * f(n);\n}\nint main(void) { return f(0); }\n", record.Crash, "record.died.stack", "2"},
		"zero":      {"A.java", "class A {\n  public static void main(String[] s) {\n    int n = s.length;\n    n = 4 / n;\n  }\n}\n", record.Crash, "record.died.divide", "4"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request := onTiles
			if c.ending == record.StepLimit {
				request.Timeout = 2 * time.Second
			}
			r := recorded(t, build(t, request, c.file, c.source), tiles(engine.Left, 2, 2))
			trace := r.Trace()
			last := trace.Step(trace.Len() - 1)
			if r.Ending != c.ending || r.Summary.Key != c.summary || last.Anchor != c.line || last.Phase != engine.PhaseCrash || r.FirstWrong != nil {
				t.Errorf("it ends as %s on line %s with %v, and the wrong moment %+v", r.Ending, last.Anchor, r.Summary, r.FirstWrong)
			}
		})
	}
}

func TestWithNoBoardTheLinesStillStep(t *testing.T) {
	r := recorded(t, build(t, onTiles, "echo.py", "for row in range(4):\n    print(input())\n"), tiles(engine.Left, 0, 0, 0, 0, 2, 2))
	trace := r.Trace()
	step := trace.Step(r.FirstWrong.Step)
	if row, _ := step.Stack[0].Var("row"); r.BoardVariable != "" || len(step.Board.Cells) > 0 || row.String() != "1" || step.Anchor != "2" {
		t.Errorf("the board is %q, and the wrong moment has row = %v on line %s", r.BoardVariable, row, step.Anchor)
	}
}

func TestCaptionsSayWhatALineDid(t *testing.T) {
	const source = `a = [[4, 2], [0, 0]]
k = 1
a[k][0] = a[0][0]
if a[k][0] > k:
    a[0].append(8)
print(k)
`
	trace := recorded(t, build(t, onTiles, "a.py", source), tiles(engine.Left, 2)).Trace()
	var said []string
	for i := range trace.Len() {
		said = append(said, trace.Step(i).Caption.Error())
	}
	for _, words := range [][]string{
		{"record.did.change", "name:a[1][0]", "new:4", "old:0"},
		{"record.step.test.true.with", "a[1][0] = 4", "k = 1"},
		{"record.did.append", "name:a[0]", "new:8"},
		{"record.did.print", "text:1"},
	} {
		if !slices.ContainsFunc(said, func(caption string) bool {
			return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(caption, word) })
		}) {
			t.Errorf("no caption has %q among\n%s", words, strings.Join(said, "\n"))
		}
	}
}

func TestWhatCannotBeRecordedIsRefused(t *testing.T) {
	for name, c := range map[string]struct{ source, why string }{
		"mine.rs":   {"fn main() {}\n", "record.language"},
		"empty.py":  {"# to do\n", "record.no-steps"},
		"broken.c":  {"int main(void) { return 0 }\n", "check."},
		"random.py": {"import os\nprint(os.urandom(16).hex())\n", "record.differs"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			request := record.Request{CheckRequest: onTiles, Puzzles: []engine.Puzzle{tiles(engine.Left, 2)}}
			request.Command = []string{filepath.Join(t.TempDir(), name)}
			if err := os.WriteFile(request.Command[0], []byte(c.source), 0o600); err != nil {
				t.Fatal(err)
			}
			_, err := record.Record(t.Context(), request)
			if refusal, refused := errors.AsType[*record.Refusal](err); !refused || !strings.HasPrefix(refusal.Why.Key, c.why) {
				t.Errorf("got %v, want the refusal %s", err, c.why)
			}
			if after, _ := os.ReadFile(request.Command[0]); string(after) != c.source {
				t.Error("the file has changed")
			}
		})
	}
}
