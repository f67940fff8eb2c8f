package lessons

import (
	"embed"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons/internal/form"
)

// A built-in lesson is builtin/NUMBER-ID/lesson.toml. The number only gives the order.
//
//go:embed builtin
var builtinFiles embed.FS

// Entry is a built-in lesson as a list shows it.
type Entry struct {
	ID     string
	Title  Text
	Game   *engine.Game // of its first scene
	Scenes int

	teaches string
	file    []byte
	load    func() *Lesson
}

// Lesson runs the lesson's scenes on the first call. The result is shared, so do not change it.
// It is nil for an entry that did not come from [Builtin].
func (e Entry) Lesson() *Lesson {
	if e.load == nil {
		return nil
	}
	return e.load()
}

// File is the text of a built-in lesson, for a teacher who starts from a copy.
func (e Entry) File() []byte { return slices.Clone(e.file) }

// Teaches reports whether this is the lesson of its game for a mistake: the ID of a bug, or a kind
// of group in a class. They are listed in teaches.txt, beside the lesson.
func (e Entry) Teaches(mistake string) bool {
	return slices.Contains(strings.Fields(e.teaches), mistake)
}

// Builtin lists the built-in lessons in the order of the course. It runs none of their scenes.
func Builtin() []Entry { return append([]Entry(nil), builtin()...) }

// Glance reads only the title of a lesson and its number of scenes. What cannot be read stays zero.
func Glance(r io.Reader) Entry {
	source, _ := games.Decode(r)
	top := form.Parse(tidy(source))
	scenes, _ := top.Tables("scene")
	return Entry{Title: readText(top, "title"), Scenes: len(scenes)}
}

// The files are embedded and a test opens them all, so a fault in one is ours.
var builtin = sync.OnceValue(func() []Entry {
	paths, _ := fs.Glob(builtinFiles, "builtin/*/lesson.toml")
	entries := make([]Entry, len(paths))
	for i, name := range paths {
		data, _ := builtinFiles.ReadFile(name)
		_, id, _ := strings.Cut(path.Base(path.Dir(name)), "-")
		entries[i] = newEntry(id, tidy(string(data)))
		teaches, _ := builtinFiles.ReadFile(path.Join(path.Dir(name), "teaches.txt")) // not every lesson has one
		entries[i].teaches, entries[i].file = string(teaches), data
	}
	return entries
})

func newEntry(id, source string) Entry {
	top := form.Parse(source)
	scenes, _ := top.Tables("scene")
	return Entry{
		ID: id, Title: readText(top, "title"), Game: readGame(scenes[0]), Scenes: len(scenes),
		load: sync.OnceValue(func() *Lesson {
			document, err := parse(source, games.Options{})
			if err != nil {
				panic(err)
			}
			document.Lesson.ID = id
			return document.Lesson
		}),
	}
}
