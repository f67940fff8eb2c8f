package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	mergeOnceInput = "L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	mergedTwice    = "8 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
)

func studentSource(name string) string {
	return filepath.Join("..", "..", "engine", "judge", "testdata", "students", name)
}

func checkAsJSON(t *testing.T, wantCode int, args ...string) checkJSON {
	t.Helper()
	got := gridstep("", append([]string{"check", "--json"}, args...)...)
	var document checkJSON
	if err := json.Unmarshal([]byte(got.stdout), &document); err != nil || got.code != wantCode || !strings.HasPrefix(got.stdout, `{"version":1,`) {
		t.Fatalf("%+v: %v", got, err)
	}
	return document
}

func TestCheckAProgram(t *testing.T) {
	right := checkAsJSON(t, exitDone, "--game", "2048", "--flags", `-O0 "-DNAME=a b"`, studentSource("tiles.c"), "kattis")
	if right.Verdict != "accepted" || right.Passed != 100 || right.Format != "kattis" || right.Bugs == nil || right.Counterexample != nil {
		t.Errorf("%+v", right)
	}
	wrong := checkAsJSON(t, exitFailed, "--game", "2048", studentSource("tiles.c"), "merge-twice")
	if !slices.Equal(wrong.Bugs, []string{"merge-twice"}) || gridstep(wrong.Counterexample.Input, "solve").stdout != wrong.Counterexample.Expected {
		t.Errorf("%+v", wrong)
	}
	page := gridstep("", "check", "--game", "samegame", studentSource("stones.c"), "from-top", "--json")
	for _, want := range []string{"Wrong answer: ", "No known bug matches", "at move 1 of game 1", "# "} {
		if !strings.Contains(page.stdout, want) || !strings.Contains(page.stderr, "--json comes after") {
			t.Errorf("no %q in %+v", want, page)
		}
	}
}

func TestCheckOnOneInput(t *testing.T) {
	source, input := studentSource("tiles.c"), tempFile(t, "1.in", mergeOnceInput)
	if got := checkAsJSON(t, exitDone, "--input", input, source); got.Total != 1 || got.File != source {
		t.Errorf("%+v", got)
	}
	const crowded = "L\n2 2 4 0\n8 0 0 0\n0 0 0 0\n0 0 0 64\n"
	got := checkAsJSON(t, exitFailed, "--game", "2048", "--input", tempFile(t, "2.in", crowded), source, "merge-twice")
	if got.Total != 1 || got.Counterexample.Input != crowded {
		t.Errorf("%+v", got)
	}
}

func TestCheckUsesATeachersTests(t *testing.T) {
	dir := filepath.Dir(tempFile(t, "unused", ""))
	if got := gridstep("", "tests", "--game", "samegame", "--to", dir); got.code != exitDone {
		t.Fatal(got)
	}
	inputs, _ := filepath.Glob(filepath.Join(dir, "*.in"))
	if got := checkAsJSON(t, exitDone, "--game", "samegame", "--tests", dir, studentSource("stones.c")); got.Total != len(inputs) {
		t.Errorf("%d tests of %d", got.Total, len(inputs))
	}
}

func TestCheckNarrowsDownPastedOutputs(t *testing.T) {
	args := []string{"--input", tempFile(t, "1.in", mergeOnceInput), "--output", tempFile(t, "1.out", mergedTwice)}
	first := checkAsJSON(t, exitFailed, args...)
	if len(first.Bugs) != 0 || len(first.Candidates) != 2 {
		t.Fatalf("%+v", first)
	}
	theirs := gridstep(first.NextInput, "solve", "--bug", "cascade").stdout
	args = append(args, "--input", tempFile(t, "2.in", first.NextInput), "--output", tempFile(t, "2.out", theirs))
	if second := checkAsJSON(t, exitFailed, args...); !slices.Equal(second.Bugs, []string{"cascade"}) || len(second.Candidates) != 1 {
		t.Errorf("%+v", second)
	}
	kattis := checkAsJSON(t, exitFailed, "--input", tempFile(t, "k.in", mergeOnceInput[2:]+"0\n"), "--output", tempFile(t, "k.out", ""))
	if kattis.Verdict != "no-output" || kattis.Format != "kattis" {
		t.Errorf("%+v", kattis)
	}
}

func TestCheckRefusesBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":                                      "Name a program",
		"mine.cpp":                              "Name the game",
		"--game 2048 absent.cpp":                "no file or command named “absent.cpp”",
		"--game samegame --format kattis a.cpp": "no input format",
		"--game 2048 --timeout 0s a.cpp":        "--timeout cannot be",
		"--game 2048 --flags \" a.cpp":          "not closed",
		"--game 2048 --direction L a.cpp":       "only for use with --input",
		"--input a":                             "needs one --output",
		"--input a --output b a.cpp":            "not both",
		"--input a --tests b a.cpp":             "either --input or --tests",
		"--input a --output b --files":          "only for checking a program",
		"--input a --output b --tests c":        "only for checking a program",
		"--input - --output -":                  "Only one of the files",
		"--input - --output absent.txt":         "absent.txt",
	} {
		got := gridstep(mergeOnceInput, append([]string{"check"}, strings.Fields(line)...)...)
		if got.code != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%q: %+v", line, got)
		}
	}
}

func TestCheckLocatesASlip(t *testing.T) {
	right, err := os.ReadFile("../../engine/internal/locate/testdata/programs/2048/strides.c")
	if err != nil {
		t.Fatal(err)
	}
	source := tempFile(t, "mine.c", strings.Replace(string(right), "k < 4", "k < 3", 1))
	var found locationJSON
	got := gridstep("", "check", "--json", "--locate", "--game", "2048", source)
	if err := json.Unmarshal([]byte(got.stdout), &found); err != nil || got.code != exitFailed || len(found.Suspects) == 0 {
		t.Fatalf("%+v: %v", got, err)
	}
	if first := found.Suspects[0]; !slices.Equal(first.Lines, []int{18}) || first.Why == "" || found.Repair == nil || found.Repair.Source != string(right) {
		t.Errorf("%+v", found)
	}
	t.Setenv("GRIDSTEP_HIDE_REPAIR", "true")
	if page := gridstep("", "check", "--locate", "--game", "2048", source).stdout; !strings.Contains(page, " 18 | ") || strings.Contains(page, "k < 4") {
		t.Errorf("with the edit hidden, it prints\n%s", page)
	}
}
