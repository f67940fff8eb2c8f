//go:build !js

package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/engine"
)

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestBuildSaysWhatIsMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", t.TempDir())
	for name, tool := range map[string]string{"a.cpp": "g++", "a.c": "gcc", "a.py": "python3", "a.java": "javac", "a.go": "go", "a.pas": "fpc", "a.rs": "rustc", "a.js": "node"} {
		write(t, name, "")
		_, err := Build(t.Context(), []string{name}, Options{}, t.TempDir())
		if message, _ := errors.AsType[engine.Message](err); message.Key != "check.missing-tool" || message.Args["tool"] != tool {
			t.Errorf("%s: %v", name, err)
		}
	}
	for _, name := range []string{"a.rb", "a.kt", "a.cbp", "a.xyz"} {
		write(t, name, "")
	}
	if err := os.Mkdir("folder.cpp", 0o700); err != nil {
		t.Fatal(err)
	}
	for name, key := range map[string]string{
		"": "check.no-program", "absent.cpp": "check.not-found", "absent": "check.not-found",
		"a.rb": "check.foreign.script", "a.kt": "check.foreign.built", "a.cbp": "check.foreign.project",
		"a.xyz": "check.not-a-program", "folder.cpp": "check.not-a-program",
	} {
		_, err := Build(t.Context(), []string{name}, Options{}, t.TempDir())
		if message, _ := errors.AsType[engine.Message](err); message.Key != key {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestBuildBuildsSourcesAsStudentsSaveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "word.h", `#define WORD "ok"`)
	write(t, "script.py", `print("ok", end="")`)
	for name, source := range map[string]string{
		"-bài 1.CPP": "\uFEFF#include <cstdio>\n#include \"word.h\"\nint main() {\n#ifdef ONLINE_JUDGE\nprintf(WORD);\n#endif\n}",
		"2048.java":  "\uFEFFpackage uva;\nclass Cell {}\nclass Solver { public static void main(String[] a) { System.out.print(\"ok\"); } }",
		"python3":    "",
	} {
		command := []string{name, "script.py"}
		if source != "" {
			write(t, name, source)
		}
		program, err := Build(t.Context(), command, Options{}, t.TempDir())
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, err := Run(t.Context(), program.Command, t.TempDir(), "", compilerLimits); err != nil || got.Stdout != "ok" {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) != 4 {
		t.Errorf("the student's folder now holds %v", left)
	}
}

func TestPythonThatDoesNotParseIsRejected(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.py", "x = 1\nif x = 2:\n    pass\n")
	_, err := Build(t.Context(), []string{"a.py"}, Options{}, t.TempDir())
	if rejection, ok := errors.AsType[*Rejection](err); !ok || !strings.Contains(rejection.Output, `"a.py", line 2`) {
		t.Errorf("got %v", err)
	}
}
