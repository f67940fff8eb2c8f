package state

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

func sessionOn(t *testing.T, text string) *Session {
	t.Helper()
	input, err := games.Parse(text, games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := New()
	s.SetInput(input, "")
	return s
}

func boardOf(s *Session) string {
	return strings.ReplaceAll(strings.TrimSpace(s.Input().String()), "\n", "/")
}

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("got %v, want %v", got, wanted)
	}
}

func key(err error) string {
	message, _ := errors.AsType[engine.Message](err)
	return message.Key
}

func TestTypingTiles(t *testing.T) {
	for typed, result := range map[string]struct{ board, fault string }{
		"256":   {"L/256 0/0 0", ""},
		"1024,": {"L/1024 0/0 0", ""},
		"2,4,8": {"L/2 4/8 0", ""},
		"++":    {"L/32 0/0 0", ""},
		"---":   {"L/0 0/0 0", ""},
		"24":    {"L/8 0/0 0", "state.not-a-tile"},
		"7":     {"L/8 0/0 0", "state.not-a-tile"},
		"12,":   {"L/8 0/0 0", "state.not-a-tile"},
		"25,":   {"L/8 0/0 0", "state.not-a-tile"},
	} {
		s, fault := sessionOn(t, "L\n8 0\n0 0"), ""
		s.Editor.Start()
		for _, char := range typed {
			_, err := s.Editor.Type(char)
			fault += key(err)
		}
		if boardOf(s) != result.board || fault != result.fault {
			t.Errorf("%q gave %s %s, want %v", typed, boardOf(s), fault, result)
		}
	}
}

func TestAStrokeIsUndoneAsOne(t *testing.T) {
	s := sessionOn(t, "GGG/GGG")
	s.Editor.Paint(engine.Cell{})
	s.Editor.Paint(engine.Cell{Col: 1})
	s.EndGesture()
	s.Editor.Paint(engine.Cell{Col: 2})
	s.Undo()
	want(t, boardOf(s), "1//RRG/GGG")
	s.Undo()
	want(t, boardOf(s), "1//GGG/GGG")
	s.Redo()
	want(t, boardOf(s), "1//RRG/GGG")
}

func TestUndoBringsBackTheOtherGameAndThePlace(t *testing.T) {
	s := New()
	s.Step(3)
	s.SetInput(games.NewInput(samegame.Game, samegame.Game.Examples[1].Puzzle), "")
	s.Undo()
	want(t, s.Game(), twenty48.Game)
	want(t, s.Stop(), 3)
	want(t, s.PuzzleOf(samegame.Game).Board.Equal(samegame.Game.Examples[0].Puzzle.Board), true)
}

func TestResizingKeepsTheCornerThatTheGameCountsFrom(t *testing.T) {
	s := sessionOn(t, "RG/BR")
	s.Editor.Resize(3, 1)
	want(t, boardOf(s), "1//./R/B")
	s = sessionOn(t, "L\n2 4\n8 16")
	s.Editor.Resize(3, 3)
	want(t, boardOf(s), "L/2 4 0/8 16 0/0 0 0")
}

func TestTheResultChains(t *testing.T) {
	s := sessionOn(t, "L\n2 2\n0 4")
	want(t, s.UseResult(), nil)
	s.SetDirection(engine.Up)
	want(t, s.UseResult(), nil)
	want(t, boardOf(s), "U/8 0/0 0")

	s = sessionOn(t, "L\n1048576 1048576\n0 0")
	want(t, key(s.UseResult()), "state.not-a-tile")
	want(t, boardOf(s), "L/1048576 1048576/0 0")
}

// A scene that did not open again would be set aside as damage, with the other game's board too.
func TestWhateverIsEditedOpensAgain(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, text := range []string{"L\n2 2\n0 4", "RG/GB", "3\n\nRR\nGG\n\nRGB\n\nR\nG\n", "2\n\n2\n\nRR\n\nGG\n\n1\n\nBB\n"} {
		s := sessionOn(t, text)
		for range 300 {
			shape, side := s.Puzzle().Board, func() int { return s.Game().MinSide + rng.IntN(3) }
			switch n := side(); rng.IntN(7) {
			case 0:
				s.SetCase(rng.IntN(s.Input().Len()))
			case 1:
				s.Editor.Resize(n, map[bool]int{true: n, false: side()}[s.Game().Square])
			case 2:
				s.Editor.SetBoard(engine.NewBoard(shape.Rows, shape.Cols))
			case 3:
				_, _ = s.ToggleBug(s.Game().Bugs[rng.IntN(len(s.Game().Bugs))]) // a refusal changes nothing
				s.ShowRow(rng.IntN(s.Run().Len()))
			default:
				_, _ = s.Editor.Type(rune("RGB.248,"[rng.IntN(8)]))
			}
			written := s.Scene().Marshal()
			cache := sceneCache{}
			err := cache.validate(&saved{Scenes: []string{string(written)}})
			if scene := cache[string(written)]; err != nil || !bytes.Equal(scene.Marshal(), written) || !scene.Puzzle().Board.Equal(s.Puzzle().Board) {
				t.Fatalf("%v in\n%s", err, written)
			}
		}
	}
}

