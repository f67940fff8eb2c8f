package practice

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func load(t *testing.T, dir string) *Progress {
	t.Helper()
	progress, err := LoadProgress(dir)
	must(t, err)
	return progress
}

func write(t *testing.T, dir, content string) string {
	t.Helper()
	path := filepath.Join(dir, "progress.toml")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestProgressOfVersion1Opens(t *testing.T) {
	sample, err := os.ReadFile("testdata/progress-v1.toml")
	must(t, err)
	dir := t.TempDir()
	write(t, dir, string(sample))
	progress := load(t, dir)
	if !progress.Lesson("one-line").Done || progress.Lesson("sliding") != (LessonState{Scene: 3}) ||
		!slices.Equal(progress.Usual(), []string{"skip-column", "merge-twice"}) {
		t.Errorf("%+v", progress.now)
	}
	must(t, progress.Reset())
	if again := load(t, dir); again.Lesson("one-line").Done || len(again.Mistakes()) > 0 {
		t.Errorf("after a reset: %+v", again.now)
	}
}

func TestEveryVersionOfProgressIsKeptWholeByASave(t *testing.T) {
	for name, want := range map[string][2]LessonState{
		"progress-v1.toml": {{Done: true}, {Scene: 3}},
		"progress-v2.toml": {{Done: true, Right: 3, Asked: 5}, {Scene: 3, Answers: "-1w----"}},
	} {
		sample, err := os.ReadFile(filepath.Join("testdata", name))
		must(t, err)
		dir := t.TempDir()
		write(t, dir, string(sample))
		must(t, load(t, dir).Answer("gravity", []Mark{SecondTry, Unanswered}))
		saved := load(t, dir)
		if got := [2]LessonState{saved.Lesson("one-line"), saved.Lesson("sliding")}; got != want ||
			saved.Mistakes()["merge-twice"] != 2 || saved.Lesson("gravity").Answers != "2-" {
			t.Errorf("%s became %+v", name, saved.now)
		}
	}
}

func TestTwoWindowsKeepEachOthersProgress(t *testing.T) {
	const own = `C:\Bài học\week 1.toml`
	dir := t.TempDir()
	one, two := load(t, dir), load(t, dir)
	must(t, one.Finish("gravity", 3, 4))
	must(t, one.Count(Verdict{Mistake: "no-skip"}))
	must(t, two.Count(Verdict{Mistake: "no-skip"}))
	must(t, two.Count(Verdict{Right: true}))
	must(t, two.Visit("gravity", 2))
	must(t, one.Visit(own, 1))
	got := load(t, dir)
	if got.Lesson("gravity") != (LessonState{Scene: 2, Done: true, Right: 3, Asked: 4}) || got.Lesson(own).Scene != 1 ||
		len(got.Mistakes()) != 1 || got.Mistakes()["no-skip"] != 2 {
		t.Errorf("%+v", got.now)
	}
}

func TestProgressOutlivesAFileThatCannotBeUsed(t *testing.T) {
	for name, content := range map[string]string{"newer": "version = 3\n", "damaged": "[mistakes]\ncascade = -1\n"} {
		dir := t.TempDir()
		progress := load(t, dir)
		path := write(t, dir, content)
		if err := progress.Count(Verdict{Mistake: "cascade"}); err == nil || progress.Mistakes()["cascade"] != 1 {
			t.Errorf("%s: %v, %+v", name, err, progress.now)
		}
		kept := map[string]string{"newer": path, "damaged": path + ".damaged"}[name]
		if data, _ := os.ReadFile(kept); string(data) != content {
			t.Errorf("%s: the file became %q", name, data)
		}
		must(t, os.Remove(kept))
		must(t, progress.Count(Verdict{Mistake: "cascade"}))
		if count := load(t, dir).Mistakes()["cascade"]; count != 2 {
			t.Errorf("%s: %d of 2 mistakes were saved", name, count)
		}
	}
}
