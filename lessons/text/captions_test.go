package text_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
)

func puzzlesFor(game *engine.Game, rng *rand.Rand) []engine.Puzzle {
	var puzzles []engine.Puzzle
	for _, bug := range game.Bugs {
		puzzles = append(puzzles, bug.Example)
	}
	for i := range 4 {
		puzzle := engine.Puzzle{Board: samegame.Blobs(rng, 3, 3).With(engine.Cell{Row: 1}, engine.Empty)}
		if game == twenty48.Game {
			puzzle = engine.Puzzle{Board: twenty48.Random(rng, 3), Direction: engine.Direction("LRUD"[i])}
		}
		puzzles = append(puzzles, puzzle)
	}
	return append(puzzles, engine.Puzzle{Board: engine.NewBoard(2, 2), Direction: puzzles[0].Direction})
}

func TestEveryStepHasAWholeSentence(t *testing.T) {
	rng, printer := rand.New(rand.NewPCG(1, 2)), text.For(text.English)
	reported := map[string]bool{}
	check := func(message engine.Message) {
		said := printer.Say(message)
		if message.Key != "" && (said == message.Key || strings.ContainsAny(said, "{}\x00")) && !reported[message.Key] {
			reported[message.Key] = true
			t.Errorf("%s: %q", message.Key, said)
		}
	}
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			for _, part := range []string{"title", "symptom", "why", "fix"} {
				check(engine.Msg("bug." + bug.ID + "." + part))
			}
			for _, method := range bug.Methods {
				program, err := game.Program(method, bug.ID)
				if err != nil {
					t.Fatal(err)
				}
				for _, puzzle := range puzzlesFor(game, rng) {
					checkRun(program.Lockstep(puzzle), check)
				}
			}
		}
	}
}

func checkRun(run *engine.Lockstep, check func(engine.Message)) {
	if _, mistake := run.FirstDecision(); mistake != nil {
		check(mistake.Right)
		check(mistake.Wrong)
	}
	trace := run.Trace(engine.Buggy)
	for _, section := range trace.Outline() {
		check(section.Title)
	}
	for i := range trace.Len() {
		if i > 400 && i < trace.Len()-1 && trace.Result().Crash != "" {
			continue
		}
		step := trace.Step(i)
		check(step.Caption)
		for _, panel := range step.Panels {
			check(panel.Note)
		}
	}
}
