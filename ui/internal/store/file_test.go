package store_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"

	"gridstep/lessons/text"
	"gridstep/ui/internal/store"
)

type record struct {
	Name  string `toml:"name"`
	Count int    `toml:"count"`
}

func open(path string) *store.File[record] {
	return store.NewFile(path, 1, func(r *record) error {
		if r.Count < 0 {
			return errors.New("negative count")
		}
		return nil
	})
}

func increment(r *record) { r.Count++ }

func wantRecord(t *testing.T, path string, want record) {
	t.Helper()
	if got, err := open(path).Load(); err != nil || got != want {
		t.Errorf("loaded %+v (%v), want %+v", got, err, want)
	}
}

func TestVersion1Opens(t *testing.T) {
	wantRecord(t, "testdata/v1.toml", record{"first lesson", 3})
	wantFiles(t, "testdata", "v1.toml")
}

func TestLoadMakesNothingAndUpdateMakesTheFolder(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "gridstep", "saved.toml")
	wantRecord(t, path, record{})
	wantFiles(t, home)
	must(t, open(path).Update(increment))
	wantContents(t, path, "version = 1\nname = ''\ncount = 1\n")
}

func TestFilesFromAnEditorOpen(t *testing.T) {
	const typed = "name = 'bàn'\r\ncount = 2\r\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	must(t, err)
	for _, contents := range []string{typed, "\ufeff" + typed, utf16, strings.ReplaceAll(typed, "\r\n", "\r")} {
		wantRecord(t, fileWith(t, contents), record{"bàn", 2})
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for contents, cause := range map[string]string{
		"version = 1\nname = 'cut sho": "Line 2, column 15",
		"\x00\x00\x00\x00":             "Line 1, column 1",
		"name = “a”":                   "Line 1, column 8: Found the curly quote",
		"name =\u00a0'a'":              "Line 1, column 7: Found a non-breaking space",
		"name = 'a'\ncount = 'three'":  "line 2",
		"version = 'one'":              "line 1",
		"version = 0":                  "no version 0",
		"name = 'a'\ncount = -1":       "negative count",
	} {
		path := fileWith(t, contents)
		got, err := open(path).Load()
		said := wantMessage(t, err, "store.damaged")
		if got != (record{}) || !strings.Contains(said, cause) || !strings.Contains(said, path+".damaged") {
			t.Errorf("%q gave %+v and %q", contents, got, said)
		}
		wantRecord(t, path, record{})
		must(t, open(path).Update(increment))
		wantContents(t, path+".damaged", contents)
	}
}

func TestUpdateSetsDamageAsideBesideEarlierDamage(t *testing.T) {
	path := fileWith(t, "first damage")
	wantMessage(t, open(path).Update(increment), "store.damaged")
	must(t, os.WriteFile(path, []byte("second damage"), 0o644))
	wantMessage(t, open(path).Update(increment), "store.damaged")
	wantContents(t, path+".damaged", "first damage")
	wantContents(t, path+".damaged-2", "second damage")
	wantRecord(t, path, record{Count: 1})
}

func TestANewerFileIsLeftWhole(t *testing.T) {
	const newer = "version = 2\ncount = { done = 1 }\n"
	path := fileWith(t, newer)
	file := open(path)
	_, err := file.Load()
	wantMessage(t, err, "store.newer")
	wantMessage(t, file.Update(increment), "store.newer")
	wantMessage(t, open(path).Update(increment), "store.newer")
	wantContents(t, path, newer)
}

func TestUpdateNeverWritesWhatLoadWouldRefuse(t *testing.T) {
	path := fileWith(t, "count = 1")
	wantMessage(t, open(path).Update(func(r *record) { r.Count = -1 }), "store.cannot-write")
	wantContents(t, path, "count = 1")
}

func TestAFolderIsNotSetAside(t *testing.T) {
	folder := t.TempDir()
	_, err := open(folder).Load()
	wantMessage(t, err, "store.not-a-file")
	wantMessage(t, open(folder).Update(increment), "store.not-a-file")
	wantFiles(t, filepath.Dir(folder), filepath.Base(folder))
}

func TestAStuckWindowCannotHangAnother(t *testing.T) {
	t.Parallel()
	path := fileWith(t, "count = 1")
	lock := flock.New(filepath.Join(filepath.Dir(path), ".saved.toml.lock"))
	must(t, lock.Lock())
	wantMessage(t, open(path).Update(increment), "store.busy")
	must(t, lock.Unlock())
	wantRecord(t, path, record{Count: 1})
}

const updatesEach = 25

// TestMain lets the test binary stand in for another window.
func TestMain(m *testing.M) {
	path := os.Getenv("STORE_TEST_FILE")
	switch os.Getenv("STORE_TEST_ROLE") {
	case "count":
		for range updatesEach {
			if err := open(path).Update(increment); err != nil {
				panic(err)
			}
		}
	case "grow":
		err := open(path).Update(func(r *record) { r.Name = strings.Repeat("long", 1000) })
		fmt.Println(text.For(text.English).Error(err))
	case "stall":
		_ = open(path).Update(func(*record) {
			_ = store.Write(path, func(w io.Writer) error {
				_, _ = io.WriteString(w, "count = ")
				fmt.Println("half written, with the lock held")
				time.Sleep(time.Minute)
				return nil
			})
		})
	default:
		m.Run()
	}
}

func otherWindow(t *testing.T, role, path string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = append(os.Environ(), "STORE_TEST_ROLE="+role, "STORE_TEST_FILE="+path)
	command.Stderr = os.Stderr
	return command
}

func TestTwoProcessesLoseNoUpdate(t *testing.T) {
	path := fileWith(t, "")
	first, second := otherWindow(t, "count", path), otherWindow(t, "count", path)
	must(t, first.Start())
	must(t, second.Start())
	for range 200 {
		_, err := open(path).Load()
		must(t, err)
	}
	must(t, first.Wait())
	must(t, second.Wait())
	wantRecord(t, path, record{Count: 2 * updatesEach})
}

func TestAKillInMidWriteLosesNothing(t *testing.T) {
	path := fileWith(t, "count = 7")
	victim := otherWindow(t, "stall", path)
	output, err := victim.StdoutPipe()
	must(t, err)
	must(t, victim.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)
	must(t, victim.Process.Kill())
	_ = victim.Wait()

	must(t, open(path).Update(increment))
	wantRecord(t, path, record{Count: 8})
	wantFiles(t, filepath.Dir(path), ".saved.toml.lock", "saved.toml")
}
