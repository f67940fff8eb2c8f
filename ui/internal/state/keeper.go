package state

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/store"
)

const (
	savedVersion = 1
	maxRecent    = 8
	// saveDelay gathers a burst of steps into one write. It is all that a killed program can lose.
	saveDelay = 250 * time.Millisecond
	// maxSavedGames keeps those writes short. Of a larger file only the game in view is kept.
	maxSavedGames = 20_000
)

// saved is session.toml. Each scene is the text of a scene file, so that one format serves both.
type saved struct {
	Game   string   `toml:"game"`
	Recent []string `toml:"recent"`
	Scenes []string `toml:"scenes,multiline"`
}

func (s *saved) scenes() ([]lessons.Scene, error) {
	var scenes []lessons.Scene
	for _, text := range s.Scenes {
		document, err := lessons.Open(strings.NewReader(text), games.Options{AllowEmpty: true})
		if err != nil {
			return nil, err
		}
		if document.Scene == nil {
			return nil, engine.Msg("state.not-a-scene")
		}
		scenes = append(scenes, *document.Scene)
	}
	return scenes, nil
}

// Keeper saves a session in the background, and brings it back at the next start.
type Keeper struct {
	// Background is given to the restored session.
	Background Background

	file   *store.File[saved]
	report func(error)

	writing sync.Mutex // held through a write, so that they land in order

	mu       sync.Mutex
	pending  []func(*saved)
	snapshot func(*saved)
	timer    *time.Timer

	recent []string
	last   position
}

// NewKeeper keeps its file in a folder. report hears of each write that fails, on any goroutine.
func NewKeeper(dir string, report func(error)) *Keeper {
	validate := func(s *saved) error {
		_, err := s.scenes()
		return err
	}
	return &Keeper{
		file: store.NewFile(filepath.Join(dir, "session.toml"), savedVersion, validate), report: report,
	}
}

// Restore returns the saved session. Beside an error it returns a new one.
func (k *Keeper) Restore() (*Session, error) {
	session := New()
	session.Background = k.Background
	kept, err := k.file.Load()
	scenes, _ := kept.scenes() // Load has validated them
	next := session.work
	for _, scene := range scenes {
		next = next.with(scene)
	}
	if game := games.ByID(kept.Game); game != nil {
		next.game = game
		session.load(next)
	}
	k.recent, k.last = kept.Recent, session.positionAt(session.Row())
	return session, err
}

// Keep saves the session soon, if it has changed.
func (k *Keeper) Keep(s *Session) {
	now, work := s.positionAt(s.Row()), s.work
	if now == k.last {
		return
	}
	k.last = now
	k.schedule(func() {
		k.snapshot = func(file *saved) {
			work = work.with(now.in(work.scenes[work.game]))
			file.Game, file.Scenes = work.game.ID, nil
			for _, game := range games.All() {
				scene := work.scenes[game]
				if scene.Input.Len() > maxSavedGames {
					scene.Input, scene.Case = games.NewInput(game, scene.Puzzle()), 0
				}
				file.Scenes = append(file.Scenes, string(scene.Marshal()))
			}
		}
	})
}

// Recent lists the files last opened or saved, the latest first.
func (k *Keeper) Recent() []string { return k.recent }

// Remember puts a file at the top of the recent ones.
func (k *Keeper) Remember(path string) {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	promote := func(recent []string) []string {
		others := slices.DeleteFunc(slices.Clone(recent), func(other string) bool { return other == path })
		return append([]string{path}, others[:min(len(others), maxRecent-1)]...)
	}
	k.recent = promote(k.recent)
	k.schedule(func() {
		k.pending = append(k.pending, func(file *saved) { file.Recent = promote(file.Recent) })
	})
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
	k.mu.Lock()
	changes := k.pending
	if k.snapshot != nil {
		changes = append(changes, k.snapshot)
	}
	if k.timer != nil {
		k.timer.Stop()
	}
	k.pending, k.snapshot, k.timer = nil, nil, nil
	k.mu.Unlock()
	if len(changes) == 0 {
		return
	}
	err := k.file.Update(func(file *saved) {
		for _, change := range changes {
			change(file)
		}
	})
	if err != nil {
		k.report(err)
	}
}
