package judge

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
)

func TestScoreCountsEveryCell(t *testing.T) {
	for game, rows := range map[*engine.Game]int{twenty48.Game: 13, samegame.Game: 15} {
		board, err := Score(t.Context(), game, Pack(game))
		if err != nil || len(board.Rows) != rows || len(board.Uncaught) > 0 {
			t.Fatalf("%s: %d rows, uncaught %v, %v", game.ID, len(board.Rows), board.Uncaught, err)
		}
		for _, row := range board.Rows {
			passed := 0
			for g, group := range board.Groups {
				var want Tally
				for i, test := range board.Tests {
					if test.Group == group {
						want.Total++
						if row.Program.Solve(test.Puzzles[0]) == row.Program.Correct().Solve(test.Puzzles[0]) {
							want.Passed++
						} else {
							want.Failing = append(want.Failing, Miss{Test: i})
						}
					}
				}
				if got := row.Groups[g]; got.Passed != want.Passed || got.Total != want.Total || !slices.Equal(got.Failing, want.Failing) {
					t.Errorf("%v on %s: got %v, want %v", row.Program.Bugs, group, got, want)
				}
				passed += want.Passed
			}
			if row.Passed != passed || row.Total != len(board.Tests) {
				t.Errorf("%v: %d of %d, want %d", row.Program.Bugs, row.Passed, row.Total, passed)
			}
		}
	}
}

func TestScoreCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Score(ctx, twenty48.Game, Pack(twenty48.Game)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestEveryGroupHasATitle(t *testing.T) {
	for _, game := range games.All() {
		for _, test := range Pack(game) {
			if title := GroupTitle(test.Group); title.Key == "group.named" || text.For("en").Say(title) == title.Key {
				t.Fatalf("%s has no title", test.Group)
			}
		}
	}
	if got := text.For("vi").Say(GroupTitle("secret")); got != "secret" {
		t.Errorf("a teacher's group became %q", got)
	}
}

func folderOf(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, content := range files {
		file := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

const (
	threeEmptyRows = "0 0 0 0\n0 0 0 0\n0 0 0 0\n"
	pairInput      = "L\n2 2 0 0\n" + threeEmptyRows
	pairAnswer     = "4 0 0 0\n" + threeEmptyRows
)

func TestLoadTestsTakesBothFormats(t *testing.T) {
	crlf := strings.NewReplacer("\n", " \r\n")
	tests, err := LoadTests(twenty48.Game, folderOf(t, map[string]string{
		"10.in": pairInput, "10.out": strings.TrimSpace(pairAnswer),
		"9.in": "\ufeff" + crlf.Replace(pairInput), "9.ans": crlf.Replace(pairAnswer + "\n"),
		"secret/1.in": "2 2 0 0\n" + threeEmptyRows + "2\n", "secret/1.ans": "0 0 0 4\n" + threeEmptyRows,
		"._9.in": "\x00", "notes.txt": "",
	}))
	var got []string
	for _, test := range tests {
		got = append(got, test.Name+":"+test.Group)
	}
	if want := []string{"9:L", "10:L", "secret/1:R"}; err != nil || !slices.Equal(got, want) {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
	if tests[0].Want != pairAnswer || strings.ContainsAny(tests[0].Input, "\r\ufeff") {
		t.Errorf("not tidied: %+v", tests[0])
	}
}

func TestScoreNamesWhatATeachersTestsMiss(t *testing.T) {
	tests, err := LoadTests(samegame.Game, folderOf(t, map[string]string{
		"few-1.in": "2\n\nRG\n\nRR\n",
		"few-1.out": "Game 1:\n\nFinal score: 0, with 2 balls remaining.\n\nGame 2:\n\n" +
			"Move 1 at (1,1): removed 2 balls of color R, got 0 points.\nFinal score: 1000, with 0 balls remaining.\n\n",
	}))
	if err != nil {
		t.Fatal(text.For("en").Error(err))
	}
	board, err := Score(t.Context(), samegame.Game, tests)
	if err != nil || !slices.Equal(board.Groups, []string{"few"}) || board.Rows[0].Passed != 1 {
		t.Fatalf("got %+v, %v", board, err)
	}
	if !slices.Contains(board.Uncaught, "last-tie") || slices.Contains(board.Uncaught, "no-bonus") {
		t.Errorf("uncaught: %v", board.Uncaught)
	}
	for _, row := range board.Rows {
		if slices.Contains(row.Program.Bugs, "no-bonus") && !slices.Equal(row.Failing, []Miss{{Case: 1}}) {
			t.Errorf("no-bonus fails at %v, want the second game", row.Failing)
		}
	}
}

func TestLoadTestsNamesEachFault(t *testing.T) {
	many := map[string]string{}
	for _, name := range strings.Fields("a b c d e f g h") {
		many[name+".in"] = pairInput
	}
	for want, files := range map[string]map[string]string{
		"holds no test":       {"a.txt": pairInput},
		"a.in has no answer":  {"a.in": pairInput},
		"a.in: ":              {"a.in": "L\n2 x\n", "a.out": pairAnswer},
		"a.out: the answer":   {"a.in": pairInput, "a.out": ""},
		"a.out, line 5":       {"a.in": pairInput, "a.out": pairAnswer + "7\n"},
		"a.out is not an ord": {"a.in": pairInput, "a.out/b": ""},
		"3 more tests":        many,
		"a.ans, line 2: the answer file says “2 2 0 0”, but the right answer is “4 0 0 0”": {
			"a.in": pairInput, "a.out": pairAnswer, "a.ans": "\n2 2 0 0\n" + threeEmptyRows,
		},
	} {
		if _, err := LoadTests(twenty48.Game, folderOf(t, files)); err == nil || !strings.Contains(text.For("en").Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	dir := folderOf(t, map[string]string{"a.in": pairInput})
	for name, want := range map[string]string{"gone": "tests.absent", "a.in": "tests.not-a-folder"} {
		if _, err := LoadTests(twenty48.Game, filepath.Join(dir, name)); errorKey(err) != want {
			t.Errorf("%s: got %v, want %s", name, err, want)
		}
	}
}
