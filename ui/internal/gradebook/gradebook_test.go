package gradebook

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/lessons/text"
)

func bookOf(language string, names ...string) Book {
	var students []judge.Student
	for _, name := range names {
		students = append(students, judge.Student{Name: name, Group: "missing", Report: judge.Report{Verdict: judge.Missing}})
	}
	return Book{&judge.Class{Game: games.All()[0]}, judge.ClassMarks{Students: students, Groups: judge.GroupClass(students)}, text.For(language)}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryMistakeHasALessonAndEveryBugIsDrawn(t *testing.T) {
	for _, game := range games.All() {
		var students []judge.Student
		for _, kind := range []judge.GroupKind{judge.GroupBehaviour, judge.GroupUnfinished} {
			students = append(students, judge.Student{Group: string(kind), Report: judge.Report{Verdict: judge.WrongAnswer}})
		}
		for _, bug := range game.Bugs {
			match, err := game.Program("", bug.ID)
			must(t, err)
			students = append(students, judge.Student{Group: "bug:" + bug.ID, Report: judge.Report{Verdict: judge.WrongAnswer, Match: &match}})
		}
		book := Book{&judge.Class{Game: game}, judge.ClassMarks{Students: students, Groups: judge.GroupClass(students)}, text.For("vi")}
		for _, group := range book.Marks.Groups {
			if book.LessonTitle(group) == "" || group.Match != nil && group.Failure == nil {
				t.Errorf("%s of %s has no lesson or no board", group.ID, game.ID)
			}
		}
		var index strings.Builder
		must(t, book.writeIndex(&index, make([]string, len(students))))
		if page := index.String(); strings.Count(page, "<svg") < len(game.Bugs) || strings.Contains(page, "class.") || strings.Contains(page, `<p class="blank"`) {
			t.Errorf("%s: a board or a text is missing", game.ID)
		}
	}
}

func TestNoCellIsAFormula(t *testing.T) {
	for given, want := range map[string]string{
		"=1+1": "'=1+1", " @a": "' @a", "\t-2": "' -2", "＝1": "'＝1", "a;+1": "a;'+1", "Anne-Marie": "Anne-Marie", "a\n=1": `a\n=1`,
	} {
		if got := asText(given); got != want {
			t.Errorf("%q became %q, want %q", given, got, want)
		}
	}
}

func TestPageNamesSuitEverySystem(t *testing.T) {
	book := bookOf("en", "An", "an", "an?", "../..", "CON", `a:b\c.`, "Lê Văn 明", strings.Repeat("明", 300))
	want := []string{"An.html", "an-2.html", "an-3.html", "_.html", "CON_.html", "a-b-c.html", "Lê-Văn-明.html", strings.Repeat("明", 50) + ".html"}
	if got := pageNames(t.TempDir(), book.Marks.Students); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestASecondRunTouchesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, Feedback, name) }
	must(t, bookOf("vi", "An", "Binh", "Chi").Write(dir))
	must(t, os.Link(in("An.html"), in("kept copy.html")))
	for _, name := range []string{"Chi.html", "Dung.html"} {
		must(t, os.WriteFile(in(name), []byte("the teacher's"), 0o600))
	}
	must(t, bookOf("en", "An", "Dung").Write(dir))
	pages, _ := filepath.Glob(in("*.html"))
	if want := []string{in("An.html"), in("Chi.html"), in("Dung-2.html"), in("Dung.html"), in("kept copy.html")}; !slices.Equal(pages, want) {
		t.Errorf("%q", pages)
	}
	for _, name := range []string{Grades, Index} {
		path := filepath.Join(t.TempDir(), name)
		must(t, os.WriteFile(path, []byte("the teacher's"), 0o600))
		refusal, _ := bookOf("en", "An").Write(filepath.Dir(path)).(engine.Message)
		if kept, _ := os.ReadFile(path); refusal.Key != "class.not-ours" || string(kept) != "the teacher's" {
			t.Errorf("%s: %v", name, refusal)
		}
	}
}
