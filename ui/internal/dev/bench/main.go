//go:build linux

// Bench measures every figure of docs/performance.md beside its baseline. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var (
	peer = flag.String("peer", "", "another built solution of UVa 758 to compare solve with")
	soak = flag.Duration("soak", 10*time.Minute, "how long to play while watching the memory")
	only = flag.String("only", "solve,engine,keys,hands,start,rest,long,watch,web,class,large-class,soak", "the parts to run")
)

// bench is one run. Its folder holds the built programs and their inputs.
type bench struct{ dir string }

func (b bench) path(name string) string { return filepath.Join(b.dir, name) }

func main() {
	flag.Parse()
	b := bench{must(os.MkdirTemp("", "gridstep-bench"))}
	defer func() { _ = os.RemoveAll(b.dir) }()
	output("go", "build", "-o", b.dir, "gridstep", "gridstep/ui/internal/dev/bench/label")
	fmt.Printf("%-52s %12s %12s %8s %9s\n", "what", "ours", "baseline", "ratio", "target")
	parts := map[string]func(){
		"solve": b.solve, "engine": goBenchmarks, "keys": b.withPair(keys), "hands": b.withPair(hands),
		"start": b.withPair(starting), "rest": b.withPair(resting), "soak": b.withPair(playing, "--speed=4"),
		"long": b.longTraces, "watch": watching, "web": b.web, "class": b.class, "large-class": b.largeClass,
	}
	for name := range strings.SplitSeq(*only, ",") {
		if parts[name] == nil {
			log.Panicf("no part is named %q", name)
		}
		parts[name]()
	}
}

// check ends the run at a fault. It panics, so that the displays and the folder are cleared away.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func output(program string, args ...string) string {
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		log.Panicf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func verdict(met bool) string { return map[bool]string{true: "ok", false: "MISSED"}[met] }

func ratio(what, unit string, ours, baseline, most float64) {
	fmt.Printf("%-52s %9.1f %-2s %9.1f %-2s %7.2f× %8.2f× %s\n", what, ours, unit, baseline, unit, ours/baseline, most, verdict(ours <= most*baseline))
}

func atMost(what, unit string, ours, most float64) {
	fmt.Printf("%-52s %9.1f %-24s ≤ %7.1f %s\n", what, ours, unit, most, verdict(ours <= most))
}

func atLeast(what, unit string, ours, least float64) {
	fmt.Printf("%-52s %9.1f %-24s ≥ %7.1f %s\n", what, ours, unit, least, verdict(ours >= least))
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

func percentile(samples []float64, percent int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)-1)*percent/100]
}
