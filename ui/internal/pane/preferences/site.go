package preferences

import (
	"cmp"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/link"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/settings"
)

// AskSite asks for the address that links start with, and calls then once it is set or cleared.
func AskSite(ui pane.UI, then func()) {
	ui.Ask(ui.T("preferences.site"), ui.T("link.which-site"), ui.Settings().Site, func(answer string) error {
		site, ok := link.Site(answer)
		if !ok {
			return engine.Msg("link.bad-site")
		}
		ui.Do(func() {
			ui.Prefer(func(s *settings.Settings) { s.Site = site })
			then()
		})
		return nil
	})
}

func siteButton(ui pane.UI) fyne.CanvasObject {
	var button *kit.Button
	label := func() string { return cmp.Or(ui.Settings().Site, ui.T("preferences.no-site")) }
	button = ui.Button(label(), nil, func() { AskSite(ui, func() { button.SetLabel(label()) }) })
	return button
}
