package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gridstep/engine/games"
)

func TestCounterexampleBreaksEveryBug(t *testing.T) {
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			for _, judge := range []string{"--judge=false", "--judge"} {
				found := gridstep("", "counterexample", "--bug", bug.ID, judge)
				right, wrong := gridstep(found.stdout, "solve"), gridstep(found.stdout, "solve", "--bug", bug.ID)
				if found.code != exitDone || right.code != exitDone || wrong.code == exitUsage || right.stdout == wrong.stdout {
					t.Fatalf("%s %s: %+v gives %+v and %+v", bug.ID, judge, found, right, wrong)
				}
				input, _ := games.Parse(found.stdout, games.Options{})
				if board := input.Puzzle(0).Board; judge == "--judge" && (board.Rows != game.JudgeRows || board.Cols != game.JudgeCols) {
					t.Errorf("%s: not the judge's size:\n%s", bug.ID, found.stdout)
				}
			}
		}
	}
}

func TestCounterexampleTakesADirectionAndSeveralBugs(t *testing.T) {
	got := gridstep("", "counterexample", "--bug", "merge-twice", "--bug", "scan-order", "--direction", "U")
	if want := "U\n2 0 0 0\n2 0 0 0\n4 0 0 0\n0 0 0 0\n"; got.stdout != want {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestPackCommandsRefuseBadUsage(t *testing.T) {
	for line, want := range map[string]string{
		"counterexample":                                "--bug",
		"counterexample --bug nope":                     "no bug named “nope”",
		"counterexample --bug no-shift --bug row-pack":  "only one of them can be on",
		"counterexample --bug scan-order --direction L": "Try --direction R",
		"counterexample --bug diagonal --direction L":   "has no direction",
		"score":                                          "--game",
		"score --game 2048 --tests=":                     "--tests needs a value",
		"score --game 2048 --tests nowhere":              "nowhere does not exist",
		"tests --game 2048":                              "--to",
		"tests --game 2048 --to=":                        "--to needs a value",
		"tests --game 2048 --to packs_test.go/somewhere": "packs_test.go",
	} {
		if got := gridstep("", strings.Fields(line)...); got.code != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("gridstep %s: %+v, want %q", line, got, want)
		}
	}
}

func scoreOf(t *testing.T, args ...string) scoreJSON {
	t.Helper()
	var document scoreJSON
	got := gridstep("", append([]string{"score", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(got.stdout), &document); err != nil || strings.Contains(got.stdout, "null") {
		t.Fatalf("%+v: %v", got, err)
	}
	return document
}

func TestScorePrintsATableAndJSON(t *testing.T) {
	table := gridstep("", "score", "--game", "2048").stdout
	for _, want := range []string{`(?m)^ +L +R +U +D +All$`, `(?m)^slide +30/30 +19/19 +19/19 +32/32 +100/100$`, `scan-order +30/30 +\d+/19 +19/19`, "catch every bug"} {
		if !regexp.MustCompile(want).MatchString(table) {
			t.Errorf("no %s in\n%s", want, table)
		}
	}
	want := `{"version":1,"rows":[{"method":"lines","bugs":[],"passed":100,"total":100,"groups":{"D":{"passed":32,"total":32},`
	if got := gridstep("", "score", "--game", "2048", "--json").stdout; !strings.HasPrefix(got, want) {
		t.Errorf("got %.200s", got)
	}
}

func TestWrittenTestsScoreAsThePackDoes(t *testing.T) {
	for _, game := range games.All() {
		dir := filepath.Join(t.TempDir(), "new", "folder")
		if got := gridstep("", "tests", "--game", game.ID, "--to", dir); got.code != exitDone || got.stdout != "" {
			t.Fatalf("%+v", got)
		}
		pack, written := scoreOf(t, "--game", game.ID), scoreOf(t, "--game", game.ID, "--tests", dir)
		for i, row := range pack.Rows {
			other := written.Rows[i]
			for group, tally := range row.Groups {
				if other.Groups[group] != tally || other.Total != row.Total || len(other.Failed) != row.Total-row.Passed {
					t.Errorf("%v, %s: the files give %+v, the pack %+v", row.Bugs, group, other, row)
				}
			}
		}
	}
}

func TestScoreNamesTheBugsThatTestsMiss(t *testing.T) {
	input := tempFile(t, "1.in", "L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n")
	dir := filepath.Dir(input)
	if got := gridstep("", "score", "--game", "2048", "--tests", dir); got.code != exitUsage || !strings.Contains(got.stderr, "1.in has no answer") {
		t.Errorf("%+v", got)
	}
	if err := os.WriteFile(filepath.Join(dir, "1.ans"), []byte(gridstep("", "solve", input).stdout), 0o600); err != nil {
		t.Fatal(err)
	}
	if got := gridstep("", "score", "--game", "2048", "--tests", dir).stdout; !strings.Contains(got, "scan-order: ") || strings.Contains(got, "merge-twice: ") {
		t.Errorf("got\n%s", got)
	}
	if got := scoreOf(t, "--game", "2048", "--tests", dir).Uncaught; !slices.Contains(got, "scan-order") || slices.Contains(got, "merge-twice") {
		t.Errorf("uncaught: %v", got)
	}
}

func TestTestsReplacesNothingUnlessForced(t *testing.T) {
	own := tempFile(t, "no-move-01.in", "mine")
	args := []string{"tests", "--game", "samegame", "--to", filepath.Dir(own)}
	got := gridstep("", args...)
	content, _ := os.ReadFile(own)
	if files, _ := os.ReadDir(filepath.Dir(own)); got.code != exitUsage || !strings.Contains(got.stderr, "--force") || len(files) != 1 || string(content) != "mine" {
		t.Fatalf("%+v left %v and %q", got, files, content)
	}
	// The second run finds only the pack's own files.
	if forced, again := gridstep("", append(args, "--force")...), gridstep("", args...); forced.code != exitDone || again.code != exitDone {
		t.Errorf("%+v, then %+v", forced, again)
	}
}
