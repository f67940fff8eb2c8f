//go:build linux

package realwindow

import (
	"image"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridstep/ui/internal/dev/desk"
)

func TestEditStepCompareAndPaste(t *testing.T) {
	u := newUser(t)
	const edited = "R/16 4 2 2/4 8 16 16/2 2 2 2/0 2 4 4"
	firstTile := image.Rect(60, 150, 120, 200)
	before := u.Look(firstTile)
	tray, counter, textBox := image.Rect(0, 770, 500, 790), image.Rect(800, 770, 1150, 790), image.Rect(1270, 300, 1280, 310)

	u.click(100, 180, tray)
	u.Press("1", "6", "Right", "=", "Escape")
	u.expect(edited + " lines[] phase start#1")
	if !desk.Await(patience, func() bool { return !u.Shows(firstTile, before) }) {
		t.Error("the typed tile does not show")
	}

	u.Press("Right", "Right", "Right")
	u.expect(edited + " lines[] phase merged#1")
	u.Press("Left")
	u.expect(edited + " lines[] phase dropped#1")

	u.Press("b", "space", "Escape", "d")
	u.expect(edited + " lines[merge-twice] cell merge-back#2")

	// The keys still step after a click on a button, and the clicker's even in a text box.
	u.Press("Home", "Right")
	u.expect(edited + " lines[merge-twice] cell take#1")
	u.click(20, 780, counter)
	u.expect(edited + " lines[merge-twice] cell start#1")
	u.Press("1", "Right")
	u.expect(edited + " lines[merge-twice] phase extracted#1")
	u.Press("t", "t", "t", "t", "Right") // the step shows that the keys before it have been handled
	u.expect(edited + " lines[merge-twice] phase dropped#1")
	u.click(1100, 400, textBox)
	u.Press("PageDown", "Escape")
	u.expect(edited + " lines[merge-twice] phase merged#1")

	u.Press("Escape")
	u.paste("rrg\r\nbbg\r\n")
	u.expect("1//RRG/BBG greedy[] phase start#1")
	u.paste("L\n2 3\n0 0\n")
	u.Press("Right")
	u.expect("1//RRG/BBG greedy[] phase flooded#1")
	u.Press("ctrl+z")
	u.expect(edited + " lines[merge-twice] phase merged#1")
	if log := u.stderr(); log != "" {
		t.Errorf("the program wrote:\n%s", log)
	}
}

func TestReopensWhereItWasAfterAKill(t *testing.T) {
	u := newUser(t)
	u.paste("L\n2 2\n0 4\n")
	u.expect("L/2 2/0 4 lines[] phase start#1")
	u.paste("RRG/BBG")
	u.Press("Right", "Right")
	u.expect("1//RRG/BBG greedy[] phase choose#1")

	desk.Stop(u.program, syscall.SIGKILL)
	u.open()
	u.Press("ctrl+shift+c")
	if !desk.Await(patience, func() bool { return strings.Contains(u.Clipboard(), "version") }) {
		t.Fatal("no scene was copied")
	}
	if got := describe(u.scene(u.Clipboard())); got != "1//RRG/BBG greedy[] phase choose#1" {
		t.Errorf("reopened at %s", got)
	}
	u.Press("g")
	u.expect("L/2 2/0 4 lines[] phase start#1")
}

func TestATooltipRestsAndTakesNoClick(t *testing.T) {
	u := newUser(t)
	play, above := image.Pt(170, 780), image.Rect(120, 735, 220, 755)
	bare := u.Look(above)
	u.Point(play.X, play.Y)
	if !desk.Await(patience, func() bool { return !u.Shows(above, bare) }) {
		t.Fatalf("no tooltip shows; see %s", u.keepScreen("tooltip"))
	}
	u.Settle(time.Second)
	u.Repainted()
	if desk.Await(2*time.Second, u.Repainted) {
		t.Error("the window repaints under a resting mouse")
	}
	u.click(play.X, play.Y, image.Rect(800, 770, 1150, 790))
}