func TestChangingTheStepSizeKeepsThePlace(t *testing.T) {
	s := New()
	s.SetLevel(engine.LevelLine)
	s.GoTo(7)
	s.SetLevel(engine.LevelPhase)
	want(t, s.line().Anchor, "extracted")
	s.SetLevel(engine.LevelLine)
	want(t, s.Stop(), 7)
}

func TestBugsSwitchTheMethodOrSayWhyNot(t *testing.T) {
	s := New()
	s.Step(2)
	toggle := func(id string) (string, string) {
		note, err := s.ToggleBug(s.Game().Bug(id))
		return note.Key, key(err)
	}
	toggle("merge-twice")
	want(t, s.Stop(), 2)
	_, fault := toggle("no-skip")
	want(t, fault, "program.same-line")
	toggle("far-pair")
	note, _ := toggle("scan-order")
	want(t, note, "state.method-switched-dropping")
	want(t, s.Program().Method.ID, "slide")
	want(t, strings.Join(s.Program().Bugs, " "), "merge-twice scan-order")
}

func TestSteppingOverAndOutAndBreakpoints(t *testing.T) {
	s := sessionOn(t, "RR/GB")
	s.ToggleBreakpoint("neighbor")
	s.TogglePlay()
	s.Tick()
	want(t, s.line().Anchor, "neighbor")
	want(t, s.Playing(), false)
	s.StepOver()
	want(t, s.line().Anchor, "recurse")
	s.StepOut()
	want(t, s.line().Anchor, "cluster")
	want(t, s.GoToBreakpoint(-1), true)
	want(t, s.line().Anchor, "neighbor")
	s.GoTo(0)
	want(t, s.GoToBreakpoint(-1), false)
	s.SetLevel(engine.LevelPhase)
	s.Step(1)
	want(t, s.Covered()["mark"] && !s.Covered()["remove"], true)
}

func keeperIn(t *testing.T, dir string) *Keeper {
	return NewKeeper(dir, func(err error) { t.Error(err) })
}

func restored(t *testing.T, keeper *Keeper) *Session {
	t.Helper()
	s, err := keeper.Restore()
	if err != nil {
		t.Error(err)
	}
	return s
}

func TestTwoWindowsKeepEachOthersRecentFiles(t *testing.T) {
	dir := t.TempDir()
	for i, keeper := range []*Keeper{keeperIn(t, dir), keeperIn(t, dir)} {
		keeper.Remember(filepath.Join(dir, string(rune('a'+i))))
		keeper.Flush()
	}
	keeper := keeperIn(t, dir)
	restored(t, keeper)
	want(t, slices.Equal(keeper.Recent(), []string{filepath.Join(dir, "b"), filepath.Join(dir, "a")}), true)
}

func TestAClearedBoardComesBack(t *testing.T) {
	dir, s := t.TempDir(), sessionOn(t, "RG")
	s.Editor.SetBoard(engine.NewBoard(1, 2))
	keeper := keeperIn(t, dir)
	keeper.Keep(s)
	keeper.Flush()
	want(t, boardOf(restored(t, keeperIn(t, dir))), "1//..")
}

func TestVersion1Opens(t *testing.T) {
	keeper := keeperIn(t, "testdata/v1")
	s := restored(t, keeper)
	want(t, boardOf(s), "1//RRG/BBG")
	want(t, s.Scene().Place, engine.Place{Anchor: "count", Occurrence: 2})
	want(t, strings.Join(s.Program().Bugs, " "), "last-tie")
	want(t, strings.Join(keeper.Recent(), " "), "boards/week1.txt")
	s.SetGame(twenty48.Game)
	want(t, boardOf(s)+" "+s.Program().Method.ID, "U/2 2/0 4 slide")
}

func TestADamagedSessionIsSetAside(t *testing.T) {
	dir, damaged := t.TempDir(), "version = 1\ngame = '2048'\nscenes = ['version = 1']\n"
	if err := os.WriteFile(filepath.Join(dir, "session.toml"), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	s, reported := keeperIn(t, dir).Restore()
	want(t, boardOf(s), boardOf(New()))
	want(t, reported != nil, true)
	files, _ := filepath.Glob(filepath.Join(dir, "*damaged*"))
	if len(files) != 1 {
		t.Fatalf("set aside: %v", files)
	}
	kept, _ := os.ReadFile(files[0])
	want(t, string(kept), damaged)
}
