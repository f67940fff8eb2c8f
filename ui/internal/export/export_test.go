package export

import (
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
	"gridstep/ui/internal/paint"
)

var english = Look{Printer: text.For("en"), Palette: paint.Light}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func programOf(t testing.TB, game *engine.Game, method string, bugs ...string) engine.Program {
	t.Helper()
	program, err := game.Program(method, bugs...)
	check(t, err)
	return program
}

func runOf(t testing.TB, game *engine.Game, puzzle engine.Puzzle, bugs ...string) Run {
	t.Helper()
	program := programOf(t, game, "", bugs...)
	return Run{Program: program, Puzzle: puzzle, Lockstep: program.Lockstep(puzzle), Level: engine.LevelPhase}
}

func whole(run Run) Stretch { return Stretch{Last: run.Steps() - 1} }

func openFile(t *testing.T, path string) *os.File {
	t.Helper()
	file, err := os.Open(path)
	check(t, err)
	t.Cleanup(func() { check(t, file.Close()) })
	return file
}

func TestPNGOfAComparisonShowsBothBoards(t *testing.T) {
	board := engine.Board{Rows: 4, Cols: 4, Cells: append([]int{2, 2, 4, 0}, make([]int, 12)...)}
	run := runOf(t, twenty48.Game, engine.Puzzle{Board: board, Direction: engine.Left}, "merge-twice")
	path := filepath.Join(t.TempDir(), "step.png")
	check(t, PNG(t.Context(), path, run, run.Lockstep.Len()-1, english))
	picture, err := png.Decode(openFile(t, path))
	check(t, err)
	if size := picture.Bounds().Size(); size != image.Pt(1920, 1080) {
		t.Fatalf("the size is %v", size)
	}
	// The right answer is 4 4 and the buggy one is 8.
	pixels := map[[2]int]int{}
	for y := range 1080 {
		for x := range 1920 {
			for _, tile := range []int{4, 8} {
				if picture.At(x, y) == paint.Tile(tile) {
					pixels[[2]int{x / 960, tile}]++
				}
			}
		}
	}
	if pixels[[2]int{0, 4}] < 10_000 || pixels[[2]int{1, 8}] < 5000 || pixels[[2]int{0, 8}]+pixels[[2]int{1, 4}] > 100 {
		t.Errorf("pixels by side and tile: %v", pixels)
	}
}

func TestACancelledExportChangesNothing(t *testing.T) {
	run := runOf(t, samegame.Game, samegame.Game.Examples[0].Puzzle)
	for name, export := range map[string]func(ctx context.Context, path string, midway Progress) error{
		"png": func(ctx context.Context, path string, midway Progress) error {
			midway(0)
			return PNG(ctx, path, run, 0, english)
		},
		"gif": func(ctx context.Context, path string, midway Progress) error {
			return GIF(ctx, path, run, whole(run), english, midway)
		},
		"pdf": func(ctx context.Context, path string, midway Progress) error {
			return Worksheet(ctx, path, Sheet{Program: run.Program, Count: 3, Printer: english.Printer}, midway)
		},
	} {
		folder := t.TempDir()
		old := filepath.Join(folder, "old")
		check(t, os.WriteFile(old, []byte("precious"), 0o600))
		for _, path := range []string{old, filepath.Join(folder, "new")} {
			ctx, cancel := context.WithCancel(t.Context())
			reports := 0
			err := export(ctx, path, func(float64) { reports++; cancel() })
			if !errors.Is(err, context.Canceled) || reports != 1 {
				t.Errorf("%s: %v after %d reports", name, err, reports)
			}
			cancel()
		}
		if err := export(t.Context(), filepath.Join(folder, "absent", "file"), func(float64) {}); err == nil {
			t.Errorf("%s: wrote into a folder that is not there", name)
		}
		files, err := os.ReadDir(folder)
		check(t, err)
		if kept, _ := os.ReadFile(old); string(kept) != "precious" || len(files) != 1 {
			t.Errorf("%s: the old file holds %.20q, and the folder %v", name, kept, files)
		}
	}
}
