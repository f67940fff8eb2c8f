package lessons

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons/text"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func open(t testing.TB, source string) Document {
	t.Helper()
	document, err := Open(strings.NewReader(source), games.Options{})
	if err != nil {
		t.Fatalf("%s\n%s", text.For("en").Error(err), source)
	}
	return document
}

func sameScene(a, b Scene) bool {
	return a.Input.Game() == b.Input.Game() && a.Input.String() == b.Input.String() && a.Case == b.Case &&
		a.Method == b.Method && slices.Equal(a.Bugs, b.Bugs) && a.Level == b.Level && a.Place == b.Place &&
		reflect.DeepEqual(a.Puzzle(), b.Puzzle())
}

func TestSceneOfVersion1Opens(t *testing.T) {
	source := sample(t, "scene-v1.toml")
	scene := open(t, source).Scene
	program, err := scene.Program()
	if err != nil || program.Method.ID != "slide" || len(program.Bugs) != 2 || scene.Level != engine.LevelCell {
		t.Fatalf("%+v, %v", scene, err)
	}
	run := program.Lockstep(scene.Puzzle())
	row, found := scene.Row(run)
	if tile := run.Trace(engine.Buggy).Board(run.Index(engine.Buggy, row)).Cells[0]; !found || tile != 8 {
		t.Errorf("found %v, with %d at the wall", found, tile)
	}
	if got := string(scene.Marshal()); got != source {
		t.Errorf("written back as\n%s", got)
	}
}

func TestEveryPlaceOfEveryBugIsSavedAndFound(t *testing.T) {
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			for _, method := range bug.Methods {
				scene := Scene{Input: games.NewInput(game, bug.Example), Method: method, Bugs: []string{bug.ID}}
				program, _ := scene.Program()
				run := program.Lockstep(scene.Puzzle())
				for row := range min(run.Len(), 300) {
					scene.Place = run.Place(row)
					back := open(t, string(scene.Marshal())).Scene
					if got, found := back.Row(run); !sameScene(scene, *back) || !found || got != row {
						t.Fatalf("%s: row %d came back as %d", bug.ID, row, got)
					}
				}
			}
		}
	}
}

func manyGames(count int) *games.Input {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles := make([]engine.Puzzle, count)
	for i := range puzzles {
		puzzles[i] = engine.Puzzle{Board: samegame.Noise(rng, 10, 15), Number: i + 1}
	}
	return games.NewInput(samegame.Game, puzzles...)
}

func TestSceneHoldsManyGamesAndAnEmptyBoard(t *testing.T) {
	input := manyGames(10_000).With(7, engine.Puzzle{Board: engine.NewBoard(10, 15), Number: 8})
	alone := games.NewInput(samegame.Game, engine.Puzzle{Board: engine.NewBoard(4, 4), Number: 1})
	for _, scene := range []Scene{{Input: input, Case: 7, Method: "greedy"}, {Input: alone, Method: "greedy"}} {
		if back := open(t, string(scene.Marshal())).Scene; !sameScene(scene, *back) || back.Puzzle().Board.Pieces() != 0 {
			t.Errorf("%d games came back as %+v", scene.Input.Len(), back)
		}
	}
}

