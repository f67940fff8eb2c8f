//go:build linux

package project

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// setUp runs `.ci/setup package` on a made-up system, which has only the given programs.
// Each of them prints how it was called.
func setUp(t *testing.T, user string, programs ...string) (string, error) {
	t.Helper()
	bin := t.TempDir()
	scripts := map[string]string{"go": "", "uname": "echo Linux", "id": "echo " + user, "sh": `exec /bin/sh "$@"`}
	for _, name := range programs {
		scripts[name] = `echo "ran ` + name + ` $*"`
	}
	for name, script := range scripts {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.Command("bash", filepath.Join(root, ".ci/setup"), "package")
	command.Env = []string{"PATH=" + bin}
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestSetUpInstallsOnlyWhatIsMissing(t *testing.T) {
	for _, c := range []struct {
		user, programs, want string
		fails                bool
	}{
		{"0", "apt-get sudo xz", "\nran apt-get install -q -y --no-install-recommends gcc-mingw-w64-x86-64-win32 zip\n", false},
		{"0", "pacman sudo xz zip", "missing: mingw-w64-gcc\nran pacman -S --needed --noconfirm mingw-w64-gcc\n", false},
		{"1000", "dnf sudo xz zip", "\nran sudo dnf install -y mingw64-gcc\n", false},
		{"1000", "dnf xz zip", "missing: mingw64-gcc\nsetup: there is no sudo", true},
		{"0", "x86_64-w64-mingw32-gcc zip", "missing: xz-utils\nsetup: there is no apt, dnf or pacman", true},
	} {
		output, err := setUp(t, c.user, strings.Fields(c.programs)...)
		if !strings.Contains(output, c.want) || (err != nil) != c.fails {
			t.Errorf("user %s with %s: error %v, output:\n%s", c.user, c.programs, err, output)
		}
	}
	if output, err := setUp(t, "1000", "apt-get", "sudo", "x86_64-w64-mingw32-gcc", "xz", "zip"); output != "" || err != nil {
		t.Errorf("with nothing missing: error %v, output:\n%s", err, output)
	}
}
