package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gridstep/engine/games"
)

// decode runs a command with --json, and reads its one document.
func decode[T any](t *testing.T, wantCode int, stdin string, args ...string) (document T) {
	t.Helper()
	got := gridstep(stdin, append(args, "--json")...)
	if got.code != wantCode || !strings.HasPrefix(got.stdout, `{"version":1,`) {
		t.Fatalf("%v: %+v", args, got)
	}
	if err := json.Unmarshal([]byte(got.stdout), &document); err != nil {
		t.Fatal(err)
	}
	return document
}

func mustRead(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestSolveVectors(t *testing.T) {
	for _, game := range games.All() {
		for line := range strings.Lines(mustRead(t, "../../engine/testdata/"+game.ID+".jsonl")) {
			var vector struct {
				Method, Input, Output, Crash string
				Bugs                         []string
			}
			if err := json.Unmarshal([]byte(line), &vector); err != nil {
				t.Fatal(err)
			}
			args := []string{"solve", "--method", vector.Method}
			for _, bug := range vector.Bugs {
				args = append(args, "--bug", bug)
			}
			got := gridstep(vector.Input, args...)
			if vector.Crash == "" && got != (outcome{stdout: vector.Output}) ||
				vector.Crash != "" && (got.code != exitFailed || !strings.Contains(got.stderr, vector.Crash)) {
				t.Errorf("%s gave %+v", line, got)
			}
		}
	}
}

func TestSolveSamples(t *testing.T) {
	paths, err := filepath.Glob("../../engine/games/testdata/*/*.want")
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples", err)
	}
	for _, path := range paths {
		want, sample := mustRead(t, path), strings.TrimSuffix(path, ".want")+".txt"
		if filepath.Base(filepath.Dir(path)) != "refused" {
			leavesOut := strings.Contains(mustRead(t, sample), "Sample Output") || strings.Contains(sample, "double-spaced")
			if got := gridstep("", "solve", sample); got.code != exitDone || got.stdout != want || (got.stderr != "") != leavesOut {
				t.Errorf("%s: %+v", sample, got)
			}
			continue
		}
		// Through standard input, so that the file's name cannot stand in for the cause.
		got := gridstep(mustRead(t, sample), "solve", "-")
		if got.code != exitUsage || got.stdout != "" || !strings.Contains(strings.ToLower(got.stderr), strings.TrimSpace(want)) {
			t.Errorf("%s: %+v, want %q", sample, got, want)
		}
	}
}

func TestSolveManyGames(t *testing.T) {
	const count = 3000
	input := strings.Repeat("RR\nGG\n\n", count)
	got := gridstep(input, "solve")
	if len(got.stdout) < 2*outputChunk || got != gridstep(input, "solve", "--bug", "skip-column") ||
		strings.Count(got.stdout, "Final score: 1000,") != count {
		t.Errorf("exit %d, %d bytes, %s", got.code, len(got.stdout), got.stderr)
	}
	if got := gridstep(input+"RX\nGG", "solve"); got.code != exitUsage || got.stdout != "" {
		t.Errorf("a fault in the last game: exit %d after %d bytes", got.code, len(got.stdout))
	}
}

func TestFlagsWinOverAScene(t *testing.T) {
	const scene = "version = 1\nmethod = \"slide\"\nbugs = [\"merge-twice\"]\nlevel = \"cell\"\ninput = \"L 2 2 4\"\n"
	for flags, want := range map[string]string{"": "8 0 0\n", "--bug=": "4 4 0\n", "--direction r": "0 4 4\n", "--bug no-skip": "4 2 4\n"} {
		if got := gridstep(scene, strings.Fields("solve "+flags)...); !strings.HasPrefix(got.stdout, want) {
			t.Errorf("solve %s: %+v, want %q", flags, got, want)
		}
	}
	if got := decode[runJSON](t, exitDone, scene, "trace"); !reflect.DeepEqual(got, runJSON{"2048", "slide", []string{"merge-twice"}, 1, "cell"}) {
		t.Errorf("trace: %+v", got)
	}
	if !decode[comparisonJSON](t, exitDone, scene, "compare").AnswersDiffer {
		t.Error("compare did not take the scene's bug")
	}
}

type traceDocument struct {
	resultJSON
	Steps []stepJSON
}

