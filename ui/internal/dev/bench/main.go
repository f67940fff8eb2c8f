//go:build linux

// Bench measures every figure of docs/performance.md beside its baseline. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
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
	only = flag.String("only", "solve,engine,keys,hands,start,rest,soak", "the parts to run")
)

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// bench is one run. Its folder holds the built programs and their inputs.
type bench struct{ dir string }

func (b bench) path(name string) string { return filepath.Join(b.dir, name) }

func run() error {
	dir, err := os.MkdirTemp("", "gridstep-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	b := bench{dir}
	if _, err := output("go", "build", "-o", dir, "gridstep", "gridstep/ui/internal/dev/bench/label"); err != nil {
		return err
	}
	fmt.Printf("%-52s %12s %12s %8s %9s\n", "what", "ours", "baseline", "ratio", "target")
	parts := map[string]func() error{
		"solve": b.solve, "engine": b.engine, "keys": b.withPair(keys), "hands": b.withPair(hands),
		"start": b.withPair(starting), "rest": b.withPair(resting), "soak": b.withPair(playing, "--speed=4"),
	}
	for name := range strings.SplitSeq(*only, ",") {
		part, known := parts[name]
		if !known {
			return fmt.Errorf("no part is named %q", name)
		}
		if err := part(); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func output(program string, args ...string) (string, error) {
	out, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", program, err, out)
	}
	return string(out), nil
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
