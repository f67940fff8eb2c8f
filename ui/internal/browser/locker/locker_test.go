package locker

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/ui/internal/store"
)

// shelf is a storage with room for some bytes.
type shelf struct {
	room  int
	items map[string]string
}

func (s *shelf) Get(key string) (string, bool) {
	value, found := s.items[key]
	return value, found
}

func (s *shelf) Set(key, value string) bool {
	used := len(value) - len(s.items[key])
	for _, item := range s.items {
		used += len(item)
	}
	if used <= s.room {
		s.items[key] = value
	}
	return used <= s.room
}

func (s *shelf) Remove(key string) { delete(s.items, key) }

// load is a new visit to the page.
func (s *shelf) load() (l *Locker, downloads map[string]string) {
	downloads = map[string]string{}
	l = New(s, func(name string, data []byte) { downloads[name] = string(data) })
	store.Use(l)
	return l, downloads
}

func held(name string) string {
	data, _ := store.ReadFile(name)
	return string(data)
}

func keyOf(err error) string {
	message, _ := errors.AsType[engine.Message](err)
	return message.Key
}

type counter struct{ Count int }

func TestOurFilesKeepTheirFormatAndADamagedOneIsSetAside(t *testing.T) {
	s := &shelf{room: 1000, items: map[string]string{}}
	_, downloads := s.load()
	file := store.NewFile[counter]("settings/a.toml", 1, nil)
	if err := file.Update(func(c *counter) { c.Count = 7 }); err != nil {
		t.Fatal(err)
	}
	if got := s.items["gridstep:settings/a.toml"]; got != "version = 1\nCount = 7\n" || len(downloads) > 0 {
		t.Errorf("stored %q, and downloaded %v", got, downloads)
	}
	s.items["gridstep:settings/a.toml"] = "Count = “"
	s.load()
	if _, err := file.Load(); keyOf(err) != "store.damaged" || held("settings/a.toml.damaged") != "Count = “" || held("settings/a.toml") != "" {
		t.Errorf("got %v, with %v", err, s.items)
	}
}

func TestAUsersFileIsDownloadedWholeOrNotAtAll(t *testing.T) {
	s := &shelf{room: 1000, items: map[string]string{}}
	l, downloads := s.load()
	stopped := errors.New("cancelled")
	err := store.Write("half.gif", func(w io.Writer) error {
		_, _ = io.WriteString(w, "GIF")
		return stopped
	})
	if !errors.Is(err, stopped) || len(downloads) > 0 {
		t.Errorf("a cancelled export gave %v, and %v", err, downloads)
	}
	if err := store.WriteFile("lesson.toml", []byte("one")); err != nil || downloads["lesson.toml"] != "one" {
		t.Errorf("got %v, and %v", err, downloads)
	}
	if name := l.FreeName("lesson.toml"); name != "lesson-2.toml" {
		t.Errorf("the next lesson would be %s", name)
	}
	if s.load(); held("lesson.toml") != "one" {
		t.Errorf("after a reload the storage has %v", s.items)
	}
}

func TestAnUploadNeverReplacesOurFilesOrLeavesAnOldCopy(t *testing.T) {
	s := &shelf{room: 1000, items: map[string]string{"gridstep:settings/a.toml": "ours"}}
	l, _ := s.load()
	l.Take("settings/a.toml", []byte("theirs"))
	l.Take("board.txt", []byte("old"))
	const utf16 = "\xff\xfeL\x00"
	if name := l.Take("board.txt", []byte(utf16)); held(name) != utf16 {
		t.Errorf("the upload reads %q", held(name))
	}
	if s.load(); held("settings/a.toml") != "ours" || held("board.txt") != "" {
		t.Errorf("the storage has %v", s.items)
	}
}

func TestTheOldestCopiesGiveWayToProgress(t *testing.T) {
	s := &shelf{room: 1000, items: map[string]string{}}
	l, _ := s.load()
	text := strings.Repeat("x", 300)
	for i := range 3 {
		l.Take(fmt.Sprint(i, ".txt"), []byte(text))
	}
	if err := store.WriteFile("settings/progress.toml", []byte(text)); err != nil || held("0.txt") != text {
		t.Errorf("got %v, and the open file reads %q", err, held("0.txt"))
	}
	if err := store.WriteFile("settings/session.toml", []byte(strings.Repeat(text, 4))); keyOf(err) != "web.cannot-keep" {
		t.Errorf("a file that can never fit gave %v", err)
	}
	if s.load(); held("0.txt") != "" || held("1.txt") != text || held("2.txt") != text || held("settings/progress.toml") != text {
		t.Errorf("after a reload the storage has %v", s.items)
	}
}

func TestWithNoStorageWorkLastsForTheVisit(t *testing.T) {
	(&shelf{room: -1, items: map[string]string{}}).load()
	file := store.NewFile[counter]("settings/a.toml", 1, nil)
	for range 2 {
		if err := file.Update(func(c *counter) { c.Count++ }); keyOf(err) != "web.cannot-keep" {
			t.Errorf("got %v", err)
		}
	}
	if got, err := file.Load(); got.Count != 2 || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
