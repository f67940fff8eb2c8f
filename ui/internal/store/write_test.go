package store_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileWith(t *testing.T, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "saved.toml")
	must(t, os.WriteFile(path, []byte(contents), 0o644))
	return path
}

func wantContents(t *testing.T, path, want string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", path, got, err, want)
	}
}

func wantFiles(t *testing.T, folder string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	must(t, err)
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}

// wantMessage also checks that every language words it in full. It returns the English.
func wantMessage(t *testing.T, err error, key string) string {
	t.Helper()
	message, ok := errors.AsType[engine.Message](err)
	if !ok || message.Key != key {
		t.Fatalf("got %v, want %s", err, key)
	}
	for _, language := range text.Languages() {
		if said := text.For(language).Say(message); strings.Contains(said, "{") || strings.Contains(said, "store.") {
			t.Errorf("%s says %q", language, said)
		}
	}
	return text.For(text.English).Say(message)
}

func TestTheOldFileStandsUntilTheNewIsWhole(t *testing.T) {
	path := fileWith(t, "old")
	must(t, store.Write(path, func(w io.Writer) error {
		_, err := io.WriteString(w, "new")
		wantContents(t, path, "old")
		return err
	}))
	wantContents(t, path, "new")
	wantFiles(t, filepath.Dir(path), "saved.toml")
}

func TestACancelledWriteLeavesNoTrace(t *testing.T) {
	path := fileWith(t, "old")
	cancelled := errors.New("cancelled")
	for _, target := range []string{path, path + ".new"} {
		err := store.Write(target, func(w io.Writer) error {
			_, _ = io.WriteString(w, "half")
			return cancelled
		})
		if err != cancelled {
			t.Errorf("got %v, want the writer's own error", err)
		}
	}
	wantContents(t, path, "old")
	wantFiles(t, filepath.Dir(path), "saved.toml")
}

func TestWriteNamesAWrongPath(t *testing.T) {
	folder := t.TempDir()
	wantMessage(t, store.WriteFile(folder, nil), "store.not-a-file")
	missing := filepath.Join(folder, "missing", "a.png")
	if said := wantMessage(t, store.WriteFile(missing, nil), "store.no-folder"); !strings.Contains(said, missing) {
		t.Errorf("%q does not name the file", said)
	}
}

func TestWriteTakesTheLongestName(t *testing.T) {
	path := filepath.Join(t.TempDir(), strings.Repeat("盤", 83)+".toml")
	must(t, store.WriteFile(path, []byte("new")))
	wantContents(t, path, "new")
}
