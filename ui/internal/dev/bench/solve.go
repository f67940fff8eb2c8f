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

func (b bench) solve() {
	b.writeGames("few.in", 10_000)
	b.writeGames("many.in", 100_000)
	listing := must(samegame.Game.Program("")).Listing(engine.CPP, 10, 15)
	check(os.WriteFile(b.path("listing.cpp"), []byte(listing.String()), 0o600))
	output("g++", "-std=c++17", "-O2", "-o", b.path("listing"), b.path("listing.cpp"))

	few, _ := b.cost("few.in", b.path("gridstep"), "solve")
	beside := func(name, program string, most float64) {
		theirs, _ := b.cost("few.in", program)
		ratio("solve, 10,000 games, CPU, beside "+name, "ms", few, theirs, most)
	}
	beside("our C++ listing", b.path("listing"), 0.5)
	if *peer != "" {
		beside("the -peer program", *peer, 0.4)
	}
	many, peak := b.cost("many.in", b.path("gridstep"), "solve")
	ratio("solve, 100,000 games, CPU, beside 10,000", "ms", many, few, 11)
	atMost("solve, 100,000 games, peak memory", "MB", peak, 100)
}

// writeGames streams, because a child's peak memory starts from that of this process.
func (b bench) writeGames(name string, count int) {
	file := must(os.Create(b.path(name)))
	out, rng := bufio.NewWriter(file), rand.New(rand.NewPCG(758, 0))
	_, _ = fmt.Fprintln(out, count) // Flush reports a failed write
	for range count {
		_, _ = out.WriteString(strings.TrimPrefix(samegame.Game.Format(engine.Puzzle{Board: samegame.Noise(rng, 10, 15)}), "1\n"))
	}
	check(errors.Join(out.Flush(), file.Close()))
}

// cost returns the median CPU time of five runs, and the peak memory.
func (b bench) cost(input, program string, args ...string) (cpu, peak float64) {
	var times []float64
	for range 5 {
		file, cmd := must(os.Open(b.path(input))), exec.Command(program, args...)
		cmd.Stdin = file
		check(errors.Join(cmd.Run(), file.Close()))
		times = append(times, milliseconds(cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()))
		peak = max(peak, float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)*1024/1e6)
	}
	return percentile(times, 50), peak
}
