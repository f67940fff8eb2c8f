package export

import (
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// meanError is the average difference of a channel, out of 255.
func meanError(a, b *image.RGBA) float64 {
	total := 0
	for i := range a.Pix {
		total += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return float64(total) / float64(len(a.Pix))
}

func TestGIFPlaysBackEveryStep(t *testing.T) {
	for _, run := range []Run{
		runOf(t, twenty48.Game, twenty48.Game.Examples[0].Puzzle),
		runOf(t, samegame.Game, samegame.Game.Bug("skip-column").Example, "skip-column"),
	} {
		look, stretch := english, Stretch{First: 1, Last: run.Steps() - 1, Delay: time.Second}
		look.Size = image.Pt(640, 400)
		path, share := filepath.Join(t.TempDir(), "run.gif"), 0.0
		check(t, GIF(t.Context(), path, run, stretch, look, func(now float64) { share = now }))
		animation, err := gif.DecodeAll(openFile(t, path))
		check(t, err)

		screen, camera := image.NewRGBA(image.Rectangle{Max: look.Size}), newCamera(look)
		step, betweens, lasts := stretch.First, 0, time.Duration(0)
		for i, frame := range animation.Image {
			draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
			delay := time.Duration(animation.Delay[i]) * tick
			if lasts += delay; delay == betweenDelay {
				betweens++
				continue
			}
			if off := meanError(screen, camera.shoot(run.moment(run.Lockstep.Stop(run.Level, step)), 0)); off > 0.3 {
				t.Errorf("%s: step %d is off by %.2f a channel", run.Program.Game.ID, step, off)
			}
			if i > 0 && frame.Rect == screen.Rect {
				t.Errorf("frame %d is stored whole", i)
			}
			step++
		}
		if want := time.Duration(stretch.Steps())*time.Second + finalPause; step != run.Steps() || lasts != want {
			t.Errorf("%s: it ends before step %d of %d, after %v and not %v", run.Program.Game.ID, step, run.Steps(), lasts, want)
		}
		if betweens == 0 || animation.LoopCount != 0 || share != 1 {
			t.Errorf("%d frames in between, loop count %d, progress %v", betweens, animation.LoopCount, share)
		}
	}
}

func noise(seed uint64) engine.Puzzle {
	return engine.Puzzle{Board: samegame.Noise(rand.New(rand.NewPCG(seed, 0)), 10, 15)}
}

// longGame climbs toward a board with many moves, which makes for the largest animation.
func longGame(t *testing.T) engine.Puzzle {
	program, rng := programOf(t, samegame.Game, ""), rand.New(rand.NewPCG(8, 0))
	best, most := noise(1), 0
	for range 3000 {
		cell := engine.Cell{Row: rng.IntN(10), Col: rng.IntN(15)}
		next := engine.Puzzle{Board: best.Board.With(cell, int(samegame.Colors[rng.IntN(3)]))}
		if moves := strings.Count(program.Solve(next).Output, "Move"); moves >= most {
			best, most = next, moves
		}
	}
	return best
}

func TestAWholeJudgeGameStaysUnder5MB(t *testing.T) {
	long := longGame(t)
	for name, run := range map[string]Run{
		"alone":           runOf(t, samegame.Game, noise(1)),
		"long, and a bug": runOf(t, samegame.Game, long, "row-pack"),
	} {
		path := filepath.Join(t.TempDir(), "game.gif")
		check(t, GIF(t.Context(), path, run, whole(run), english, nil))
		info, err := os.Stat(path)
		check(t, err)
		t.Logf("%s: %d steps, %d bytes", name, run.Steps(), info.Size())
		if info.Size() >= 5_000_000 || run.Steps() < 100 {
			t.Errorf("%s: %d steps take %d bytes", name, run.Steps(), info.Size())
		}
	}
}

func TestTensOfThousandsOfFramesAreRefused(t *testing.T) {
	run, path := runOf(t, samegame.Game, noise(1)), filepath.Join(t.TempDir(), "game.gif")
	run.Level = engine.LevelLine
	err := GIF(t.Context(), path, run, whole(run), english, nil)
	if message, _ := errors.AsType[engine.Message](err); message.Key != "export.too-long" {
		t.Errorf("%d steps gave %v", run.Steps(), err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a file was written")
	}
}

func BenchmarkGIFOfAJudgeGame(b *testing.B) {
	run, path := runOf(b, samegame.Game, noise(1)), filepath.Join(b.TempDir(), "game.gif")
	for b.Loop() {
		check(b, GIF(b.Context(), path, run, whole(run), english, nil))
	}
}
