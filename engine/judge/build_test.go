package judge

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/twenty48"
)

func TestCheckBuildsAsJudgesDo(t *testing.T) {
	for _, c := range []struct {
		file    string
		files   bool
		verdict Verdict
		notes   []string
	}{
		{"uses-files.cpp", false, NoOutput, []string{"check.freopen", "check.files.offer", "check.behind.all"}},
		{"uses-files.cpp", true, Accepted, nil},
		{"tiles.c", true, NoOutput, []string{"check.files.wanted", "check.behind.all"}},
		{"fills-disk.cpp", false, OutputLimit, []string{"check.output-limit"}},
		{"fills-disk.cpp", true, OutputLimit, []string{"check.output-limit"}},
		{"conio-getch.cpp", false, CompileError, []string{"check.build.conio", "check.behind.all"}},
		{"utf16-source.cpp", false, Accepted, []string{"check.build.utf16"}},
		{"cp1258-comment.py", false, Accepted, []string{"check.build.code-page"}},
		{"python2.py", false, CompileError, []string{"check.build.python2"}},
	} {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			request := CheckRequest{
				Game: twenty48.Game, Command: []string{studentFile(c.file)}, Files: c.files,
				Tests: fewTests(twenty48.Game, 4), Format: Clue, Timeout: patience, KeepInput: true,
			}
			report, err := Check(t.Context(), request)
			if err != nil || report.FlagsMayHelp || report.Program != studentFile(c.file) {
				t.Fatalf("%+v, %v", report, err)
			}
			assertReport(t, report, c.verdict, nil, c.notes...)
			if slices.Contains(c.notes, "check.behind.all") && report.Answers != (AnswerCount{Passed: 4, Total: 4}) {
				t.Errorf("the answers are %v", report.Answers)
			}
			if c.verdict == OutputLimit && !strings.HasPrefix(noteOf(t, report, "check.output-limit").Quote, "0 0 0 0 0") {
				t.Errorf("the flood is not quoted: %v", report.Notes)
			}
		})
	}
}

func TestCheckNamesTheBugBehindFiles(t *testing.T) {
	game := twenty48.Game
	listing, err := os.ReadFile(listingFile(t, withBugs(t, game, "", "merge-twice"), engine.CPP))
	if err != nil {
		t.Fatal(err)
	}
	const redirect = `#define TASK "move"
static FILE *in = freopen(TASK ".inp", "r", stdin), *out = freopen(TASK ".out", "w", stdout);`
	source := filepath.Join(folderOf(t, map[string]string{"a.cpp": "#include <cstdio>\n" + redirect + "\n" + string(listing)}), "a.cpp")
	report, err := Check(t.Context(), CheckRequest{Game: game, Command: []string{source}, Format: Clue, Timeout: patience})
	if err != nil || report.Passed != 0 {
		t.Fatalf("%+v, %v", report, err)
	}
	assertReport(t, report, NoOutput, []string{"merge-twice"}, "check.freopen", "check.behind.some")
}

func TestLoadTestsTakesOtherJudgesFolders(t *testing.T) {
	dir := folderOf(t, map[string]string{
		"Test10/BAI1.INP": pairInput, "Test10/bai1.Out": pairAnswer, "Test9/BAI1.INP": pairInput + "\x1a", "Test9/BAI1.OUT": pairAnswer + "\x1a\r\n",
		"01": pairInput, "01.a": pairAnswer,
		"02": pairInput, "03.out": pairAnswer, "Settings.cfg": "", ".hidden": "",
	})
	tests, err := LoadTests(twenty48.Game, dir)
	var names []string
	for _, test := range tests {
		names = append(names, test.Name)
	}
	if want := []string{"01", "Test9/BAI1", "Test10/BAI1"}; err != nil || !slices.Equal(names, want) {
		t.Errorf("got %v, %v, want %v", names, err, want)
	}
	if notice, found := SkippedFiles(dir); !found || notice.Args["files"] != "02, 03.out, Settings.cfg" {
		t.Errorf("skipped: %v", notice)
	}
}
