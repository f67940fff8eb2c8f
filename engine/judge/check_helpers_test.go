package judge

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
	"gridstep/engine/samegame"
)

// patience keeps a busy machine from turning a slow start into a time-out.
const patience = 20 * time.Second

var telling = regexp.MustCompile(`^check\.(shared\.|way|line\.|form\.only)`)

func studentFile(name string) string { return filepath.Join("testdata", "students", name) }

// builtStudent compiles a source once, for a test that runs it with many arguments.
func builtStudent(t testing.TB, source string) string {
	t.Helper()
	program, err := toolchain.Build(t.Context(), []string{source}, toolchain.Options{}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return program.Path
}

func listingFile(t testing.TB, p engine.Program, language engine.Language) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), map[engine.Language]string{engine.CPP: "mine.cpp", engine.Python: "mine.py"}[language])
	if err := os.WriteFile(path, []byte(p.Listing(language, p.Game.JudgeRows, p.Game.JudgeCols).String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func withBugs(t testing.TB, game *engine.Game, method string, bugs ...string) engine.Program {
	t.Helper()
	p, err := game.Program(method, bugs...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// fewTests is a spread of the pack, for programs that are slow to start.
func fewTests(game *engine.Game, count int) []Test {
	var tests []Test
	pack := Pack(game)
	for i := range count {
		tests = append(tests, pack[i*len(pack)/count])
	}
	return tests
}

// mustCheck also holds what is true of every report.
func mustCheck(t *testing.T, request CheckRequest) Report {
	t.Helper()
	if request.Timeout == 0 {
		request.Timeout = patience
	}
	report, err := Check(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	if ran := report.Verdict != Accepted && report.Verdict != CompileError; ran != (report.Failure != nil) {
		t.Fatalf("%s with the failure %+v", report.Verdict, report.Failure)
	}
	if (report.Verdict == Accepted) != (report.Passed == report.Total) {
		t.Errorf("%s with %d of %d", report.Verdict, report.Passed, report.Total)
	}
	if f := report.Failure; f != nil {
		if where := f.Where.Args; f.Where.Key == "check.where.cell" {
			if named := (engine.Cell{Row: where["row"].(int), Col: where["column"].(int)}); named != f.Given.Cells[0] {
				t.Errorf("the report names %v, and its boards mark %v", named, f.Given.Cells[0])
			}
		}
		assertLegalInput(t, request.Game, f)
		if !slices.ContainsFunc(report.Notes, func(n Note) bool { return telling.MatchString(n.Message.Key) }) {
			t.Errorf("nothing on what the failures share: %v", report.Notes)
		}
	}
	return report
}

func assertLegalInput(t *testing.T, game *engine.Game, f *Failure) {
	t.Helper()
	input, err := games.Parse(f.Input, games.Options{Game: game})
	if err != nil || input.Len() != len(f.Puzzles) || !input.Puzzle(f.Case).Board.Equal(f.Puzzle().Board) {
		t.Fatalf("%q does not read back: %v", f.Input, err)
	}
	board := f.Puzzle().Board
	legal := board.Rows == game.JudgeRows && board.Cols == game.JudgeCols && slices.Max(board.Cells) <= 1024
	if !legal || (game == samegame.Game && board.Pieces() != len(board.Cells)) {
		t.Errorf("the judge would not give\n%s", f.Input)
	}
	if f.Expected.Output != exercise.RightAnswer(game, f.Puzzles...) {
		t.Errorf("a wrong expected output for\n%s", f.Input)
	}
}

func assertReport(t *testing.T, report Report, verdict Verdict, bugs []string, noteKeys ...string) {
	t.Helper()
	var named []string
	if report.Match != nil {
		named = report.Match.Bugs
	}
	if report.Verdict != verdict || !slices.Equal(named, bugs) {
		t.Fatalf("got %s %v, want %s %v; notes: %v", report.Verdict, named, verdict, bugs, report.Notes)
	}
	for _, key := range noteKeys {
		noteOf(t, report, key)
	}
}

func noteOf(t *testing.T, report Report, key string) Note {
	t.Helper()
	i := slices.IndexFunc(report.Notes, func(n Note) bool { return n.Message.Key == key })
	if i < 0 {
		t.Fatalf("no note %s in %v", key, report.Notes)
	}
	return report.Notes[i]
}
