package lessons_test

import (
	"testing"

	"gridstep/engine/games"
	"gridstep/lessons"
)

func TestZeroValuesGiveNothingOrAnError(t *testing.T) {
	var scene lessons.Scene
	var question *lessons.Question
	_, running := scene.Program()
	_, adding := lessons.AddScene(nil, "Title", scene, "Words")
	_, opening := lessons.Open(nil, games.Options{})
	_, validating := lessons.Validate(nil)
	_, parsing := question.Parse("")
	for i, err := range []error{running, adding, opening, validating, parsing, lessons.Faults{}} {
		if err == nil || err.Error() == "" {
			t.Errorf("call %d gave no error", i)
		}
	}
	if _, found := scene.Row(nil); found || scene.Marshal() != nil || scene.Puzzle().Board.Cells != nil {
		t.Error("a scene of nothing shows something")
	}
	if (lessons.Entry{}).Lesson() != nil || question.IsRight(lessons.Answer{}) {
		t.Error("nothing has a lesson or a right answer")
	}
}
