//go:build !js

package toolchain

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
)

// buildAndRun expects the program to print "ok", and returns the arguments of its notes, by key.
func buildAndRun(t *testing.T, command ...string) map[string]engine.Args {
	t.Helper()
	program, err := Build(t.Context(), command, Options{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Run(t.Context(), program.Command, t.TempDir(), "", compilerLimits); err != nil || strings.TrimSpace(got.Stdout) != "ok" {
		t.Errorf("%+v, %v", got, err)
	}
	notes := map[string]engine.Args{}
	for _, note := range program.Notes {
		notes[note.Message.Key] = note.Message.Args
	}
	return notes
}

func TestBuildLanguagesAndDialects(t *testing.T) {
	const javaMain = "public class Main { public static void main(String[] a) { System.out.print(%s); } }"
	for _, c := range []struct{ name, source, note, used string }{
		{"gets.cpp", "#include <cstdio>\nint main() { char s[9]; gets(s); puts(\"ok\"); }", "check.build.other-dialect", "-std=gnu++11"},
		{"typeof.cpp", "#include <cstdio>\nint main() { typeof(1) n = 0; puts(\"ok\" + n); }", "check.build.other-dialect", "-std=gnu++14"},
		{"bài 1.pas", "begin writeln('ok') end.", "", ""},
		{"result.pas", "function f: string; begin result := 'ok' end;\nbegin writeln(f) end.", "check.build.other-dialect", "-Mobjfpc"},
		{"2048 b.rs", `fn main() { println!("ok") }`, "", ""},
		{"a.js", `console.log("ok")`, "", ""},
		{"wide.js", "\xff\xfe" + strings.Join(strings.Split(`console.log("ok")`, ""), "\x00") + "\x00", "check.build.utf16", ""},
		{"declared.py", "# coding: cp1258\nprint('ok' if '\xe0' == '\\xe0' else 'lost')", "", ""},
		{"page.java", "// B\xe0i\n" + strings.Replace(javaMain, "%s", `"ok"`, 1), "check.build.code-page", ""},
		{"beside.java", strings.Replace(javaMain, "%s", "Helper.WORD", 1), "check.build.borrowed", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			write(t, filepath.Join(dir, "Helper.java"), `class Helper { static String WORD = Words.OK; public static void main(String[] a) {} }`)
			write(t, filepath.Join(dir, "Words.java"), `class Words { static String OK = "ok"; }`)
			write(t, filepath.Join(dir, "Other.java"), "does not compile")
			write(t, filepath.Join(dir, c.name), c.source)
			notes := buildAndRun(t, filepath.Join(dir, c.name))
			if args, found := notes[c.note]; found != (c.note != "") || !found && len(notes) > 0 || c.used != "" && args["used"] != c.used {
				t.Errorf("the notes are %v", notes)
			}
			if left, _ := os.ReadDir(dir); len(left) != 4 {
				t.Errorf("the student's folder now holds %v", left)
			}
		})
	}
}

// The stand-in compiler knows no C++17, as GCC 4.9 does not, and takes no name that is not ASCII.
func TestBuildWithAnOldCompiler(t *testing.T) {
	compiler, err := exec.LookPath("g++")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("it needs g++ and a shell")
	}
	t.Chdir(t.TempDir())
	script := `#!/bin/sh
case "$*" in
*++17*|*++20*) echo "g++: error: unrecognized command line option '$1'" >&2; exit 1;;
*bài*) exit 1;;
esac
exec ` + compiler + ` "$@"`
	if err := os.WriteFile("g++", []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	here, _ := os.Getwd()
	t.Setenv("PATH", here+string(os.PathListSeparator)+os.Getenv("PATH"))
	write(t, "bài.cpp", "#include \"headers/supplied/bits/stdc++.h\"\nint main() { std::cout << std::string(\"ok\"); }")
	if notes := buildAndRun(t, "bài.cpp"); notes["check.build.old-compiler"]["used"] != "-std=gnu++14" {
		t.Errorf("the notes are %v", notes)
	}
	write(t, "bài.cpp", "int main() { return missing; }")
	_, err = Build(t.Context(), []string{"bài.cpp"}, Options{}, t.TempDir())
	if rejection, ok := errors.AsType[*Rejection](err); !ok || !strings.Contains(rejection.Output, "bài.cpp:1:") {
		t.Errorf("got %v", err)
	}
}

func TestAJavaClassNamedByANumberIsToldWhy(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "2048.java", "public class 2048 {}")
	_, err := Build(t.Context(), []string{"2048.java"}, Options{}, t.TempDir())
	if rejection, ok := errors.AsType[*Rejection](err); !ok || rejection.Cause.Message.Key != "check.build.class-name" {
		t.Errorf("got %v", err)
	}
}

func TestASecondSourceIsSaidToBeUnchecked(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.py", `print("ok")`)
	write(t, "b.cpp", "")
	if notes := buildAndRun(t, "a.py", "b.cpp", "absent.cpp"); notes["check.build.unchecked"]["count"] != 1 {
		t.Errorf("the notes are %v", notes)
	}
}

func TestCompilersAreSoughtWhereInstallersPutThem(t *testing.T) {
	root := t.TempDir()
	var want []string
	for _, home := range []string{"msys64/ucrt64/bin", "Dev-Cpp/MinGW64/bin", "FPC/3.2.2/bin/i386-win32", "FPC/2.6.4/bin/i386-win32"} {
		want = append(want, filepath.Join(root, home))
		if err := os.MkdirAll(filepath.Join(root, home), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	if got := homesUnder([]string{root}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestInputFiles(t *testing.T) {
	for source, want := range map[string]string{
		`freopen("BAI1.INP","r",stdin); freopen("BAI1.OUT","w",stdout);`: "BAI1.INP",
		"#define TASK \"game\"\nfreopen(TASK\".inp\", mode, stdin);":     "game.inp",
		`const fi='input.txt'; fo='output.txt';`:                         "input.txt",
		`task = "b1"; open(f"{task}.INP")`:                               "b1.INP",
		`open("../a.in"); open("/tmp/a.in"); open("C:\\a.in")`:           "",
	} {
		if got := strings.Join(Program{Source: source}.InputFiles(), " "); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
