package editor

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/draft"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
)

// file is where the lesson is kept.
type file struct {
	path string // empty until it is saved
	// onDisk is the file as we last read or wrote it, and saved is the draft as it was then.
	onDisk, saved []byte
}

func (f file) name() string {
	if f.path == "" {
		return "lesson"
	}
	return strings.TrimSuffix(filepath.Base(f.path), filepath.Ext(f.path))
}

// Unsaved reports whether the lesson has changes that no file holds.
func (e *Pane) Unsaved() bool { return e.session != nil && !bytes.Equal(e.draft.File(), e.saved) }

// Guard runs an action that ends the lesson being written, after a question if that would lose work.
func (e *Pane) Guard(action func()) {
	if !e.Unsaved() {
		action()
		return
	}
	var modal *kit.Modal
	ui := e.ui
	answer := func(then func()) func() {
		return func() {
			modal.Close()
			ui.Do(then)
		}
	}
	save := answer(func() { e.saveThen(action) })
	modal = ui.Modal(ui.T("editor.unsaved.title"), fyne.NewSize(520, 200), kit.Text(ui.T("editor.unsaved")),
		ui.Primary(ui.T("file.save"), save), ui.Button(ui.T("editor.discard"), nil, answer(action)))
	modal.CloseButton.SetLabel(ui.T("export.cancel"))
	modal.OnEnter = save
}

// EditFile opens a teacher's lesson.
func (e *Pane) EditFile(path string) {
	if e.session != nil && path == e.path {
		e.Open()
		return
	}
	e.edit(path, func() ([]byte, error) { return store.ReadLesson(path) })
}

// EditCopy starts a lesson from the file of a built-in one.
func (e *Pane) EditCopy(source []byte) { e.edit("", func() ([]byte, error) { return source, nil }) }

func (e *Pane) edit(path string, read func() ([]byte, error)) {
	e.background(func(context.Context) func() {
		var d draft.Draft
		data, err := read()
		if err == nil {
			d, err = draft.Read(data)
		}
		return func() {
			if err != nil {
				e.ui.Complain(engine.Msg("file.refused", "name", filepath.Base(path), "why", err))
				return
			}
			e.Guard(func() { e.start(d, file{path: path, onDisk: data}) })
		}
	})
}

func (e *Pane) background(work func(context.Context) func()) {
	e.stop()
	e.stop = e.ui.Background(func(ctx context.Context) func() { return e.ui.Act(work(ctx)) })
}

func (e *Pane) chooseAndEdit() {
	e.ui.ChooseFile(kit.FileRequest{Title: e.ui.T("editor.open"), Verb: e.ui.T("file.open")}, e.EditFile)
}

// checked runs every scene, and then uses the lesson or else turns to its first fault.
func (e *Pane) checked(d draft.Draft, use func(*lessons.Lesson)) {
	e.background(func(context.Context) func() {
		lesson, err := d.Lesson()
		return func() {
			if fault, found := errors.AsType[draft.Fault](err); found {
				e.turnTo(fault)
			} else {
				use(lesson)
			}
		}
	})
}

func (e *Pane) turnTo(fault draft.Fault) {
	if !e.inView {
		e.window.ShowWorkspace()
	}
	e.ui.Complain(fault)
	if fault.Page < 0 || fault.Page >= e.count() {
		e.ui.Focus(e.title)
		return
	}
	e.pick(fault.Page)
	e.field = cmp.Or(fault.Field, e.field)
	e.Show()
	e.ui.Focus(e.words)
}

func (e *Pane) preview() {
	index := e.index
	e.checked(e.draft.In(e.language), func(lesson *lessons.Lesson) {
		e.window.Preview(lesson, index)
		e.ui.Tell(engine.Msg("editor.previewing"))
	})
}

// Handout prints the lesson in the language that is being written.
func (e *Pane) Handout() {
	e.checked(e.draft, func(lesson *lessons.Lesson) { e.window.Handout(lesson, e.name(), text.For(e.language)) })
}

// Share hands over the lesson's file, once all its scenes are known to run.
func (e *Pane) Share(use func(file []byte)) {
	d := e.draft
	e.checked(d, func(*lessons.Lesson) { use(d.File()) })
}

func (e *Pane) saveThen(then func()) {
	if e.path == "" {
		e.saveAs(then)
		return
	}
	d, ui := e.draft, e.ui
	e.checked(d, func(*lessons.Lesson) {
		write := func() { e.write(d, e.path, then) }
		if now, err := store.ReadFile(e.path); err == nil && !bytes.Equal(now, e.onDisk) {
			ui.Confirm(ui.T("editor.save"), ui.T("editor.changed", "name", filepath.Base(e.path)), ui.T("kit.replace"), ui.Act(write))
		} else {
			write()
		}
	})
}

func (e *Pane) saveAs(then func()) {
	d, ui := e.draft, e.ui
	e.checked(d, func(*lessons.Lesson) {
		ui.ChooseFile(kit.FileRequest{Title: ui.T("editor.save"), Verb: ui.T("file.save"), Name: e.name() + ".toml"}, func(path string) {
			ui.Do(func() { e.write(d, path, then) })
		})
	})
}

func (e *Pane) write(d draft.Draft, path string, then func()) {
	data := d.File()
	if err := store.WriteFile(path, data); err != nil {
		e.ui.Complain(err)
		return
	}
	e.file = file{path: path, onDisk: data, saved: data}
	e.window.Shelve(path)
	e.ui.Tell(engine.Msg("editor.saved", "path", path))
	then()
}
