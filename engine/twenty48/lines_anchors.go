package twenty48

import (
	_ "embed"

	"gridstep/engine"
)

const (
	phaseExtract = "extract"
	phaseDrop    = "drop-zeros"
	phaseMerge   = "merge"
	phaseWrite   = "write-back"
)

const (
	stageExtract = iota
	stageDrop
	stageMerge
	stageLateDrop
	stageWrite
)

var stagePhases = []string{phaseExtract, phaseDrop, phaseMerge, phaseDrop, phaseWrite}

var (
	//go:embed listings/lines.cpp
	linesCPP string
	//go:embed listings/lines.py
	linesPython string
)

var linesMethod = &engine.Method{
	ID:      "lines",
	Phases:  []string{phaseExtract, phaseDrop, phaseMerge, phaseWrite},
	Sources: map[engine.Language]string{engine.CPP: linesCPP, engine.Python: linesPython},
	Run:     runLines,
}

const (
	byLine  = engine.LevelLine
	byCell  = engine.LevelCell
	byPhase = engine.LevelPhase

	lineVars  = "way:letter t"
	mergeVars = "c:list r:list n k"
)

// A line that calls a function has two anchors of one name where its result is not yet in view
// during the call.
var (
	atLinesStart  = engine.NewAnchor("main", "start", "way:letter").At(byPhase)
	atLine        = engine.NewAnchor("main", "line", lineVars)
	atExtracting  = engine.NewAnchor("main", "extracted", lineVars)
	atExtracted   = engine.NewAnchor("main", "extracted", lineVars+" b:list").At(byPhase)
	atDropping    = engine.NewAnchor("main", "dropped", lineVars+" b:list")
	atDropped     = engine.NewAnchor("main", "dropped", lineVars+" b:list c:list").At(byPhase)
	atNotDropped  = engine.NewAnchor("main", "not-dropped", lineVars+" b:list c:list").At(byPhase)
	atMerging     = engine.NewAnchor("main", "merged", lineVars+" b:list c:list")
	atMerged      = engine.NewAnchor("main", "merged", lineVars+" b:list c:list r:list").At(byPhase)
	atDroppedLate = engine.NewAnchor("main", "dropped-late", lineVars+" b:list c:list r:list").At(byCell)
	atWritten     = engine.NewAnchor("main", "written", lineVars+" b:list c:list r:list").At(byPhase)
	atLinesDone   = engine.NewAnchor("main", "done", "way:letter").At(byPhase)

	atLocate  = engine.NewAnchor("locate", "locate", lineVars+" k")
	atIsLeft  = engine.NewAnchor("locate", "is-left", lineVars+" k").Tests(byLine, byLine)
	atLeft    = engine.NewAnchor("locate", "left", lineVars+" k")
	atIsRight = engine.NewAnchor("locate", "is-right", lineVars+" k").Tests(byLine, byLine)
	atRight   = engine.NewAnchor("locate", "right", lineVars+" k")
	atIsUp    = engine.NewAnchor("locate", "is-up", lineVars+" k").Tests(byLine, byLine)
	atUp      = engine.NewAnchor("locate", "up", lineVars+" k")
	atDown    = engine.NewAnchor("locate", "down", lineVars+" k")

	atExtract     = engine.NewAnchor("extract", "extract", lineVars)
	atReadForward = engine.NewAnchor("extract", "read-forward", lineVars)
	atNewB        = engine.NewAnchor("extract", "new-b", lineVars+" b:list")
	atTakeLoop    = engine.NewAnchor("extract", "take-loop", lineVars+" b:list k")
	atFindingTake = engine.NewAnchor("extract", "take-cell", lineVars+" b:list k")
	atTakeCell    = engine.NewAnchor("extract", "take-cell", lineVars+" b:list k i j")
	atTake        = engine.NewAnchor("extract", "take", lineVars+" b:list k i j").At(byCell)
	atReturnB     = engine.NewAnchor("extract", "return-b", lineVars+" b:list")

	atDropZeros = engine.NewAnchor("drop_zeros", "drop-zeros", "b:list")
	atNewC      = engine.NewAnchor("drop_zeros", "new-c", "b:list c:list")
	atDropLoop  = engine.NewAnchor("drop_zeros", "drop-loop", "b:list c:list k")
	atIsTile    = engine.NewAnchor("drop_zeros", "is-tile", "b:list c:list k").Tests(byLine, byCell)
	atKeep      = engine.NewAnchor("drop_zeros", "keep", "b:list c:list k").At(byCell)
	atReturnC   = engine.NewAnchor("drop_zeros", "return-c", "b:list c:list")

	atMergePairs = engine.NewAnchor("merge_pairs", "merge-pairs", "c:list")
	atNewR       = engine.NewAnchor("merge_pairs", "new-r", "c:list r:list")
	atLength     = engine.NewAnchor("merge_pairs", "length", "c:list r:list n")
	atFront      = engine.NewAnchor("merge_pairs", "front", mergeVars)
	atMergeLoop  = engine.NewAnchor("merge_pairs", "merge-loop", mergeVars).Tests(byLine, byLine)
	atCompare    = engine.NewAnchor("merge_pairs", "compare", mergeVars).Tests(byLine, byLine)
	atMerge      = engine.NewAnchor("merge_pairs", "merge", mergeVars).At(byCell)
	atSkip       = engine.NewAnchor("merge_pairs", "skip", mergeVars).At(byCell)
	atMergeBack  = engine.NewAnchor("merge_pairs", "merge-back", mergeVars).At(byCell)
	atToSum      = engine.NewAnchor("merge_pairs", "to-sum", mergeVars).At(byCell)
	atToPartner  = engine.NewAnchor("merge_pairs", "to-partner", mergeVars).At(byCell)
	atCopyRest   = engine.NewAnchor("merge_pairs", "copy-rest", mergeVars).At(byCell)
	atGiveUp     = engine.NewAnchor("merge_pairs", "give-up", mergeVars)
	atCopy       = engine.NewAnchor("merge_pairs", "copy", mergeVars).At(byCell)
	atNext       = engine.NewAnchor("merge_pairs", "next", mergeVars)
	atReturnR    = engine.NewAnchor("merge_pairs", "return-r", mergeVars)

	atWriteBack    = engine.NewAnchor("write_back", "write-back", lineVars+" r:list")
	atIsFar        = engine.NewAnchor("write_back", "is-far", lineVars+" r:list").Tests(byLine, byLine)
	atReverse      = engine.NewAnchor("write_back", "reverse", lineVars+" r:list")
	atWriteForward = engine.NewAnchor("write_back", "write-forward", lineVars+" r:list")
	atPad          = engine.NewAnchor("write_back", "pad", lineVars+" r:list").At(byCell)
	atPutLoop      = engine.NewAnchor("write_back", "put-loop", lineVars+" r:list k")
	atFindingPut   = engine.NewAnchor("write_back", "put-cell", lineVars+" r:list k")
	atPutCell      = engine.NewAnchor("write_back", "put-cell", lineVars+" r:list k i j")
	atPut          = engine.NewAnchor("write_back", "put", lineVars+" r:list k i j").At(byCell)
)
