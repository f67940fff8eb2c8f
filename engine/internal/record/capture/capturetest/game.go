package capturetest

import (
	"math/rand/v2"
	"strings"
	"testing"
)

// StonesInput is one random board of 10 by 15 letters in the judge's format, always the same.
func StonesInput() string {
	random := rand.New(rand.NewPCG(1, 2))
	var input strings.Builder
	input.WriteString("1\n\n")
	for range 10 {
		for range 15 {
			input.WriteByte("RGB"[random.IntN(3)])
		}
		input.WriteByte('\n')
	}
	return input.String()
}

// Benchmark measures how many steps a second a source is recorded at, after its build.
func Benchmark(b *testing.B, name, source, input string) {
	program, steps := Build(b, name, source), 0
	for b.Loop() {
		steps += Run(b, program, input).Len()
	}
	b.ReportMetric(float64(steps)/b.Elapsed().Seconds(), "steps/s")
}
