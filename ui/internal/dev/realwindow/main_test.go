//go:build linux

package realwindow

import (
	"flag"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/pelletier/go-toml/v2"

	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/dev/desk"
)

var (
	race   = flag.Bool("race-window", false, "build the window with the race detector")
	binary string
)

// patience only bounds a failure: a passing test never waits it out.
const patience = 90 * time.Second

func TestMain(m *testing.M) {
	flag.Parse()
	dir, err := os.MkdirTemp("", "gridstep-window")
	if err != nil {
		panic(err)
	}
	binary = filepath.Join(dir, "gridstep")
	status := 1
	if out, err := exec.Command("go", "build", fmt.Sprint("-race=", *race), "-o", binary, "gridstep").CombinedOutput(); err != nil {
		fmt.Printf("%s%v\n", out, err)
	} else {
		status = m.Run()
	}
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

type user struct {
	*desk.Desk
	t       *testing.T
	program *exec.Cmd
	log     string
}

func newUser(t *testing.T) *user {
	display, err := desk.Start(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(display.Close)
	u := &user{Desk: display, t: t, log: filepath.Join(t.TempDir(), "stderr")}
	u.open()
	return u
}

func (u *user) open() { u.start(u.Open) }

func (u *user) start(open func(*exec.Cmd) error) {
	u.t.Helper()
	log, err := os.Create(u.log)
	if err != nil {
		u.t.Fatal(err)
	}
	defer func() { _ = log.Close() }()
	u.program = u.Command(binary)
	u.program.Stderr = log
	if err := open(u.program); err != nil {
		u.t.Fatal(err, u.stderr())
	}
	u.Settle(300 * time.Millisecond)
}

func (u *user) stderr() string {
	text, _ := os.ReadFile(u.log)
	return string(text)
}

// saved describes the scene in view, as the program last saved it.
func (u *user) saved() string {
	var session struct {
		Game   string
		Scenes []string
	}
	data, _ := os.ReadFile(filepath.Join(u.ConfigDir(), "gridstep", "session.toml"))
	if err := toml.Unmarshal(data, &session); err != nil {
		u.t.Fatal(err)
	}
	for _, text := range session.Scenes {
		if scene := u.scene(text); scene.Input.Game().ID == session.Game {
			return describe(scene)
		}
	}
	return ""
}

func (u *user) scene(text string) lessons.Scene {
	document, err := lessons.Open(strings.NewReader(text), games.Options{})
	if err != nil || document.Scene == nil {
		u.t.Fatalf("%v in\n%s", err, text)
	}
	return *document.Scene
}

func describe(scene lessons.Scene) string {
	board := strings.ReplaceAll(strings.TrimSpace(scene.Input.String()), "\n", "/")
	return fmt.Sprintf("%s %s%v %s %s#%d", board, scene.Method, scene.Bugs, scene.Level, scene.Place.Anchor, scene.Place.Occurrence)
}

func (u *user) expect(want string) {
	u.t.Helper()
	if !desk.Await(patience, func() bool { return u.saved() == want }) {
		u.t.Fatalf("\ngot  %s\nwant %s\n%s", u.saved(), want, u.stderr())
	}
}

// click waits for the click to show in an area. The window manager holds a click back for a moment,
// so keys sent straight after it could arrive first.
func (u *user) click(x, y int, shows image.Rectangle) {
	u.t.Helper()
	u.Point(x, y)
	u.Settle(300 * time.Millisecond)
	before := u.Look(shows)
	u.Click(x, y)
	if !desk.Await(patience, func() bool { return !u.Shows(shows, before) }) {
		u.t.Fatalf("a click at %d,%d did nothing; see %s", x, y, u.keepScreen("click"))
	}
}

func (u *user) paste(text string) {
	u.t.Helper()
	if err := u.SetClipboard(text); err != nil {
		u.t.Fatal(err)
	}
	desk.Await(patience, func() bool { return u.Clipboard() == text })
	u.Press("ctrl+v")
}
