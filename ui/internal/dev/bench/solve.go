//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"gridstep/engine"
	"gridstep/engine/samegame"
)

func (b bench) solve() error {
	program, err := samegame.Game.Program("")
	if err != nil {
		return err
	}
	if err := errors.Join(b.writeGames("few.in", 10_000), b.writeGames("many.in", 100_000),
		os.WriteFile(b.path("listing.cpp"), []byte(program.Listing(engine.CPP, 10, 15).String()), 0o600)); err != nil {
		return err
	}
	if _, err := output("g++", "-std=c++17", "-O2", "-o", b.path("listing"), b.path("listing.cpp")); err != nil {
		return err
	}
	few, _, err := b.cost("few.in", b.path("gridstep"), "solve")
	if err != nil {
		return err
	}
	for _, other := range []struct {
		name, path string
		most       float64
	}{{"our C++ listing", b.path("listing"), 0.5}, {"the -peer program", *peer, 0.4}} {
		if other.path == "" {
			continue
		}
		theirs, _, err := b.cost("few.in", other.path)
		if err != nil {
			return err
		}
		ratio("solve, 10,000 games, CPU, beside "+other.name, "ms", few, theirs, other.most)
	}
	many, peak, err := b.cost("many.in", b.path("gridstep"), "solve")
	ratio("solve, 100,000 games, CPU, beside 10,000", "ms", many, few, 11)
	atMost("solve, 100,000 games, peak memory", "MB", peak, 100)
	return err
}

// writeGames streams, because a child's peak memory starts from that of this process.
func (b bench) writeGames(name string, count int) error {
	file, err := os.Create(b.path(name))
	if err != nil {
		return err
	}
	out, rng := bufio.NewWriter(file), rand.New(rand.NewPCG(758, 0))
	_, _ = fmt.Fprintln(out, count) // Flush reports a failed write
	for range count {
		_, _ = out.WriteString(strings.TrimPrefix(samegame.Game.Format(engine.Puzzle{Board: samegame.Noise(rng, 10, 15)}), "1\n"))
	}
	return errors.Join(out.Flush(), file.Close())
}

// cost returns the median CPU time of five runs, and the peak memory.
func (b bench) cost(input, program string, args ...string) (cpu, peak float64, err error) {
	var times []float64
	for range 5 {
		file, err := os.Open(b.path(input))
		if err != nil {
			return 0, 0, err
		}
		cmd := exec.Command(program, args...)
		cmd.Stdin = file
		if err := errors.Join(cmd.Run(), file.Close()); err != nil {
			return 0, 0, err
		}
		times = append(times, milliseconds(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
		peak = max(peak, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
	}
	return percentile(times, 50), peak, nil
}
