package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"gridstep/engine"
)

// Disk is where files are kept: on the system's disks, or in a browser.
type Disk interface {
	Stat(path string) (fs.FileInfo, error)
	Open(path string) (io.ReadCloser, error)
	// Write is as the function [Write].
	Write(path string, write func(io.Writer) error) error
	// Abs is the name by which a file is found again at a later start.
	Abs(path string) string
	// Lock keeps other windows from changing a file.
	Lock(path string) (unlock func(), err error)
	// SetAside moves a damaged file to a name that is free.
	SetAside(path string) (aside string, err error)
}

var disk Disk = systemDisk{}

// Use replaces the system's disks. Call it before anything is read.
func Use(d Disk) { disk = d }

// Stat is [os.Stat] on the disk in use.
func Stat(path string) (fs.FileInfo, error) { return disk.Stat(path) }

// Open is [os.Open] on the disk in use.
func Open(path string) (io.ReadCloser, error) { return disk.Open(path) }

// Abs is the name by which a file is found again at a later start.
func Abs(path string) string { return disk.Abs(path) }

// ReadFile is [os.ReadFile] on the disk in use.
func ReadFile(path string) ([]byte, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return io.ReadAll(file)
}

// ReadFault words an error of [Open] or [ReadFile] for the user.
func ReadFault(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return engine.Msg("file.missing")
	}
	return engine.Msg("file.unreadable", "cause", errors.Unwrap(err))
}

type systemDisk struct{}

func (systemDisk) Stat(path string) (fs.FileInfo, error)   { return os.Stat(path) }
func (systemDisk) Open(path string) (io.ReadCloser, error) { return os.Open(path) }

func (systemDisk) Abs(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

func (systemDisk) SetAside(path string) (string, error) {
	target := followLinks(path)
	aside := AsideName(target, func(name string) bool {
		_, err := os.Lstat(name)
		return err == nil
	})
	return aside, rename(target, aside)
}

// patience is how long to wait for another window to finish saving.
const patience = 3 * time.Second

// Lock uses a file of its own, since each save replaces the data file. The system lets go of it
// when the process dies.
func (systemDisk) Lock(path string) (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, writeFault(path, err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := flock.New(draftPrefix(followLinks(path)) + "lock")
	_, err = lock.TryLockContext(ctx, 5*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		return nil, engine.Msg("store.busy", "path", path)
	}
	if err != nil {
		return nil, writeFault(path, err)
	}
	removeDrafts(path)
	return func() { _ = lock.Unlock() }, nil
}

// removeDrafts clears what a killed process left. The caller holds the lock, so none is in use.
func removeDrafts(path string) {
	folder, prefix := filepath.Split(draftPrefix(followLinks(path)))
	entries, _ := os.ReadDir(folder + ".") // a leftover does no harm
	for _, entry := range entries {
		if rest, ok := strings.CutPrefix(entry.Name(), prefix); ok && strings.Count(rest, ".") == 1 && strings.HasSuffix(rest, draftSuffix) {
			_ = os.Remove(folder + entry.Name())
		}
	}
}
