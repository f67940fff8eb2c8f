package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/settings"
)

var (
	themeNames = []string{settings.System, "light", "dark", "contrast"}
	zooms      = []int{70, 85, 100, 125, 150, 200, 250}
)

// prefer changes a setting, and builds the window anew if it shows there.
func (w *window) prefer(change func(*settings.Settings)) {
	before := w.settings.Get()
	w.saveFailed(w.settings.Update(change))
	if now := w.settings.Get(); now.Theme != before.Theme || now.Zoom != before.Zoom || now.Language != before.Language {
		w.build()
	}
}

func (w *window) showPreferences() { w.openPreferences(-1, 0) }

// openPreferences gives the focus to one choice. A choice that builds the window anew closes the
// dialog, which then comes back as it was.
func (w *window) openPreferences(focusRow, focusChoice int) {
	var modal *kit.Modal
	var rows []*kit.Segments
	now, form := w.settings.Get(), container.NewVBox()
	add := func(title string, labels []string, chosen int, set func(s *settings.Settings, index int)) {
		row := len(rows)
		rows = append(rows, w.Choice(labels, chosen, func(index int) {
			w.act(func() { w.prefer(func(s *settings.Settings) { set(s, index) }) })()
			if !modal.Open() {
				w.openPreferences(row, index)
			}
		}))
		form.Add(kit.Heading(w.T(title)))
		form.Add(kit.Flow(rows[row].Objects...))
	}
	named := func(prefix string, names []string) (labels []string) {
		for _, name := range names {
			labels = append(labels, w.T(prefix+name))
		}
		return labels
	}
	languages := append([]string{settings.System}, text.Languages()...)
	var percents []string
	for _, zoom := range zooms {
		percents = append(percents, w.T("preferences.percent", "percent", zoom))
	}
	add("preferences.language", named("language.", languages), slices.Index(languages, now.Language),
		func(s *settings.Settings, i int) { s.Language = languages[i] })
	add("preferences.theme", named("theme.", themeNames), slices.Index(themeNames, now.Theme),
		func(s *settings.Settings, i int) { s.Theme = themeNames[i] })
	add("preferences.zoom", percents, slices.Index(zooms, now.Zoom), func(s *settings.Settings, i int) { s.Zoom = zooms[i] })
	add("preferences.speed", w.speedNames(), now.Speed-1, func(s *settings.Settings, i int) { s.Speed = i + 1 })
	add("preferences.animation", named("preferences.", []string{"on", "off"}), slices.Index([]bool{true, false}, now.Animation),
		func(s *settings.Settings, i int) { s.Animation = i == 0 })
	add("preferences.code", codeLanguageNames, slices.Index(codeLanguages, w.codeLanguage()),
		func(s *settings.Settings, i int) { s.Code = string(codeLanguages[i]) })
	modal = w.Modal(w.T("preferences.title"), fyne.NewSize(540, 560), form)
	if focusRow >= 0 {
		w.Focus(rows[focusRow].Buttons[focusChoice])
	}
}
