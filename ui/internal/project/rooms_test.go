package project

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strconv"
	"testing"

	"gridstep/engine/games"
)

const (
	window = "gridstep/ui"
	panes  = "gridstep/ui/internal/pane"
)

// gameLists are the files that name every game: one in the engine, and one in the window.
var gameLists = []string{"engine/games/games.go", "ui/internal/pieces/pieces.go"}

// roomUnder returns the folder directly under parent that holds a package, or "".
func roomUnder(parent, name string) string {
	for ; name != "."; name = path.Dir(name) {
		if path.Dir(name) == parent {
			return name
		}
	}
	return ""
}

func belongsToAGame(name string) bool {
	if within(name, "gridstep/ui/internal/pieces/plain") {
		return false // it serves every game
	}
	return layer(name) == game || roomUnder("gridstep/engine/internal/exercise", name) != "" || roomUnder("gridstep/ui/internal/pieces", name) != ""
}

func gameIDs() (ids []string) {
	for _, game := range games.All() {
		ids = append(ids, game.ID)
		for _, method := range game.Methods {
			ids = append(ids, method.ID)
		}
		for _, bug := range game.Bugs {
			ids = append(ids, bug.ID)
		}
	}
	return ids
}

// forbiddenNames returns the imports and strings by which a file names a game that it may not know.
func forbiddenNames(name string, file *ast.File) (found []*ast.BasicLit) {
	if from := packageOf(name); belongsToAGame(from) || within(from, "gridstep/ui/internal/dev") || slices.Contains(gameLists, name) {
		return nil
	}
	ids := gameIDs()
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			if belongsToAGame(unquote(node.Path)) {
				found = append(found, node.Path)
			}
		case *ast.BasicLit:
			if node.Kind == token.STRING && slices.Contains(ids, unquote(node)) {
				found = append(found, node)
			}
		}
	}
	return found
}

func TestOnlyItsOwnFoldersNameAGame(t *testing.T) {
	positions, files := productFiles(t)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		for _, literal := range forbiddenNames(name, files[name]) {
			t.Errorf("%s:%d names %s; ask the game instead", name, positions.Position(literal.Pos()).Line, literal.Value)
		}
	}
}

func TestTheRuleOnNamingAGameCanBeBroken(t *testing.T) {
	some := games.All()[0]
	for _, source := range []string{
		`import "gridstep/engine/chess"`,
		`import "gridstep/engine/internal/exercise/pawns"`,
		`import _ "gridstep/ui/internal/pieces/pawns"`,
		"const id = " + strconv.Quote(some.ID),
		"var id = `" + some.Methods[0].ID + "`",
		"func f(id string) bool { return id == " + strconv.Quote(some.Bugs[0].ID) + " }",
	} {
		file, err := parser.ParseFile(token.NewFileSet(), "", "package p; "+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		for name, want := range map[string]int{
			"main.go": 1, "ui/window.go": 1, "engine/game.go": 1, "engine/games/read.go": 1, "engine/judge/pack.go": 1,
			"engine/internal/exercise/exercise.go": 1, "ui/internal/pieces/editor.go": 1, "ui/internal/pieces/plain/plain.go": 1,
			"engine/chess/chess.go": 0, "engine/internal/exercise/pawns/pack.go": 0, "ui/internal/pieces/pawns/draw.go": 0,
			"engine/games/games.go": 0, "ui/internal/pieces/pieces.go": 0, "ui/internal/dev/bench/solve.go": 0,
		} {
			if got := len(forbiddenNames(name, file)); got != want {
				t.Errorf("%s in %s: %d faults, want %d", source, name, got, want)
			}
		}
	}
}

func leavesItsPane(from, to string) bool {
	own, other := roomUnder(panes, from), roomUnder(panes, to)
	return own != "" && (to == window || other != "" && other != own)
}

func TestAPaneSeesNeitherTheWindowNorAnotherPane(t *testing.T) {
	const lesson = panes + "/lesson"
	if !leavesItsPane(lesson, window) || !leavesItsPane(lesson, panes+"/check") || leavesItsPane(lesson, panes) {
		t.Fatal("the rule itself is wrong")
	}
	foundPane := false
	for from, imports := range importsByPackage(t) {
		foundPane = foundPane || roomUnder(panes, from) != ""
		for _, to := range imports {
			if leavesItsPane(from, to) {
				t.Errorf("%s imports %s; ask its host instead", from, to)
			}
		}
	}
	if !foundPane {
		t.Errorf("found no pane under %s", panes)
	}
}

func TestTheWindowStaysAShell(t *testing.T) {
	const limit = 1500
	positions, files := productFiles(t)
	lines := 0
	for name, file := range files {
		if packageOf(name) == window {
			lines += positions.File(file.Pos()).LineCount()
		}
	}
	if lines == 0 || lines >= limit {
		t.Errorf("%s has %d lines; keep it under %d by giving a job a package of its own", window, lines, limit)
	}
}
