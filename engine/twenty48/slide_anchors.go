package twenty48

import (
	_ "embed"

	"gridstep/engine"
)

const (
	phasePick  = "pick"
	phaseSlide = "slide"
)

var (
	//go:embed listings/slide.cpp
	slideCPP string
	//go:embed listings/slide.py
	slidePython string
)

var slideMethod = &engine.Method{
	ID:      "slide",
	Phases:  []string{phasePick, phaseSlide, phaseMerge},
	Sources: map[engine.Language]string{engine.CPP: slideCPP, engine.Python: slidePython},
	Run:     runSlide,
}

const (
	scanVars   = "dx dy p q i j"
	tileVars   = "x y dx dy"
	targetVars = tileVars + " nx ny"
)

var (
	atSlideStart = engine.NewAnchor("main", "start", "way:letter").At(byPhase)
	atVector     = engine.NewAnchor("main", "vector", "way:letter dx dy").At(byCell)
	atOuter      = engine.NewAnchor("main", "outer", "dx dy p")
	atInner      = engine.NewAnchor("main", "inner", "dx dy p q")
	atRow        = engine.NewAnchor("main", "row", "dx dy p q i")
	atColumn     = engine.NewAnchor("main", "column", scanVars)
	atPick       = engine.NewAnchor("main", "pick", scanVars).Tests(byPhase, byCell)
	atSliding    = engine.NewAnchor("main", "slid", scanVars)
	atSlid       = engine.NewAnchor("main", "slid", scanVars+" x y").At(byPhase)
	atTried      = engine.NewAnchor("main", "tried", scanVars+" x y").At(byPhase)
	atSlideDone  = engine.NewAnchor("main", "done", "way:letter dx dy").At(byPhase)

	atSlide = engine.NewAnchor("slide", "slide", tileVars)
	atLook  = engine.NewAnchor("slide", "look", tileVars).Tests(byLine, byLine)
	atMove  = engine.NewAnchor("slide", "move", tileVars).At(byCell)
	atStepX = engine.NewAnchor("slide", "step-x", tileVars)
	atStepY = engine.NewAnchor("slide", "step-y", tileVars)
	atRest  = engine.NewAnchor("slide", "rest", tileVars)

	atTryMerge = engine.NewAnchor("try_merge", "try-merge", tileVars)
	atNextX    = engine.NewAnchor("try_merge", "next-x", tileVars+" nx")
	atNextY    = engine.NewAnchor("try_merge", "next-y", targetVars)
	atCanMerge = engine.NewAnchor("try_merge", "compare", targetVars).Tests(byCell, byLine)
	atDouble   = engine.NewAnchor("try_merge", "double", targetVars)
	atVanish   = engine.NewAnchor("try_merge", "vanish", targetVars).At(byCell)
	atFlag     = engine.NewAnchor("try_merge", "flag", targetVars)
	atFollowX  = engine.NewAnchor("try_merge", "follow-x", targetVars)
	atFollowY  = engine.NewAnchor("try_merge", "follow-y", targetVars)
	atBeyondX  = engine.NewAnchor("try_merge", "beyond-x", targetVars)
	atBeyondY  = engine.NewAnchor("try_merge", "beyond-y", targetVars)
)
