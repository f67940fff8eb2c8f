//go:build !js

package python_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/record/capture/capturetest"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/toolchain"
)

const input = "1 2\n3 4\n"

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestPrograms(t *testing.T) {
	for name, needs := range map[string]string{
		"lists.py": "", "calls.py": "", "arrays.py": "import numpy", "modern.py": "import sys; assert sys.version_info >= (3, 10)",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if needs != "" && exec.Command("python3", "-c", needs).Run() != nil {
				t.Skip("it needs:", needs)
			}
			source := read(t, filepath.Join("testdata", name))
			capturetest.CheckClaims(t, capturetest.Record(t, name, source, input), source)
		})
	}
}

func TestEndingsAndOutputs(t *testing.T) {
	for name, source := range map[string]string{
		"index":         "def f(a):\n  a[1][2] = 0 # => died index; writes a[1][2]; in <module> f; a = [[], [5]]\nprint(1)\nf([[], [5]])",
		"late index":    "a = [0] * 900\nb = [a[i] for i in range(901)] # => died index; reads a[900]",
		"divide":        "x = (1 +\n  1 // 0) # => died divide",
		"none":          "a = [2].sort()\nprint(a[0]) # => died null",
		"input":         "while True:\n  input() # => died input",
		"library":       "import random\nrandom.choice(5) # => died error",
		"recursion":     "def f(n):\n  f(n + 1) # => died stack\nf(0)",
		"exit status":   "import sys\nsys.exit(3) # => ran",
		"os._exit":      "import os\nprint(7, flush=True) # => prints 7\nos._exit(0) # => ran\nprint(8)",
		"os.write":      "import os\nos.write(1, b'7') # => prints 7",
		"own stream":    "out = open(1, 'w')\nprint(7, file=out) # => prints 7",
		"rewrapped":     "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint(7) # => prints 7",
		"kept for last": "import io, sys\nsys.stdout = io.StringIO()\nprint(7) # => never prints 7\nsys.__stdout__.write(sys.stdout.getvalue()) # => prints 7",
		"files":         "import sys\nsys.stdin = open('A.INP')\nsys.stdout = open('A.OUT', 'w')\nprint(input()) # => prints 1 2",
		"coding line":   "# coding: cp1258\nprint(ord('\xe0')) # => prints 224",
		"old code page": "# B\xe0i\nprint('\xe0\xe0') # => prints ?",
		"line ends":     "x = 1\r\nif x:\r\n\tx = 2 # => x = 2\r\n",
		"long elif":     "x = 0\nif x: pass\n" + strings.Repeat("elif x: pass\n", 150) + "else: x = 1 # => x = 1",
		"own builtins":  "def max(a): a.pop()\nlen = print\nb = [1]\nmax(b) # => b = []\nlen(2) # => prints 2",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			capturetest.CheckClaims(t, capturetest.Record(t, "mine.py", source, input), source)
		})
	}
}

func TestNoHandlerStopsTheLimitOnSteps(t *testing.T) {
	t.Parallel()
	program := capturetest.Build(t, "mine.py", "while True:\n  try:\n    while True: pass\n  except: pass")
	run, _, err := program.Tape(t.Context(), "", capturetest.Limits, 1234)
	if err != nil || run.Ending.Cause != tape.TooLong || run.Len() != 1235 || run.Step(1234).Line != 3 {
		t.Errorf("%d steps, %+v, %v", run.Len(), run.Ending, err)
	}
}

