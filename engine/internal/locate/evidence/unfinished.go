package evidence

import (
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
)

// missingParts says what a program does not do at all: print, change its board, or take a direction.
func (h *hearing) missingParts() {
	idle, busy := h.parted((*run).isIdle)
	switch {
	case every(h.runs, (*run).isSilent):
		h.note("locate.missing.output")
	case len(idle) > 0 && slices.ContainsFunc(runsOf(busy), func(r *run) bool { return r.judged.Legible }):
		h.note("locate.missing.ways", "ways", waysOf(idle))
	case len(busy) == 0:
		h.note("locate.missing.move")
	default:
		return
	}
	h.Unfinished = true
	blocks := onlyIn(runsOf(idle), runsOf(busy))
	if len(idle) == 0 {
		blocks = onlyIn(h.runs, nil)
	}
	for _, line := range h.code.emptyBlocks() {
		if slices.Contains(blocks, line) {
			h.find(Fair, engine.Msg("locate.missing.block"), line)
		}
	}
	if names := h.uncalled(); len(names) > 0 {
		h.note("locate.missing.calls", "names", printable(strings.Join(names, ", ")), "count", len(names))
	}
}

func (r *run) isSilent() bool {
	return r.tape.Output == "" && len(r.judged.Got) == 0 && r.tape.Ending.Cause == ""
}

// isIdle tells a run with a direction that ends well, and prints no number or the board as it was.
func (r *run) isIdle() bool {
	puzzle, printed := r.judged.Puzzles[0], answer.Numbers(r.judged.Stdout)
	return puzzle.Direction != 0 && r.tape.Ending.Cause == "" && (len(printed) == 0 || slices.Equal(printed, puzzle.Board.Cells))
}

// uncalled lists the first few functions that no run entered.
func (h *hearing) uncalled() (names []string) {
	const most = 4
	entered := map[string]bool{}
	for _, r := range h.runs {
		for c := r.tape.At(-1).SkipAccesses(); c.Next(); {
			if len(c.Frames) > 0 {
				entered[bare(c.Frames[len(c.Frames)-1].Function)] = true
			}
		}
	}
	for _, name := range h.code.functions {
		if !entered[name] && !slices.Contains(names, name) && len(names) < most {
			names = append(names, name)
		}
	}
	return names
}
