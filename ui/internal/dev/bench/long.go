//go:build linux

package main

import (
	"context"
	"fmt"
	"image"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"time"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/dev/desk"
	"gridstep/ui/internal/state"
)

// worstBoards are the 20×20 boards with the longest runs that we could build.
var worstBoards = map[string]func(row, col int) int{
	"all red": func(int, int) int { return 0 },
	"bricks":  func(row, col int) int { return (col + 3*(row%2)) / 2 }, // pairs that stay apart as they fall
}

// longRun is a scene, and what it cost.
type longRun struct {
	name  string
	scene lessons.Scene
	cost  float64
}

func (r *longRun) keepWorse(name string, scene lessons.Scene, cost float64) {
	if cost > r.cost {
		*r = longRun{name, scene, cost}
	}
}

// longTraces tries every pair of bugs on a session alone, and then the worst of them in the window.
func (b bench) longTraces() {
	var slowest, longest, largest longRun
	for board, colour := range worstBoards {
		puzzle := engine.Puzzle{Board: engine.NewBoard(20, 20)}
		for i := range puzzle.Board.Cells {
			puzzle.Board.Cells[i] = int(samegame.Colors[colour(i/20, i%20)%len(samegame.Colors)])
		}
		for _, bugs := range pairsOfBugs(samegame.Game) {
			scene := lessons.Scene{Input: games.NewInput(samegame.Game, puzzle), Method: "greedy", Bugs: bugs, Level: engine.LevelPhase}
			name := board + ", " + strings.Join(bugs, " + ")
			blocked, rows, size := traceAlone(scene)
			slowest.keepWorse(name, scene, blocked)
			longest.keepWorse(name, scene, rows)
			largest.keepWorse(name, scene, size)
		}
	}
	atMost("the UI thread's share of a trace, the worst pair", "ms", slowest.cost, 50)
	atMost("two traces and their alignment, the worst pair", "MB", largest.cost, 100)
	for _, run := range []longRun{longest, largest} {
		fmt.Printf("in the window: %s\n", run.name)
		b.editInWindow(run.scene)
	}
}

// pairsOfBugs lists those that go together, and each bug alone.
func pairsOfBugs(game *engine.Game) (pairs [][]string) {
	for i, first := range game.Bugs {
		for _, second := range game.Bugs[i:] {
			if program, err := game.Program("", first.ID, second.ID); err == nil {
				pairs = append(pairs, program.Bugs)
			}
		}
	}
	return pairs
}

// traceAlone returns how long a scene holds up the session's goroutine, and its run's rows and MB.
func traceAlone(scene lessons.Scene) (blocked, rows, size float64) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	session := state.New()
	session.Background = func(func(context.Context) func() error) func() { return func() {} } // Wait does the work
	before, start := heap(), time.Now()
	check(session.Show(scene))
	blocked = milliseconds(time.Since(start))
	check(session.Wait())
	size = heap() - before
	return blocked, float64(session.Run().Len()), size
}

// editInWindow empties the top left cell and undoes that, over and over. Then it steps and plays,
// since the garbage of drawing comes on top of the traces.
func (b bench) editInWindow(scene lessons.Scene) {
	check(os.WriteFile(b.path("long.toml"), scene.Marshal(), 0o600))
	s := &subject{Desk: must(desk.Start(must(os.MkdirTemp(b.dir, "desk")))), args: []string{b.path("gridstep"), b.path("long.toml"), "--speed=4"}}
	defer s.Close()
	s.open()
	s.Settle(2 * time.Second)
	s.Press("e")
	s.Settle(time.Second)
	boards, outcome := image.Rect(0, 180, 300, 240), image.Rect(0, 72, 300, 92)
	change := func(area image.Rectangle, seen []byte) {
		if !desk.Await(20*time.Second, func() bool { return !s.Shows(area, seen) }) {
			log.Panic("the window did not change")
		}
	}
	var shown, arrived []float64
	for round := range 40 {
		time.Sleep(time.Duration(100_000+rand.IntN(33_333)) * time.Microsecond) // out of step with the frame clock
		seen, start := s.Look(boards), time.Now()
		s.Press([]string{"Delete", "ctrl+z"}[round%2])
		change(boards, seen)
		shown = append(shown, milliseconds(time.Since(start)))
		if round%4 == 3 { // the other edits cut a trace short
			time.Sleep(20 * time.Millisecond) // for the rest of that frame
			change(outcome, s.Look(outcome))
			arrived = append(arrived, milliseconds(time.Since(start)))
		}
	}
	s.Press("Escape", "d", "End", "2", "Left", "Home", "space")
	time.Sleep(8 * time.Second)
	atMost("  an edit, key press to pixels, median", "ms", percentile(shown, 50), 50)
	atMost("  the same, 95th percentile", "ms", percentile(shown, 95), 50)
	atMost("  until the whole run has arrived, median", "ms", percentile(arrived, 50), 1000)
	atMost("  peak memory of 40 edits and 8 s of play", "MB", peakMemory(s.cmd.Process.Pid), 400)
}

// peakMemory is the largest resident size so far, in MB.
func peakMemory(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, rest, found := strings.Cut(string(status), "VmHWM:")
	if !found {
		return math.NaN() // it has ended, and no target is met by that
	}
	var kibibytes float64
	must(fmt.Sscan(rest, &kibibytes))
	return kibibytes * 1024 / 1e6
}
