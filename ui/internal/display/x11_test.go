//go:build linux && cgo && !wayland

package display_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gridstep/lessons/text"
	"gridstep/ui/internal/display"
)

// TestMain lets each check run in a process of its own, as it does in the product.
func TestMain(m *testing.M) {
	if os.Getenv("DISPLAY_TEST_CHECK") == "" {
		m.Run()
	} else if err := display.Check(); err != nil {
		fmt.Print(text.For(text.English).Error(err))
	}
}

func check(t *testing.T, environment ...string) string {
	t.Helper()
	command := exec.Command(os.Args[0])
	command.Env = append(environment, "DISPLAY_TEST_CHECK=1")
	said, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(said)
}

// startServer returns the DISPLAY variable of a private X server.
func startServer(t *testing.T, args ...string) string {
	t.Helper()
	server := exec.Command("Xvfb", append(args, "-displayfd", "1", "-nolisten", "tcp")...)
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	return "DISPLAY=:" + strings.TrimSpace(number)
}

func cookieFile(t *testing.T) string {
	const anyAddress = "\xff\xff\x00\x00\x00\x00"
	path := filepath.Join(t.TempDir(), "Xauthority")
	if err := os.WriteFile(path, []byte(anyAddress+"\x00\x12MIT-MAGIC-COOKIE-1\x00\x10sixteen letters!"), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCheck(t *testing.T) {
	cookie := cookieFile(t)
	guarded := startServer(t, "-auth", cookie, "-noreset")
	if said := check(t, guarded, "XAUTHORITY="+cookie); said != "" {
		t.Errorf("a usable display gave %q", said)
	}
	for environment, want := range map[string]string{
		"DISPLAY=":                          "There is no display",
		"WAYLAND_DISPLAY=wayland-0":         "XWayland",
		"DISPLAY=nonsense":                  "cannot reach the display “nonsense”",
		guarded:                             "cannot reach the display",
		startServer(t, "-extension", "GLX"): "has no OpenGL",
	} {
		if said := check(t, environment); !strings.Contains(said, want) || strings.Contains(said, "\n") {
			t.Errorf("%s gave %q, want one line with %q", environment, said, want)
		}
	}
}
