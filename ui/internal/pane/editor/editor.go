// Package editor is where a teacher writes a lesson. It stands beside the stage, so a scene is made
// with all the tools of the workspace.
package editor

import (
	"fmt"
	"maps"
	"slices"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/draft"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/state"
)

const maxUndo = 200

// Window is what the editor needs beyond a [pane.Host].
type Window interface {
	// ShowWorkspace ends any lesson or screen, and shows the editor's session if it has one.
	ShowWorkspace()
	// Panes lists those in view, and ShowPanes brings into view those that a scene names.
	Panes() []lessons.Pane
	ShowPanes(page lessons.Page)
	// Preview plays a lesson from one of its scenes.
	Preview(lesson *lessons.Lesson, scene int)
	Handout(lesson *lessons.Lesson, name string, printer *text.Printer)
	// Shelve puts a file in the list of lessons.
	Shelve(path string)
}

// Pane has a session of its own while it is open, so the user's boards are never touched.
type Pane struct {
	ui      pane.UI
	window  Window
	session *state.Session // nil while it is closed

	work
	undo, redo []work
	gesture    string // names the typing in progress, which is undone as one
	file
	stop func() // cancels the work in the background

	widgets
}

// work is what undo brings back.
type work struct {
	draft    draft.Draft
	index    int    // of the selected scene
	field    string // the path of the text in the box
	language string
}

// New returns an editor that is closed.
func New(ui pane.UI, window Window) *Pane { return &Pane{ui: ui, window: window, stop: func() {}} }

// Session is nil unless a lesson is being written.
func (e *Pane) Session() *state.Session { return e.session }

// Open shows the lesson that is being written, or starts one on the scene in view.
func (e *Pane) Open() {
	if e.session == nil {
		e.start(draft.New(nil), file{})
	} else {
		e.window.ShowWorkspace()
	}
}

func (e *Pane) start(d draft.Draft, from file) {
	e.stop()
	scene := e.ui.Session().Scene()
	e.session, e.undo, e.redo, e.gesture = state.New(), nil, nil, ""
	e.work, e.file = work{draft: d, field: draft.SceneText, language: e.ui.Printer.Language()}, from
	e.saved = d.File()
	e.window.ShowWorkspace()
	e.ui.Complain(e.session.Show(scene))
	if e.showScene(); len(d.Title()) == 0 {
		e.ui.Focus(e.title)
	}
}

func (e *Pane) close() {
	e.stop()
	e.session, e.work, e.undo, e.redo = nil, work{}, nil, nil
	e.window.ShowWorkspace()
}

func (e *Pane) count() int { return len(e.draft.Pages()) }

func (e *Pane) page() draft.Page { return e.draft.Pages()[e.index] }

func (e *Pane) showScene() {
	if e.count() > 0 {
		e.ui.Pause()
		e.ui.Complain(e.session.Editor.Finish())
		e.ui.Complain(e.session.Show(e.page().Scene()))
		e.window.ShowPanes(lessons.Page{Scene: e.page().Scene(), Show: e.page().Show()})
	}
}

func (e *Pane) pick(index int) {
	if index >= 0 && index < e.count() {
		e.index, e.field, e.gesture = index, draft.SceneText, ""
		e.showScene()
	}
}

// change lets undo bring back what was there. Changes that follow each other under one gesture are undone together.
func (e *Pane) change(next draft.Draft, gesture string) {
	if gesture == "" || gesture != e.gesture {
		e.undo = append(e.undo[max(0, len(e.undo)+1-maxUndo):], e.work)
	}
	e.draft, e.redo, e.gesture = next, nil, gesture
}

func (e *Pane) changePage(page draft.Page, gesture string) {
	pages := e.draft.Pages()
	pages[e.index] = page
	e.change(e.draft.WithPages(pages...), gesture)
}

