package toolchain

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

func put(t *testing.T, path, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

func runSource(t *testing.T, source string, options Options, limits Limits) answer.Result {
	t.Helper()
	program, err := Build(t.Context(), []string{source}, options, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	result, err := Run(t.Context(), program.Command, t.TempDir(), "20\n", limits)
	if err != nil {
		t.Fatal(err)
	}
	pool := NewPool(program.Command, t.TempDir())
	defer pool.Close()
	if pooled, _ := runIn(t, pool, "20\n", limits); pooled.Stdout != result.Stdout || pooled.ExitCode != result.ExitCode {
		t.Errorf("in a pool: %+v, and alone: %+v", pooled, result)
	}
	return result
}

func TestAConfinedProgramReachesOnlyItsOwnFolder(t *testing.T) {
	class := t.TempDir()
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = server.Close() }()
	t.Setenv("TEACHERS_NOTE", "private")
	source := put(t, filepath.Join(class, "an", "main.py"), fmt.Sprintf(`import os, socket
from typing import Callable
def attempt(name: str, action: Callable[[], object]) -> None:
    try:
        action()
        print(name, end=" ")
    except (OSError, KeyError):
        pass
attempt("read", lambda: open(%q).read())
attempt("write", lambda: open(%q, "w"))
attempt("source", lambda: open(__file__, "a"))
attempt("network", lambda: socket.create_connection(("127.0.0.1", %d)))
attempt("environment", lambda: os.environ["TEACHERS_NOTE"])
attempt("own", lambda: open("mine.txt", "w"))
`, put(t, filepath.Join(class, "marks.txt"), "private"), filepath.Join(class, "new.txt"), server.Addr().(*net.TCPAddr).Port))
	for confined, want := range map[bool]string{true: "own ", false: "read write source network environment own "} {
		if got := runSource(t, source, Options{Confined: confined}, roomy); got.Stdout != want {
			t.Errorf("confined %v: it could do %q, want %q\n%s", confined, got.Stdout, want, got.Stderr)
		}
	}
}

func TestAFileThatOurParentLeftOpenStaysOutOfTheSandbox(t *testing.T) {
	file, err := syscall.Open(put(t, filepath.Join(t.TempDir(), "marks.txt"), "private"), syscall.O_RDONLY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Close(file) }()
	high, err := unix.FcntlInt(uintptr(file), unix.F_DUPFD, 200) // clear of those that a sandbox is given
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = syscall.Close(high) }()
	source := put(t, filepath.Join(t.TempDir(), "main.py"), fmt.Sprintf("import os\nprint(os.pread(%d, 20, 0))\n", high))
	for _, confined := range []bool{false, true} {
		if got := runSource(t, source, Options{Confined: confined}, roomy); strings.Contains(got.Stdout, "private") == confined {
			t.Errorf("confined %v: it printed %q", confined, got.Stdout)
		}
	}
}

func TestAConfinedCompilerReadsNoOtherWork(t *testing.T) {
	class := t.TempDir()
	other := put(t, filepath.Join(class, "binh", "x.c"), "int main(void) { return 0; }\n")
	for _, include := range []string{other, "../binh/x.c"} {
		source := put(t, filepath.Join(class, "an", "main.c"), fmt.Sprintf("#include %q\n", include))
		for _, confined := range []bool{false, true} {
			_, err := Build(t.Context(), []string{source}, Options{Confined: confined}, t.TempDir())
			if _, rejected := errors.AsType[*Rejection](err); rejected != confined {
				t.Errorf("%s, confined %v: %v", include, confined, err)
			}
		}
	}
}

func TestEveryLanguageWorksConfined(t *testing.T) {
	for name, text := range map[string]string{
		"a.cpp":  "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", n + 1); }",
		"a.py":   "import json\nprint(int(input()) + 1)",
		"a.java": "public class A { public static void main(String[] a) { System.out.println(new java.util.Scanner(System.in).nextInt() + 1); } }",
		"a.pas":  "var n: integer; begin readln(n); writeln(n + 1) end.",
		"a.rs":   "fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap(); println!(\"{}\", s.trim().parse::<i32>().unwrap() + 1); }",
		"a.js":   "console.log(+require('fs').readFileSync('/dev/stdin', 'utf8') + 1)",
		"a.go":   "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(n + 1) }",
	} {
		t.Run(name, func(t *testing.T) {
			if got := runSource(t, put(t, filepath.Join(t.TempDir(), name), text), Options{Confined: true}, roomy); got.Stdout != "21\n" {
				t.Errorf("%+v", got)
			}
		})
	}
}

