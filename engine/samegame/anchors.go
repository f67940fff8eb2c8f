package samegame

import (
	_ "embed"

	"gridstep/engine"
)

const (
	phaseFlood   = "flood"
	phaseChoose  = "choose"
	phaseRemove  = "remove"
	phaseGravity = "gravity"
	phaseShift   = "shift"
)

const (
	stageFlood = iota
	stageChoose
	stageRemove
	stageGravity
	stageShift
)

var stagePhases = []string{phaseFlood, phaseChoose, phaseRemove, phaseGravity, phaseShift}

var (
	//go:embed listings/greedy.cpp
	greedyCPP string
	//go:embed listings/greedy.py
	greedyPython string
)

var greedyMethod = &engine.Method{
	ID:      "greedy",
	Phases:  stagePhases,
	Sources: map[engine.Language]string{engine.CPP: greedyCPP, engine.Python: greedyPython},
	Run:     runGreedy,
}

const (
	byLine  = engine.LevelLine
	byCell  = engine.LevelCell
	byPhase = engine.LevelPhase

	stoneVars  = "r c color:letter"
	bestVars   = "best best_r best_c"
	scanVars   = bestVars + " c r"
	chosenVars = "score turn size r c"
	moveVars   = chosenVars + " color:letter points"
)

// searchLines are the lines of the bounds test, which both searches have.
type searchLines struct{ bounds, wrapRow, wrapColumn *engine.Anchor }

func newSearchLines(function, prefix string) *searchLines {
	return &searchLines{
		bounds:     engine.NewAnchor(function, prefix+"bounds", stoneVars).Tests(byLine, byLine),
		wrapRow:    engine.NewAnchor(function, prefix+"wrap-row", stoneVars),
		wrapColumn: engine.NewAnchor(function, prefix+"wrap-column", stoneVars),
	}
}

