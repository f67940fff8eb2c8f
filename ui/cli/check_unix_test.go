//go:build unix

package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCheckCleansUpOnASignal(t *testing.T) {
	const pidVariable = "GRIDSTEP_TEST_PID_FILE"
	if os.Getenv(pidVariable) != "" {
		script := `echo $$ > "$` + pidVariable + `"; exec sleep 60`
		args := []string{"check", "--game", "2048", "--timeout", "1m", "sh", "-c", script}
		os.Exit(Run(args, os.Stdin, os.Stdout, os.Stderr))
	}
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		temp, pidFile := t.TempDir(), filepath.Join(t.TempDir(), "pid")
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), pidVariable+"="+pidFile, "TMPDIR="+temp)
		if err := child.Start(); err != nil {
			t.Fatal(err)
		}
		pid := 0
		for start := time.Now(); pid == 0; time.Sleep(10 * time.Millisecond) {
			text, _ := os.ReadFile(pidFile)
			if pid, _ = strconv.Atoi(strings.TrimSpace(string(text))); time.Since(start) > time.Minute {
				t.Fatal("the program never started")
			}
		}
		if err := child.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		_ = child.Wait() // the status is read below
		left, _ := filepath.Glob(filepath.Join(temp, "gridstep-check-*"))
		if alive := syscall.Kill(pid, 0) == nil; alive || len(left) > 0 || child.ProcessState.ExitCode() != exitFailed {
			t.Errorf("%v: alive %v, left %v, %v", signal, alive, left, child.ProcessState)
		}
	}
}
