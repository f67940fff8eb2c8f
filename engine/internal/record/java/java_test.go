//go:build !js

package java_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine/internal/record/capture/capturetest"
	"gridstep/engine/internal/record/java"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/syntax"
	"gridstep/engine/internal/toolchain"
)

func read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestJava8(t *testing.T) {
	t.Parallel()
	source := read(t, "Statements.java")
	program := capturetest.Build(t, "mine.java", source, "-source", "8", "-target", "8")
	capturetest.CheckClaims(t, capturetest.Run(t, program, "1 2\n3 4\n"), source)
}

func TestJava17(t *testing.T) {
	t.Parallel()
	if exec.Command("javac", "--release", "17", "-version").Run() != nil {
		t.Skip("it needs Java 17")
	}
	source := read(t, "Modern.java")
	capturetest.CheckClaims(t, capturetest.Record(t, "mine.java", source, ""), source)
}

func TestEndings(t *testing.T) {
	t.Parallel()
	source := read(t, "Endings.java")
	program := capturetest.Build(t, "mine.java", source)
	for input, c := range map[string]struct{ line, claims string }{
		"column": {"a[r][c] = 1;", "died index; writes a[0][1]; in main poke"},
		"row":    {"a[r][c] = 1;", "died index; writes a[2]; r = 2"},
		"null":   {"a[r][c] = 1;", "died null"},
		"divide": {"/= a[0][0];", "died divide"},
		"input":  {"in.nextInt();", "died input"},
		"stack":  {"+ 1; }", "died stack"},
		"exit":   {"exit(3);", "ran"},
	} {
		t.Run(input, func(t *testing.T) {
			capturetest.CheckClaims(t, capturetest.Run(t, program, input), strings.Replace(source, c.line, " => "+c.claims, 1))
		})
	}
	run, _, err := program.Tape(t.Context(), "loop", capturetest.Limits, 1234)
	if err != nil || run.Ending.Cause != tape.TooLong || run.Len() != 1235 || run.Step(1234).Line != 22 {
		t.Errorf("%d steps, %+v, %v", run.Len(), run.Ending, err)
	}
}

func TestTheFallbackRecordsLinesAndValues(t *testing.T) {
	t.Parallel()
	rewrites, err := java.Probe(read(t, "Statements.java"))
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	program, err := toolchain.Build(t.Context(), []string{"testdata/Statements.java"}, toolchain.Options{Rewrite: &rewrites[1]}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	program.Env = []string{"GRIDSTEP_TAPE=tape", "GRIDSTEP_STEPS=10000"}
	if result, err := toolchain.Run(t.Context(), program.Command, dir, "1 2 3 4", capturetest.Limits); err != nil || !result.Clean() {
		t.Fatalf("%+v, %v", result, err)
	}
	text, err := os.ReadFile(filepath.Join(dir, "tape"))
	if err != nil {
		t.Fatal(err)
	}
	claims := strings.Replace(strings.ReplaceAll(read(t, "Statements.java"), " => ", ""), "turned(grid);", " => grid = [[3, 1], [4, 0]]; first = [1, 0]\n", 1)
	capturetest.CheckClaims(t, tape.Read(string(text), false), claims)
}

// Whatever the text, a rewrite keeps each of its words on its line, in order.
func FuzzProbe(f *testing.F) {
	for _, name := range []string{"Statements.java", "Modern.java", "Endings.java"} {
		f.Add(read(f, name))
	}
	f.Add("class A { void f() { do for (;;) switch (a = 1) case 1 -> x: try (")
	f.Fuzz(func(t *testing.T, source string) {
		rewrites, err := java.Probe(source)
		if err != nil {
			t.Fatal(err)
		}
		replaced := []string{"FileOutputStream", "FileWriter", "java", "io", "."}
		for _, rewrite := range rewrites {
			if strings.Count(rewrite.Source, "\n") != strings.Count(source, "\n") {
				t.Fatalf("the lines moved: %s", rewrite.Source)
			}
			rest := rewrite.Source
			for _, token := range syntax.Parse(source, syntax.Java).Tokens {
				if _, after, found := strings.Cut(rest, token.Text); !slices.Contains(replaced, token.Text) {
					if rest = after; !found {
						t.Fatalf("%q of line %d is lost: %s", token.Text, token.Line, rewrite.Source)
					}
				}
			}
		}
	})
}

func BenchmarkManyObjects(b *testing.B) {
	capturetest.Benchmark(b, "mine.java", read(b, "Flood.java"), capturetest.StonesInput())
}
