package class

import (
	"path/filepath"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/cmdline"
	"gridstep/ui/internal/kit"
)

var timeLimits = []time.Duration{time.Second, judge.DefaultTimeout, 5 * time.Second, 10 * time.Second}

// options is how every student is checked.
type options struct {
	judge.CheckRequest
	tests      string // the teacher's folder; empty for the game's pack
	typedFlags string
}

// choose takes other options. The marks in view were given under the old ones, so they go.
func (s *Screen) choose(next options) {
	switch {
	case s.reading != nil:
		s.read(s.reading.path, next, func() {})
	case s.current != nil:
		s.read(s.current.path, next, func() {})
	default:
		s.options = next
	}
}

func (s *Screen) chooseGame(game *engine.Game) {
	if game != s.options.Game {
		s.choose(s.options.of(game))
	}
}

func (o options) of(game *engine.Game) options {
	if game != o.Game {
		o.Game, o.tests = game, ""
	}
	return o
}

func (s *Screen) askOptions() {
	var modal *kit.Modal
	var tests *kit.Segments
	ui, next := s.ui, s.options
	showTests := func() {
		tests.Select(min(len(next.tests), 1))
		if next.tests != "" {
			tests.Buttons[1].SetLabel(ui.T("score.in-folder", "name", filepath.Base(next.tests)))
		}
	}
	useTests := func(folder string) {
		next.tests = folder
		showTests()
		modal.Refresh()
	}
	tests = ui.Segments([]string{ui.T("score.pack"), ui.T("score.folder")}, func(i int) {
		if i == 0 {
			useTests("")
		} else {
			ui.ChooseFile(kit.FileRequest{Title: ui.T("score.which-folder"), Verb: ui.T("score.use-folder"), Folder: true}, useTests)
		}
	})
	showTests()
	files := ui.Choice([]string{ui.T("class.options.no-files"), ui.T("class.options.files")}, slices.Index([]bool{false, true}, next.Files),
		func(i int) { next.Files = i == 1 })
	limits := ui.Choice(kit.Labels(timeLimits, func(limit time.Duration) string { return ui.T("dialog.time-limit", "seconds", limit.Seconds()) }),
		slices.Index(timeLimits, next.Timeout), func(i int) { next.Timeout = timeLimits[i] })
	flags, problem := ui.Entry(), kit.Problem()
	flags.SetPlaceHolder(ui.T("dialog.flags-hint"))
	flags.SetTextAtEnd(next.typedFlags)
	accept := func() {
		words, closed := cmdline.Split(flags.Text)
		if !closed {
			problem.SetText(ui.T("dialog.open-quote", "found", flags.Text))
			return
		}
		modal.Close()
		next.Flags, next.typedFlags = words, flags.Text
		if was := s.options; next.tests != was.tests || next.Files != was.Files || next.Timeout != was.Timeout || !slices.Equal(words, was.Flags) {
			ui.Do(func() { s.choose(next) })
		}
	}
	flags.OnSubmitted = func(string) { accept() }
	content := container.NewVBox(kit.Text(ui.T("class.options.about")), tests.Container, files.Container, limits.Container, flags, problem)
	modal = ui.Modal(ui.T("class.options"), fyne.NewSize(660, 380), content, ui.Primary(ui.T("kit.ok"), accept))
	modal.OnEnter = accept
}
