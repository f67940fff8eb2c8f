//go:build linux

package main

import (
	"fmt"
	"image"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/dev/desk"
)

// subject is a program under measurement, and the part of its window that a step changes.
type subject struct {
	*desk.Desk
	cmd     *exec.Cmd
	args    []string
	counter image.Rectangle
}

// busiestScene is two 10×15 boards with the code and the stack, at the finest step size, whose scenes
// open with the code in view. It starts after the runs have parted, since until then one board is drawn.
func busiestScene() []byte {
	puzzle := engine.Puzzle{Board: samegame.Noise(rand.New(rand.NewPCG(758, 1)), 10, 15)}
	scene := lessons.Scene{
		Input: games.NewInput(samegame.Game, puzzle), Method: "greedy", Bugs: []string{"skip-column"},
		Level: engine.LevelLine,
	}
	run := must(scene.Program()).Lockstep(puzzle)
	parting, _ := run.FirstDecision()
	scene.Place = run.Place(parting + 1000)
	return scene.Marshal()
}

func (b bench) busiest(args ...string) *subject {
	check(os.WriteFile(b.path("busiest.toml"), busiestScene(), 0o600))
	return &subject{
		args:    append([]string{b.path("gridstep"), b.path("busiest.toml")}, args...),
		counter: image.Rect(990, 771, 1105, 784),
	}
}

// pair is our busiest screen and the one-label window, each on a display of its own. They take
// turns within each measurement, so that the machine's moods fall on both alike.
type pair [2]*subject

func (b bench) withPair(measure func(pair), args ...string) func() {
	return func() {
		p := pair{b.busiest(args...), {args: []string{b.path("label")}, counter: image.Rect(0, 14, 160, 24)}}
		for _, s := range p {
			s.Desk = must(desk.Start(must(os.MkdirTemp(b.dir, "desk"))))
			defer s.Close()
			s.open()
		}
		time.Sleep(5 * time.Second)
		measure(p)
	}
}

// open starts the subject with no saved state.
func (s *subject) open() {
	check(os.RemoveAll(s.ConfigDir()))
	s.cmd = s.Command(s.args[0], s.args[1:]...)
	check(s.Open(s.cmd))
}

func (p pair) sample(rounds int, measure func(*subject) time.Duration) (ours, label []float64) {
	for range rounds {
		ours = append(ours, milliseconds(measure(p[0])))
		label = append(label, milliseconds(measure(p[1])))
	}
	return ours, label
}

func starting(p pair) {
	ours, label := p.sample(11, func(s *subject) time.Duration {
		time.Sleep(500 * time.Millisecond)
		desk.Stop(s.cmd, syscall.SIGKILL)
		time.Sleep(300 * time.Millisecond)
		start := time.Now()
		s.open()
		return time.Since(start)
	})
	ratio("start to first frame", "ms", percentile(ours, 50), percentile(label, 50), 1.7)
}

func keys(p pair) {
	ours, label := p.sample(250, func(s *subject) time.Duration {
		time.Sleep(time.Duration(30_000+rand.IntN(33_333)) * time.Microsecond) // out of step with the frame clock
		seen, start := s.Look(s.counter), time.Now()
		s.Press("Right")
		if !desk.Await(5*time.Second, func() bool { return !s.Shows(s.counter, seen) }) {
			log.Panic("a key changed nothing")
		}
		return time.Since(start)
	})
	ratio("key press to pixels, median", "ms", percentile(ours, 50), percentile(label, 50), 2)
	ratio("key press to pixels, 95th percentile", "ms", percentile(ours, 95), percentile(label, 95), 2)
}

func resting(p pair) {
	ours, label := p[0], p[1]
	ratio("memory when idle", "MB", memory(ours.cmd), memory(label.cmd), 1.4)

	ours.Repainted()
	repaints, before := 0.0, [2]float64{cpu(ours.cmd), cpu(label.cmd)}
	for range 300 {
		time.Sleep(100 * time.Millisecond)
		if ours.Repainted() {
			repaints++
		}
	}
	atMost("repaints in 30 s of pause", "", repaints, 0)
	ratio("CPU in 30 s of pause", "ms", cpu(ours.cmd)-before[0], cpu(label.cmd)-before[1], 1)

	for range 10_000 {
		ours.Press("Right")
		time.Sleep(5 * time.Millisecond)
	}
	ours.Settle(time.Second)
	ratio("memory after 10,000 steps, beside the idle label", "MB", memory(ours.cmd), memory(label.cmd), 2)
}

// hands holds → as a keyboard repeats it, and scrubs as a mouse reports.
func hands(p pair) {
	s := p[0]
	watch := func(what string, every time.Duration, act func(n int)) {
		const span = 4 * time.Second
		frames, acted, seen, start := 0, 0, s.Look(s.counter), time.Now()
		var lastAct, lastFrame time.Time
		for ; time.Since(start) < span+time.Second; time.Sleep(time.Millisecond) {
			if elapsed := time.Since(start); elapsed < span && elapsed > time.Duration(acted)*every {
				act(acted)
				acted, lastAct = acted+1, time.Now()
			}
			if !s.Shows(s.counter, seen) {
				frames, seen, lastFrame = frames+1, s.Look(s.counter), time.Now()
			}
		}
		atLeast(what+", frames a second", "", float64(frames)/lastFrame.Sub(start).Seconds(), 20)
		atMost(what+", from the hand's stop to the last frame", "ms", milliseconds(lastFrame.Sub(lastAct)), 100)
	}
	watch("holding →", time.Second/30, func(int) { s.Press("Right") })
	s.Point(300, 780)
	s.Button(true)
	watch("scrubbing", time.Second/125, func(n int) { s.Point(300+n, 780) })
	s.Button(false)
}

// playing compares the peak of the last fifth of the time with that of the second.
func playing(p pair) {
	s := p[0]
	s.Press("space")
	var peaks [5]float64
	for part := range peaks {
		for start := time.Now(); time.Since(start) < *soak/5; time.Sleep(time.Second) {
			peaks[part] = max(peaks[part], memory(s.cmd))
			if !s.Repainted() {
				log.Panic("it stopped playing")
			}
		}
	}
	ratio(fmt.Sprintf("memory late in %v of play, beside early", *soak), "MB", peaks[4], peaks[1], 1.05)
}

// leadingNumbers reads the start of a file under /proc.
func leadingNumbers(path string) (first, second float64) {
	text, _ := os.ReadFile(path) // a thread that has just ended counts as nothing
	_, _ = fmt.Sscan(string(text), &first, &second)
	return first, second
}

// memory is the resident size, in MB.
func memory(cmd *exec.Cmd) float64 {
	_, pages := leadingNumbers(fmt.Sprintf("/proc/%d/statm", cmd.Process.Pid))
	return pages * float64(os.Getpagesize()) / 1e6
}

// cpu is the time that all threads have run, in ms.
func cpu(cmd *exec.Cmd) (total float64) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, thread := range threads {
		nanoseconds, _ := leadingNumbers(thread)
		total += nanoseconds / 1e6
	}
	return total
}
