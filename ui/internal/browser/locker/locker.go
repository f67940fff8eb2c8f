// Package locker is a [store.Disk] on top of a browser's storage, which holds a few megabytes of text.
//
// A path with a folder is one of Gridstep's own files, and is kept for good. A bare name is the
// user's: it was uploaded, or is downloaded when it is written. A copy of a small one is kept, for
// the recent files and the list of lessons, and the oldest copies give way to all else.
package locker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"gridstep/engine"
	"gridstep/ui/internal/store"
)

// Storage is the browser's. Set fails if it is full or switched off.
type Storage interface {
	Get(key string) (value string, found bool)
	Set(key, value string) (ok bool)
	Remove(key string)
}

const (
	// prefix sets our keys apart, since all the pages of a school's server share one storage.
	prefix = "gridstep:"
	// copiesKey lists the user's files that are kept, the oldest first. No file can have that name.
	copiesKey  = prefix + "/copies"
	maxCopy    = 256 << 10
	mostCopies = 60
)

// Locker may be used by any goroutine.
type Locker struct {
	storage  Storage
	download func(name string, data []byte)

	updating, mu sync.Mutex
	// visit holds, until the page closes, what the storage did not take.
	visit map[string][]byte
}

// New returns a locker that hands each of the user's files to download when it is written.
func New(storage Storage, download func(name string, data []byte)) *Locker {
	return &Locker{storage: storage, download: download, visit: map[string][]byte{}}
}

func isUsers(name string) bool { return !strings.Contains(name, "/") }

func (l *Locker) read(name string) ([]byte, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if data, found := l.visit[name]; found {
		return data, nil
	}
	if text, found := l.storage.Get(prefix + name); found {
		return []byte(text), nil
	}
	return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
}

func (l *Locker) has(name string) bool {
	_, err := l.read(name)
	return err == nil
}

// Stat is for [store.Disk].
func (l *Locker) Stat(name string) (fs.FileInfo, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return info{name: path.Base(name), size: len(data)}, nil
}

// Open is for [store.Disk].
func (l *Locker) Open(name string) (io.ReadCloser, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return io.NopCloser(bytes.NewReader(data)), nil
}

// Abs is for [store.Disk].
func (*Locker) Abs(name string) string { return name }

// Lock is for [store.Disk]. Another tab needs no lock, since an update reads and writes in one go.
func (l *Locker) Lock(string) (unlock func(), err error) {
	l.updating.Lock()
	return l.updating.Unlock, nil
}

// SetAside is for [store.Disk].
func (l *Locker) SetAside(name string) (string, error) {
	aside := store.AsideName(name, l.has)
	data, err := l.read(name)
	if err != nil {
		return "", err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if stored := l.set(aside, data); !stored {
		return "", errors.New("the storage is full")
	}
	delete(l.visit, name)
	l.storage.Remove(prefix + name)
	return aside, nil
}

// Write is for [store.Disk].
func (l *Locker) Write(name string, write func(io.Writer) error) error {
	var data bytes.Buffer
	if err := write(&data); err != nil {
		return err
	}
	if isUsers(name) {
		l.download(name, data.Bytes())
		if utf8.Valid(data.Bytes()) { // a picture is never opened again
			l.Take(name, data.Bytes())
		}
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if stored := l.set(name, data.Bytes()); !stored {
		l.visit[name] = data.Bytes()
		return engine.Msg("web.cannot-keep")
	}
	return nil
}

// Take holds a file of the user's, and returns its path.
func (l *Locker) Take(name string, data []byte) string {
	name = strings.NewReplacer("/", "_", "\n", " ").Replace(name)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.storage.Remove(prefix + name)
	l.listCopies(slices.DeleteFunc(l.copies(), func(other string) bool { return other == name }))
	if len(l.copies()) >= mostCopies {
		l.dropOldestCopy()
	}
	if stored := len(data) <= maxCopy && l.set(name, data); stored {
		l.listCopies(append(l.copies(), name))
	} else {
		l.visit[name] = data
	}
	return name
}

// FreeName numbers a name if need be, so that saving a new file replaces no copy.
func (l *Locker) FreeName(name string) string {
	free, ending := name, path.Ext(name)
	for n := 2; l.has(free); n++ {
		free = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, ending), n, ending)
	}
	return free
}

// set makes room, but not for what would not fit even then. The caller holds mu.
func (l *Locker) set(name string, data []byte) (stored bool) {
	if !utf8.Valid(data) {
		return false
	}
	for {
		if stored := l.storage.Set(prefix+name, string(data)); stored {
			delete(l.visit, name)
			return true
		}
		before, _ := l.storage.Get(prefix + name)
		if len(data)-len(before) > l.copiesSize() {
			return false
		}
		if dropped := l.dropOldestCopy(); !dropped {
			return false
		}
	}
}

func (l *Locker) copiesSize() (size int) {
	for _, name := range l.copies() {
		text, _ := l.storage.Get(prefix + name)
		size += len(text)
	}
	return size
}

func (l *Locker) copies() []string {
	list, _ := l.storage.Get(copiesKey)
	return strings.FieldsFunc(list, func(char rune) bool { return char == '\n' })
}

func (l *Locker) listCopies(names []string) (stored bool) {
	return l.storage.Set(copiesKey, strings.Join(names, "\n"))
}

// dropOldestCopy keeps it for this visit, since it may be open.
func (l *Locker) dropOldestCopy() (dropped bool) {
	names := l.copies()
	if len(names) == 0 {
		return false
	}
	if text, found := l.storage.Get(prefix + names[0]); found {
		l.visit[names[0]] = []byte(text)
	}
	l.storage.Remove(prefix + names[0])
	return l.listCopies(names[1:])
}

type info struct {
	name string
	size int
}

func (i info) Name() string     { return i.name }
func (i info) Size() int64      { return int64(i.size) }
func (info) Mode() fs.FileMode  { return 0o600 }
func (info) ModTime() time.Time { return time.Time{} }
func (info) IsDir() bool        { return false }
func (info) Sys() any           { return nil }
