package store

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

// inOneDrive is a file as Go describes a reparse point on Windows.
type inOneDrive struct{ fs.FileInfo }

func (f inOneDrive) Mode() fs.FileMode { return f.FileInfo.Mode() | fs.ModeIrregular }

func TestAnIrregularFileIsReplacedWhole(t *testing.T) {
	path := filepath.Join(t.TempDir(), "scene.toml")
	if err := os.WriteFile(path, []byte("a longer scene"), 0o600); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	err = overwrite(path, inOneDrive{info}, func(w io.Writer) error {
		_, err := io.WriteString(w, "short")
		return err
	})
	if got, _ := os.ReadFile(path); err != nil || string(got) != "short" {
		t.Errorf("the file holds %q, %v", got, err)
	}
}
