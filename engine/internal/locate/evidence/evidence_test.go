package evidence

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridstep/engine/games"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/packs"
)

// hear makes a right program wrong by replacing texts, and checks it on a spread of the pack.
func hear(t *testing.T, program string, replaced []string) Testimony {
	t.Helper()
	right, err := os.ReadFile(filepath.Join("../testdata/programs", program))
	source, path := strings.NewReplacer(replaced...).Replace(string(right)), filepath.Join(t.TempDir(), filepath.Base(program))
	if err != nil || os.WriteFile(path, []byte(source), 0o600) != nil {
		t.Fatal(program, err)
	}
	request := diagnose.CheckRequest{Command: []string{path}, Timeout: time.Second}
	for _, game := range games.All() {
		if game.ID == filepath.Dir(program) {
			request.Game = game
		}
	}
	e, _ := exercise.Of(request.Game)
	_, isSeries := e.(exercise.Series)
	if request.KeepInput = !isSeries; filepath.Ext(path) == ".py" { // slow to start
		request.Timeout = 20 * time.Second
		for some := range slices.Chunk(packs.Pack(request.Game), 9) {
			request.Tests = append(request.Tests, some[0])
		}
	}
	report, err := diagnose.Check(t.Context(), request)
	if err != nil || report.Failure == nil {
		t.Fatal(report.Verdict, report.Notes, err)
	}
	request.Format = report.Format
	return Hear(t.Context(), Case{request, report, e, source}, t.TempDir())
}

func TestWhatTheRunsShow(t *testing.T) {
	for _, c := range []struct {
		what, program string
		replaced      []string
		named, notes  string // the findings that name a line, and the keys of the notes
	}{
		{
			"a value that no merge gives", "2048/turning.c",
			[]string{"board[r][c] * 2", "board[r][c] * board[r][c]"},
			"[41] locate.law.stray", "",
		},
		{
			"a tile merges again", "2048/flags.c",
			[]string{" && !used[ny][nx]", ""},
			"[13] locate.law.merged-again", "",
		},
		{
			"a stone in the air", "samegame/queue.cpp",
			[]string{"x = 2; x <= 10", "x = 2; x < 10"},
			"[34] locate.law.in-the-air", "",
		},
		{
			"columns that never shift", "samegame/queue.cpp",
			[]string{"    closeUp();", ""},
			"", "locate.law.no-shift",
		},
		{
			"a lost tile", "2048/turning.c",
			[]string{"board[r][c + 1] = 0;", "board[r][c + 1] = board[r][3] = 0;"},
			"[42] locate.law.lost", "",
		},
		{
			"two empty cells merge", "2048/flags.c",
			[]string{"value != 0 && ", ""},
			"[13] locate.law.empty-merge", "",
		},
		{
			"one block lacks a line", "2048/four_blocks.cpp",
			[]string{"a[k+1][j] *= 2;", ""},
			"[67] locate.block.lacks", "locate.one-sided",
		},
		{
			"directions that are never taken", "2048/functions.py",
			[]string{`way == "2"`, "way == 2", `way == "3"`, "way == 3"},
			"[50 52] locate.never-true", "locate.missing.ways locate.missing.calls",
		},
		{
			"a direction with no code", "2048/functions.py",
			[]string{"    down()", "    pass"},
			"[52] locate.missing.block", "locate.missing.ways locate.missing.calls",
		},
		{
			"it only reads", "2048/turning.c",
			[]string{`scanf("%d", &way);`, `scanf("%d", &way); return 0;`},
			"", "locate.missing.output locate.missing.calls locate.law.no-merge",
		},
		{
			"an index out of range", "2048/strides.c",
			[]string{"{0, 0, 3, 12}", "{0, 0, 3, 13}"},
			"[19] locate.index.outside", "locate.one-sided",
		},
		{
			"wrong with nothing to show for it", "samegame/recursive.c",
			[]string{"score += 1000", "score += 100"},
			"", "",
		},
		{
			"a value too large for its type", "samegame/queue.cpp",
			[]string{"int members", "char members"},
			"[6] locate.too-large", "",
		},
		{
			"a value kept from the game before", "samegame/queue.cpp",
			[]string{"        total = 0;", ""},
			"[8 84] locate.kept", "",
		},
		{
			"a loop whose state repeats", "2048/turning.c",
			[]string{"row[used++] = 0", "row[used] = 0"},
			"[24] record.cut.stuck", "",
		},
	} {
		t.Run(c.what, func(t *testing.T) {
			heard := hear(t, c.program, c.replaced)
			var named, notes []string
			for _, f := range heard.Findings {
				if f.Weight >= Fair {
					named = append(named, fmt.Sprint(f.Lines, " ", f.Why.Key))
				}
			}
			for _, note := range heard.Notes {
				notes = append(notes, note.Message.Key)
			}
			if got := strings.Join(named[:min(len(named), 1)], ""); got != c.named || strings.Join(notes, " ") != c.notes {
				t.Errorf("named %q with the notes %q, want %q with %q", named, notes, c.named, c.notes)
			}
		})
	}
}
