package judge

import (
	"testing"

	"gridstep/engine"
	"gridstep/engine/twenty48"
)

func TestFreshBoardsCatchWhatThePackMisses(t *testing.T) {
	for file, way := range map[string]engine.Direction{"false-accept.c": engine.Left, "false-accept-up.c": engine.Up} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			report := mustCheck(t, CheckRequest{Game: twenty48.Game, Command: []string{studentFile(file)}})
			assertReport(t, report, WrongAnswer, nil, "check.fresh.failed")
			if report.Failure.Puzzle().Direction != way {
				t.Errorf("it does not fail on\n%s", report.Failure.Input)
			}
		})
	}
}
