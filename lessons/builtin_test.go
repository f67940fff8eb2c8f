package lessons

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/lessons/text"
)

func (p Page) texts() []Text {
	all := []Text{p.Text}
	if q := p.Question; q != nil {
		all = append(all, q.Prompt, q.Hint, q.Explanation)
		for _, choice := range q.Choices {
			all = append(all, choice.Text, choice.Feedback)
		}
	}
	// A choice that is only its value has no words to translate.
	return slices.DeleteFunc(all, func(t Text) bool { return t == nil || strings.HasPrefix(t[""], "`") })
}

func playScene(t *testing.T, scene Scene) moment {
	t.Helper()
	program, err := scene.Program()
	if err != nil {
		t.Fatal(err)
	}
	run := program.Lockstep(scene.Puzzle())
	row, found := scene.Row(run)
	if !found {
		t.Fatalf("%v is never reached", scene.Place)
	}
	return moment{program: program, run: run, row: row}
}

// Loading checks each stated answer against the engine, as TestFaultsOfALesson shows.
func TestEverySceneOfEveryLessonPlays(t *testing.T) {
	if len(Builtin()) != 10 {
		t.Fatalf("%d lessons", len(Builtin()))
	}
	for _, entry := range Builtin() {
		t.Run(entry.ID, func(t *testing.T) {
			lesson, questions := entry.Lesson(), 0
			if lesson.ID != entry.ID || len(lesson.Pages) != entry.Scenes || lesson.Pages[0].Scene.Input.Game() != entry.Game {
				t.Errorf("the list says %+v", entry)
			}
			for i, page := range lesson.Pages {
				at := playScene(t, page.Scene)
				if level := page.Scene.Level; at.run.Stop(level, at.run.StopAt(level, at.row)) != at.row {
					t.Errorf("scene %d stands between two steps of its size", i+1)
				}
				if words := len(strings.Fields(page.Text["en"])); words > 75 {
					t.Errorf("scene %d has %d words", i+1, words)
				}
				if q := page.Question; q != nil {
					questions++
					if row, found := at.run.Find(q.Reveal); !found || row <= at.row || !q.IsRight(q.Right) {
						t.Errorf("scene %d does not lead to its answer", i+1)
					}
					if q.Kind != KindChoice && (q.Explanation == nil || q.Hint == nil) {
						t.Errorf("scene %d lacks a hint or an explanation", i+1)
					}
				}
			}
			if questions < 4 {
				t.Errorf("only %d questions", questions)
			}
		})
	}
}

var figurePattern = regexp.MustCompile("`[^`]+`|\\d+")

