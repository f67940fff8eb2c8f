package evidence

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// A program does the same work in each direction, so one direction can be held against another.

func runsOf(sides []side) (runs []*run) {
	for _, s := range sides {
		runs = append(runs, s.runs...)
	}
	return runs
}

// parted sorts the directions by whether something holds of all their runs.
func (h *hearing) parted(holds func(*run) bool) (those, others []side) {
	for _, s := range h.sides() {
		if every(s.runs, holds) {
			those = append(those, s)
		} else {
			others = append(others, s)
		}
	}
	return those, others
}

// onlyIn lists the lines that do something in some runs, and nothing in the others.
func onlyIn(these, others []*run) []int {
	lines := map[int]bool{}
	for _, r := range these {
		for line := range r.did {
			lines[line] = true
		}
	}
	for _, r := range others {
		maps.DeleteFunc(lines, func(line int, _ bool) bool { return r.did[line] > 0 })
	}
	return slices.Sorted(maps.Keys(lines))
}

func (h *hearing) ownLines(s side) []int {
	return onlyIn(s.runs, where(h.runs, func(r *run) bool { return !slices.Contains(s.runs, r) }))
}

func waysOf(sides []side) engine.Message {
	first := engine.Msg("direction." + string(sides[0].way))
	switch len(sides) {
	case 1:
		return first
	case 2:
		return engine.Msg("check.way.and", "first", first, "rest", waysOf(sides[1:]))
	default:
		return engine.Msg("check.way.list", "first", first, "rest", waysOf(sides[1:]))
	}
}

// oneSided points at the lines of the directions that fail, if others work.
func (h *hearing) oneSided() {
	const fewLines = 2
	working, failing := h.parted((*run).isRight)
	if len(working) == 0 || len(failing) == 0 || h.Unfinished {
		return
	}
	own := onlyIn(runsOf(failing), runsOf(working))
	if len(own) == 0 {
		return
	}
	for _, s := range failing {
		h.compareBlocks(s, working)
	}
	why := engine.Msg("locate.one-sided", "ways", waysOf(failing), "right", waysOf(working), "numbers", h.code.ranges(own), "count", len(own))
	if len(own) <= fewLines && len(h.Findings) == 0 { // or else they may only pass the direction on
		h.find(Fair, why, own...)
		return
	}
	h.find(Faint, why, own...)
	h.Notes = append(h.Notes, answer.Note{Message: why})
}

// ranges writes lines as 3–9, 12. A range may pass over lines that hold no statement.
func (c code) ranges(lines []int) string {
	var parts []string
	for i := 0; i < len(lines); {
		first, last := lines[i], lines[i]
		for i++; i < len(lines) && c.isBlank(last+1, lines[i]); i++ {
			last = lines[i]
		}
		if parts = append(parts, strconv.Itoa(first)); last > first {
			parts[len(parts)-1] += "–" + strconv.Itoa(last)
		}
	}
	return strings.Join(parts, ", ")
}

func (c code) isBlank(from, to int) bool {
	for line := from; line < to; line++ {
		if shape := c.shape(line); shape != "" && shape != ":" {
			return false
		}
	}
	return true
}

// compareBlocks names the one place where a direction's block is unlike that of every working
// direction that is written in the same way.
func (h *hearing) compareBlocks(failing side, working []side) {
	const shortest = 5
	mine := h.block(failing)
	var best Finding
	for _, s := range working {
		theirs, head, tail := h.block(s), 0, 0
		least := min(len(mine), len(theirs))
		for head < least && h.code.shape(mine[head]) == h.code.shape(theirs[head]) {
			head++
		}
		for head+tail < least && h.code.shape(mine[len(mine)-1-tail]) == h.code.shape(theirs[len(theirs)-1-tail]) {
			tail++
		}
		odd, lacking := mine[head:len(mine)-tail], theirs[head:len(theirs)-tail]
		ways := []any{"ways", waysOf([]side{failing}), "right", waysOf([]side{s})}
		switch {
		case head+tail < shortest || len(odd) > 2 || len(lacking) > 2:
		case len(odd)+len(lacking) == 0:
			return
		case best.Lines != nil:
		case len(odd) == 0:
			best = Finding{Lines: []int{mine[max(head-1, 0)]}, Why: engine.Msg("locate.block.lacks", append(ways, "line", lacking[0])...)}
		case len(lacking) == 0:
			best = Finding{Lines: odd, Why: engine.Msg("locate.block.extra", ways...)}
		default:
			best = Finding{Lines: odd, Why: engine.Msg("locate.block.differs", append(ways, "line", lacking[0])...)}
		}
	}
	h.find(Strong, best.Why, best.Lines...)
}

// block is the lines of one direction alone, with those among them that never ran, and without the
// condition that chooses the direction.
func (h *hearing) block(s side) (lines []int) {
	own := slices.DeleteFunc(h.ownLines(s), h.isChoice)
	for i, line := range own {
		if i > 0 && h.neverRan(own[i-1]+1, line) {
			for between := own[i-1] + 1; between < line; between++ {
				lines = append(lines, between)
			}
		}
		lines = append(lines, line)
	}
	return slices.DeleteFunc(lines, func(line int) bool { return h.code.isBlank(line, line+1) })
}

func (h *hearing) neverRan(from, to int) bool {
	for line := from; line < to; line++ {
		if !every(h.runs, func(r *run) bool { return r.did[line] == 0 }) {
			return false
		}
	}
	return true
}

// isChoice tells a condition that no run tests twice, and that is false in some.
func (h *hearing) isChoice(line int) bool {
	return h.code.mentions(line, "==") && every(h.runs, func(r *run) bool { return r.fell[line] <= 1 && r.fell[line]*r.did[line] == 0 }) &&
		!every(h.runs, func(r *run) bool { return r.fell[line] == 0 })
}

// neverTrue points at the choices that no direction takes, while some direction never works.
func (h *hearing) neverTrue() {
	if broken, _ := h.parted((*run).isWrong); len(broken) == 0 || len(h.sides()) < 2 {
		return
	}
	choices := slices.DeleteFunc(slices.Sorted(maps.Keys(h.code.lines)), func(line int) bool { return !h.isChoice(line) })
	for _, line := range choices {
		hasTwin := slices.ContainsFunc(choices, func(other int) bool { return other != line && h.code.shape(other) == h.code.shape(line) })
		if hasTwin && h.neverRan(line, line+1) {
			h.find(Strong, engine.Msg("locate.never-true"), line)
		}
	}
}
