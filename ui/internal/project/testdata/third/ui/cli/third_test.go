package cli_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/beads"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/cli"
)

const (
	beadsInput = "BEADS\nO.X.\n.X..\nX..O\n"
	beadsRight = "....\nO...\nXXXO\n"
	beadsWrong = "....\nX...\nOXXO\n"
)

// runOnBeads runs a command with beadsInput, and holds it to an exit code and to parts of its output.
func runOnBeads(t *testing.T, code int, args []string, parts ...string) string {
	t.Helper()
	var out, errs strings.Builder
	args = slices.Concat([]string{"--lang", "en", "--config", filepath.Join(t.TempDir(), "none.toml")}, args)
	if got := cli.Run(args, strings.NewReader(beadsInput), &out, &errs); got != code {
		t.Fatalf("%v ended with %d, want %d:\n%s%s", args, got, code, &out, &errs)
	}
	for _, part := range parts {
		if !strings.Contains(out.String()+errs.String(), part) {
			t.Errorf("%v does not print %q:\n%s%s", args, part, &out, &errs)
		}
	}
	return out.String()
}

func beadsFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestThirdGameIsReadAndLeavesTheOthersAlone(t *testing.T) {
	for input, want := range map[string]string{beadsInput: "beads", "L\n2 2\n0 0\n": "2048", "RG\nGG\n": "samegame"} {
		if got, err := games.Parse(input, games.Options{}); err != nil || got.Game().ID != want {
			t.Errorf("%q was not read as %s: %v", input, want, err)
		}
	}
	_, err := games.Parse("BEADS\nOX\nOR\n", games.Options{})
	if said := text.For("en").Error(err); !strings.Contains(said, "“OR” is not a row") {
		t.Errorf("a bad row gives %q", said)
	}
	runOnBeads(t, 2, []string{"solve", "--game", "samegame"}, "looks like Falling Beads")
}

func TestThirdGameIsSteppedAndSaved(t *testing.T) {
	input := games.NewInput(beads.Game, beads.Game.Examples[0].Puzzle)
	saved := lessons.Scene{Input: input, Bugs: []string{"upside-down"}, Place: engine.Place{Anchor: "gather", Occurrence: 2}}.Marshal()
	document, err := lessons.Validate(strings.NewReader(string(saved)))
	if err != nil || document.Scene.Input.String() != beadsInput {
		t.Fatalf("%v in\n%s", err, saved)
	}
	program, err := document.Scene.Program()
	if err != nil {
		t.Fatal(err)
	}
	trace := program.Trace(document.Scene.Puzzle())
	if trace.Len() != 2+4*5 || trace.Result().Output != beadsWrong {
		t.Errorf("%d steps gave %+v", trace.Len(), trace.Result())
	}
	for i := range trace.Len() {
		step := trace.Step(i)
		if said := text.For("en").Say(step.Caption); said == step.Caption.Key || strings.Contains(said, "{") || len(step.Panels) != 2 {
			t.Errorf("step %d says %q, with %d panels", i, said, len(step.Panels))
		}
	}
}

func TestThirdGameRunsInEveryCommand(t *testing.T) {
	pack := t.TempDir()
	runOnBeads(t, 0, []string{"solve"}, beadsRight)
	runOnBeads(t, 0, []string{"trace"}, "Column 0 holds 2 beads.", "  XXXO\n")
	runOnBeads(t, 0, []string{"trace", "--json"}, `"board":["O.X.",".X..","X..O"]`)
	runOnBeads(t, 0, []string{"compare", "--bug", "upside-down"}, "The highest bead of column 0")
	runOnBeads(t, 0, []string{"bugs", "--game", "beads"}, "Upside down")
	runOnBeads(t, 0, []string{"listing", "--bug", "upside-down", "--size", "2x5"}, "beads.rbegin()")
	runOnBeads(t, 0, []string{"tests", "--game", "beads", "--to", pack}, "Wrote 8 tests")
	runOnBeads(t, 0, []string{"score", "--game", "beads"}, "8/8", "These tests catch every bug.")
	runOnBeads(t, 0, []string{"score", "--game", "beads", "--tests", pack}, "scattered", "8/8")
	for _, flag := range []string{"--judge=false", "--judge"} {
		found := runOnBeads(t, 0, []string{"counterexample", "--bug", "upside-down", flag})
		input, err := games.Parse(found, games.Options{})
		program, _ := beads.Game.Program("", "upside-down")
		if err != nil || program.Solve(input.Puzzle(0)) == program.Correct().Solve(input.Puzzle(0)) {
			t.Errorf("%q is no counterexample: %v", found, err)
		}
	}
	if title := text.For("en").Say(judge.GroupTitle("scattered")); title != "Scattered" {
		t.Errorf("the group is called %q", title)
	}
}

func TestThirdGameIsChecked(t *testing.T) {
	check := func(code int, listing string, parts ...string) {
		t.Helper()
		runOnBeads(t, code, []string{"check", "--game", "beads", "--timeout", "20s", beadsFile(t, "mine.py", listing)}, parts...)
	}
	check(0, runOnBeads(t, 0, []string{"listing", "--game", "beads", "--code", "python"}), "Accepted")
	check(1, runOnBeads(t, 0, []string{"listing", "--bug", "upside-down", "--code", "python"}), "Wrong answer", "Upside down")
	runOnBeads(t, 1, []string{"check", "--input", "-", "--output", beadsFile(t, "out.txt", beadsWrong)}, "Upside down", "    O...\n")
}
