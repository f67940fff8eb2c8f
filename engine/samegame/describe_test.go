package samegame

import (
	"slices"
	"testing"

	"gridstep/engine"
)

func TestEachClusterBearsItsSizeOnceItIsCounted(t *testing.T) {
	program, _ := Game.Program("")
	run := program.Lockstep(puzzle("RRG/BRG"))
	for place, want := range map[engine.Place][]int{
		{Anchor: "count", Occurrence: 3}:   {1, 2},
		{Anchor: "flooded", Occurrence: 1}: {1, 3, 2},
		{Anchor: "choose", Occurrence: 1}:  {1, 3, 2},
		{Anchor: "report", Occurrence: 1}:  nil,
	} {
		row, _ := run.Find(place)
		var sizes []int
		for _, mark := range run.Trace(engine.Correct).Step(row).Marks {
			if mark.Role == engine.RoleSize {
				sizes = append(sizes, mark.Label)
			}
		}
		if !slices.Equal(sizes, want) {
			t.Errorf("at %v the sizes are %v, not %v", place, sizes, want)
		}
	}
}

func TestAFallenStoneHasItsTrail(t *testing.T) {
	program, _ := Game.Program("")
	run := program.Lockstep(puzzle("G/R/R"))
	row, _ := run.Find(engine.Place{Anchor: "fallen", Occurrence: 1})
	step, want := run.Trace(engine.Correct).Step(row), []engine.Move{{To: engine.Cell{Row: 2}}}
	if !slices.Equal(step.Trail, want) || !slices.Equal(step.Panels[2].Moves, want) {
		t.Errorf("the trail is %v, and in its panel %v", step.Trail, step.Panels[2].Moves)
	}
}
