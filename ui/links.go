package ui

import (
	"cmp"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/intake"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/link"
	"gridstep/ui/internal/pane/preferences"
)

// Links: a moment or a lesson as an address of the site.

// linkCommand copies the lesson that is in view, or else the moment.
func (w *window) linkCommand() kit.Command {
	c := kit.Command{Title: "command.copy-lesson-link", Keys: kit.Typed("iI")}
	switch played := w.playing; {
	case w.lesson != nil && played.ID != "":
		c.Run = func() { w.copyLink(link.Target{Builtin: played.ID}, "link.copied-lesson") }
	case w.lesson != nil && played.source != "":
		c.Run = func() { w.copyLessonLink([]byte(played.source)) }
	case w.writes():
		c.Run = func() { w.editor.Share(w.copyLessonLink) }
	default:
		c.Title = "command.copy-link"
		c.Run = func() { w.copyLink(link.Target{Text: string(w.session.Scene().Marshal())}, w.sceneNote("link.copied")) }
	}
	return c
}

func (w *window) copyLessonLink(file []byte) {
	w.copyLink(link.Target{Text: string(file)}, "link.copied-lesson")
}

func (w *window) copyLink(target link.Target, note string) {
	site := cmp.Or(w.OwnSite(), w.Settings().Site)
	if site == "" {
		preferences.AskSite(w.ui, func() {
			if w.Settings().Site != "" {
				w.copyLink(target, note)
			}
		})
		return
	}
	address, err := link.Write(site, target)
	if w.Complain(err); err == nil {
		w.Copy(address, note)
	}
}

// openLink reports whether the link held a lesson. That gets a file, and so a place in the list and its progress.
func (w *window) openLink(address string) (isLesson bool) {
	result := intake.Link(address, w.session.ReadOptions(games.Options{}))
	if result.Err != nil {
		w.Complain(engine.Msg("link.refused", "why", result.Err))
		return false
	}
	w.CloseModals()
	if result.Lesson != nil && result.Text != "" {
		var err error
		result.Path, err = w.shelf().Keep([]byte(result.Text))
		w.SaveFailed(err)
	} else if result.Lesson == nil && w.lesson != nil {
		w.lesson.Close()
	}
	w.stopReading()
	w.take(result)
	return result.Lesson != nil
}
