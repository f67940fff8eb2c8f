// Package shelf keeps the list of the user's own lessons, in lessons.toml beside the settings. No Fyne.
package shelf

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"slices"

	"gridstep/lessons"
	"gridstep/ui/internal/store"
)

const (
	version = 1
	// mostKept bounds the time that listing takes, since each file is read.
	mostKept = 50
)

type record struct {
	Paths []string `toml:"paths"` // the oldest first
}

// Shelf may be shared by several windows.
type Shelf struct {
	dir  string
	file *store.File[record]
}

// In returns the shelf of a settings folder.
func In(dir string) Shelf {
	return Shelf{dir, store.NewFile[record](filepath.Join(dir, "lessons.toml"), version, nil)}
}

// Add puts a lesson at the end of the list, unless it is there.
func (s Shelf) Add(path string) error {
	path = store.Abs(path)
	if now, _ := s.file.Peek(); slices.Contains(now.Paths, path) { // any fault shows in the update
		return nil
	}
	return s.file.Update(func(r *record) { r.Paths = append(r.Paths[max(0, len(r.Paths)+1-mostKept):], path) })
}

// Keep gives a file to a lesson that came without one, and adds it. The same lesson gets the same
// file, and so keeps its progress, unless that file has been edited since.
func (s Shelf) Keep(lesson []byte) (path string, err error) {
	for sum := sha256.Sum256(lesson); ; sum = sha256.Sum256(sum[:]) {
		path = filepath.Join(s.dir, fmt.Sprintf("lesson-%x.toml", sum[:4]))
		held, err := store.ReadFile(path)
		isThere := err == nil
		if isThere && !bytes.Equal(held, lesson) {
			continue
		}
		err = s.Add(path) // first, since it makes the folder
		if err == nil && !isThere {
			err = store.WriteFile(path, lesson)
		}
		if err != nil {
			return "", err
		}
		return path, nil
	}
}

// Remove takes a lesson off the list, and leaves its file.
func (s Shelf) Remove(path string) error {
	return s.file.Update(func(r *record) {
		r.Paths = slices.DeleteFunc(r.Paths, func(other string) bool { return other == path })
	})
}

// List runs no scene. Each entry's ID is its path. A file that is not there now, as on a USB stick, is
// left out and not forgotten. One that has a fault is named after its file, so that opening it tells which.
func (s Shelf) List() ([]lessons.Entry, error) {
	var entries []lessons.Entry
	saved, err := s.file.Load()
	for _, path := range saved.Paths {
		if data, err := store.ReadLesson(path); err == nil {
			entry := lessons.Glance(bytes.NewReader(data))
			if entry.ID = path; len(entry.Title) == 0 {
				entry.Title = lessons.Text{"": filepath.Base(path)}
			}
			entries = append(entries, entry)
		}
	}
	return entries, err
}
