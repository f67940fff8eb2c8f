//go:build !js

package toolchain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"gridstep/engine/internal/answer"
)

const roleVariable = "GRIDSTEP_TEST_ROLE"

var roomy = Limits{Time: time.Minute, Output: 1 << 20}

// TestMain lets the test binary play the programs under test.
func TestMain(m *testing.M) {
	switch role := os.Getenv(roleVariable); role {
	case "":
		m.Run()
	case "echo":
		_, _ = io.Copy(os.Stdout, os.Stdin)
		fmt.Print(os.Args[1:])
		fmt.Fprint(os.Stderr, "first", strings.Repeat(".", 1<<20), "last")
		os.Exit(7)
	case "flood":
		for {
			fmt.Println("again")
		}
	case "hoard":
		hoard := []byte(strings.Repeat("x", 200<<20))
		time.Sleep(time.Minute)
		runtime.KeepAlive(hoard)
	case "beat":
		for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
			_ = os.WriteFile("beat", nil, 0o600)
		}
	default:
		parent(role)
	}
}

// parent starts a child that holds our pipes and keeps making the file "beat".
func parent(role string) {
	child := exec.Command(os.Args[0])
	child.Env, child.Stdout = append(os.Environ(), roleVariable+"=beat"), os.Stdout
	if role == "detach" {
		child.SysProcAttr = detached()
	}
	if err := child.Start(); err != nil {
		panic(err)
	}
	waitForBeat(".")
	if role != "leave" {
		time.Sleep(time.Minute)
	}
}

func waitForBeat(dir string) {
	for start := time.Now(); time.Since(start) < time.Minute; time.Sleep(5 * time.Millisecond) {
		if _, err := os.Stat(filepath.Join(dir, "beat")); err == nil {
			return
		}
	}
}

func self(t *testing.T, role string, args ...string) Command {
	t.Helper()
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return Command{Path: path, Args: args, Env: []string{roleVariable + "=" + role}}
}

func TestRunPassesAllThroughWithNoShell(t *testing.T) {
	got, err := Run(t.Context(), self(t, "echo", "$HOME; *"), t.TempDir(), "in\n", roomy)
	if err != nil || got.Stdout != "in\n[$HOME; *]" || got.ExitCode != 7 || got.Clean() {
		t.Errorf("%q, status %d, %v", got.Stdout, got.ExitCode, err)
	}
	if !strings.HasPrefix(got.Stderr, "first") || !strings.HasSuffix(got.Stderr, "last") || len(got.Stderr) > 3*endSize {
		t.Errorf("kept %d bytes of standard error", len(got.Stderr))
	}
}

func TestRunHoldsItsLimits(t *testing.T) {
	limits := Limits{Time: time.Minute, Output: 1000, Memory: 150 << 20}
	unread := strings.Repeat("x", 1<<20)
	if got, err := Run(t.Context(), self(t, "flood"), t.TempDir(), unread, limits); err != nil || got.Exceeded != answer.OverOutput || len(got.Stdout) != 1000 {
		t.Errorf("flood: limit %d, %d bytes, %v", got.Exceeded, len(got.Stdout), err)
	}
	if runtime.GOOS == "linux" || runtime.GOOS == "windows" {
		if got, err := Run(t.Context(), self(t, "hoard"), t.TempDir(), "", limits); err != nil || got.Exceeded != answer.OverMemory {
			t.Errorf("hoard: limit %d, %v", got.Exceeded, err)
		}
	}
}

func TestRunEndsTheWholeTree(t *testing.T) {
	for _, role := range []string{"leave", "time-out", "cancel", "detach"} {
		t.Run(role, func(t *testing.T) {
			if role == "detach" && runtime.GOOS != "linux" && runtime.GOOS != "windows" {
				t.Skip("this system tells us only the process group")
			}
			t.Parallel()
			dir, limits := t.TempDir(), roomy
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			cancelled := role == "cancel" || role == "detach"
			if cancelled {
				go func() { waitForBeat(dir); cancel() }()
			} else if role == "time-out" {
				limits.Time = 3 * time.Second
			}
			got, err := Run(ctx, self(t, role), dir, "", limits)
			if errors.Is(err, context.Canceled) != cancelled || (got.Exceeded == answer.OverTime) != (role == "time-out") {
				t.Errorf("limit %d, %v", got.Exceeded, err)
			}
			beat := filepath.Join(dir, "beat")
			if err := os.Remove(beat); err != nil {
				t.Fatal("the child never ran:", err)
			}
			time.Sleep(300 * time.Millisecond)
			if _, err := os.Stat(beat); err == nil {
				t.Error("the child lives on")
			}
		})
	}
}
