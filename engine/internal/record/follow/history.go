package follow

import (
	"slices"

	"gridstep/engine/internal/record/tape"
)

// moment is a step that comes at the same point of a program's work on any board: the nth run of a line.
type moment struct{ line, nth int }

// snapshot is what a holder has after a step that changed it, in the run on the telltale board.
type snapshot struct {
	moment
	step, holder int
	cells        []int     // nil once it is out of scope
	pictures     []picture // nil unless it is telling
	borrowed     bool
	span         *span

	copying bool // it is a step of copying or turning a board, and not of working on one
	serves  bool // it is work that leads to a right board, or to one that another holder takes over
}

// span is a time in which a holder has the board with one turn.
type span struct {
	snapshots []*snapshot
	before    *span // the span that it goes on from, unless the holder was blank
	turn      turn
	tied      bool // the turn is known
}

// history is how the board passes from holder to holder.
type history struct {
	size
	snapshots []*snapshot
	spans     []*span
	runs      map[int]int // how often each line ran
	lifetimes []int       // for how many steps each holder was in scope
}

func historyOf(run *tape.Tape, s size, holders []*holder) *history {
	h := &history{size: s, runs: map[int]int{}, lifetimes: make([]int, len(holders))}
	watchers, last := watchersOf(holders), make([][]int, len(holders))
	for c := run.At(-1).SkipAccesses(); c.Next(); {
		h.runs[c.Line]++
		for k := range watchers {
			w := &watchers[k]
			if w.stale(c) {
				shot := &snapshot{moment: moment{c.Line, h.runs[c.Line]}, step: c.Index, holder: k}
				if w.now != nil {
					shot.cells, shot.borrowed = w.read(w.now, s, 0), w.now.borrowed
				}
				if !slices.Equal(shot.cells, last[k]) {
					last[k], shot.pictures = shot.cells, s.pictures(shot.cells)
					h.snapshots = append(h.snapshots, shot)
				}
			}
			if w.now != nil {
				h.lifetimes[k]++
			}
		}
	}
	return h
}

func watchersOf(holders []*holder) []watcher {
	watchers := make([]watcher, len(holders))
	for k, h := range holders {
		watchers[k].holder = h
	}
	return watchers
}

func (h *history) of(holder int) []*snapshot {
	return slices.DeleteFunc(slices.Clone(h.snapshots), func(s *snapshot) bool { return s.holder != holder })
}

// divide cuts the snapshots into spans wherever a board may have been turned, and tells work from
// copying. right has the boards that a right program comes to, and printed the one that this one did.
func (h *history) divide(input []int, right [][]int, printed []int) {
	family := func(cells []int) picture { return slices.Min(append(h.pictures(cells), "\xff")) }
	first, goals := map[picture]*snapshot{family(input): {step: -1, holder: -1}}, map[picture]bool{}
	for _, cells := range right {
		goals[family(cells)] = true
	}
	// A wrong move can give the mirror image of the right board. That is no turn.
	mistaken := printed != nil && !slices.ContainsFunc(right, func(cells []int) bool { return slices.Equal(cells, printed) })
	answer, earlier := family(printed), make([][]*snapshot, len(h.lifetimes))
	for _, shot := range h.snapshots {
		own, before := earlier[shot.holder], &snapshot{}
		if len(own) > 0 {
			before = own[len(own)-1]
		}
		earlier[shot.holder] = append(own, shot)
		fresh := allBlank(before.cells) || allBlank(shot.cells)
		cut := fresh || len(differing(before.cells, shot.cells)) > max(h.rows, h.cols)
		if shot.pictures != nil {
			key := slices.Min(shot.pictures)
			source, seen := first[key]
			switch {
			case !seen && !shot.borrowed:
				first[key], shot.serves, cut = shot, goals[key] || key == answer, cut || goals[key] && !mistaken
			case seen && (source.span != before.span || !slices.Equal(source.cells, shot.cells)):
				cut, source.serves = true, source.serves || source.holder != shot.holder && !shot.borrowed
				for _, copied := range slices.Backward(earlier[shot.holder]) {
					if copied.step <= source.step || copied.copying {
						break
					}
					copied.copying = true
				}
			}
		}
		if shot.span = before.span; cut {
			shot.span = &span{}
			if h.spans = append(h.spans, shot.span); !fresh {
				shot.span.before = before.span
			}
		}
		shot.span.snapshots = append(shot.span.snapshots, shot)
	}
	for _, own := range earlier {
		serves := false
		for _, shot := range slices.Backward(own) {
			serves = (serves || shot.serves) && !shot.copying && !shot.borrowed && !allBlank(shot.cells)
			shot.serves = serves
		}
	}
}

// tie works out each span's turn. It trusts the known boards in their order, and lets a span that
// has none of them keep the turn of its neighbour.
func (h *history) tie(boards [][]int) {
	known := map[picture]bool{}
	settle := func(s *span, t turn) {
		s.turn, s.tied = t, true
		for _, shot := range s.snapshots {
			if shot.pictures != nil {
				known[shot.pictures[t]] = true
			}
		}
	}
	byLikeness := func() (progress bool) {
		for _, s := range h.spans {
			for i := 0; i < len(s.snapshots) && !s.tied; i++ {
				if t := slices.IndexFunc(s.snapshots[i].pictures, func(p picture) bool { return known[p] }); t >= 0 {
					settle(s, turn(t))
					progress = true
				}
			}
		}
		return progress
	}
	byNeighbour := func() bool {
		for _, s := range h.spans {
			if s.before != nil && s.before.tied && !s.tied {
				settle(s, s.before.turn)
				return true
			}
		}
		for _, s := range h.spans {
			if s.before != nil && s.tied && !s.before.tied {
				settle(s.before, s.turn)
				return true
			}
		}
		return false
	}
	for _, cells := range boards {
		for known[pictureOf(cells)] = true; byLikeness(); {
		}
	}
	for byNeighbour() {
		for byLikeness() {
		}
	}
}
