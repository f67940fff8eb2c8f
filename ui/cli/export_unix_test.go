//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestCtrlCLeavesNoHalfExport(t *testing.T) {
	path := tempFile(t, "run.gif", "precious")
	files := func() int {
		entries, _ := os.ReadDir(filepath.Dir(path))
		return len(entries)
	}
	done := make(chan outcome)
	go func() {
		done <- gridstep(strings.Repeat("RRGGBBRRGGBBRRG\nGGBBRRGGBBRRGGB\n", 5), "export", "--to", path, "--level", "line", "--until", "2000")
	}()
	// Once the draft is there, the command is listening for the signal.
	for files() == 1 {
		select {
		case got := <-done:
			t.Fatalf("it ended by itself: %+v", got)
		case <-time.After(time.Millisecond):
		}
	}
	if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
		t.Fatal(err)
	}
	got := <-done
	if kept, _ := os.ReadFile(path); got.code != exitFailed || !strings.Contains(got.stderr, "cancelled") || string(kept) != "precious" || files() != 1 {
		t.Errorf("%+v; %d files, and the old one holds %.10q", got, files(), kept)
	}
}
