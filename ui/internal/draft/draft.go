// Package draft is a lesson that is being written. Its file keeps the comments of the one that it
// was read from, and the spelling of all that was not changed. No Fyne.
package draft

import (
	"bytes"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
)

// Draft is a value: each change returns another, so the one before can be kept for undo.
type Draft struct {
	top     table
	pages   []Page
	preface string // the comments between the top and the first scene
	ending  string // and those after the last
	windows bool   // the file has Windows line ends
}

// New returns a lesson with no scene yet.
func New(title lessons.Text) Draft {
	return Draft{top: table{now: values{"version": int64(1)}}}.WithTitle(title)
}

// versioned raises the version if a scene needs a later one.
func (d Draft) versioned() table {
	var outline lessons.Lesson
	for _, page := range d.pages {
		outline.Pages = append(outline.Pages, lessons.Page{Show: page.Show(), Question: &lessons.Question{}})
		if hint := page.Text(Hint); len(hint) > 0 {
			outline.Pages[0].Question.Hint = hint
		}
	}
	return d.top.with("version", max(d.top.now["version"].(int64), int64(outline.Version())))
}

// Read takes a lesson file that has no fault.
func Read(file []byte) (Draft, error) {
	document, err := lessons.Validate(bytes.NewReader(file))
	if err != nil {
		return Draft{}, err
	}
	if document.Lesson == nil {
		return Draft{}, engine.Msg("lesson.not-a-lesson")
	}
	source, _ := games.Decode(bytes.NewReader(file)) // it has just been read
	d := Draft{windows: bytes.Contains(file, []byte("\r\n")) || bytes.Contains(file, []byte("\r\x00\n"))}
	source = plain.Replace(strings.TrimRight(source, "\r\n")) + "\n"
	var read values
	if toml.Unmarshal([]byte(source), &read) != nil {
		return Draft{}, engine.Msg("editor.wrapped")
	}
	for i, page := range document.Lesson.Pages {
		scene := get(read, "scene."+strconv.Itoa(i)).(values)
		d.pages = append(d.pages, Page{scene: page.Scene, table: table{now: scene, read: scene}})
		if i > 0 && scene["input"] == nil {
			d.pages[i].follows = settings(d.pages[i-1].scene)
		}
	}
	d.top.read = with(read, "scene", nil).(values)
	d.top.now = d.top.read
	d.share(split(source))
	return d, nil
}

var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufeff", "")

// share gives each statement to its table. The comments that touch a scene's heading go with that
// scene, and those that a blank line parts from it stay with what came before.
func (d *Draft) share(statements []statement, rest string) {
	d.ending = rest
	before := &d.preface
	for _, s := range statements {
		within, inScene := strings.CutPrefix(s.path, "scene.")
		number, path, _ := strings.Cut(within, ".")
		index, _ := strconv.Atoi(number)
		switch {
		case s.path == "scene": // all the scenes in one list, which are written anew
			d.preface += s.comments()
			for i := range d.pages {
				d.pages[i].read = nil
			}
		case !inScene:
			d.top.statements = append(d.top.statements, s)
		case path == "":
			gap := strings.LastIndex("\n"+s.above, "\n\n") + 1
			*before += strings.TrimSuffix(s.above[:gap], "\n")
			s.above = s.above[gap:]
			d.pages[index].heading, before = s.String(), &d.pages[index].ending
		default:
			s.path = path
			d.pages[index].statements = append(d.pages[index].statements, s)
		}
	}
}

// parts is the file in pieces: its top, and then each scene.
func (d Draft) parts() []string {
	parts := []string{d.versioned().write("") + d.preface}
	var before lessons.Scene
	for _, page := range d.pages {
		parts, before = append(parts, page.write(before)), page.scene
	}
	return parts
}

// File is the lesson as UTF-8, whether or not it has faults.
func (d Draft) File() []byte {
	source := strings.Join(d.parts(), "") + d.ending
	if d.windows {
		source = strings.ReplaceAll(source, "\n", "\r\n")
	}
	return []byte(source)
}

// Fault is the first thing that keeps a draft from being played.
type Fault struct {
	Page  int    // -1 if it is in none
	Field string // the path of the text, if that is known
	Why   engine.Message
}

func (f Fault) Error() string { return f.Unwrap().Error() }

// Unwrap lets the catalogue word the fault.
func (f Fault) Unwrap() error {
	if f.Page < 0 {
		return f.Why
	}
	return engine.Msg("editor.in-scene", "number", f.Page+1, "why", f.Why)
}

// Lesson runs every scene, so it may take a while. The error is a [Fault].
func (d Draft) Lesson() (*lessons.Lesson, error) {
	if len(d.Title()) == 0 {
		return nil, Fault{Page: -1, Why: engine.Msg("lesson.needs-title")}
	}
	if len(d.pages) == 0 {
		return nil, Fault{Page: -1, Why: engine.Msg("editor.needs-scene")}
	}
	for i, page := range d.pages {
		if field, found := page.unwritten(); found {
			return nil, Fault{i, field.Path, engine.Msg("editor.unwritten", "field", field.Name)}
		}
	}
	document, err := lessons.Validate(bytes.NewReader(d.File()))
	if err == nil {
		return document.Lesson, nil
	}
	first, _ := errors.AsType[games.Fault](err)
	fault, lines := Fault{Page: -1, Why: first.Message}, 0
	for i, part := range d.parts() {
		if first.Line > lines {
			fault.Page = i - 1
		}
		lines += strings.Count(part, "\n")
	}
	return nil, fault
}

// In returns the lesson as a reader of one language gets it.
func (d Draft) In(language string) Draft {
	only := func(text lessons.Text) lessons.Text { return lessons.Text{"": text.In(language)} }
	pages := d.Pages()
	for i, page := range pages {
		for _, field := range page.Fields() {
			pages[i] = pages[i].WithText(field.Path, only(page.Text(field.Path)))
		}
	}
	return d.WithTitle(only(d.Title())).WithPages(pages...)
}

// Title is empty until one is written.
func (d Draft) Title() lessons.Text { return textOf(d.top.now["title"]) }

// WithTitle changes the title.
func (d Draft) WithTitle(title lessons.Text) Draft {
	d.top = d.top.with("title", valueOf(title))
	return d
}

// Pages lists the scenes, in a slice of the caller's own.
func (d Draft) Pages() []Page { return slices.Clone(d.pages) }

// WithPages changes the scenes. They may be in any order.
func (d Draft) WithPages(pages ...Page) Draft {
	d.pages = slices.Clone(pages)
	return d
}
