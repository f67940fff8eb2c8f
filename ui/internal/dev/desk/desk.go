//go:build linux

// Package desk is a private X display for tests and benchmarks of the real window. It sends keys
// and clicks, and reads the screen straight from the server's memory.
package desk

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// The size of the screen, which a window fills until it is resized.
const Width, Height = 1280, 800

const managerConfig = `<openbox_config xmlns="http://openbox.org/3.4/rc"><applications><application class="*">
<decor>no</decor><maximized>yes</maximized></application></applications></openbox_config>`

// Desk is one display with a window manager.
type Desk struct {
	dir, display string
	started      []*exec.Cmd
	conn         *xgb.Conn
	root         xproto.Window
	keycodes     map[xproto.Keysym]byte
	mapped       []byte
	pixels       []byte
}

// Start brings up a display that keeps its files in dir.
func Start(dir string) (*Desk, error) {
	d := &Desk{dir: dir}
	for _, step := range []func() error{d.skipWelcome, d.startServer, d.connect, d.mapScreen, d.startManager} {
		if err := step(); err != nil {
			d.Close()
			return nil, err
		}
	}
	return d, nil
}

// skipWelcome leaves an empty session, as if Gridstep had been started before.
func (d *Desk) skipWelcome() error {
	folder := filepath.Join(d.ConfigDir(), "gridstep")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "session.toml"), []byte("version = 1\n"), 0o600)
}

func (d *Desk) start(cmd *exec.Cmd) error {
	if err := cmd.Start(); err != nil {
		return err
	}
	d.started = append(d.started, cmd)
	return nil
}

func (d *Desk) startServer() error {
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", d.dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", Width, Height))
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := d.start(server); err != nil {
		return err
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	d.display = ":" + strings.TrimSpace(number)
	return err
}

func (d *Desk) connect() (err error) {
	xgb.Logger.SetOutput(&strings.Builder{}) // it remarks on the missing, unneeded authority file
	d.conn, err = xgb.NewConnDisplay(d.display)
	if err != nil {
		return err
	}
	setup := xproto.Setup(d.conn)
	d.root, d.keycodes = setup.DefaultScreen(d.conn).Root, map[xproto.Keysym]byte{}
	mapping, err := xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	if err != nil {
		return err
	}
	for i := len(mapping.Keysyms) - int(mapping.KeysymsPerKeycode); i >= 0; i -= int(mapping.KeysymsPerKeycode) {
		d.keycodes[mapping.Keysyms[i]] = byte(setup.MinKeycode) + byte(i/int(mapping.KeysymsPerKeycode))
	}
	return xtest.Init(d.conn)
}

// mapScreen maps the server's XWD file, in which a header and a colour table come before the pixels.
func (d *Desk) mapScreen() error {
	file, err := os.OpenFile(filepath.Join(d.dir, "Xvfb_screen0"), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err == nil {
		d.mapped, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
	}
	if err == nil {
		const coloursField, colourSize = 76, 12
		d.pixels = d.mapped[binary.BigEndian.Uint32(d.mapped)+colourSize*binary.BigEndian.Uint32(d.mapped[coloursField:]):]
	}
	return errors.Join(err, file.Close())
}

func (d *Desk) startManager() error {
	config := filepath.Join(d.dir, "rc.xml")
	if err := os.WriteFile(config, []byte(managerConfig), 0o600); err != nil {
		return err
	}
	if err := d.start(d.Command("openbox", "--config-file", config)); err != nil {
		return err
	}
	if !Await(time.Minute, func() bool { return d.rootWindow("_NET_SUPPORTING_WM_CHECK") != 0 }) {
		return errors.New("the window manager did not start")
	}
	return nil
}

func (d *Desk) rootWindow(property string) uint32 {
	reply, err := xproto.GetProperty(d.conn, false, d.root, d.atom(property), xproto.AtomWindow, 0, 1).Reply()
	if err != nil || len(reply.Value) < 4 {
		return 0
	}
	return xgb.Get32(reply.Value)
}

// Command prepares a program for this display, with a home and settings of its own.
func (d *Desk) Command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = d.dir
	cmd.Env = []string{"DISPLAY=" + d.display, "LC_ALL=C.UTF-8", "HOME=" + d.dir, "XDG_CONFIG_HOME=" + d.ConfigDir()}
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// ConfigDir is the configuration folder of the programs on this display.
func (d *Desk) ConfigDir() string { return filepath.Join(d.dir, "config") }

// Open starts a program, and returns once its window has the focus and has drawn a frame.
func (d *Desk) Open(cmd *exec.Cmd) error {
	if !Await(time.Minute, func() bool { return d.rootWindow("_NET_CLIENT_LIST") == 0 }) {
		return errors.New("another window is still open")
	}
	clear(d.pixels)
	if err := d.start(cmd); err != nil {
		return err
	}
	if !Await(2*time.Minute, func() bool { return d.showsText() && d.rootWindow("_NET_ACTIVE_WINDOW") != 0 }) {
		return errors.New("no window came up")
	}
	return nil
}

// Stop ends a program that [Desk.Open] started, by a signal, and waits for it.
func Stop(cmd *exec.Cmd, signal syscall.Signal) {
	_ = cmd.Process.Signal(signal) // it may have ended already
	_ = cmd.Wait()                 // and its status is that of the signal
}

// Close ends all that was started here.
func (d *Desk) Close() {
	if d.conn != nil {
		d.conn.Close()
	}
	for _, cmd := range slices.Backward(d.started) {
		Stop(cmd, syscall.SIGTERM)
	}
	_ = syscall.Munmap(d.mapped) // it fails only if nothing was mapped
}

// Await polls until a condition holds, and reports whether it did in time.
func Await(patience time.Duration, holds func() bool) bool {
	for start := time.Now(); !holds(); time.Sleep(max(250*time.Microsecond, min(time.Since(start)/200, 50*time.Millisecond))) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}
