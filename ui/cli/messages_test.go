package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestUsersTextStaysText(t *testing.T) {
	const clear, spelled = "\x1b[2J", `\u001b[2J`
	file := func(content string) string { return tempFile(t, "file.toml", content) }
	scene := "version = 1\ninput = 'L 2 2'\n"
	for _, args := range [][]string{
		{"solve", file(scene + `method = "` + spelled + `x"`)},
		{"trace", file(scene + `bugs = ["` + spelled + `"]`)},
		{"lessons", "validate", file(scene + `"` + spelled + `" = 1`)},
		{"bugs", "--config", file(`theme = "` + spelled + `"`)},
		{"solve", clear + "\ngridstep: forged.txt"},
		{"solve", "--" + clear},
		{"solve", "--game", clear},
		{"solve", "--bug", clear},
		{"check", "--game", "2048", "no" + clear},
		{"score", "--game", "2048", "--tests", clear},
		{"export", file(scene), "--to", filepath.Join(t.TempDir(), clear, "a.png")},
		{"help", "x" + clear},
	} {
		got := gridstep("", args...)
		if all := got.stdout + got.stderr; strings.Contains(all, "\x1b") || strings.Contains(all, "\ngridstep: forged") || !strings.Contains(all, spelled) {
			t.Errorf("%q printed %q", args, all)
		}
	}
}

func TestAProgramsOutputStaysText(t *testing.T) {
	input := tempFile(t, "in.txt", "L\n2 2\n0 4\n")
	for _, format := range []string{"--json=false", "--json"} {
		got := gridstep("\x1b[2J\u009b2J\u202e\x7f", "check", format, "--input", input, "--output", "-")
		if got.code != exitFailed || strings.ContainsAny(got.stdout+got.stderr, "\x1b\u009b\u202e\x7f") {
			t.Errorf("%s: %d, %q", format, got.code, got.stdout+got.stderr)
		}
	}
}

func TestCommandsReportBadSettings(t *testing.T) {
	for content, want := range map[string]string{
		"zoom = 90\ntheme = “dark”\n": "Line 2, column 9: Found the curly quote “",
		"zoom\u00a0= 90\n":            "Line 1, column 5: Found a non-breaking space",
		"not [ toml":                  "Line 1, column 5: This is not valid TOML",
		"version = 'one'":             "line 1, column 11 is of the wrong kind",
		"version = 9":                 "newer Gridstep",
		"zoom = 9000":                 "zoom cannot be “9000”",
		"langauge = 'vi'":             "no setting named “langauge”",
	} {
		config := tempFile(t, "config.toml", content)
		for _, args := range [][]string{{"solve"}, {"bugs", "--json"}, {"lessons", "validate"}} {
			got, plain := gridstep("RR", append(args, "--config", config)...), gridstep("RR", args...)
			if got.code != plain.code || got.stdout != plain.stdout || strings.Count(got.stderr, want) != 1 || !strings.Contains(got.stderr, config) {
				t.Errorf("%v with %q: exit %d and %q, want %q", args, content, got.code, got.stderr, want)
			}
		}
	}
}
