package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// outcome is what a command line did.
type outcome struct {
	code           int
	stdout, stderr string
}

// TestMain keeps the tests away from the user's settings and language.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "gridstep-cli")
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(home) }()
	for name, value := range map[string]string{"XDG_CONFIG_HOME": home, "AppData": home, "GRIDSTEP_LANGUAGE": "en"} {
		if err := os.Setenv(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// gridstep runs a command line with a text as its standard input.
func gridstep(stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	code := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{code, stdout.String(), stderr.String()}
}

// tempFile writes a file that lasts as long as the test.
func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"":                                     "has no window",
		"slove":                                "Did you mean “gridstep solve”?",
		"slove board.txt":                      "Did you mean “gridstep solve”?",
		"slove --json":                         "Did you mean “gridstep solve”?",
		"slove --help":                         "Did you mean “gridstep solve”?",
		"help slove":                           "Did you mean “gridstep solve”?",
		"frobnicate":                           "lists the commands",
		"missing.txt":                          "missing.txt: There is no such file",
		"-":                                    "standard input",
		"solve .":                              "is a folder",
		"solve a b":                            "“b” is one argument too many",
		"solve --nope":                         "no flag --nope. See “gridstep solve --help”",
		"solve -x":                             "no flag -x",
		"solve ---x":                           "no flag ---x",
		"solve --nope --lang vi":               "không có tuỳ chọn --nope",
		"solve --game":                         "--game needs a value",
		"solve --game chess":                   "one of: 2048, samegame",
		"solve --lang fr":                      "one of: en, vi, zh-Hant",
		"solve --bug nope":                     "no bug named “nope”",
		"--bug nope":                           "no bug named “nope”",
		"--game 2048 --bug diagonal":           "2048 has no bug named “diagonal”",
		"solve --bug cascade --method lines":   "belongs to the method slide",
		"solve --game samegame --method slide": "no method named “slide”",
	} {
		got := gridstep("", strings.Fields(line)...)
		if got.code != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("gridstep %s: %+v, want %q", line, got, want)
		}
	}
}

func TestJSONHasAVersion(t *testing.T) {
	var out strings.Builder
	a := &app{stdout: &out}
	for _, document := range []any{struct{}{}, map[string]int{"n": 2}} {
		if err := a.printJSON(document); err != nil {
			t.Fatal(err)
		}
	}
	if want := "{\"version\":1}\n{\"version\":1,\"n\":2}\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}
