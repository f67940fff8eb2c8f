package proof

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// python is the interpreter itself, since what PATH finds may be a slow wrapper script.
var python = sync.OnceValues(func() (string, error) {
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable)").Output()
	return strings.TrimSpace(string(path)), err
})

// TestMain fails, and never skips, without the tools: a skipped proof would look like a passed one.
func TestMain(m *testing.M) {
	_, noCompiler := exec.LookPath("g++")
	_, noPython := python()
	if err := errors.Join(noCompiler, noPython); err != nil {
		fmt.Fprintf(os.Stderr, "The proofs of the listings need g++ and python3:\n%v\n", err)
		os.Exit(1)
	}
	m.Run()
}

// outcome is what a process did.
type outcome struct {
	stdout, stderr string
	err            error
}

func run(t *testing.T, stdin string, command ...string) outcome {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	cmd.Dir = t.TempDir() // for a core file
	// The leak checker needs ptrace, which many containers forbid. No listing allocates by hand.
	cmd.Env = append(os.Environ(), "ASAN_OPTIONS=detect_leaks=0:symbolize=0")
	err := cmd.Run()
	if ctx.Err() != nil {
		t.Fatalf("%v did not end", command)
	}
	return outcome{stdout.String(), stderr.String(), err}
}

// mustRun returns the output of a process that has to end well and complain of nothing.
func mustRun(t *testing.T, stdin string, command ...string) string {
	t.Helper()
	got := run(t, stdin, command...)
	if got.err != nil || got.stderr != "" {
		t.Fatalf("%v: %v\n%.2000s\non\n%s", command, got.err, got.stderr, stdin)
	}
	return got.stdout
}

func writeFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// compile returns the path of the program. Any warning fails the test.
func compile(t *testing.T, source string, flags ...string) string {
	t.Helper()
	path := writeFile(t, "listing.cpp", source)
	mustRun(t, "", append([]string{"g++", "-std=c++17", path, "-o", path + ".exe"}, flags...)...)
	return path + ".exe"
}

func interpret(script string, args ...string) []string {
	interpreter, _ := python()
	return append([]string{interpreter, "-I", "-S", "-W", "error", script}, args...)
}

// includes returns a source's #include lines.
func includes(source string) string {
	var lines strings.Builder
	for line := range strings.Lines(source) {
		if strings.HasPrefix(line, "#include") {
			lines.WriteString(line)
		}
	}
	return lines.String()
}
