//go:build !js

package native_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine/internal/record/capture"
	"gridstep/engine/internal/record/capture/capturetest"
	"gridstep/engine/internal/record/native"
	"gridstep/engine/internal/record/tape"
	"gridstep/engine/internal/toolchain"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	source, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func needCompiler(t testing.TB) {
	t.Helper()
	if _, err := exec.LookPath("g++"); err != nil {
		t.Skip("no g++")
	}
}

func spell(c *tape.Cursor, v *tape.Value) string {
	if v == nil {
		return "nothing"
	}
	var parts []string
	for i := range v.Items {
		parts = append(parts, strings.TrimPrefix(v.Items[i].Name+":", ":")+spell(c, &v.Items[i]))
	}
	return map[tape.Kind]string{
		tape.Unset: "?", tape.Number: fmt.Sprint(v.Number), tape.Char: strconv.QuoteRune(rune(v.Number)), tape.Truth: "FT"[v.Number&1:][:1],
		tape.Text: strings.ReplaceAll(strconv.Quote(v.Text), " ", `\x20`), tape.Other: v.Text,
		tape.List: "[" + strings.Join(parts, ",") + "]", tape.Object: "{" + strings.Join(parts, ",") + "}",
	}[v.Kind]
}

// check says what is there in place of a claim such as a[1].x=3, p=&a[1] or w:a[1], or nothing if it holds.
func check(c *tape.Cursor, claim string) string {
	path, want, isValue := strings.Cut(claim, "=")
	if !isValue {
		if slices.ContainsFunc(c.Accesses, func(a tape.Access) bool { return claim[2:] == a.String() && a.Write == (claim[0] == 'w') }) {
			return ""
		}
		return fmt.Sprint(c.Accesses)
	}
	parts := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune("[].", r) })
	place := c.Find(parts[0])
	for _, part := range parts[1:] {
		at, err := strconv.Atoi(part)
		if owner := place.Value(); err != nil && owner != nil {
			at = slices.IndexFunc(owner.Items, func(field tape.Value) bool { return field.Name == part })
		}
		place = c.Follow(place.Part(at))
	}
	got := spell(c, place.Value())
	if want[0] == '&' {
		got = "&" + place.String()
	}
	if got == want {
		return ""
	}
	return got
}

// A sample says, after //=, what holds at some step of that line.
func TestSamplesHoldWhatTheirCommentsSay(t *testing.T) {
	needCompiler(t)
	for _, test := range []struct{ name, dialect string }{
		{"modern.cpp", "-std=gnu++17"}, {"old.c", "-std=gnu89"}, {"school.cpp", "-std=gnu++98"},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			source := sample(t, test.name)
			recorded := capturetest.Run(t, capturetest.Build(t, test.name, source, test.dialect), "0\n")
			if recorded.Output == "" || recorded.Ending.Cause != "" {
				t.Errorf("it printed %q and ended with %v", recorded.Output, recorded.Ending)
			}
			for i, line := range strings.Split(source, "\n") {
				_, claims, _ := strings.Cut(line, "//=")
				for claim := range strings.FieldsSeq(claims) {
					if found := search(recorded, i+1, claim); found != "" {
						t.Errorf("line %d: want %s, got %s", i+1, claim, found)
					}
				}
			}
		})
	}
}

func search(recorded *tape.Tape, line int, claim string) string {
	found := "no step"
	for c := range recorded.Walk() {
		if c.Line == line && found != "" {
			found = check(c, claim)
		}
	}
	return found
}

