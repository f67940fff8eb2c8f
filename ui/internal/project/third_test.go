package project

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// third holds a tiny game, laid out as it would lie in the project.
const third = "testdata/third"

// thirdGameLines are all that the game adds to files of the project: its lines in the one list.
var thirdGameLines = []struct{ file, after, line string }{
	{"engine/games/games.go", "import (", `"gridstep/engine/internal/exercise/beads"`},
	{"engine/games/games.go", "stones.Exercise{},", "beads.Exercise{},"},
}

func TestAThirdGameNeedsOnlyItsOwnFoldersAndTheList(t *testing.T) {
	project := t.TempDir()
	copyProject(t, project)
	// CopyFS refuses to replace a file.
	if err := os.CopyFS(project, os.DirFS(third)); err != nil {
		t.Fatal(err)
	}
	for _, added := range thirdGameLines {
		file := filepath.Join(project, added.file)
		source, err := os.ReadFile(file)
		if err != nil || strings.Count(string(source), added.after) != 1 {
			t.Fatalf("%s does not hold %q once: %v", added.file, added.after, err)
		}
		source = []byte(strings.Replace(string(source), added.after, added.after+"\n"+added.line, 1))
		if err := os.WriteFile(file, source, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	// No build flag is added, so that only our own packages miss the build cache.
	packages := packagesWithTests(t)
	command := exec.CommandContext(t.Context(), "go", slices.Concat([]string{"test", "-vet=off", "-count=1", "-run", "^TestThirdGame"}, packages)...)
	command.Dir = project
	output, err := command.CombinedOutput()
	if err != nil || len(packages) == 0 || strings.Contains(string(output), "no tests to run") {
		t.Fatalf("in %v: %v\n%s", packages, err, output)
	}
}

func copyProject(t *testing.T, to string) {
	t.Helper()
	for _, folder := range []string{"engine", "lessons", "ui"} {
		if err := os.CopyFS(filepath.Join(to, folder), os.DirFS(filepath.Join(root, folder))); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"go.mod", "go.sum"} {
		content, err := os.ReadFile(filepath.Join(root, name))
		if err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(to, name), content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func packagesWithTests(t *testing.T) (packages []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(third), ".", func(name string, _ fs.DirEntry, err error) error {
		if folder := "./" + path.Dir(name); strings.HasSuffix(name, "_test.go") && !slices.Contains(packages, folder) {
			packages = append(packages, folder)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return packages
}
