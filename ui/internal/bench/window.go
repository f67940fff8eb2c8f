//go:build linux

package main

import (
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/desk"
)

// subject is a program under measurement, and the part of its window that a step changes.
type subject struct {
	args    []string
	counter image.Rectangle
}

type figures struct{ start, median, slow, idle, stepped, pausedCPU, repaints float64 }

// busiest is two 10×15 boards with the code and the stack, at the finest step size.
func (b bench) busiest(args ...string) (subject, error) {
	puzzle := engine.Puzzle{Board: samegame.Noise(rand.New(rand.NewPCG(758, 1)), 10, 15)}
	scene := lessons.Scene{
		Input: games.NewInput(samegame.Game, puzzle), Method: "greedy", Bugs: []string{"skip-column"},
		Level: engine.LevelLine, Place: engine.Place{Anchor: "count", Occurrence: 250},
	}
	return subject{
		args:    append([]string{b.path("gridstep"), b.path("busiest.toml")}, args...),
		counter: image.Rect(800, 776, 1100, 784),
	}, os.WriteFile(b.path("busiest.toml"), scene.Marshal(), 0o600)
}

func (b bench) window() error {
	d, err := desk.Start(b.dir)
	if err != nil {
		return err
	}
	defer d.Close()
	gridstep, err := b.busiest()
	if err != nil {
		return err
	}
	base, err := measure(d, subject{[]string{b.path("label")}, image.Rect(0, 14, 160, 24)})
	if err != nil {
		return err
	}
	ours, err := measure(d, gridstep)
	if err != nil {
		return err
	}
	firstStart, err := startTime(d, subject{args: gridstep.args[:1]})
	if err != nil {
		return err
	}
	ratio("key press to pixels, median", "ms", ours.median, base.median, 2)
	ratio("key press to pixels, 95th percentile", "ms", ours.slow, base.slow, 2)
	ratio("start to first frame", "ms", firstStart, base.start, 1.7)
	ratio("start to first frame, on the busiest screen", "ms", ours.start, base.start, 1.7)
	ratio("memory when idle", "MB", ours.idle, base.idle, 1.4)
	ratio("memory after 10,000 steps, beside the idle label", "MB", ours.stepped, base.idle, 2)
	atMost("repaints in 20 s of pause", "", ours.repaints, 0)
	ratio("CPU in 20 s of pause", "ms", ours.pausedCPU, base.pausedCPU, 1)
	return hands(d, gridstep)
}

// open starts a subject with no saved state.
func open(d *desk.Desk, s subject) (*exec.Cmd, error) {
	cmd := d.Command(s.args[0], s.args[1:]...)
	return cmd, errors.Join(os.RemoveAll(d.ConfigDir()), d.Open(cmd))
}

func startTime(d *desk.Desk, s subject) (float64, error) {
	var times []float64
	for range 11 {
		time.Sleep(300 * time.Millisecond)
		start := time.Now()
		cmd, err := open(d, s)
		if err != nil {
			return 0, err
		}
		times = append(times, milliseconds(time.Since(start)))
		time.Sleep(300 * time.Millisecond)
		desk.Stop(cmd, syscall.SIGKILL)
	}
	return percentile(times, 50), nil
}

func measure(d *desk.Desk, s subject) (f figures, err error) {
	if f.start, err = startTime(d, s); err != nil {
		return f, err
	}
	cmd, err := open(d, s)
	if err != nil {
		return f, err
	}
	defer desk.Stop(cmd, syscall.SIGKILL)
	time.Sleep(5 * time.Second)
	f.idle = memory(cmd)

	d.Repainted()
	f.pausedCPU = -cpu(cmd)
	for range 200 {
		if time.Sleep(100 * time.Millisecond); d.Repainted() {
			f.repaints++
		}
	}
	f.pausedCPU += cpu(cmd)

	var delays []float64
	for range 200 {
		time.Sleep(time.Duration(60_000+rand.IntN(40_000)) * time.Microsecond) // out of step with the frame clock
		seen, start := d.Look(s.counter), time.Now()
		d.Press("Right")
		if !desk.Await(5*time.Second, func() bool { return !d.Shows(s.counter, seen) }) {
			return f, errors.New("a key changed nothing")
		}
		delays = append(delays, milliseconds(time.Since(start)))
	}
	f.median, f.slow = percentile(delays, 50), percentile(delays, 95)

	for range 10_000 - len(delays) {
		d.Press("Right")
		time.Sleep(5 * time.Millisecond)
	}
	d.Settle(time.Second)
	f.stepped = memory(cmd)
	return f, nil
}

// hands holds → as a keyboard repeats it, and scrubs as a mouse reports.
func hands(d *desk.Desk, s subject) error {
	cmd, err := open(d, s)
	if err != nil {
		return err
	}
	defer desk.Stop(cmd, syscall.SIGKILL)
	d.Settle(time.Second)
	watch := func(what string, every time.Duration, act func(n int)) {
		const span = 4 * time.Second
		frames, acted, seen, start := 0, 0, d.Look(s.counter), time.Now()
		var lastAct, lastFrame time.Time
		for ; time.Since(start) < span+time.Second; time.Sleep(time.Millisecond) {
			if elapsed := time.Since(start); elapsed < span && elapsed > time.Duration(acted)*every {
				act(acted)
				acted, lastAct = acted+1, time.Now()
			}
			if !d.Shows(s.counter, seen) {
				frames, seen, lastFrame = frames+1, d.Look(s.counter), time.Now()
			}
		}
		atLeast(what+", frames a second", "", float64(frames)/lastFrame.Sub(start).Seconds(), 20)
		atMost(what+", from the hand's stop to the last frame", "ms", milliseconds(lastFrame.Sub(lastAct)), 100)
	}
	watch("holding →", time.Second/30, func(int) { d.Press("Right") })
	d.Point(300, 780)
	d.Button(true)
	watch("scrubbing", time.Second/125, func(n int) { d.Point(300+n, 780) })
	d.Button(false)
	return nil
}

// soak compares the peak of the last fifth of the time with that of the second.
func (b bench) soak() error {
	d, err := desk.Start(b.dir)
	if err != nil {
		return err
	}
	defer d.Close()
	s, err := b.busiest("--speed=4")
	if err != nil {
		return err
	}
	cmd, err := open(d, s)
	if err != nil {
		return err
	}
	d.Settle(time.Second)
	d.Press("space")
	var peaks [5]float64
	for part := range peaks {
		for start := time.Now(); time.Since(start) < *soak/5; time.Sleep(time.Second) {
			if peaks[part] = max(peaks[part], memory(cmd)); !d.Repainted() {
				return errors.New("it stopped playing")
			}
		}
	}
	ratio(fmt.Sprintf("memory late in %v of play, beside early", *soak), "MB", peaks[4], peaks[1], 1.05)
	return nil
}

func field(path string, index int) float64 {
	text, _ := os.ReadFile(path) // a thread that has just ended counts as nothing
	var value float64
	if fields := strings.Fields(string(text)); index < len(fields) {
		value, _ = strconv.ParseFloat(fields[index], 64)
	}
	return value
}

// memory is the resident size, in MB.
func memory(cmd *exec.Cmd) float64 {
	return field(fmt.Sprintf("/proc/%d/statm", cmd.Process.Pid), 1) * float64(os.Getpagesize()) / 1e6
}

// cpu is the time that all threads have run, in ms.
func cpu(cmd *exec.Cmd) (total float64) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", cmd.Process.Pid))
	for _, thread := range threads {
		total += field(thread, 0) / 1e6
	}
	return total
}