func utf16LE(source string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + source)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func pastes(source string) map[string]string {
	prefixed := func(prefix string) string { return prefix + strings.ReplaceAll(source, "\n", "\n"+prefix) }
	_, bare, _ := strings.Cut(source, "\n")
	return map[string]string{
		"CRLF":           strings.ReplaceAll(source, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(source, "\n", "\r"),
		"BOM":            "\ufeff" + bare,
		"no last break":  strings.TrimSpace(source),
		"UTF-16":         utf16LE(strings.ReplaceAll(bare, "\n", "\r\n")),
		"indented":       prefixed("    "),
		"no-break space": strings.ReplaceAll(prefixed("  "), " ", "\u00a0"),
		"wide indent":    prefixed("\u3000\u3000"),
		"quoted mail":    prefixed("> "),
		"fence":          "```toml\n" + source + "```\n",
		"fence in words": "Why is n = 4 wrong?\n  ```\n" + prefixed("  ") + "```\nThanks!",
		"tight fence":    "```" + strings.TrimSpace(bare) + "```",
	}
}

func TestPastedSceneOpens(t *testing.T) {
	source := sample(t, "scene-v1.toml")
	want := open(t, source).Scene
	for name, pasted := range pastes(source) {
		t.Run(name, func(t *testing.T) {
			if got := open(t, pasted).Scene; !sameScene(*want, *got) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestFaultsOfASceneNameTheirLine(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		says     string
	}{
		{"version = 1", "version = 3\nfuture = true", 2, "newer Gridstep"},
		{"version = 1", "", 1, "version = 1"},
		{`game = "2048"`, `game = "chess"`, 3, "2048, samegame"},
		{`game = "2048"`, `game = “2048”`, 3, "curly quote"},
		{`method = "slide"`, `method = "fast"`, 4, "no method named"},
		{`method = "slide"`, `method = 3`, 4, "text in quotes"},
		{`"scan-order"`, `"cascade"`, 5, "only one of them can be on"},
		{`"scan-order"`, `7`, 5, "list of names"},
		{`level = "cell"`, `command = "make"`, 6, "“command” is not a key"},
		{`level = "cell"`, `level = "tiny"`, 6, "line, cell, phase"},
		{`level = "cell"`, `case = 2`, 6, "from 1 to 1"},
		{`level = "cell"`, `game = "2048"`, 6, "has been used above"},
		{`"vanish"`, `"flood"`, 7, "no line named “flood”"},
		{`occurrence = 2`, `occurrence = 0`, 7, "whole number"},
		{`occurrence = 2`, `step = 2`, 7, "“step” is not a key"},
		{`bugs = ["merge-twice", "scan-order"]`, ``, 7, "no buggy side"},
		{"4 0\n0 0 0 0", "4 0\n0 0 x 0", 11, ""},
		{`level = "cell"`, "deep = " + strings.Repeat("[", 2_000_000), 1, "1 MiB"},
		{`level = "cell"`, strings.Repeat("k = 1\n", 30_000), 1, "20,000 keys"},
		{`level = "cell"`, "deep = " + strings.Repeat("[", 100_000), 6, "not valid TOML"},
	} {
		source := strings.Replace(sample(t, "scene-v1.toml"), c.old, c.new, 1)
		_, err := Open(strings.NewReader(source), games.Options{})
		fault, ok := errors.AsType[games.Fault](err)
		if !ok || fault.Line != c.line || !strings.Contains(text.For("en").Error(err), c.says) {
			t.Errorf("%.40s: want line %d and %q, got line %d and %v", c.new, c.line, c.says, fault.Line, err)
		}
	}
}

func TestFenceKeepsLineNumbers(t *testing.T) {
	_, err := Open(strings.NewReader("See:\n```toml\nversion = 3\n```"), games.Options{})
	if fault, _ := errors.AsType[games.Fault](err); fault.Line != 3 {
		t.Errorf("got %v", err)
	}
}

func TestOptionsReachAScene(t *testing.T) {
	source := sample(t, "scene-v1.toml")
	document, err := Open(strings.NewReader(source), games.Options{Direction: engine.Up})
	if err != nil || document.Scene.Puzzle().Direction != engine.Up {
		t.Errorf("the direction was not overridden: %v", err)
	}
	if _, err := Open(strings.NewReader(source), games.Options{Game: samegame.Game}); err == nil {
		t.Error("a scene of the other game opened")
	}
}

func TestBoardsFromCodeAreNoScenes(t *testing.T) {
	for _, board := range []string{"game = [[2,2],[0,0]]", "input = '''\nRG\nGG\n'''", `game = ["RG", "GG"]`, "# version = 1\nRG"} {
		if isMarked([]byte(board)) {
			t.Errorf("%q was taken for a scene", board)
		}
	}
}

func TestLargeBoardIsReadWholeFromAnyReader(t *testing.T) {
	source := manyGames(1000).String()
	for name, reader := range map[string]io.Reader{
		"file": strings.NewReader(source),
		"pipe": iotest.HalfReader(strings.NewReader(source)),
	} {
		if document, err := Open(reader, games.Options{}); err != nil || document.Input.String() != source {
			t.Errorf("%s: %v", name, err)
		}
	}
	broken := io.MultiReader(strings.NewReader("RR\n"), iotest.ErrReader(io.ErrClosedPipe))
	if _, err := Open(broken, games.Options{}); err == nil {
		t.Error("half a file opened")
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sample(f, "lesson-v1.toml"))
	f.Add("version = 1\ninput = '1\\n\\n..\\n..'\ngame = 'samegame'\nat = 'done'")
	f.Add("version = 1\ntitle = 'x'\nscene = [{text = 'y', input = 'RR', question = {fact = 'row 1', choice = [{}]}}]")
	for _, pasted := range pastes(sample(f, "scene-v1.toml")) {
		f.Add(pasted)
	}
	f.Fuzz(func(t *testing.T, source string) {
		document, err := Open(strings.NewReader(source), games.Options{})
		var scenes []Scene
		switch {
		case err != nil:
			if _, worded := errors.AsType[engine.Message](err); !worded {
				t.Fatalf("no message in %v", err)
			}
		case document.Scene != nil:
			scenes = append(scenes, *document.Scene)
		case document.Lesson != nil:
			for _, page := range document.Lesson.Pages {
				scenes = append(scenes, page.Scene)
			}
		}
		for _, scene := range scenes {
			if back := open(t, string(scene.Marshal())).Scene; !sameScene(scene, *back) {
				t.Fatalf("%+v came back as %+v", scene, back)
			}
		}
	})
}

// BenchmarkOpenBoard sets Open beside the reader alone, on a file of 16 MB.
func BenchmarkOpenBoard(b *testing.B) {
	data := []byte(manyGames(100_000).String())
	for name, read := range map[string]func(io.Reader) error{
		"Open": func(r io.Reader) error { _, err := Open(r, games.Options{}); return err },
		"Read": func(r io.Reader) error { _, err := games.Read(r, games.Options{}); return err },
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := read(bytes.NewReader(data)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
