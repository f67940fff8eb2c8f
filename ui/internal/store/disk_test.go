//go:build linux || darwin

package store_test

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"gridstep/ui/internal/store"
)

func TestWriteKeepsPermissions(t *testing.T) {
	for _, mode := range []os.FileMode{0o600, 0o664} {
		path := fileWith(t, "old")
		must(t, os.Chmod(path, mode))
		must(t, store.WriteFile(path, []byte("new")))
		if info, err := os.Stat(path); err != nil || info.Mode() != mode {
			t.Errorf("%v became %v (%v)", mode, info.Mode(), err)
		}
	}
}

func TestWriteFollowsLinks(t *testing.T) {
	target := fileWith(t, "old")
	folder := filepath.Dir(target)
	for link, to := range map[string]string{"link": "saved.toml", "dangling": "absent.toml"} {
		link = filepath.Join(folder, link)
		must(t, os.Symlink(to, link))
		must(t, store.WriteFile(link, []byte("new")))
		wantContents(t, filepath.Join(folder, to), "new")
		if got, err := os.Readlink(link); got != to {
			t.Errorf("%s now leads to %q (%v)", link, got, err)
		}
	}
}

func TestWriteFeedsAPipeAndKeepsIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(path, 0o600))
	reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	must(t, store.WriteFile(path, []byte("new")))
	if got, err := io.ReadAll(reader); string(got) != "new" {
		t.Errorf("the pipe gave %q (%v)", got, err)
	}
	must(t, reader.Close())
}

// The shell's limit on a file's size stands in for the disk.
func TestAFullDiskKeepsTheOldFile(t *testing.T) {
	path := fileWith(t, "count = 1")
	command := exec.Command("sh", "-c", `ulimit -f 1 && exec "$0"`, os.Args[0])
	command.Env = otherWindow(t, "grow", path).Env
	if said, _ := command.Output(); !strings.Contains(string(said), "the disk is full") {
		t.Errorf("it said %q", said)
	}
	wantContents(t, path, "count = 1")
	wantFiles(t, filepath.Dir(path), ".saved.toml.lock", "saved.toml")
}

// asOrdinaryUser enters the folder and gives up root, for whom nothing is read-only.
func asOrdinaryUser(t *testing.T, folder string, mode os.FileMode) {
	t.Chdir(folder)
	must(t, os.Chmod(folder, mode))
	t.Cleanup(func() { must(t, os.Chmod(folder, 0o755)) })
	if os.Geteuid() == 0 {
		const nobody = 65534
		must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
	}
}

func TestAReadOnlyFolderStillLoads(t *testing.T) {
	asOrdinaryUser(t, filepath.Dir(fileWith(t, "count = 1")), 0o555)
	wantMessage(t, open("saved.toml").Update(increment), "store.read-only")
	wantMessage(t, store.WriteFile("other.toml", nil), "store.read-only")
	wantRecord(t, "saved.toml", record{Count: 1})
}

func TestAReadOnlyFileIsNotReplaced(t *testing.T) {
	path := fileWith(t, "old")
	must(t, os.Chmod(path, 0o444))
	asOrdinaryUser(t, filepath.Dir(path), 0o777)
	wantMessage(t, store.WriteFile("saved.toml", nil), "store.read-only")
	wantContents(t, "saved.toml", "old")
}

func TestAnUnreadableFileIsNotTakenForAnEmptyOne(t *testing.T) {
	path := fileWith(t, "count = 1")
	must(t, os.Chmod(path, 0o222))
	asOrdinaryUser(t, filepath.Dir(path), 0o777)
	wantMessage(t, open("saved.toml").Update(increment), "store.cannot-read")
}

func TestDamageThatCannotBeMovedIsReported(t *testing.T) {
	asOrdinaryUser(t, filepath.Dir(fileWith(t, "damage")), 0o555)
	_, err := open("saved.toml").Load()
	wantMessage(t, err, "store.damaged-stuck")
	wantContents(t, "saved.toml", "damage")
}
