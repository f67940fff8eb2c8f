package ui

import (
	"context"
	"math/rand/v2"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/engine/samegame"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/pane"
)

// ourListing asks to watch our own solution, as if a student had written it, on some random games.
func ourListing(b *testing.B, language engine.Language, games int) pane.Watch {
	game, random := samegame.Game, rand.New(rand.NewPCG(758, 1))
	source := engine.Program{Game: game, Method: game.Methods[0]}.Listing(language, 10, 15).String()
	var asked pane.Watch
	asked.Game, asked.Command = game, []string{putSource(b, map[engine.Language]string{engine.CPP: "a.cpp", engine.Python: "a.py"}[language], source)}
	for i := range games {
		asked.Puzzles = append(asked.Puzzles, engine.Puzzle{Board: samegame.Noise(random, 10, 15), Number: i + 1})
	}
	return asked
}

func openLargeDesk(b *testing.B) desk {
	d := openDesk(b, launch.Request{})
	d.Window.Resize(fyne.NewSize(1280, 800))
	return d
}

func paintAll(surfaces []*kit.Surface) {
	for _, surface := range surfaces {
		surface.Paint(int(surface.Size().Width), int(surface.Size().Height))
	}
}

func (d desk) watchWhole(b *testing.B, asked pane.Watch) {
	d.WatchProgram(asked)
	d.Finish()
	if watched := d.session.Watched(); watched == nil || !watched.Right || watched.Ending != judge.RecordingDone || watched.BoardVariable == "" {
		b.Fatal("the whole run is not in view, with its board")
	}
	paintAll(inView[*kit.Surface](d))
}

func BenchmarkWatchGame(b *testing.B) {
	for _, language := range []engine.Language{engine.CPP, engine.Python} {
		b.Run(string(language), func(b *testing.B) {
			d, asked := openLargeDesk(b), ourListing(b, language, 1)
			var built time.Time
			var spent time.Duration
			asked.Record = func(ctx context.Context, request judge.RecordRequest) (*judge.Recording, error) {
				request.Progress = func(judge.CheckProgress) { built = time.Now() } // the last stage is the run
				return judge.Record(ctx, request)
			}
			const rounds = 3
			for range rounds * b.N {
				d.watchWhole(b, asked)
				spent += time.Since(built)
			}
			b.ReportMetric(float64(spent)/float64(rounds*b.N), "ns/shown")
			b.ReportMetric(float64(d.session.Run().Len()), "steps")
		})
	}
}

// longRunGames gives a run of a little over 500,000 steps.
const longRunGames = 7

// held is the memory that Go has from the system.
func held() float64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return float64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

func BenchmarkWatchLongRun(b *testing.B) {
	d, asked := openLargeDesk(b), ourListing(b, engine.CPP, longRunGames)
	d.Keys("c")
	d.Finish()
	paintAll(inView[*kit.Surface](d))
	debug.FreeOSMemory()
	before, stop, peak := held(), make(chan bool), make(chan float64)
	go func() {
		for most := 0.0; ; most = max(most, held()) {
			select {
			case <-stop:
				peak <- most
				return
			case <-time.After(2 * time.Millisecond):
			}
		}
	}()
	for b.Loop() {
		d.watchWhole(b, asked)
	}
	close(stop)
	b.ReportMetric(<-peak-before, "B/peak")
	debug.FreeOSMemory()
	b.ReportMetric(held()-before, "B/kept")
	b.ReportMetric(float64(d.session.Run().Len()), "steps")
	if steps := d.session.Run().Len(); steps < 500_000 {
		b.Fatalf("the run has only %d steps", steps)
	}
}

func BenchmarkWatchedStep(b *testing.B) {
	d, random := openLargeDesk(b), rand.New(rand.NewPCG(1, 2))
	d.watchWhole(b, ourListing(b, engine.CPP, longRunGames))
	d.Keys("3")
	surfaces, stops := inView[*kit.Surface](d), d.session.Stops()
	for name, next := range map[string]func() int{
		"next": func() int { return (d.session.Stop() + 1) % stops },
		"any":  func() int { return random.IntN(stops) },
	} {
		b.Run(name, func(b *testing.B) {
			d.session.GoTo(stops / 2)
			for b.Loop() {
				d.Do(func() { d.session.GoTo(next()) })
				paintAll(surfaces)
			}
		})
	}
}