func TestStepsFollowTheLines(t *testing.T) {
	needCompiler(t)
	t.Parallel()
	recorded := capturetest.Record(t, "steps.cpp", "\xef\xbb\xbf"+strings.Join([]string{
		"int half(int n) { // n\xf4\xcca",
		"  return n / 2;",
		"}",
		"int main() {",
		"  int a[] = {1, 2};",
		"  for (int i = 0; i < 1; i++)",
		"    if (half(i)) continue;",
		"    else a[0]++;",
		"  for (int x : a) a[0] = x;",
		"  for (int x : a)",
		"    break;",
		"  do a[0]--;",
		"  while (a[0]);",
		"}",
	}, "\r\n"), "")
	var got []string
	for c := range recorded.Walk() {
		got = append(got, fmt.Sprintf("%c%d", c.Kind, c.Line))
	}
	if want := "e4 s5 t6 e1 s2 f7 s8 f6 t9 s9 t9 s9 f9 t10 s11 s12 t13 s12 f13"; strings.Join(got, " ") != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestACrashEndsTheTapeOnItsLine(t *testing.T) {
	needCompiler(t)
	t.Parallel()
	program := capturetest.Build(t, "crashes.cpp", sample(t, "crashes.cpp"))
	for _, test := range []struct {
		input  string
		cause  tape.Cause
		lines  []int
		access string
	}{
		{"m", tape.BadMemory, []int{16}, "w:a[400000000]"},
		{"n", tape.NullValue, []int{17}, ""},
		{"d", tape.ByZero, []int{18}, ""},
		{"i", tape.BadIndex, []int{19}, "i:v[2]"},
		{"a", tape.AnyError, []int{20}, ""},
		{"s", tape.TooDeep, []int{6, 7, 8, 9}, ""},
		{"w", tape.TooLong, []int{22}, ""},
		{"g", tape.TooLong, []int{23}, ""},
		{"b", "", []int{25}, "i:a[0]"}, // a damaged vector harms only its own value
	} {
		if test.cause == tape.ByZero && runtime.GOARCH != "amd64" {
			continue // other processors give 0
		}
		steps := map[bool]int{false: 1000, true: capture.MostSteps}[test.cause == tape.TooDeep]
		recorded, _, err := program.Tape(t.Context(), test.input, capturetest.Limits, steps)
		if err != nil {
			t.Fatal(err)
		}
		last := recorded.Step(recorded.Len() - 1)
		if recorded.Ending.Cause != test.cause || !slices.Contains(test.lines, last.Line) || recorded.Output != "start\n" {
			t.Errorf("%s: ended with %v on line %d, after %q", test.input, recorded.Ending, last.Line, recorded.Output)
		}
		if test.access != "" {
			if found := check(recorded.At(recorded.Len()-1), test.access); found != "" {
				t.Errorf("%s: want %s, got %s", test.input, test.access, found)
			}
		}
	}
}

func TestEveryFallbackRecordsTheSameOutput(t *testing.T) {
	needCompiler(t)
	t.Parallel()
	path := filepath.Join("testdata", "old.c")
	rewrites, err := native.ProbeC(sample(t, "old.c"))
	if err != nil || len(rewrites) < 2 {
		t.Fatalf("%d rewrites, %v", len(rewrites), err)
	}
	for i := 1; i < len(rewrites); i++ {
		dir := t.TempDir()
		program, err := toolchain.Build(t.Context(), []string{path}, toolchain.Options{Rewrite: &rewrites[i], Flags: []string{"-std=gnu89", "-O0"}}, dir)
		if err != nil {
			t.Fatalf("rewrite %d: %v", i, err)
		}
		program.Env = append(program.Env, "GRIDSTEP_TAPE=tape")
		if _, err := toolchain.Run(t.Context(), program.Command, dir, "0\n", capturetest.Limits); err != nil {
			t.Fatal(err)
		}
		text, _ := os.ReadFile(filepath.Join(dir, "tape"))
		if got := tape.Read(string(text), false).Output; got != "r\n" {
			t.Errorf("rewrite %d recorded the output %q", i, got)
		}
	}
}

func FuzzProbe(f *testing.F) {
	for _, name := range []string{"modern.cpp", "old.c", "school.cpp"} {
		for part := range strings.SplitSeq(sample(f, name), "\n\n") {
			f.Add(part + "\nint main() { FOR(i, 2) a[i] = 0; }")
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		for _, probe := range []func(string) ([]toolchain.Rewrite, error){native.ProbeC, native.ProbeCPP} {
			if rewrites, err := probe(source); (err == nil) == (len(rewrites) == 0) {
				t.Errorf("%d rewrites and the error %v", len(rewrites), err)
			}
		}
	})
}

// BenchmarkDeepFlood runs half a million steps and reads their tape.
func BenchmarkDeepFlood(b *testing.B) {
	needCompiler(b)
	program := capturetest.Build(b, "flood.cpp", sample(b, "flood.cpp"))
	for b.Loop() {
		recorded, _, err := program.Tape(b.Context(), "", capturetest.Limits, capture.MostSteps)
		if err != nil {
			b.Fatal(err)
		}
		b.ReportMetric(float64(recorded.Len()), "steps")
	}
}
