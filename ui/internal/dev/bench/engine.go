//go:build linux

package main

import (
	"log"
	"strconv"
	"strings"
)

// goTest runs benchmarks. It returns a way to ask for the worst of those with a prefix, in millions of a unit.
func goTest(args ...string) (worst func(prefix, unit string) float64) {
	out := output("go", append([]string{"test", "-p=1", "-run=^$", "-cpu=2"}, args...)...)
	results := map[string]float64{} // by "name unit"
	for line := range strings.Lines(out) {
		fields := strings.Fields(line)
		for i := 2; i+1 < len(fields) && strings.HasPrefix(line, "Benchmark"); i += 2 {
			value, _ := strconv.ParseFloat(fields[i], 64)
			results[strings.TrimSuffix(strings.TrimPrefix(fields[0], "Benchmark"), "-2")+" "+fields[i+1]] = value
		}
	}
	return func(prefix, unit string) float64 {
		most := -1.0
		for name, value := range results {
			if strings.HasPrefix(name, prefix) && strings.HasSuffix(name, unit) {
				most = max(most, value/1e6)
			}
		}
		if most < 0 {
			log.Panicf("no benchmark %s in:\n%s", prefix, out)
		}
		return most
	}
}

func goBenchmarks() {
	worst := goTest("-bench=Lockstep|GoToStep|BusiestStep|Shading|^BenchmarkCounterexample$|Check", "gridstep/engine/...", "gridstep/ui")
	atMost("two traces of a random 10×15 game, aligned", "ms", worst("LockstepRandom", "ns/op"), 16)
	atMost("the same, memory allocated", "MB", worst("LockstepRandom", "B/op"), 16)
	atMost("the same on the worst board", "ms", worst("LockstepWorst", "ns/op"), 100)
	ratio("going to a step near 50,000, beside one near 10", "µs", 1000*worst("GoToStep/50000 ", "ns/op"), 1000*worst("GoToStep/10 ", "ns/op"), 1.25)
	atMost("our own work for a step on the busiest screen", "ms", worst("BusiestStep", "ns/op"), 4)
	atMost("how often a frame of that screen shades a pixel, on average", "times", 1e6*worst("Shading", "shadings/pixel"), 1)
	atMost("the slowest counterexample of a single bug", "ms", worst("Counterexample", "ns/op"), 100)
	atMost("the slowest check of a built program", "ms", worst("Check", "ns/op"), 3000)
}

func watching() {
	worst := goTest("-bench=Watch|Busiest", "gridstep/ui")
	atMost("a 10×15 game in C++, from its build to its picture", "ms", worst("WatchGame/cpp", "ns/shown"), 1000)
	atMost("the same in Python", "ms", worst("WatchGame/python", "ns/shown"), 5000)
	atMost("more memory for 500,000 recorded steps, at the peak", "MB", worst("WatchLongRun", "B/peak"), 100)
	atMost("the same, once they are shown", "MB", worst("WatchLongRun", "B/kept"), 100)
	ratio("the next recorded step, beside one of ours", "ms", worst("WatchedStep/next", "ns/op"), worst("BusiestStep", "ns/op"), 1.25)
	ratio("any recorded step, beside one of ours", "ms", worst("WatchedStep/any", "ns/op"), worst("BusiestJump", "ns/op"), 1.25)
}