func TestFilesBesideTheSource(t *testing.T) {
	t.Parallel()
	const source = "import helper, os\na = []\nhelper.fill(a) # => a = [{tile: 2}]\nprint(os.listdir(os.path.dirname(__file__)))"
	dir := t.TempDir()
	for name, text := range map[string]string{
		"mine.py": source, "ast.py": "raise SystemExit('the tracer must import the ast of Python')",
		"helper.py": "class Cell: pass\ndef fill(a):\n  a.append(Cell())\n  a[0].tile = 2",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	program, err := capture.Build(t.Context(), filepath.Join(dir, "mine.py"), toolchain.Options{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	capturetest.CheckClaims(t, capturetest.Run(t, program, ""), source)
}

// awkwardSource nests random statements that share, move and change the rows of three boards. After
// each one it prints the boards, so Python itself says what the tape must show.
func awkwardSource(random *rand.Rand) string {
	statements := strings.Split(`A = B|A = B[:]|A = [r[:] for r in B]|A = [B[I]] * 3|A, B = B, A|A[I] = B[J]|A[I][J] = N|A[I][J] += N|`+
		`A[I], B[J] = B[J], A[I]|A[I].append(N)|A[I].pop()|A.reverse()|A.append(B.pop(I))|A[I] += [N]|A += [[N]]|del A[I][J]|`+
		`A[I][1:] = [N, N]|A.insert(I, [N, 1, 2])|A.sort(key=lambda r: r[:1])|list(map(list.reverse, A))|[r.append(N) for r in A]|`+
		`A = change(B, A[I])|change(A, B[J])|A[I][J] = B[J][I] = N|*A, B[I] = B|A = B = [[N, 2, 3], [4, 5], [6]]|next(rows(A)).clear()|`+
		"A[\\\n I][(J\n)] = N; A = B", "|")
	wrappers := []string{
		"if A:\n @", "for A[I] in B[:2]:\n @", "for r in rows(A[:2]):\n r += [N]\n @", "while True:\n @\n break",
		"try:\n @\nfinally:\n A[0][:1] = [N]", "def inner():\n SHARE a, b, c\n @\ninner()",
	}
	indent := func(text string) string { return strings.ReplaceAll(text, "\n", "\n ") }
	fill := func(text string) string {
		name, index := func() string { return string("abc"[random.IntN(3)]) }, func() string { return fmt.Sprint(random.IntN(4) - 1) }
		return strings.NewReplacer("SHARE", "SHARE", "A", name(), "B", name(), "I", index(), "J", index(), "N", fmt.Sprint(random.IntN(99))).Replace(text)
	}
	body := "a = b = c = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]"
	for range 150 {
		text := fill(statements[random.IntN(len(statements))])
		for range random.IntN(3) {
			text = strings.Replace(fill(wrappers[random.IntN(len(wrappers))]), "@", indent(text), 1)
		}
		body += "\ntry:\n " + indent(text) + "\nexcept (IndexError, ValueError, StopIteration): pass" +
			"\nfor x in a, b, c:\n del x[5:]\n for r in x: del r[9:]\nprint(a, b, c)"
	}
	return "def change(x, r):\n r.append(0)\n y = x\n x = [r] + x\n y[0] = x[2]\n return x\ndef rows(x):\n for r in x: yield r\n" +
		"def main():\n " + indent(strings.ReplaceAll(body, "SHARE", "nonlocal")) + "\nmain()\n" + strings.ReplaceAll(body, "SHARE", "global")
}

func TestAwkwardSourcesShowWhatTheyPrint(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			run, compared := capturetest.Record(t, "mine.py", awkwardSource(rand.New(rand.NewPCG(seed, 0))), ""), 0
			for c := range run.Walk() {
				if c.Printed == "" {
					continue
				}
				compared++
				spell := func(name string) string { return capturetest.Spell(c, c.Find(name)) }
				if shown := spell("a") + " " + spell("b") + " " + spell("c"); shown != strings.TrimSpace(c.Printed) {
					t.Fatalf("line %d prints %s but shows %s", c.Line, c.Printed, shown)
				}
			}
			if compared != 300 {
				t.Errorf("it printed %d times, and ended with %+v", compared, run.Ending)
			}
		})
	}
}

func BenchmarkManyCalls(b *testing.B) {
	capturetest.Benchmark(b, "mine.py", read(b, "testdata/flood.py"), capturetest.StonesInput())
}
