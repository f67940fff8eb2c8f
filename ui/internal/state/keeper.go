package state

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"gridstep/engine/games"
	"gridstep/ui/internal/store"
)

const (
	maxRecent = 8
	// saveDelay gathers a burst of steps into one write. It is all that a killed program can lose.
	saveDelay = 250 * time.Millisecond
)

// Keeper saves a session in the background, and brings it back at the next start. It writes only
// what its own window has changed, so that two windows keep each other's work.
type Keeper struct {
	// Background is given to the restored session.
	Background Background

	file   *store.File[saved]
	report func(error)

	writing sync.Mutex // held while the file is in use, so that writes land in order
	cache   sceneCache
	written work    // the session as it was restored or last saved
	unsaved changes // what a failed write left for the next

	mu      sync.Mutex
	pending changes
	timer   *time.Timer

	path   string
	recent []string
	last   position
}

// changes is what waits to be written.
type changes struct {
	opened   []string    // files, the latest last
	snapshot func() work // nil if the session is as it was
}

// NewKeeper keeps its file in a folder. report hears of each write that fails, on any goroutine.
func NewKeeper(dir string, report func(error)) *Keeper {
	cache, path := sceneCache{}, filepath.Join(dir, "session.toml")
	return &Keeper{file: store.NewFile(path, savedVersion, cache.validate), path: path, report: report, cache: cache}
}

// ClaimFirstStart reports whether no session was ever saved. It then saves this one, so that the
// next start is not a first one.
func (k *Keeper) ClaimFirstStart(s *Session) bool {
	if _, err := store.Stat(k.path); !errors.Is(err, fs.ErrNotExist) {
		return false
	}
	k.last = position{}
	k.Keep(s)
	return true
}

// Restore returns the saved session. Beside an error it returns a new one.
func (k *Keeper) Restore() (*Session, error) {
	k.writing.Lock()
	defer k.writing.Unlock()
	session := New()
	session.Background = k.Background
	kept, err := k.file.Load()
	next := session.work
	for _, text := range kept.Scenes {
		next = next.with(k.cache[text])
	}
	if game := games.ByID(kept.Game); game != nil {
		next.game = game
		session.load(next)
	}
	k.recent, k.last, k.written = kept.Recent, session.positionAt(session.Row()), session.current()
	return session, err
}

// Keep saves the session soon, if it has changed.
func (k *Keeper) Keep(s *Session) {
	now, all := s.positionAt(s.Row()), s.work
	if now == k.last {
		return
	}
	k.last = now
	k.schedule(func() {
		k.pending.snapshot = func() work { return all.with(now.in(all.scenes[all.game])) }
	})
}

// Recent lists the files last opened or saved, the latest first.
func (k *Keeper) Recent() []string { return k.recent }

// Remember puts a file at the top of the recent ones.
func (k *Keeper) Remember(path string) {
	path = store.Abs(path)
	k.recent = promote(k.recent, path)
	k.schedule(func() { k.pending.opened = append(k.pending.opened, path) })
}

func promote(recent []string, path string) []string {
	others := slices.DeleteFunc(slices.Clone(recent), func(other string) bool { return other == path })
	return append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

func (k *Keeper) schedule(add func()) {
	k.mu.Lock()
	defer k.mu.Unlock()
	add()
	if k.timer == nil {
		k.timer = time.AfterFunc(saveDelay, k.Flush)
	}
}

// Flush writes what is waiting, now.
func (k *Keeper) Flush() {
	k.writing.Lock()
	defer k.writing.Unlock()
	k.takePending()
	if len(k.unsaved.opened) == 0 && k.unsaved.snapshot == nil {
		return
	}
	now := k.written
	if k.unsaved.snapshot != nil {
		now = k.unsaved.snapshot()
	}
	err := k.file.Update(func(file *saved) {
		for _, path := range k.unsaved.opened {
			file.Recent = promote(file.Recent, path)
		}
		if k.unsaved.snapshot != nil {
			file.Game = now.game.ID
			for _, game := range games.All() {
				k.cache.merge(file, k.written.scenes[game], now.scenes[game])
			}
		}
	})
	if err != nil {
		k.report(err)
		return
	}
	k.written, k.unsaved = now, changes{}
}

func (k *Keeper) takePending() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.unsaved.opened = append(k.unsaved.opened, k.pending.opened...)
	if k.pending.snapshot != nil {
		k.unsaved.snapshot = k.pending.snapshot
	}
	if k.timer != nil {
		k.timer.Stop()
	}
	k.pending, k.timer = changes{}, nil
}
