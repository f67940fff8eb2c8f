package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	root   = "../../.."
	module = "gridstep"
)

// productFiles parses the Go files of every system and build tag, but no tests. Its keys are their paths.
func productFiles(t *testing.T) (*token.FileSet, map[string]*ast.File) {
	t.Helper()
	positions, files := token.NewFileSet(), map[string]*ast.File{}
	project := os.DirFS(root)
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name()[0] == '.' || entry.Name() == "testdata" || name == "dist"):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		files[name], err = parser.ParseFile(positions, path.Join(root, name), nil, parser.SkipObjectResolution)
		return err
	})
	if err != nil || files["main.go"] == nil {
		t.Fatalf("cannot read the project: %v", err)
	}
	return positions, files
}

func packageOf(file string) string { return path.Join(module, path.Dir(file)) }

func unquote(literal *ast.BasicLit) string { return strings.Trim(literal.Value, "\"`") }

func importsByPackage(t *testing.T) map[string][]string {
	t.Helper()
	_, files := productFiles(t)
	imports := map[string][]string{}
	for name, file := range files {
		for _, spec := range file.Imports {
			imports[packageOf(name)] = append(imports[packageOf(name)], unquote(spec.Path))
		}
	}
	return imports
}

func within(name string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return name == tree || strings.HasPrefix(name, tree+"/") })
}

// The layers, lowest first.
const (
	core = iota
	engineHelper
	game
	gameList
	judge
	lessons
	userInterface
	program
)

var layerOfTree = map[string]int{
	"gridstep/engine":          game,
	"gridstep/engine/internal": engineHelper,
	"gridstep/engine/games":    gameList,
	"gridstep/engine/judge":    judge,
	"gridstep/lessons":         lessons,
	"gridstep/ui":              userInterface,
}

func layer(name string) int {
	if name == "gridstep/engine" {
		return core
	}
	for ; name != "."; name = path.Dir(name) {
		if found, ok := layerOfTree[name]; ok {
			return found
		}
	}
	return program
}

var programs = []string{module, "gridstep/ui/internal/gridstep-web", "gridstep/ui/internal/dev/bench/label"}

// brokenRule says why one package may not import another, or returns "".
func brokenRule(from, to string) string {
	ours := within(to, module)
	firstElement, _, _ := strings.Cut(to, "/")
	switch {
	case ours && layer(from) == engineHelper && layer(to) < lessons:
		return "" // a helper may serve any layer of the engine
	case ours && layer(to) > layer(from):
		return "imports run main → ui → lessons → engine/judge → engine/games → a game → engine"
	case ours && layer(from) == game && layer(to) == game && !within(to, from) && !within(from, to):
		return "a game knows no other game"
	case layer(from) == core && strings.Contains(firstElement, "."):
		return "engine uses the standard library only"
	case within(to, "github.com/spf13/viper") && from != "gridstep/ui/internal/settings":
		return "only settings imports viper"
	case to == "fyne.io/fyne/v2/app" && !slices.Contains(programs, from):
		return "only main imports Fyne's app"
	default:
		return ""
	}
}

func TestImportsRunOneWay(t *testing.T) {
	for from, imports := range importsByPackage(t) {
		for _, to := range imports {
			if rule := brokenRule(from, to); rule != "" {
				t.Errorf("%s imports %s, but %s", from, to, rule)
			}
		}
	}
}

func TestEachRuleCanBeBroken(t *testing.T) {
	for _, pair := range [][2]string{
		{"gridstep/lessons", "gridstep/ui/cli"},
		{"gridstep/engine/games", "gridstep/engine/judge"},
		{"gridstep/engine/samegame", "gridstep/engine/twenty48"},
		{"gridstep/engine", "golang.org/x/text"},
		{"gridstep/ui", "github.com/spf13/viper"},
		{"gridstep/ui", "fyne.io/fyne/v2/app"},
	} {
		if brokenRule(pair[0], pair[1]) == "" {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

// routeToFyne returns a chain of imports from a package to the toolkit, or nil.
func routeToFyne(imports map[string][]string, from string, seen map[string]bool) []string {
	if within(from, "fyne.io") {
		return []string{from}
	}
	if seen[from] {
		return nil
	}
	seen[from] = true
	for _, to := range imports[from] {
		if route := routeToFyne(imports, to, seen); route != nil {
			return append([]string{from}, route...)
		}
	}
	return nil
}

func TestOnlyTheWindowNeedsFyne(t *testing.T) {
	imports := importsByPackage(t)
	if routeToFyne(imports, module, map[string]bool{}) == nil {
		t.Fatal("the search does not even find main's import")
	}
	for name := range imports {
		if !within(name, "gridstep/engine", "gridstep/lessons", "gridstep/ui/cli", "gridstep/ui/internal/state", "gridstep/ui/internal/gridstep-cli") {
			continue
		}
		if route := routeToFyne(imports, name, map[string]bool{}); route != nil {
			t.Error(strings.Join(route, " imports "))
		}
	}
}

func TestTheTopLevelStaysSmall(t *testing.T) {
	allowed := []string{"go.mod", "go.sum", "main.go", "ui", "engine", "lessons", "docs", "FyneApp.toml", "README.md", "Makefile"}
	entries, err := os.ReadDir(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		name := entry.Name()
		if name[0] == '.' || slices.Contains(allowed, name) {
			continue
		}
		// A build, or a board that someone saved here, is no part of the project.
		tracked := exec.Command("git", "-C", root, "ls-files", "--error-unmatch", name).Run() == nil
		if tracked || path.Ext(name) == ".go" {
			t.Errorf("%s does not belong at the top level", name)
		}
	}
}
