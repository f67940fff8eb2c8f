package edits

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func read(t testing.TB, name, text string) *Source {
	t.Helper()
	s, ok := Read(name, text)
	if !ok {
		t.Fatalf("cannot read %s:\n%s", name, text)
	}
	return s
}

// editTo finds the edit that gives a text.
func editTo(t testing.TB, s *Source, all []Edit, want string) Edit {
	t.Helper()
	i := slices.IndexFunc(all, func(e Edit) bool { return s.Mended(e) == want })
	if i < 0 {
		t.Fatalf("none of %d edits gives\n%s", len(all), want)
	}
	return all[i]
}

const (
	bracesBody = `
    int score = 0, n = 4;
    char size = 0;
    for (int i = 0; i < n; i++) {
        int j = 3;
        if (j > i) j--;
        if (a[i][j] == a[i][0]) size++;
        score += a[j][i] * size;
    }
    for (int r = 1; r < n; r++) a[0][r] = a[0][r - 1] * 3;
    for (int r = 2; r > 0; r--) a[r][0] = a[r + 1][0] * 3;
`
	pythonProgram = `a = [[0] * 4 for _ in range(4)]
score = 0
n = 4
for i in range(n):
    j = 3
    if j > i:
        j -= 1
    if a[i][j] == a[i][0]:
        a[i].remove(a[i][j])
    score += a[j][i] * n
for r in range(1, n):
    a[0][r] = a[0][r - 1] * 3
for r in range(2):
    a[r][0] = a[r + 1][0] * 3
`
)

var programs = map[string]string{
	"a.c":    "int a[4][4];\nint main(void) {" + bracesBody + "}\n",
	"a.cpp":  "int a[4][4];\nint main() {" + bracesBody + "}\n",
	"A.java": "class A { static int[][] a = new int[4][4];\nstatic void main() {" + bracesBody + "}}\n",
	"a.py":   pythonProgram,
}

func TestEveryKindOfEditIsProposedInEveryLanguage(t *testing.T) {
	for _, c := range []struct {
		what           string
		kind           Kind
		lines          int
		braces, python [2]string
	}{
		{"a bound", number, 1, [2]string{"i < n;", "i < n - 1;"}, [2]string{"range(n)", "range(n - 1)"}},
		{"a comparison", comparison, 1, [2]string{"j > i", "j >= i"}, [2]string{"j > i", "j >= i"}},
		{"an operator", operator, 1, [2]string{"score +=", "score -="}, [2]string{"score +=", "score -="}},
		{"a swapped index", order, 1, [2]string{"a[j][i]", "a[i][j]"}, [2]string{"a[j][i]", "a[i][j]"}},
		{"another name", name, 1, [2]string{"a[j][i]", "a[j][j]"}, [2]string{"a[j][i]", "a[j][j]"}},
		{"a wider type", capacity, 1, [2]string{"char size", "int size"}, [2]string{}},
		{"pop for remove", name, 1, [2]string{}, [2]string{"remove(a[i][j])", "pop(j)"}},
		{"a loop for an if", flow, 1, [2]string{"if (j > i)", "while (j > i)"}, [2]string{"if j > i", "while j > i"}},
		{"a guard", condition, 1, [2]string{"(a[i][j] ==", "(a[i][j] != 0 && a[i][j] =="}, [2]string{"if a[i][j] ==", "if a[i][j] != 0 and a[i][j] =="}},
		{"a reset", missing, 1, [2]string{"int j = 3;", "score = 0;\n        int j = 3;"}, [2]string{"j = 3", "score = 0\n    j = 3"}},
		{"one edit in each block", number, 2, [2]string{"] * 3", "] * 2"}, [2]string{"] * 3", "] * 2"}},
	} {
		for file, text := range programs {
			pair := c.braces
			if file == "a.py" {
				pair = c.python
			}
			if pair[0] == "" {
				continue
			}
			t.Run(c.what+" in "+file, func(t *testing.T) {
				s := read(t, file, text)
				e := editTo(t, s, s.Propose(), strings.ReplaceAll(text, pair[0], pair[1]))
				if len(e.parts) == 0 || e.Kind() != c.kind || len(e.Lines()) != c.lines {
					t.Errorf("it is of the kind %s, on lines %v", e.Kind(), e.Lines())
				}
			})
		}
	}
}

func TestAnEditKeepsTheLineEndsAndTheIndent(t *testing.T) {
	text := "int main() {\r\n\tint sum = 0;\r\n\twhile (sum < 9) {\r\n\t\tsum += 2;\r\n\t}\r\n}"
	s := read(t, "a.c", text)
	e := editTo(t, s, s.Propose(), strings.Replace(text, "\t\tsum += 2", "\t\tsum = 0;\r\n\t\tsum += 2", 1))
	if hunks := s.Hunks(e); len(hunks) != 1 || hunks[0].Line != 4 || len(hunks[0].Old) != 0 || !slices.Equal(hunks[0].New, []string{"\t\tsum = 0;"}) {
		t.Errorf("the hunks are %+v", hunks)
	}
}

func patched(text string, hunks []Hunk) []string {
	lines := linesOf(text)
	for _, h := range slices.Backward(hunks) {
		lines = slices.Replace(lines, h.Line-1, h.Line-1+len(h.Old), h.New...)
	}
	return lines
}

// FuzzPropose holds that any text is read without a panic, and that the diff shown is the edit made.
func FuzzPropose(f *testing.F) {
	files := []string{"a.c", "a.cpp", "A.java", "a.py"}
	for i, file := range files {
		f.Add(uint8(i), programs[file])
		f.Add(uint8(i), programs[file][:len(programs[file])/2])
		paths, _ := filepath.Glob("../testdata/programs/*/*" + filepath.Ext(file))
		text, err := os.ReadFile(paths[0])
		if err != nil {
			f.Fatal(err)
		}
		f.Add(uint8(i), string(text))
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		const longest, mostChecked = 4000, 200
		s, ok := Read(files[int(which)%len(files)], text[:min(len(text), longest)])
		if !ok {
			return
		}
		all := s.Propose()
		for i := 0; i < len(all); i += 1 + len(all)/mostChecked {
			e := all[i]
			if lines := e.Lines(); len(lines) > MostLines || lines[0] < 1 || slices.Max(lines) > 1+strings.Count(s.text, "\n") {
				t.Fatalf("an edit is on lines %v", lines)
			}
			if got, want := patched(s.text, s.Hunks(e)), linesOf(s.Mended(e)); !slices.Equal(got, want) {
				t.Fatalf("the hunks give\n%q\nand the edit\n%q", got, want)
			}
		}
		if switched := slices.DeleteFunc(all, Edit.NeedsOwnBuild); s.language != python && len(switched) > 0 {
			s.weave(nil, s.newBuild(switched).choices)
		}
	})
}
