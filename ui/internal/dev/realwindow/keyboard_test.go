//go:build linux

package realwindow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gridstep/ui/internal/dev/desk"
)

func TestKeysWorkOnOtherLayoutsAndAsChords(t *testing.T) {
	const board = "L/2 2/0 4 lines[] "
	u := newUser(t)
	u.paste("L\n2 2\n0 4\n")
	u.expect(board + "phase start#1")
	for _, layout := range []string{"vn", "fr", "ru", "us"} {
		if err := u.SetLayout(layout); err != nil {
			t.Fatal(err)
		}
		u.Press("]", "]")
		u.expect(board + "phase dropped#1")
		u.Press("[")
		u.expect(board + "phase extracted#1")
		u.Press("Escape", "Home", "3") // Esc ends the accent that the dead key [ began on fr
		u.expect(board + "line start#1")
		u.Press("alt+1", "alt+]")
		u.expect(board + "phase extracted#1")
		u.Press("Home")
		u.expect(board + "phase start#1")
	}
}

func TestADialogKeepsItsTextThroughAHugePasteAZoomAndAResize(t *testing.T) {
	u := newUser(t)
	u.Press("ctrl+s", "m", "y")
	u.paste(strings.Repeat("int x;\n", 60<<10))
	u.Press("Return", "shift+Insert", "Escape", "ctrl+=", "ctrl+=")
	u.Resize(800, 600) // too small for that zoom
	if !desk.Await(patience, func() bool { return u.Width() == 800 }) {
		t.Fatalf("the window is %d wide", u.Width())
	}
	u.Press("F11", "2", "Return")
	if !desk.Await(patience, func() bool {
		_, err := os.Stat(filepath.Join(filepath.Dir(u.ConfigDir()), "my2.toml"))
		return err == nil
	}) {
		t.Fatalf("nothing was saved; see %s\n%s", u.keepScreen("paste"), u.stderr())
	}
}