// A line that calls a function has two anchors of one name where its result is not yet in view
// during the call.
var (
	atStart = engine.NewAnchor("main", "start", "game").At(byPhase)
	atDone  = engine.NewAnchor("main", "done", "game").At(byPhase)

	atPlay        = engine.NewAnchor("play", "play", "")
	atClearOnce   = engine.NewAnchor("play", "clear-once", "")
	atNoScore     = engine.NewAnchor("play", "no-score", "score")
	atTurn        = engine.NewAnchor("play", "turn", "score turn")
	atFlooding    = engine.NewAnchor("play", "flooded", "score turn")
	atFlooded     = engine.NewAnchor("play", "flooded", chosenVars).At(byPhase)
	atChoose      = engine.NewAnchor("play", "choose", chosenVars).Tests(byPhase, byPhase)
	atStop        = engine.NewAnchor("play", "stop", chosenVars)
	atChosenColor = engine.NewAnchor("play", "chosen-color", chosenVars+" color:letter")
	atErased      = engine.NewAnchor("play", "erased", chosenVars+" color:letter")
	atPoints      = engine.NewAnchor("play", "points", moveVars)
	atScore       = engine.NewAnchor("play", "score", moveVars)
	atReport      = engine.NewAnchor("play", "report", moveVars).At(byPhase)
	atFallen      = engine.NewAnchor("play", "fallen", moveVars).At(byPhase)
	atShifted     = engine.NewAnchor("play", "shifted", moveVars).At(byPhase)
	atStones      = engine.NewAnchor("play", "stones", "score stones")
	atIsCleared   = engine.NewAnchor("play", "is-cleared", "score stones").Tests(byLine, byLine)
	atBonus       = engine.NewAnchor("play", "bonus", "score stones").At(byCell)
	atFinal       = engine.NewAnchor("play", "final", "score stones").At(byCell)

	atFindLargest  = engine.NewAnchor("find_largest", "find-largest", "")
	atClear        = engine.NewAnchor("find_largest", "clear", "")
	atNoBest       = engine.NewAnchor("find_largest", "no-best", "best")
	atNoBestRow    = engine.NewAnchor("find_largest", "no-best-row", "best best_r")
	atNoBestColumn = engine.NewAnchor("find_largest", "no-best-column", bestVars)
	atScanColumn   = engine.NewAnchor("find_largest", "scan-column", bestVars+" c")
	atScanRow      = engine.NewAnchor("find_largest", "scan-row", scanVars)
	atRowFirst     = engine.NewAnchor("find_largest", "row-first", bestVars+" r")
	atColumnSecond = engine.NewAnchor("find_largest", "column-second", scanVars)
	atIsNew        = engine.NewAnchor("find_largest", "is-new", scanVars).Tests(byLine, byLine)
	atMeasuring    = engine.NewAnchor("find_largest", "cluster", scanVars)
	atCluster      = engine.NewAnchor("find_largest", "cluster", scanVars+" size")
	atCompare      = engine.NewAnchor("find_largest", "compare", scanVars+" size").Tests(byLine, byCell)
	atBest         = engine.NewAnchor("find_largest", "best", scanVars+" size")
	atBestRow      = engine.NewAnchor("find_largest", "best-row", scanVars+" size")
	atBestColumn   = engine.NewAnchor("find_largest", "best-column", scanVars+" size").At(byCell)
	atReturnBest   = engine.NewAnchor("find_largest", "return-best", bestVars)

	floodLines   = newSearchLines("flood", "")
	atFlood      = engine.NewAnchor("flood", "flood", stoneVars)
	atOutside    = engine.NewAnchor("flood", "outside", stoneVars).At(byCell)
	atColor      = engine.NewAnchor("flood", "color", stoneVars).Tests(byLine, byLine)
	atOther      = engine.NewAnchor("flood", "other", stoneVars).At(byCell)
	atVisited    = engine.NewAnchor("flood", "visited", stoneVars).Tests(byLine, byLine)
	atSeen       = engine.NewAnchor("flood", "seen", stoneVars).At(byCell)
	atMark       = engine.NewAnchor("flood", "mark", stoneVars)
	atCount      = engine.NewAnchor("flood", "count", stoneVars+" size").At(byCell)
	atNeighbor   = engine.NewAnchor("flood", "neighbor", stoneVars+" size dr dc")
	atRecurse    = engine.NewAnchor("flood", "recurse", stoneVars+" size dr dc")
	atReturnSize = engine.NewAnchor("flood", "return-size", stoneVars+" size")

	eraseLines      = newSearchLines("erase", "erase-")
	atErase         = engine.NewAnchor("erase", "erase", stoneVars)
	atEraseOutside  = engine.NewAnchor("erase", "erase-outside", stoneVars)
	atEraseColor    = engine.NewAnchor("erase", "erase-color", stoneVars).Tests(byLine, byLine)
	atEraseOther    = engine.NewAnchor("erase", "erase-other", stoneVars)
	atRemove        = engine.NewAnchor("erase", "remove", stoneVars).At(byCell)
	atEraseNeighbor = engine.NewAnchor("erase", "erase-neighbor", stoneVars+" dr dc")
	atEraseRecurse  = engine.NewAnchor("erase", "erase-recurse", stoneVars+" dr dc")

	atGravity    = engine.NewAnchor("apply_gravity", "gravity", "")
	atFallColumn = engine.NewAnchor("apply_gravity", "fall-column", "c")
	atFloor      = engine.NewAnchor("apply_gravity", "floor", "c low")
	atFallRow    = engine.NewAnchor("apply_gravity", "fall-row", "c low r")
	atIsStone    = engine.NewAnchor("apply_gravity", "is-stone", "c low r").Tests(byLine, byLine)
	atFall       = engine.NewAnchor("apply_gravity", "fall", "c low r").Tests(byCell, byLine)
	atPile       = engine.NewAnchor("apply_gravity", "pile", "c low r")
	atHopRow     = engine.NewAnchor("apply_gravity", "hop-row", "c r")
	atIsHole     = engine.NewAnchor("apply_gravity", "is-hole", "c r").Tests(byLine, byLine)
	atHop        = engine.NewAnchor("apply_gravity", "hop", "c r").Tests(byCell, byLine)

	atShift      = engine.NewAnchor("shift_columns", "shift", "")
	atWidth      = engine.NewAnchor("shift_columns", "width", "width")
	atLeftmost   = engine.NewAnchor("shift_columns", "leftmost", "width c")
	atShiftLoop  = engine.NewAnchor("shift_columns", "shift-loop", "width c").Tests(byLine, byLine)
	atIsEmpty    = engine.NewAnchor("shift_columns", "is-empty", "width c").Tests(byLine, byLine)
	atClose      = engine.NewAnchor("shift_columns", "close", "width c").Tests(byCell, byLine)
	atNarrow     = engine.NewAnchor("shift_columns", "narrow", "width c")
	atMoveOn     = engine.NewAnchor("shift_columns", "move-on", "width c")
	atNextColumn = engine.NewAnchor("shift_columns", "next-column", "width c")
	atNothing    = engine.NewAnchor("shift_columns", "nothing", "")
	atPackRow    = engine.NewAnchor("shift_columns", "pack-row", "r")
	atPackWall   = engine.NewAnchor("shift_columns", "pack-wall", "r low")
	atPackColumn = engine.NewAnchor("shift_columns", "pack-column", "r low c")
	atPackStone  = engine.NewAnchor("shift_columns", "pack-stone", "r low c").Tests(byLine, byLine)
	atPack       = engine.NewAnchor("shift_columns", "pack", "r low c").Tests(byCell, byLine)
	atPackNext   = engine.NewAnchor("shift_columns", "pack-next", "r low c")
)