func (e *Pane) travel(from, to *[]work) bool {
	if len(*from) == 0 {
		return false
	}
	*to, e.gesture = append(*to, e.work), ""
	e.work, *from = (*from)[len(*from)-1], (*from)[:len(*from)-1]
	e.showScene()
	return true
}

// Add puts the moment in view after the selected scene, and opens the editor if need be.
func (e *Pane) Add() {
	e.ui.Complain(e.ui.Session().Editor.Finish())
	page := draft.NewPage(e.ui.Session().Scene(), nil).WithShow(e.window.Panes())
	if e.ui.Session() != e.session || !e.inView {
		e.Open()
	}
	at := min(e.index+1, e.count())
	e.change(e.draft.WithPages(slices.Insert(e.draft.Pages(), at, page)...), "")
	e.pick(at)
	e.Show()
	e.ui.Focus(e.words)
}

func (e *Pane) remove() {
	e.change(e.draft.WithPages(slices.Delete(e.draft.Pages(), e.index, e.index+1)...), "")
	e.index, e.field = max(0, min(e.index, e.count()-1)), draft.SceneText
	e.showScene()
	e.ui.Tell(engine.Msg("editor.deleted"))
}

func (e *Pane) move(by int) {
	pages := e.draft.Pages()
	pages[e.index], pages[e.index+by] = pages[e.index+by], pages[e.index]
	e.change(e.draft.WithPages(pages...), "")
	e.index += by
}

// onCourse reports whether the run in view is the selected scene's, at whatever step.
func (e *Pane) onCourse() bool {
	if e.count() == 0 {
		return false
	}
	scene := e.page().Scene()
	program, _ := scene.Program() // a draft holds no other
	shown, puzzle := e.session.Program(), e.session.Puzzle()
	return shown.Method == program.Method && slices.Equal(shown.Bugs, program.Bugs) && e.session.Watched() == nil &&
		puzzle.Direction == scene.Puzzle().Direction && puzzle.Board.Equal(scene.Puzzle().Board)
}

// stepsAhead is negative if the stage is before the selected scene's step, and positive if it is after.
func (e *Pane) stepsAhead() int {
	run, scene := e.session.Run(), e.page().Scene()
	row, _ := scene.Row(run)
	return e.session.Row() - run.Stop(scene.Level, run.StopAt(scene.Level, row))
}

// retake makes the selected scene show what the stage does now. A question that no longer holds goes.
func (e *Pane) retake() {
	e.ui.Complain(e.session.Editor.Finish())
	page, note := e.page().WithScene(e.session.Scene()).WithShow(e.window.Panes()), "editor.retaken"
	if page.Asks() && !page.QuestionHolds() {
		page, note = page.WithoutQuestion(), "editor.question-lost"
	}
	e.changePage(page, "")
	e.field = draft.SceneText
	e.ui.Tell(engine.Msg(note, "number", e.index+1))
}

func (e *Pane) dropQuestion() {
	e.changePage(e.page().WithoutQuestion(), "")
	e.field = draft.SceneText
}

// own is a text in the language being written. One that names no language is taken to be in the window's.
func (e *Pane) own(words lessons.Text) string {
	if plain, isPlain := words[""]; isPlain && e.language == e.ui.Printer.Language() {
		return plain
	}
	return words[e.language]
}

func (e *Pane) reworded(before lessons.Text, words string) lessons.Text {
	home, after := e.ui.Printer.Language(), maps.Clone(before)
	if plain, isPlain := after[""]; isPlain && e.language == home {
		return lessons.Text{"": words}
	} else if isPlain {
		after = lessons.Text{home: plain}
	}
	after[e.language] = words
	return after
}

func (e *Pane) retitle(words string) {
	e.change(e.draft.WithTitle(e.reworded(e.draft.Title(), words)), "title "+e.language)
}

func (e *Pane) reword(words string) {
	page := e.page()
	e.changePage(page.WithText(e.field, e.reworded(page.Text(e.field), words)), fmt.Sprint(e.index, e.field, e.language))
}
