package main

import (
	"fmt"
	"slices"
	"strings"
)

// fault is a right program made wrong.
type fault struct {
	source, what string
	lines        []int // any of them is a right answer
}

// mistakesIn makes those mistakes of a list that are for one program. mistakes.txt has the format.
func mistakesIn(list, program, right string) (faults []fault, err error) {
	for block := range strings.SplitSeq(list, "\n== ") {
		head, rest, _ := strings.Cut(block, "\n")
		what, isMine := strings.CutPrefix(head, program+" ")
		if !isMine {
			continue
		}
		source := right
		for pair := range slices.Chunk(strings.Split(strings.TrimRight(rest, "\n"), "\n"), 2) {
			old := strings.TrimPrefix(pair[0], "- ")
			if len(pair) < 2 || !strings.Contains(source, old) {
				return nil, fmt.Errorf("%s: cannot replace %q", head, old)
			}
			source = strings.ReplaceAll(source, old, strings.TrimPrefix(strings.TrimPrefix(pair[1], "+"), " "))
		}
		faults = append(faults, fault{source, what, changedLines(right, source)})
	}
	return faults, nil
}

// changedLines has, for a line that was emptied, the two beside it.
func changedLines(right, wrong string) (changed []int) {
	was := strings.Split(right, "\n")
	for i, line := range strings.Split(wrong, "\n") {
		switch {
		case line == was[i]:
		case strings.TrimSpace(line) == "":
			changed = append(changed, i, i+2)
		default:
			changed = append(changed, i+1)
		}
	}
	return changed
}
