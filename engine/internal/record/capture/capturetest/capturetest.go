// Package capturetest records programs for tests.
package capturetest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/toolchain"
)

// Limits leave room for a busy machine. A test of a hang should shorten Time.
var Limits = toolchain.Limits{Time: 10 * time.Second, Output: 1 << 20, Files: 1 << 20, Memory: 1 << 30}

// Build builds a source under a name, such as mine.cpp, and fails unless the richest rewrite compiles.
func Build(t testing.TB, name, source string, flags ...string) *capture.Program {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := capture.Build(t.Context(), path, toolchain.Options{Flags: flags}, t.TempDir())
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	if program.Fallback > 0 {
		t.Errorf("%s built only with rewrite %d", name, program.Fallback+1)
	}
	return program
}

// Run fails unless the probed run agrees with the plain one.
func Run(t testing.TB, program *capture.Program, input string) *tape.Tape {
	t.Helper()
	take, err := program.Record(t.Context(), input, Limits)
	if err != nil && take.Tape != nil {
		t.Fatalf("%v\nplain: %+v\n%d steps, ending %+v, output %q", err, take.Plain, take.Tape.Len(), take.Tape.Ending, take.Tape.Output)
	} else if err != nil {
		t.Fatal(err)
	}
	return take.Tape
}

// Record builds a source and runs it on one input.
func Record(t testing.TB, name, source, input string) *tape.Tape {
	t.Helper()
	return Run(t, Build(t, name, source), input)
}
