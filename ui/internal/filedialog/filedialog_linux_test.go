package filedialog

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/godbus/dbus/v5"
)

// privateBus starts a bus that knows no services, and makes it the session's.
func privateBus(t *testing.T) *dbus.Conn {
	dir := t.TempDir()
	config := `<busconfig><listen>unix:dir=` + dir + `</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`
	if err := os.WriteFile(filepath.Join(dir, "bus.conf"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	daemon := exec.CommandContext(t.Context(), "dbus-daemon", "--print-address", "--config-file", filepath.Join(dir, "bus.conf"))
	out, _ := daemon.StdoutPipe()
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = daemon.Wait() })
	address, _ := bufio.NewReader(out).ReadString('\n')
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", strings.TrimSpace(address))
	bus, err := dbus.Connect(strings.TrimSpace(address), dbus.WithContext(t.Context()))
	if err != nil {
		t.Fatal(err)
	}
	return bus
}

const handle = portalPath + "/request/test"

// servePortal stands in for a desktop. It tells of each call, and then runs answer.
func servePortal(t *testing.T, bus *dbus.Conn, answer func()) <-chan string {
	calls := make(chan string, 4)
	method := func(name string) any {
		return func(parent, title string, options map[string]dbus.Variant) (dbus.ObjectPath, *dbus.Error) {
			calls <- fmt.Sprintf("%s %s %s %q %v", name, parent, title, options["current_folder"].Value(), options["current_name"].Value())
			answer()
			return handle, nil
		}
	}
	_ = bus.ExportMethodTable(map[string]any{"OpenFile": method("open"), "SaveFile": method("save")}, portalPath, portalFiles)
	_ = bus.ExportMethodTable(map[string]any{"Close": func() *dbus.Error {
		calls <- "close"
		return nil
	}}, handle, portalAnswer)
	if _, err := bus.RequestName(portalName, 0); err != nil {
		t.Fatal(err)
	}
	return calls
}

func TestThePortalsAnswers(t *testing.T) {
	bus := privateBus(t)
	if _, err := System()(t.Context(), Request{}); err == nil {
		t.Error("no error without a portal")
	}
	for _, c := range []struct {
		status    uint32
		uri, want string
		fails     bool
	}{
		{0, "file:///media/c++/%E4%BD%9C%20100%25.toml", "/media/c++/作 100%.toml", false},
		{1, "", "", false},
		{2, "", "", false},
		{0, "smb://server/share", "", true},
	} {
		calls := servePortal(t, bus, func() {
			_ = bus.Emit(handle, portalAnswer+".Response", c.status, map[string]any{"uris": []string{c.uri}})
		})
		path, err := System()(t.Context(), Request{Title: "Save", Dir: "/home", Name: "scene.toml", X11Window: 0x2a})
		if call := <-calls; path != c.want || (err != nil) != c.fails || call != `save x11:2a Save "/home\x00" scene.toml` {
			t.Errorf("%v: got %q, %v after the call %s", c, path, err, call)
		}
	}
}

func TestCancellingClosesThePortalsDialog(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := servePortal(t, privateBus(t), cancel)
	path, err := System()(ctx, Request{})
	if path != "" || err != nil || len(calls) != 2 || !strings.HasPrefix(<-calls, "open") || <-calls != "close" {
		t.Errorf("got %q, %v", path, err)
	}
}

func TestOutsideASessionThereIsNoDialog(t *testing.T) {
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", "")
	if System() != nil {
		t.Error("there is one")
	}
}

func TestOnlyUsersDrivesAreOffered(t *testing.T) {
	got := mounted(`/dev/sda1 / ext4 rw 0 0
tmpfs /run/user/1000 tmpfs rw 0 0
/dev/sdb1 /media/an/MY\040STICK vfat rw 0 0
systemd-1 /mnt/class autofs rw 0 0
//server/class /mnt/class cifs rw 0 0
/dev/sdc1 /run/media/an/USB exfat rw 0 0
/dev/sdd1 /mediawiki ext4 rw 0 0
`)
	if want := []string{"/media/an/MY STICK", "/mnt/class", "/run/media/an/USB"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
