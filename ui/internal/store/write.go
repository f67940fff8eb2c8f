// Package store writes files so that no fault loses what they held.
// Its own errors are [engine.Message] values. A fault of the disk has the same Key whichever
// file meets it, so a caller that saves often can report each Key once.
package store

import (
	"bufio"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"gridstep/engine"
)

// WriteFile is [Write] for bytes in hand.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write gives a file all that write produces, or leaves it as it was. It keeps the file's
// permissions and follows symbolic links. An error of write's own comes back unchanged.
func Write(path string, write func(io.Writer) error) error { return disk.Write(path, write) }

func (systemDisk) Write(path string, write func(io.Writer) error) error {
	existing, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return replace(path, nil, write)
	case err != nil:
		return writeFault(path, err)
	case existing.IsDir():
		return engine.Msg("store.not-a-file", "path", path)
	}
	return overwrite(path, existing, write)
}

// IsFile tells a file from a folder, a pipe or a device. It also accepts what Go calls irregular,
// as it does every file in a OneDrive folder.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

func overwrite(path string, existing fs.FileInfo, write func(io.Writer) error) error {
	// A rename would go past a read-only file, so ask for leave first.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return writeFault(path, err)
	}
	if !IsFile(existing.Mode()) {
		// A pipe or a device holds nothing to lose, and must stay what it is.
		defer func() { _ = file.Close() }()
		return fill(path, file, write)
	}
	_ = file.Close() // nothing was written
	return replace(path, existing, write)
}

func replace(path string, existing fs.FileInfo, write func(io.Writer) error) error {
	target := followLinks(path)
	draft, err := os.OpenFile(draftPrefix(target)+rand.Text()[:8]+draftSuffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return writeFault(path, err)
	}
	defer func() { // both fail, harmlessly, once the draft is in place
		_ = draft.Close()
		_ = os.Remove(draft.Name())
	}()
	if existing != nil {
		_ = draft.Chmod(existing.Mode().Perm()) // a USB stick may have no permissions
	}
	if err := fill(path, draft, write); err != nil {
		return err
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return writeFault(path, err)
	}
	if err := rename(draft.Name(), target); err != nil {
		return writeFault(path, err)
	}
	return nil
}

// fill reports a fault of the disk even if write hides or rewords it.
func fill(path string, file *os.File, write func(io.Writer) error) error {
	// A bufio.Writer keeps its first fault. Given the file's ReadFrom, it would keep a reader's too.
	buffered := bufio.NewWriter(struct{ io.Writer }{file})
	err := write(buffered)
	if fault := buffered.Flush(); fault != nil {
		return writeFault(path, fault)
	}
	return err
}

const draftSuffix = ".draft"

// draftPrefix is beside the target, since a rename is atomic only within one file system.
func draftPrefix(target string) string {
	const roomForName = 100
	folder, name := filepath.Split(target)
	return folder + "." + strings.ToValidUTF8(name[:min(len(name), roomForName)], "") + "."
}

// followLinks also follows a link whose target does not exist yet.
func followLinks(path string) string {
	const longestChain = 40
	for range longestChain {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			// Not Join: it would drop a ".." that leads out of a linked folder.
			folder, _ := filepath.Split(path)
			next = folder + next
		}
		path = next
	}
	return path
}

// rename tries again on Windows, where a reader or a virus scanner holds a file for a moment.
func rename(from, to string) error {
	err := os.Rename(from, to)
	for tries := 0; err != nil && runtime.GOOS == "windows" && tries < 25; tries++ {
		time.Sleep(20 * time.Millisecond)
		err = os.Rename(from, to)
	}
	return err
}