func figures(words string) []string {
	found := figurePattern.FindAllString(strings.Join(strings.Fields(words), " "), -1)
	// "Số 0" and "去除 0" are how two of the languages say "zeros".
	found = slices.DeleteFunc(found, func(figure string) bool { return figure == "0" })
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageHasTheSameFiguresAndCode(t *testing.T) {
	for _, entry := range Builtin() {
		all := []Text{entry.Title}
		for _, page := range entry.Lesson().Pages {
			all = append(all, page.texts()...)
		}
		for _, words := range all {
			for _, language := range text.Languages() {
				if words[language] == "" || !slices.Equal(figures(words[language]), figures(words["en"])) {
					t.Errorf("%s, %s: %q\nin English: %q", entry.ID, language, words[language], words["en"])
				}
			}
		}
	}
}

func page(t *testing.T, id string, number int) Page {
	t.Helper()
	for _, entry := range Builtin() {
		if entry.ID == id {
			return entry.Lesson().Pages[number-1]
		}
	}
	t.Fatalf("no lesson %s", id)
	return Page{}
}

func (p Page) english() string {
	var words []string
	for _, t := range p.texts() {
		words = append(words, strings.Fields(t["en"])...)
	}
	return strings.Join(words, " ")
}

func TestFiguresInTheProseAreTheEngines(t *testing.T) {
	const correct, buggy = engine.Correct, engine.Buggy
	for _, c := range []struct {
		lesson     string
		scene      int
		side       engine.Side
		anchor     string // empty for the end
		occurrence int
		fact       string
		phrase     string // with @ for the fact's value
	}{
		{"one-line", 2, correct, "extracted", 1, "variable b", "`b` is `@`"},
		{"one-line", 3, correct, "dropped", 1, "variable c", "`c` is `@`"},
		{"one-line", 6, correct, "merge", 3, "row 2", "Row 2 is `@`"},
		{"one-line", 6, correct, "merge", 3, "variable k", "`k` is @."},
		{"one-line", 6, correct, "", 0, "row 2", "ends as `@`"},
		{"four-directions", 5, correct, "take", 10, "variable t", "`t` is @ "},
		{"four-directions", 5, correct, "take", 10, "variable k", "`k` is @."},
		{"sliding", 2, correct, "vector", 1, "variable dy", "down is `(1, @)`"},
		{"sliding", 3, correct, "pick", 4, "variable j", "in column @."},
		{"two-bugs", 1, correct, "", 0, "row 0", "becomes `@`"},
		{"two-bugs", 6, correct, "", 0, "passed", "@ built-in tests"},
		{"two-bugs", 6, correct, "", 0, "passed L", "@ to the left"},
		{"two-bugs", 6, correct, "", 0, "passed R", "@ to the right"},
		{"two-bugs", 6, correct, "", 0, "passed U", "@ up"},
		{"two-bugs", 6, correct, "", 0, "passed D", "@ down"},
		{"two-bugs", 7, buggy, "", 0, "passed", "Bug B passes @,"},
		{"any-size", 1, correct, "take", 1, "variable j", "Column @ is at the wall"},
		{"any-size", 3, correct, "", 0, "reads", "made @ reads"},
		{"any-size", 5, correct, "", 0, "reads", "made @ reads"},
		{"flood-fill", 2, correct, "count", 1, "cell", "started at (@)"},
		{"flood-fill", 4, correct, "count", 7, "cell", "began at (@)"},
		{"flood-fill", 5, correct, "cluster", 1, "variable size", "1 + 4 × @ calls"},
		{"choosing", 1, correct, "choose", 1, "best", "has @ stones"},
		{"choosing", 2, correct, "choose", 1, "cell", "It is (@)"},
		{"choosing", 3, correct, "report", 1, "score", "(8 − 2)² = @."},
		{"choosing", 4, correct, "choose", 1, "best", "have @ stones each"},
		{"choosing", 7, buggy, "", 0, "stones", "leaves @ stones"},
		{"choosing", 8, correct, "", 0, "score", "scores @."},
		{"gravity", 5, correct, "", 0, "score", "correct game scores @,"},
		{"gravity", 5, buggy, "", 0, "score", "buggy one @."},
		{"whole-game", 3, correct, "report", 1, "score", "earned @ points"},
		{"whole-game", 3, correct, "choose", 2, "best", "removes @ red"},
		{"whole-game", 3, correct, "report", 2, "score", "(14 − 2)² = @."},
		{"whole-game", 4, correct, "choose", 5, "best", "has @ stones"},
		{"whole-game", 4, correct, "report", 5, "variable points", "earns @ points"},
		{"whole-game", 5, correct, "choose", 14, "score", "score is @ "},
		{"whole-game", 6, correct, "", 0, "move", "had @ moves"},
		{"whole-game", 6, correct, "", 0, "calls", "@ DFS calls"},
		{"whole-game", 6, correct, "start", 1, "stones", "only @ stones"},
		{"writing-tests", 3, buggy, "", 0, "score", "program scores @."},
		{"writing-tests", 4, correct, "", 0, "score", "both score @."},
		{"writing-tests", 4, buggy, "", 0, "score", "both score @."},
		{"writing-tests", 5, correct, "", 0, "passed noise", "has @ boards"},
	} {
		page := page(t, c.lesson, c.scene)
		at := playScene(t, page.Scene)
		at.row = at.run.Len() - 1
		if c.anchor != "" {
			at.row, _ = at.run.Find(engine.Place{Anchor: c.anchor, Occurrence: c.occurrence})
		}
		words := factAt(t, at, c.side, c.fact)
		if c.fact == "cell" {
			words = strings.ReplaceAll(words, " ", ",")
		}
		if want := strings.ReplaceAll(c.phrase, "@", words); !strings.Contains(page.english(), want) {
			t.Errorf("%s, scene %d should say %q", c.lesson, c.scene, want)
		}
	}
}

func factAt(t *testing.T, at moment, side engine.Side, written string) string {
	t.Helper()
	fact, ok := findFact(written)
	if !ok {
		t.Fatalf("%q is not among %v", written, slices.Collect(maps.Keys(facts)))
	}
	found, ok := fact(at, side)
	if !ok {
		t.Fatalf("the step has no %q", written)
	}
	return found.words
}

// Some claims are about another scene's run, or about no single step.
func TestOtherClaimsOfTheProse(t *testing.T) {
	atEnd := func(scene Scene, side engine.Side, fact string) string {
		scene.Place = engine.Place{}
		at := playScene(t, scene)
		at.row = at.run.Len() - 1
		return factAt(t, at, side, fact)
	}
	says := func(id string, number int, phrase string) {
		if !strings.Contains(page(t, id, number).english(), phrase) {
			t.Errorf("%s, scene %d should say %q", id, number, phrase)
		}
	}
	bugA, bugB := page(t, "two-bugs", 2).Scene, page(t, "two-bugs", 7).Scene
	says("two-bugs", 7, "bug A passes "+atEnd(bugA, engine.Buggy, "passed")+" tests")
	for _, way := range []string{"L", "R", "U", "D"} {
		all := atEnd(bugA, engine.Correct, "passed "+way)
		if atEnd(bugA, engine.Buggy, "passed "+way) == all || (atEnd(bugB, engine.Buggy, "passed "+way) == all) != (way == "L" || way == "U") {
			t.Errorf("bugs A and B do not fail as lesson 4 says for %s", way)
		}
	}
	says("any-size", 6, "took "+atEnd(page(t, "any-size", 5).Scene, engine.Correct, "reads")+" reads")
	says("any-size", 7, "largest result is "+strings.Fields(atEnd(page(t, "any-size", 7).Scene, engine.Correct, "row 0"))[0])
	says("choosing", 8, "a score of "+atEnd(*open(t, "version = 1\ninput = 'RRRRRR'").Scene, engine.Correct, "score"))
	firstScore := atEnd(page(t, "whole-game", 8).Scene, engine.Correct, "score")
	if stale := page(t, "whole-game", 7).Question.Choices[0].Text.In("en"); !strings.Contains(stale, firstScore) {
		t.Errorf("%s is not left over from a score of %s", stale, firstScore)
	}

	full := 0
	for _, test := range judge.Pack(bugA.Input.Game()) {
		if test.Puzzles[0].Board.Pieces() == 16 {
			full++
		}
	}
	says("writing-tests", 6, strconv.Itoa(full)+" of the 100 tests")
	if atEnd(page(t, "flood-fill", 7).Scene, engine.Buggy, "ending") != string(engine.OutOfRange) {
		t.Error("lesson 6 promises a read outside the board")
	}
	overrun := playScene(t, page(t, "flood-fill", 7).Scene)
	overrun.row = overrun.run.Len() - 1
	if factAt(t, overrun, engine.Buggy, "variable r") != "2" {
		t.Error("lesson 6 promises a read in the row above a board of two")
	}
	if atEnd(page(t, "writing-tests", 1).Scene, engine.Buggy, "outcome") != string(engine.NeverActs) {
		t.Error("lesson 10 promises a perfect output")
	}
	if factAt(t, playScene(t, page(t, "choosing", 5).Scene), engine.Buggy, "cell") != "2 3" {
		t.Error("lesson 7 promises that the bug chooses the blue cluster at (2,3)")
	}
}
