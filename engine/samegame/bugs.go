package samegame

import "gridstep/engine"

// bug is a catalogue entry, with the rule that it replaces.
type bug struct {
	id, phase, example, seenIn string
	replace                    func(*rules)
}

var bugs = []bug{
	{
		"diagonal", phaseFlood, "RG/GR", "LeetCode-Feedback/LeetCode-Feedback#6144",
		func(r *rules) { r.steps, r.watchStep = eightSteps, watchDiagonal },
	},
	{
		"up-right-only", phaseFlood, "RR/GR", "LeetCode-Feedback/LeetCode-Feedback#19912",
		func(r *rules) { r.steps, r.watchStep = upAndRight, watchSkippedSides },
	},
	{"edge-wrap", phaseFlood, "RGR", "python-pillow/Pillow#4017", func(r *rules) { r.bounds = wrapAround }},
	{"past-edge", phaseFlood, "R", "UVa 758 write-up", func(r *rules) { r.bounds = boundsOneTooFar }},
	{"no-visited", phaseFlood, "RR", "trelemar/Dither#1", func(r *rules) { r.mark = neverMark }},
	{
		"stale-visited", phaseFlood, "RRGG", "",
		func(r *rules) { r.beforeGame, r.beforeMove = clearOnce, keepOldMarks },
	},
	{"row-scan", phaseFlood, "RR/GR", "", func(r *rules) { r.scan = scanRows }},
	{"last-tie", phaseFlood, "RRGG", "", func(r *rules) { r.beats = beatsOrTies }},
	{"min-three", phaseChoose, "RR", "UVa 758 write-up", func(r *rules) { r.tooSmall = fewerThanThree }},
	{"no-bonus", phaseChoose, "RR", "", func(r *rules) { r.bonus = noBonus }},
	{"short-fall", phaseGravity, "R/R/G/G", "match-3 games", func(r *rules) { r.fall = fallOneCell }},
	{"skip-column", phaseShift, "RRGG", "UVa 758 solution", func(r *rules) { r.afterGap = moveOn }},
	{"no-shift", phaseShift, "RRGG", "", func(r *rules) { r.shift = leaveGaps }},
	{
		"row-pack", phaseShift, "RRG/RGR", "MaximilianAdF/NoPixel-MiniGames-4.0#24",
		func(r *rules) { r.shift = packRows },
	},
}

func catalogue() []*engine.Bug {
	var all []*engine.Bug
	for _, entry := range bugs {
		all = append(all, &engine.Bug{
			ID: entry.id, Methods: []string{"greedy"}, Phase: entry.phase,
			SeenIn: entry.seenIn, Example: puzzle(entry.example),
		})
	}
	return all
}
