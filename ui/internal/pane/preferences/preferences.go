// Package preferences is the dialog of the settings.
package preferences

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/lessons/text"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/player"
	"gridstep/ui/internal/settings"
)

var (
	themeNames = []string{settings.System, "light", "dark", "contrast"}
	zooms      = []int{70, 85, 100, 125, 150, 200, 250}
)

// Show opens the dialog.
func Show(ui pane.UI) { open(ui, -1, 0) }

// open gives the focus to one choice. When the window is built anew, so is the dialog, in the new language.
func open(ui pane.UI, focusRow, focusChoice int) {
	var rows []*kit.Segments
	now, form := ui.Settings(), container.NewVBox()
	add := func(title string, labels []string, chosen int, set func(s *settings.Settings, index int)) {
		row := len(rows)
		rows = append(rows, ui.Choice(labels, chosen, func(index int) {
			focusRow, focusChoice = row, index
			ui.Do(func() { ui.Prefer(func(s *settings.Settings) { set(s, index) }) })
		}))
		form.Add(kit.Heading(ui.T(title)))
		form.Add(kit.Flow(rows[row].Objects...))
	}
	languages := append([]string{settings.System}, text.Languages()...)
	percents := kit.Labels(zooms, func(zoom int) string { return ui.T("preferences.percent", "percent", zoom) })
	add("preferences.language", ui.Words("language.", languages...), slices.Index(languages, now.Language),
		func(s *settings.Settings, i int) { s.Language = languages[i] })
	add("preferences.theme", ui.Words("theme.", themeNames...), slices.Index(themeNames, now.Theme),
		func(s *settings.Settings, i int) { s.Theme = themeNames[i] })
	add("preferences.zoom", percents, slices.Index(zooms, now.Zoom), func(s *settings.Settings, i int) { s.Zoom = zooms[i] })
	add("preferences.speed", player.SpeedNames(ui.Kit), now.Speed-1, func(s *settings.Settings, i int) { s.Speed = i + 1 })
	add("preferences.animation", ui.Words("preferences.", "on", "off"), slices.Index([]bool{true, false}, now.Animation),
		func(s *settings.Settings, i int) { s.Animation = i == 0 })
	add("preferences.code", code.LanguageNames, slices.Index(code.Languages, ui.CodeLanguage()),
		func(s *settings.Settings, i int) { s.Code = string(code.Languages[i]) })
	if ui.RunsPrograms() {
		add("preferences.repair", ui.Words("preferences.", "on", "off"), slices.Index([]bool{false, true}, now.HideRepair),
			func(s *settings.Settings, i int) { s.HideRepair = i == 1 })
	}
	if ui.OwnSite() == "" {
		form.Add(kit.Heading(ui.T("preferences.site")))
		form.Add(kit.Flow(siteButton(ui)))
	}
	modal := ui.Modal(ui.T("preferences.title"), fyne.NewSize(540, float32(100+38*len(form.Objects))), form)
	modal.OnRebuilt = func() {
		modal.Close()
		open(ui, focusRow, focusChoice)
	}
	if focusRow >= 0 {
		ui.Focus(rows[focusRow].Buttons[focusChoice])
	}
}
