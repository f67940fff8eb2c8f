package classroom

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"

	"gridstep/engine"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/toolchain"
)

// keptFor is how long a mark stays after it was last used.
const keptFor = 90 * 24 * time.Hour

var cachedName = regexp.MustCompile(`^([0-9a-f]{64}\.json|draft-\d+)$`)

// cache keeps each mark in a file of its own, which is written whole or not at all. The file's name
// is a hash of all that the mark depends on.
type cache struct {
	dir, conditions string
	game            *engine.Game

	failing sync.Once
	notices []engine.Message
}

// ownBuild stands for Gridstep's behaviour, which any change to its program may change.
var ownBuild = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
})

func openCache(dir string, r diagnose.CheckRequest) *cache {
	c := &cache{game: r.Game}
	if dir == "" {
		return c
	}
	build, err := ownBuild()
	if err = cmp.Or(err, os.MkdirAll(dir, 0o700)); err != nil {
		c.fail(dir, err)
		return c
	}
	var tests [][]engine.Puzzle
	for _, test := range r.Tests {
		tests = append(tests, test.Puzzles)
	}
	c.dir, c.conditions = dir, hashOf(fmt.Sprintf("%s %q %q %q %q %v %v", build, toolchain.Installed(), r.Game.ID, r.Flags, r.Format,
		[]any{cmp.Or(r.Timeout, diagnose.DefaultTimeout), r.Files, r.KeepInput, r.Confined}, tests))
	return c
}

func hashOf(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func (c *cache) path(w *work) string {
	return filepath.Join(c.dir, hashOf(c.conditions+w.digest)+".json")
}

// load takes a damaged file, or one of another version, for none.
func (c *cache) load(w *work) (outcome, bool) {
	if c.dir == "" {
		return outcome{}, false
	}
	data, err := os.ReadFile(c.path(w))
	if err != nil {
		return outcome{}, false
	}
	_ = os.Chtimes(c.path(w), time.Time{}, time.Now()) // at worst it is checked again one day
	return decodeOutcome(data, c.game)
}

func (c *cache) save(w *work, o outcome) {
	if c.dir == "" {
		return
	}
	draft, err := os.CreateTemp(c.dir, "draft-")
	if err == nil {
		if err = cmp.Or(encodeOutcome(draft, o), draft.Close()); err == nil {
			err = os.Rename(draft.Name(), c.path(w))
		}
	}
	if err != nil {
		c.fail(c.dir, err)
	}
}

func (c *cache) fail(dir string, err error) {
	c.failing.Do(func() {
		c.notices = []engine.Message{engine.Msg("class.no-cache", "path", dir, "cause", causeOf(err).Error())}
	})
}

// close removes the marks that have long been unused, and tells what went wrong.
func (c *cache) close() []engine.Message {
	entries, _ := os.ReadDir(c.dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && cachedName.MatchString(entry.Name()) && time.Since(info.ModTime()) > keptFor {
			_ = os.Remove(filepath.Join(c.dir, entry.Name())) // the next run tries again
		}
	}
	return c.notices
}
