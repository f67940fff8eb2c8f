//go:build linux

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

type outcome struct {
	stdout, stderr string
	code           int
}

// run starts the binary away from the checkout, with no variable but those given.
func run(t *testing.T, binary string, environment []string, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	command := exec.Command(binary, args...)
	command.Dir = filepath.Dir(binary)
	command.Env = append([]string{}, environment...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{stdout.String(), stderr.String(), command.ProcessState.ExitCode()}
}

func TestTheRealBinary(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "gridstep")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", binary, root).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}

	t.Run("starts silently under any locale", func(t *testing.T) {
		const board, want = "2 2 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\nL\n", "4 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"
		for _, locale := range []string{"", "LC_ALL=C.UTF-8", "LC_ALL=C", "LC_ALL=POSIX", "LANG=C.utf8", "LANG=de_DE@euro", "LANGUAGE=vi:"} {
			if got := run(t, binary, strings.Fields(locale), board, "solve"); got != (outcome{stdout: want}) {
				t.Errorf("%q: %+v", locale, got)
			}
		}
	})

	t.Run("takes its version from FyneApp.toml", func(t *testing.T) {
		description, err := os.ReadFile(filepath.Join(root, "FyneApp.toml"))
		// The Makefile reads it in this form.
		version := regexp.MustCompile(`(?m)^Version = "(.+)"$`).FindSubmatch(description)
		if version == nil {
			t.Fatalf("no version: %v", err)
		}
		if got := run(t, binary, nil, "", "--version"); got != (outcome{stdout: "gridstep " + string(version[1]) + "\n"}) {
			t.Errorf("%+v", got)
		}
	})

	t.Run("says one line with no display", func(t *testing.T) {
		got := run(t, binary, nil, "")
		if got.code != 2 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, "no display") {
			t.Errorf("%+v", got)
		}
	})
}
