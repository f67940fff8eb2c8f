package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

const slipsIn, allSlips = "slips in ", "slips, all"

func table(all []result) string {
	groups := map[string][]result{}
	for _, r := range all {
		if groups[r.group] = append(groups[r.group], r); strings.HasPrefix(r.group, slipsIn) {
			groups[allSlips] = append(groups[allSlips], r)
		}
	}
	text := "| made | programs | first | among three | only other lines | repaired | sure | sure and wrong | median | of processor |\n|" +
		strings.Repeat(" --- |", 10) + "\n"
	for _, name := range slices.Sorted(maps.Keys(groups)) {
		group := groups[name]
		text += fmt.Sprintf("| %s | %d |", name, len(group))
		for _, holds := range []func(result) bool{
			func(r result) bool { return r.place == 1 },
			func(r result) bool { return r.place > 0 },
			func(r result) bool { return r.place == 0 && r.named },
			func(r result) bool { return r.repaired },
			func(r result) bool { return r.sure },
			func(r result) bool { return r.sure && r.place != 1 },
		} {
			text += fmt.Sprintf(" %d |", len(group)-len(slices.DeleteFunc(slices.Clone(group), holds)))
		}
		var took, processor []time.Duration
		for _, r := range group {
			took, processor = append(took, r.took), append(processor, r.processor)
		}
		text += fmt.Sprintf(" %.1f s | %.1f s |\n", median(took), median(processor))
	}
	return text
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds()
}
