package help

import (
	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/study"
)

// Welcome offers the three ways in. check opens the check of the user's own program.
func Welcome(ui pane.UI, check func()) {
	ways := []struct {
		words string
		start func()
	}{
		{"welcome.learn", func() { ui.OpenLesson(lessons.Builtin()[0].Lesson()) }},
		{"welcome.explore", func() { ui.Tell(engine.Msg("welcome.exploring")) }},
		{"welcome.check", check},
	}
	var modal *kit.Modal
	pick := func(index int) {
		modal.Close()
		ui.Do(ways[index].start)
	}
	text := study.NewBarePane(ui.Kit, pick, nil)
	text.Show(func(page *study.Page) {
		page.Say(study.Plain, "welcome.about")
		page.Say(study.Prompt, "welcome.ask")
		for i, way := range ways {
			page.Add(study.Passage{Tone: study.Option, Option: i + 1, Spans: []lessons.Span{{Text: ui.T(way.words)}}})
		}
		page.Say(study.Aside, "welcome.how")
	})
	modal = ui.Modal(ui.T("welcome.title"), fyne.NewSize(640, 540), text.Content, ui.Button(ui.T("problem.open"), nil, func() { Problem(ui) }))
	modal.OnEnter = func() { pick(0) }
	modal.OnKey = func(key kit.Key) bool {
		index := int(key.Rune - '1')
		picked := index >= 0 && index < len(ways)
		if picked {
			pick(index)
		}
		return picked || text.Press(key)
	}
}
