package state

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// window is a session with its keeper.
type window struct {
	*Session
	keeper *Keeper
}

func openWindow(t *testing.T, dir string) window {
	keeper := keeperIn(t, dir)
	return window{restored(t, keeper), keeper}
}

func (w window) save() {
	w.keeper.Keep(w.Session)
	w.keeper.Flush()
}

func (w window) paste(t testing.TB, text string) {
	input, err := games.Parse(text, games.Options{})
	if err != nil {
		t.Fatal(err)
	}
	w.SetInput(input, "")
	w.save()
}

func (w window) step() {
	w.Step(1)
	w.save()
}

func TestTwoWindowsKeepEachOthersBoards(t *testing.T) {
	dir := t.TempDir()
	a, b := openWindow(t, dir), openWindow(t, dir)
	b.paste(t, "RRG\nBBG")
	a.paste(t, "U\n2 2\n0 4")
	b.step()
	next := openWindow(t, dir)
	want(t, boardOf(next.Session), "1//RRG/BBG")
	want(t, next.Row(), b.Row())

	// Not even a step or a bug in the same game brings the older board back.
	b.SetGame(twenty48.Game)
	b.step()
	if _, err := b.ToggleBug(twenty48.Game.Bugs[0]); err != nil {
		t.Fatal(err)
	}
	b.save()
	want(t, boardOf(openWindow(t, dir).Session), "U/2 2/0 4")

	b.paste(t, "L\n8 8\n0 4")
	want(t, boardOf(openWindow(t, dir).Session), "L/8 8/0 4")
}

func TestTwoWindowsOnOneBoardSaveTheLastStep(t *testing.T) {
	dir := t.TempDir()
	openWindow(t, dir).paste(t, "RRG\nBBG")
	a, b := openWindow(t, dir), openWindow(t, dir)
	a.step()
	b.step()
	b.step()
	want(t, openWindow(t, dir).Row(), b.Row())
	a.Step(3)
	a.save()
	want(t, openWindow(t, dir).Row(), a.Row())
}

func TestTheCaseOfAHugeInputIsKept(t *testing.T) {
	dir := t.TempDir()
	w := openWindow(t, dir)
	w.paste(t, "RR\nGG\n\nBB\nGG\n\nGG\nRR\n\n"+strings.Repeat("RG\nGB\n\n", maxSavedGames))
	for i, board := range []string{"1//BB/GG", "1//GG/RR"} {
		w.SetCase(i + 1)
		w.save()
		want(t, boardOf(openWindow(t, dir).Session), board)
	}
}

func TestAFailedSaveIsTriedAgain(t *testing.T) {
	dir, failures := t.TempDir(), 0
	keeper := NewKeeper(dir, func(error) { failures++ })
	w, obstacle := window{restored(t, keeper), keeper}, filepath.Join(dir, "session.toml")
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	keeper.Remember(filepath.Join(dir, "a.txt"))
	w.paste(t, "RRG\nBBG")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	keeper.Flush()
	next := openWindow(t, dir)
	want(t, failures > 0, true)
	want(t, boardOf(next.Session), "1//RRG/BBG")
	want(t, strings.Join(next.keeper.Recent(), " "), filepath.Join(dir, "a.txt"))
}

func BenchmarkSaveAStepInALargeSession(b *testing.B) {
	w := window{New(), NewKeeper(b.TempDir(), func(err error) { b.Fatal(err) })}
	w.paste(b, strings.Repeat(strings.Repeat("RGBRGBRGBRGBRGB\n", samegame.Game.JudgeRows)+"\n", maxSavedGames))
	for way := 1; b.Loop(); way = -way {
		w.Step(way)
		w.save()
	}
}
