package engine

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestThePackedListsGiveBackWhatWentIn(t *testing.T) {
	rng := rand.New(rand.NewPCG(14, 0))
	edges := []int32{0, 1, -1, 64, -65, 100_000, math.MaxInt32, math.MinInt32}
	var (
		packed  deltas
		repeats stretches[int32]
		plain   []numbers
		next    numbers
	)
	for range 40*pageSize + 5 {
		before := next[0]
		for range rng.IntN(5) {
			next[rng.IntN(len(next))] = edges[rng.IntN(len(edges))]
		}
		packed.add(&next)
		repeats.add(next[0], next[0] != before)
		plain = append(plain, next)
	}
	for i, want := range plain {
		if packed.at(i) != want || repeats.at(i) != want[0] {
			t.Fatalf("entry %d is %v and %d, want %v", i, packed.at(i), repeats.at(i), want)
		}
	}
}
