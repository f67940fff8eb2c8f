package lessons_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

func TestLessonsPullInNothingThatStartsProcesses(t *testing.T) {
	for pattern, want := range map[string]bool{"gridstep/lessons/...": false, "gridstep/engine/judge": true} {
		listed, err := exec.Command("go", "list", "-deps", pattern).Output()
		if err != nil {
			t.Fatal(err)
		}
		if got := slices.Contains(strings.Fields(string(listed)), "os/exec"); got != want {
			t.Errorf("whether %s depends on os/exec: got %v, want %v", pattern, got, want)
		}
	}
}
