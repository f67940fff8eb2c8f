package cmdline

import (
	"slices"
	"testing"
)

func TestSplit(t *testing.T) {
	for line, want := range map[string][]string{
		" \t":                              nil,
		"python3 #1.py --fast":             {"python3", "#1.py", "--fast"},
		`dotnet C#\a.dll # x`:              {"dotnet", `C#\a.dll`, "#", "x"},
		`py 'C:\My work\a.py'`:             {"py", `C:\My work\a.py`},
		`"\\server\O'Brien\" -I"a b"\c ""`: {`\\server\O'Brien\`, `-Ia b\c`, ""},
		"python3\u3000作業一.py":              {"python3", "作業一.py"},
	} {
		if got, closed := Split(line); !closed || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v; want %q", line, got, closed, want)
		}
	}
	for _, line := range []string{`a "b`, `'`, `"a'`} {
		if _, closed := Split(line); closed {
			t.Errorf("%s has an open quote", line)
		}
	}
}
