package ui

import (
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/settings"
)

var levels = []engine.Level{engine.LevelPhase, engine.LevelCell, engine.LevelLine}

// transport is the row of stepping controls.
type transport struct {
	p           *player
	row         *fyne.Container
	play, speed *kit.Button
	levels      *kit.Segments
	playing     bool
}

func newTransport(p *player) *transport {
	w, s, t := p.w, p.session, &transport{p: p}
	button := func(label string, icon fyne.Resource, move func()) *kit.Button {
		return w.Button(label, icon, w.act(p.stepping(move)))
	}
	t.play = button("", theme.MediaPlayIcon(), p.togglePlay)
	next := button(w.T("transport.next"), theme.NavigateNextIcon(), func() { s.Step(1) })
	next.SetLit(true)
	var names []string
	for _, level := range levels {
		names = append(names, w.T("level."+level.String()))
	}
	t.levels = w.Segments(names, func(i int) { w.act(func() { s.SetLevel(levels[i]) })() })
	t.speed = w.Dropdown("", func() []*fyne.MenuItem {
		return w.choices(w.speedNames(), w.settings.Get().Speed-1, func(i int) { w.setSpeed(i + 1) })
	})
	t.row = kit.Flow(
		container.NewHBox(
			button("", theme.MediaSkipPreviousIcon(), func() { s.GoTo(0) }),
			button(w.T("transport.back"), theme.NavigateBackIcon(), func() { s.Step(-1) }),
			t.play, next,
			button("", theme.MediaSkipNextIcon(), func() { s.GoTo(s.Stops()) })),
		p.timeline.Surface, t.levels.Container, t.speed)
	return t
}

func (t *transport) show() {
	if playing := t.p.session.Playing(); playing != t.playing {
		t.playing = playing
		t.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[playing])
	}
	t.levels.Select(int(engine.LevelPhase - t.p.session.Level()))
	t.speed.SetLabel(t.p.w.T(fmt.Sprint("speed.", t.p.w.settings.Get().Speed)))
}

func (w *window) speedNames() []string {
	var names []string
	for speed := range stepTimes {
		names = append(names, w.T(fmt.Sprint("speed.", speed+1)))
	}
	return names
}

func (w *window) setSpeed(speed int) { w.prefer(func(s *settings.Settings) { s.Speed = speed }) }

// choices makes menu items of which one is ticked.
func (w *window) choices(labels []string, chosen int, pick func(index int)) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(labels))
	for i, label := range labels {
		items[i] = fyne.NewMenuItem(label, w.act(func() { pick(i) }))
		items[i].Checked = i == chosen
	}
	return items
}
