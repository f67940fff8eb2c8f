package proof

import (
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

var strictFlags = []string{"-Wall", "-Wextra", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"}

// lastWords is what a listing that dies must say.
var lastWords = map[engine.Language]map[engine.Crash]string{
	engine.CPP:    {engine.StackOverflow: "stack-overflow", engine.OutOfRange: "out_of_range"},
	engine.Python: {engine.StackOverflow: "RecursionError", engine.OutOfRange: "IndexError"},
}

func TestListingsPrintWhatTheEnginePrints(t *testing.T) {
	eachMethod(t, func(t *testing.T, programs []engine.Program) {
		// The header holds only what the listing includes itself, so it cannot hide a missing one.
		headers := includes(judgeListing(programs[0], engine.CPP).String())
		header := writeFile(t, "headers.hpp", headers)
		mustRun(t, "", append([]string{"g++", "-std=c++17", "-x", "c++-header", "-c", header, "-o", header + ".gch"}, strictFlags...)...)
		for _, p := range programs {
			t.Run(nameOf(p), func(t *testing.T) {
				t.Parallel()
				source := judgeListing(p, engine.CPP).String()
				if includes(source) != headers {
					t.Fatal("a bug changes the includes")
				}
				commands := map[engine.Language][]string{
					engine.CPP:    {compile(t, source, slices.Concat(strictFlags, []string{"-include", header})...)},
					engine.Python: interpret(writeFile(t, "listing.py", judgeListing(p, engine.Python).String())),
				}
				for _, puzzles := range judgeInputs(t, p) {
					for language, command := range commands {
						checkOutput(t, p, language, command, puzzles)
					}
				}
			})
		}
	})
}

// judgeInputs lists inputs of the judge's size, each of one or more puzzles.
func judgeInputs(t *testing.T, p engine.Program) [][]engine.Puzzle {
	rows, cols := p.Game.JudgeRows, p.Game.JudgeCols
	var all []engine.Puzzle
	for _, example := range examples(p) {
		all = append(all, padded(example, rows, cols))
	}
	plan := planOf(t, p.Game, p.Method.ID)
	random := plan.random(draws{Count: 12, Rows: rows, Cols: cols})
	if plan.SeveralPuzzles {
		return [][]engine.Puzzle{all, random[:1], random[1:]}
	}
	return slices.Collect(slices.Chunk(append(all, random...), 1))
}

func checkOutput(t *testing.T, p engine.Program, language engine.Language, command []string, puzzles []engine.Puzzle) {
	t.Helper()
	var answers []string
	var crash engine.Crash
	for i := 0; i < len(puzzles) && crash == ""; i++ {
		puzzle := puzzles[i]
		puzzle.Number = i + 1
		result := p.Solve(puzzle)
		answers, crash = append(answers, result.Output), result.Crash
	}
	input, want := p.Game.Format(puzzles...), strings.Join(answers, "\n")
	got := run(t, input, command...)
	died := got.err != nil
	switch {
	case died != (crash != ""), !died && got.stderr != "",
		died && (lastWords[language][crash] == "" || !strings.Contains(got.stderr, lastWords[language][crash])):
		t.Errorf("%s ended with %v, the engine with %q, on\n%s\n%.2000s", language, got.err, crash, input, got.stderr)
	case died && language == engine.CPP && strings.HasPrefix(want, got.stdout):
		// What was still in the buffer is lost.
	case got.stdout != want:
		t.Errorf("%s printed\n%s\nthe engine\n%s\non\n%s", language, got.stdout, want, input)
	}
}

// A judge has no sanitizer, and its optimizer must not turn the crash into a wrong answer or a hang.
func TestCrashingListingsDieAsAJudgeBuildsThem(t *testing.T) {
	t.Parallel()
	for _, bug := range []string{"no-visited", "past-edge"} {
		p := programOf(t, samegame.Game, "", bug)
		example := p.Game.Bug(bug).Example
		program := compile(t, p.Listing(engine.CPP, example.Board.Rows, example.Board.Cols).String(), "-O2")
		if got := run(t, p.Game.Format(example), program); got.err == nil {
			t.Errorf("%s lived, and printed %q", bug, got.stdout)
		}
	}
}

// widestLine keeps the listings readable in the code panel.
const widestLine = 64

func TestListingsAreNarrowASCIIWithNoTags(t *testing.T) {
	eachMethod(t, func(t *testing.T, programs []engine.Program) {
		faulty := map[string]bool{}
		for _, p := range programs {
			for _, language := range languages {
				for _, line := range judgeListing(p, language) {
					odd := strings.ContainsFunc(line.Text, func(r rune) bool { return r < ' ' || r > '~' || r == '@' })
					if odd || len(line.Text) > widestLine || strings.HasSuffix(line.Text, " ") {
						faulty[line.Text] = true
					}
				}
			}
		}
		for line := range faulty {
			t.Errorf("%d columns: %q", len(line), line)
		}
	})
}
