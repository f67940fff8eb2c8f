package shelf

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

func TestTheListOfVersion1OpensAndChanges(t *testing.T) {
	dir := t.TempDir()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(os.CopyFS(dir, os.DirFS("testdata/v1")))
	t.Chdir(dir)
	const lesson = "version = 1\ntitle = 'Monday'\n[[scene]]\ntext = 'a'\ninput = 'RRG'\n[[scene]]\ntext = 'b'\n"
	for name, text := range map[string]string{"mine.toml": lesson, "new.toml": lesson, "broken.toml": "version = 1\n[[scene"} {
		check(os.WriteFile(name, []byte(text), 0o600))
	}
	shelf := In(dir)
	listed := func() (all string) {
		entries, err := shelf.List()
		check(err)
		for _, entry := range entries {
			all += fmt.Sprint(filepath.Base(entry.ID), " ", entry.Title.In("en"), " ", entry.Scenes, "; ")
		}
		return all
	}
	if got := listed(); got != "mine.toml Monday 2; broken.toml broken.toml 0; " {
		t.Error(got)
	}
	check(shelf.Add("new.toml"))
	check(shelf.Add("new.toml"))
	check(shelf.Remove("broken.toml"))
	if got := listed(); got != "mine.toml Monday 2; new.toml Monday 2; " {
		t.Error(got)
	}
}