func TestTrace(t *testing.T) {
	var phases []string
	trace := decode[traceDocument](t, exitDone, "L\n2 2\n0 4", "trace")
	for _, step := range trace.Steps {
		phases = append(phases, step.Phase)
	}
	if got, want := strings.Join(phases, " "), "start"+strings.Repeat(" extract drop-zeros merge write-back", 2)+" done"; got != want {
		t.Errorf("phases %s", got)
	}
	if board := trace.Steps[len(phases)-1].Board; !reflect.DeepEqual(board, []any{[]any{4.0, 0.0}, []any{4.0, 0.0}}) || trace.Output != "4 0\n4 0\n" {
		t.Errorf("ends with %v and %q", board, trace.Output)
	}

	const input = "2\n\nRR\n\nRRG\nBRG"
	previous := 0
	for _, level := range []string{"phase", "cell", "line"} {
		trace := decode[traceDocument](t, exitDone, input, "trace", "--case", "2", "--level", level)
		first, last := trace.Steps[0], trace.Steps[len(trace.Steps)-1]
		if len(trace.Steps) <= previous || first.Phase != "start" || last.Phase != "done" || first.Stack[0].Function != "main" ||
			!reflect.DeepEqual(last.Board, []any{"...", "B.."}) || !strings.HasPrefix(trace.Output, "Game 2:") {
			t.Errorf("%s: %d steps from %+v to %+v", level, len(trace.Steps), first, last)
		}
		previous = len(trace.Steps)
		text := gridstep(input, "trace", "--case", "2", "--level", level).stdout
		if !strings.Contains(text, last.Caption) || !strings.HasSuffix(text, trace.Output) || strings.Contains(text, "| \n") {
			t.Errorf("%s as text:\n%s", level, text)
		}
	}

	crashed := decode[traceDocument](t, exitFailed, "RR", "trace", "--bug", "no-visited")
	if crashed.Steps[len(crashed.Steps)-1].Phase != "crash" || *crashed.Crash != "stack-overflow" {
		t.Errorf("crash: %+v", crashed.resultJSON)
	}
}

func TestCompare(t *testing.T) {
	for input, want := range map[string][3]bool{"L 2 4 0 0": {}, "R 2 2 0 0": {true, true, false}, "R 2 4 0 0": {true, true, true}} {
		got := decode[comparisonJSON](t, exitDone, input, "compare", "--bug", "scan-order")
		if [3]bool{got.FirstDecision != nil, got.FirstBoard != nil, got.AnswersDiffer} != want {
			t.Errorf("%s: %+v", input, got)
		}
	}
	text := gridstep("L 2 2 4 0", "compare", "--bug", "merge-twice").stdout
	for _, want := range []string{"The buggy program's answer is wrong.", "First different decision", "into 8", "    4 4 0 0\n", "    8 0 0 0\n"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestEveryBugIsListedAndBreaksItsExample(t *testing.T) {
	bugs := decode[struct{ Bugs []bugJSON }](t, exitDone, "", "bugs").Bugs
	if len(bugs) != 24 {
		t.Fatalf("%d bugs", len(bugs))
	}
	text := gridstep("", "bugs").stdout
	for _, bug := range bugs {
		if !strings.Contains(text, bug.Title) || strings.HasPrefix(bug.Title, "bug.") {
			t.Errorf("%s has the title %q", bug.ID, bug.Title)
		}
		if got := decode[comparisonJSON](t, exitDone, bug.Example, "compare", "--bug", bug.ID); !got.AnswersDiffer || got.FirstDecision.Bug != bug.ID {
			t.Errorf("%s: %+v", bug.ID, got)
		}
	}
	slide := decode[struct{ Bugs []bugJSON }](t, exitDone, "", "bugs", "--method", "slide").Bugs
	if len(slide) != 5 || !slices.Contains(slide[4].Methods, "slide") {
		t.Errorf("the bugs of slide: %+v", slide)
	}
}

func TestListing(t *testing.T) {
	program, err := games.ByID("samegame").Program("", "min-three")
	if err != nil {
		t.Fatal(err)
	}
	for flags, want := range map[string]string{
		"--game samegame":                          program.Correct().Listing("cpp", 10, 15).String(),
		"--bug min-three --code python --size 4x6": program.Listing("python", 4, 6).String(),
	} {
		if got := gridstep("", strings.Fields("listing "+flags)...); got != (outcome{stdout: want}) {
			t.Errorf("listing %s: %+v", flags, got)
		}
	}
}

func TestCommandsRefuse(t *testing.T) {
	for line, want := range map[string]string{
		"listing":                           "Name the game",
		"listing --game 2048 --size 4x5":    "from 2 to 8",
		"listing --game samegame --size 21": "from 1 to 20",
		"compare":                           "needs --bug",
		"trace --case 2":                    "the input has 1 game.",
		"trace --case 0":                    "no game 0",
		"trace --case one":                  "a whole number",
		"trace --level tile":                "phase, cell, line",
		"solve --bug cascade":               "This looks like Same Game",
	} {
		if got := gridstep("RRG", strings.Fields(line)...); got.code != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: %+v, want %q", line, got, want)
		}
	}
}
