package twenty48

import "gridstep/engine"

// bug is a catalogue entry, with the rule that it replaces in each method that it belongs to.
type bug struct {
	engine.Bug
	lines func(*linesRules)
	slide func(*slideRules)
}

var bugs = []bug{
	{
		Bug: engine.Bug{
			ID: "merge-twice", Letter: "A", Phase: phaseMerge, Example: puzzle(engine.Left, 2, 2, 4, 0),
			SeenIn: "CLUE OJ editorial; brunoborges/fx2048#3",
		},
		lines: func(r *linesRules) { r.merge = mergeIntoList },
		slide: func(r *slideRules) { r.merge = ignoreFlag },
	},
	{
		Bug: engine.Bug{
			ID: "scan-order", Letter: "B", Phase: phasePick, Example: puzzle(engine.Right, 2, 4, 0, 0),
			SeenIn: "CLUE OJ editorial",
		},
		slide: func(r *slideRules) { r.scan = scanFromTopLeft },
	},
	{
		Bug: engine.Bug{
			ID: "mirrored", Phase: phasePick, Example: puzzle(engine.Right, 0, 2, 0, 0),
			SeenIn: "dhairyagothi/100_days_100_web_project#2724",
		},
		slide: func(r *slideRules) { r.vector = mirroredVector },
	},
	{
		Bug:   engine.Bug{ID: "one-step", Phase: phaseSlide, Example: puzzle(engine.Right, 2, 0, 0, 0)},
		slide: func(r *slideRules) { r.slide = stopAfterOneCell },
	},
	{
		Bug: engine.Bug{
			ID: "far-pair", Phase: phaseExtract, Example: puzzle(engine.Right, 2, 2, 2, 0),
			SeenIn: "tyrchen/racket-book#10",
		},
		lines: func(r *linesRules) { r.beforeRead, r.turnRound = readForward, turnRoundAtFarWall },
	},
	{
		Bug: engine.Bug{
			ID: "zeros-last", Phase: phaseDrop, Example: puzzle(engine.Left, 2, 0, 2, 0),
			SeenIn: "ajkim0630/2048#16",
		},
		lines: func(r *linesRules) { r.beforeMerge, r.afterMerge = keepZeros, dropZerosLate },
	},
	{
		Bug: engine.Bug{
			ID: "cascade", Phase: phaseMerge, Example: puzzle(engine.Left, 2, 2, 2, 2),
			SeenIn: "Kattis solution; plante3/2048tex#2",
		},
		slide: func(r *slideRules) { r.merge = followTheSum },
	},
	{
		Bug:   engine.Bug{ID: "no-skip", Phase: phaseMerge, Example: puzzle(engine.Left, 2, 2, 0, 0)},
		lines: func(r *linesRules) { r.merge = mergeOntoPartner },
	},
	{
		Bug: engine.Bug{
			ID: "one-merge", Phase: phaseMerge, Example: puzzle(engine.Left, 2, 2, 2, 2),
			SeenIn: "kflu/2048#1",
		},
		lines: func(r *linesRules) { r.giveUp = copyTheRest },
	},
	{
		Bug:   engine.Bug{ID: "write-forward", Phase: phaseWrite, Example: puzzle(engine.Right, 2, 4, 0, 0)},
		lines: func(r *linesRules) { r.beforeWrite = writeForward },
	},
}

func catalogue() []*engine.Bug {
	var all []*engine.Bug
	for _, entry := range bugs {
		if entry.lines != nil {
			entry.Methods = append(entry.Methods, "lines")
		}
		if entry.slide != nil {
			entry.Methods = append(entry.Methods, "slide")
		}
		all = append(all, &entry.Bug)
	}
	return all
}
