package lessons

import (
	"slices"

	"gridstep/engine"
	"gridstep/lessons/internal/form"
)

// maxPages bounds the time that opening takes, since every scene is run.
const maxPages = 200

// Lesson is a list of scenes, each with its text.
type Lesson struct {
	ID    string // of a built-in lesson; empty for a teacher's own
	Title Text
	Pages []Page // at least one
}

// Version is the oldest version of the format that holds the lesson. Write that one, so that an
// older Gridstep opens all that it can, and asks for a newer one where it cannot.
func (l *Lesson) Version() int {
	if l != nil && slices.ContainsFunc(l.Pages, func(p Page) bool {
		return p.Show != nil || p.Question != nil && (p.Question.Hint != nil || p.Question.Fresh)
	}) {
		return newestVersion
	}
	return version
}

// Page is one scene of a lesson.
type Page struct {
	Scene    Scene
	Text     Text
	Question *Question // nil if it asks nothing
	Show     []Pane    // the panes that the text speaks of; nil if the file names none
}

func readLesson(top form.Table) *Lesson {
	top.Only("version", "title", "scene")
	top.Need("title")
	lesson := &Lesson{Title: readText(top, "title")}
	tables, ok := top.Tables("scene")
	if len(tables) > maxPages || len(tables) == 0 && (ok || !top.Has("scene")) {
		top.Fault("scene", engine.Msg("lesson.scene-count", "most", maxPages))
		return nil
	}
	var previous Scene
	for i, table := range tables {
		if i == 0 {
			table.Need("input")
		}
		page := readPage(table, previous)
		lesson.Pages, previous = append(lesson.Pages, page), page.Scene
	}
	return lesson
}

func readPage(table form.Table, previous Scene) Page {
	table.Only(slices.Concat([]string{"text", "show"}, sceneKeys, []string{"question"})...)
	table.Need("text")
	page := Page{Text: readText(table, "text"), Show: readPanes(table)}
	faults := table.FaultCount()
	page.Scene = readScene(table, previous, 0)
	var shown *moment
	if page.Scene.Input != nil && table.FaultCount() == faults && (table.Has("at") || table.Has("question")) {
		shown = play(table, page.Scene)
	}
	if question, ok := table.Table("question"); ok {
		page.Question = readQuestion(question, shown)
	}
	return page
}

// moment is a row of a scene's run.
type moment struct {
	program engine.Program
	run     *engine.Lockstep
	row     int
}

// play runs a scene up to its place. It returns nil if the run never gets there.
func play(table form.Table, scene Scene) *moment {
	program, err := scene.Program()
	if err != nil {
		return nil
	}
	run := program.Lockstep(scene.Puzzle())
	row, found := scene.Row(run)
	if !found {
		table.Fault("at", unreached(run, scene.Place))
		return nil
	}
	return &moment{program: program, run: run, row: row}
}

func unreached(run *engine.Lockstep, place engine.Place) engine.Message {
	count, trace := 0, run.Trace(place.Side)
	for i := range trace.Len() {
		if trace.Position(i).Anchor == place.Anchor {
			count++
		}
	}
	return engine.Msg("lesson.unreached", "anchor", place.Anchor, "occurrence", place.Occurrence, "count", count)
}