func TestAConfinedProgramEndsAsItWouldOutside(t *testing.T) {
	limits := Limits{Time: time.Minute, Output: 1 << 10, Files: 1 << 20}
	run := func(body string) answer.Result {
		text := "#include <stdio.h>\n#include <stdlib.h>\nint f(int n) { volatile char a[99]; a[0] = n; return f(n + 1) + a[0]; }\nint main(void) {" + body + "}"
		return runSource(t, put(t, filepath.Join(t.TempDir(), "a.c"), text), Options{Confined: true}, limits)
	}
	if got := run("abort();"); got.Signal != "SIGABRT" || got.Stderr != "" {
		t.Errorf("abort: %+v", got)
	}
	if got := run("return f(0);"); got.Signal != "SIGSEGV" || got.Touched < StackSize()*3/4 {
		t.Errorf("endless recursion: %+v", got)
	}
	if got := run(`FILE *f = fopen("a", "w"); remove("a"); for (int i = 0; i < 9000000; i++) fputc('x', f);`); got.Exceeded != answer.OverOutput {
		t.Errorf("a large file that is deleted while open: %+v", got)
	}
}

func TestAToolInTheHomeFolderOpensNoMoreOfIt(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	put(t, filepath.Join(home, "lib", "marks.txt"), "")
	put(t, filepath.Join(home, "kit", "lib", "part"), "")
	put(t, filepath.Join(home, "kit", "marks.txt"), "")
	for tool, want := range map[string]string{"bin/cc": "/bin/cc", "kit/bin/cc": "/kit/bin /kit/lib"} {
		_, parts := installation(put(t, filepath.Join(home, tool), ""))
		if got := strings.ReplaceAll(strings.Join(parts, " "), home, ""); got != want {
			t.Errorf("%s opens %s, want %s", tool, got, want)
		}
	}
}

func TestAnAbsentOrBrokenBubblewrapIsTold(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if got, _ := errors.AsType[engine.Message](CanConfine(t.Context())); got.Key != "confine.not-installed" {
		t.Errorf("absent: %v", got)
	}
	put(t, filepath.Join(dir, "bwrap"), "#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2\nexit 1\n")
	_, err := Build(t.Context(), []string{"a.py"}, Options{Confined: true}, dir)
	if got, _ := errors.AsType[engine.Message](err); got.Key != "confine.broken" || !strings.Contains(got.Error(), "No permissions") {
		t.Errorf("broken: %v", err)
	}
}

func TestWaitingForAProcessorIsNotCharged(t *testing.T) {
	source := put(t, filepath.Join(t.TempDir(), "a.c"), "#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 4); }")
	program, err := Build(t.Context(), []string{source}, Options{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var runs sync.WaitGroup
	var late atomic.Int32
	for range 4 * runtime.NumCPU() { // so each needs a second by the clock on the wall
		runs.Go(func() {
			if got, err := Run(t.Context(), program.Command, t.TempDir(), "", Limits{Time: 700 * time.Millisecond}); err != nil || !got.Clean() {
				late.Add(1)
			}
		})
	}
	if runs.Wait(); late.Load() > 0 {
		t.Errorf("%d runs were stopped", late.Load())
	}
}

func TestOnlyAProgramThatNeedsNoPackageStartsWithoutThem(t *testing.T) {
	for imports, bare := range map[string]bool{"from collections import deque\nfrom collections.abc import Iterator\nimport os, math": true, "import os, helper": false} {
		dir := t.TempDir()
		put(t, filepath.Join(dir, "helper.py"), "")
		source := put(t, filepath.Join(dir, "a.py"), "import sys\n"+imports+"\nprint(sys.prefix)\nexit(3)\n")
		if got := runSource(t, source, Options{Confined: true}, roomy); got.ExitCode != 3 || strings.HasSuffix(got.Stdout, "/bare\n") != bare {
			t.Errorf("%q: %+v", imports, got)
		}
	}
}

func TestConfinedBuildsShareTheWholeLibrary(t *testing.T) {
	options := Options{Confined: true, Flags: []string{"-H"}, Precompiled: &Precompiled{Dir: t.TempDir()}}
	source := put(t, filepath.Join(t.TempDir(), "a.cpp"), "#include <bits/stdc++.h>\n#include <bits/stdc++.h>\nstd::vector<int> a; int mine();\nint main() { return mine(); }")
	if options.Precompiled.Prepare(t.Context(), []string{source}, options); options.Precompiled.ready.Load() {
		t.Error("it was made for one build")
	}
	options.Precompiled.Prepare(t.Context(), slices.Repeat([]string{source}, worthPrecompiling), options)
	_, err := Build(t.Context(), []string{source}, options, t.TempDir())
	// -H marks a precompiled header that was used with "!".
	if err == nil || !strings.HasPrefix(err.Error(), "! ") || !strings.Contains(err.Error(), "undefined reference") {
		t.Errorf("%.500v", err)
	}
}
