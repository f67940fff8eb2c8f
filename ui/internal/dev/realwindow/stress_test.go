//go:build linux

package realwindow

import (
	"flag"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"gridstep/ui/internal/dev/desk"
)

var (
	actions = flag.Int("actions", 250, "how many random actions the stress test makes")
	seed    = flag.Uint64("seed", 1, "the stress test's seed")
)

var (
	// No key here opens the menus, so nothing can choose Quit; and the program has no PATH, so a
	// command typed into the checker by chance cannot run.
	stressKeys = strings.Fields(`Right Right Right Left PageDown PageUp Home End space space ] [ 1 2 3 4 8 o u d f k e e r g g b m c t y n p v w
		Up Down Delete Return Tab Escape Escape Escape F9 F11 = - ctrl+z ctrl+z ctrl+shift+z ctrl+r ctrl+Left ctrl+Down ctrl+= ctrl+- ctrl+0
		alt+] alt+3 alt+g shift+Insert`)
	stressPastes = []string{
		"R\n2 2 4 0\n0 0 0 0\n8 8 8 8\n2 0 2 0\n", "2,2,4,0", "RRG/RGB/BBB", "2\n\nRG\nGR\n\nRRRR\nGGBB\n", "R", "L\n2 3\n4 4", "", "[[[[",
		"RGBRGBRGBRGBRGB\nRRRGGGBBBRRRGGG\nBBRRGGBBRRGGBBR\nRGBBGRRGBBGRRGB\n",
	}
	largePastes = []string{
		strings.Repeat("x", 400<<10), strings.Repeat("int main() { return 0; }\n", 160), strings.Repeat("2 4 8 16\n", 45<<10),
		strings.Repeat("第三題 简体 한국어 Привет สวัสดี\t", 12), "2000\n" + strings.Repeat("\nRRGB\nGGBB\n", 2000),
	}
	// textBoxes holds the keys that reach each kind of box. The first is for the window itself.
	textBoxes = [][]string{{}, {"ctrl+o"}, {"F6"}, {"ctrl+g"}}
)

func (u *user) pasteAtOnce(text string) {
	if err := u.SetClipboard(text); err != nil {
		u.t.Fatal(err)
	}
	u.Press("ctrl+v")
}

func (u *user) doSomething(rng *rand.Rand, windows []desk.Window) {
	x, y := rng.IntN(desk.Width), 80+rng.IntN(desk.Height-80)
	switch roll := rng.IntN(100); {
	case roll < 2:
		u.activate(windows[rng.IntN(len(windows))])
	case roll < 5:
		u.Resize(400+rng.IntN(desk.Width-400), 300+rng.IntN(desk.Height-300))
	case roll < 9:
		u.Press("Escape")
		u.Press(textBoxes[rng.IntN(len(textBoxes))]...)
		u.pasteAtOnce(largePastes[rng.IntN(len(largePastes))])
		u.Press("shift+Insert", "ctrl+=", "Escape", "Escape", "Escape")
	case roll < 66:
		u.Press(stressKeys[rng.IntN(len(stressKeys))])
	case roll < 78:
		u.Click(x, y)
	case roll < 84:
		u.Point(x, y)
		u.Button(true)
		u.Point(rng.IntN(desk.Width), y)
		u.Button(false)
	case roll < 90:
		u.pasteAtOnce(stressPastes[rng.IntN(len(stressPastes))])
	case roll < 96:
		u.Press("Escape", "b")
		for range rng.IntN(14) {
			u.Press("Down")
		}
		u.Press("space", "Escape", "space")
	default:
		// One of the languages or themes, in the middle of play.
		u.Press("Escape", "Escape", "space", "ctrl+,")
		for range 1 + rng.IntN(8) {
			u.Press("Tab")
		}
		u.Press("space", "Escape")
	}
}

func TestAnImpatientUser(t *testing.T) {
	u, rng := newUser(t), rand.New(rand.NewPCG(*seed, 0))
	first, second := u.Active(), u.another()
	windows := []desk.Window{first, u.Active()}
	for range *actions {
		u.doSomething(rng, windows)
		u.Repainted()
		desk.Await(time.Duration(rng.IntN(60))*time.Millisecond, u.Repainted)
	}
	second.checkAtRest(windows[1], "RR/GG")
	u.checkAtRest(windows[0], "RG/GG")
}

// another opens a second window on the same settings and session.
func (u *user) another() *user {
	second := &user{Desk: u.Desk, t: u.t, log: u.log + "2"}
	second.start(u.OpenBeside)
	return second
}

func (u *user) activate(window desk.Window) {
	u.t.Helper()
	active := u.Activate(window)
	if !active {
		u.t.Fatalf("a window has gone; see %s\n%s", u.keepScreen("gone"), u.stderr())
	}
}

// checkAtRest ends the program.
func (u *user) checkAtRest(window desk.Window, board string) {
	t := u.t
	// It still answers, and what it shows is what a fresh drawing shows.
	u.Point(desk.Width/2, 2)
	if !desk.Await(patience, func() bool {
		// Again if need be: a click that the window manager held back may open something after these.
		time.Sleep(time.Second)
		u.activate(window)
		u.Press("Escape", "Escape", "Escape", "Escape", "Escape", "Escape", "ctrl+w", "ctrl+0")
		u.Resize(desk.Width, desk.Height)
		u.paste(board)
		u.Press("Escape", "1", "End")
		return desk.Await(patience/3, func() bool {
			return strings.HasPrefix(u.saved(), "1//"+board) && strings.HasSuffix(u.saved(), "done#1")
		})
	}) {
		t.Fatalf("it stopped answering at %s; see %s\n%s", u.saved(), u.keepScreen("stuck"), u.stderr())
	}
	u.Press("Escape")
	u.Settle(time.Second)
	stage := image.Rect(0, 0, desk.Width/2, desk.Height)
	shown := u.Look(stage)
	u.Press("ctrl+-", "ctrl+0") // each builds the window anew
	u.Settle(time.Second)
	u.Press("Escape")
	u.Settle(time.Second)
	if !desk.Await(patience, func() bool { return u.Shows(stage, shown) }) {
		t.Errorf("the picture was stale; the fresh one is %s", u.keepScreen("fresh"))
	}
	if log := u.stderr(); log != "" {
		t.Fatalf("the program wrote:\n%s", log)
	}

	// At rest only the goroutine that waits for a hang-up is ours.
	desk.Stop(u.program, syscall.SIGQUIT)
	ours := slices.DeleteFunc(strings.Split(u.stderr(), "\n\n"), func(stack string) bool {
		return !strings.Contains(stack, "/ui/") || strings.Contains(stack, "main.main()")
	})
	if len(ours) != 1 {
		t.Errorf("want one goroutine besides main, got:\n%s", strings.Join(ours, "\n\n"))
	}
}

func (u *user) keepScreen(name string) string {
	path := filepath.Join(os.TempDir(), "gridstep-"+name+".png")
	if err := u.Save(path); err != nil {
		return err.Error()
	}
	return path
}
