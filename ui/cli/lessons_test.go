package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func TestLessonsAreListed(t *testing.T) {
	if got := gridstep("", "lessons"); got.code != 0 || strings.Count(got.stdout, "\n") != 10 || !strings.Contains(got.stdout, "Flood fill") {
		t.Errorf("%+v", got)
	}
	var document struct {
		Version int
		Lessons []struct {
			ID, Game, Title string
			Scenes          int
		}
	}
	got := gridstep("", "lessons", "--json", "--lang", "vi")
	if err := json.Unmarshal([]byte(got.stdout), &document); err != nil || document.Version != 1 || len(document.Lessons) != 10 {
		t.Fatalf("%v: %+v", err, got)
	}
	if sixth := document.Lessons[5]; sixth.ID != "flood-fill" || sixth.Game != "samegame" || sixth.Title != "Loang bằng DFS" || sixth.Scenes < 6 {
		t.Errorf("%+v", sixth)
	}
}

func TestValidateNamesTheLineOfEachFault(t *testing.T) {
	const lesson = "version = 1\ntitle = 'T'\n[[scene]]\ntext = 'A'\ninput = 'RRG'\nat = 'report'\n[[scene]]\ntext = 'B'\nlevel = 'cell'\n"
	if got := gridstep(lesson, "lessons", "validate"); got.code != 0 || !strings.Contains(got.stdout, "Scenes: 2") {
		t.Errorf("%+v", got)
	}
	path := tempFile(t, "mine.toml", strings.NewReplacer("report", "bonus", "cell", "tiny").Replace(lesson))
	got := gridstep("", "lessons", "validate", path)
	lines := strings.Split(strings.ToLower(got.stderr), "\n")
	if got.code != 2 || got.stdout != "" || len(lines) != 4 ||
		!strings.Contains(lines[0], "line 6") || !strings.Contains(lines[1], "line 9") || !strings.Contains(lines[1], "mine.toml") {
		t.Errorf("%+v", got)
	}
	for _, args := range [][]string{{"lessons", "validate"}, {"lessons", "validate", path + ".missing"}, {"lessons", "check"}} {
		if got := gridstep("RRG\n", args...); got.code != 2 || got.stderr == "" {
			t.Errorf("%v: %+v", args, got)
		}
	}
}

func TestTheExamplesOfTheManualAreValid(t *testing.T) {
	page, err := os.ReadFile("../../docs/scenes.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := strings.Split(string(page), "```toml")[1:]
	if len(blocks) < 2 {
		t.Fatalf("%d examples", len(blocks))
	}
	for _, block := range blocks {
		example, _, _ := strings.Cut(block, "```")
		if got := gridstep(example, "lessons", "validate"); got.code != 0 {
			t.Errorf("%s%s", got.stderr, example)
		}
	}
}
