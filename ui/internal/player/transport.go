package player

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
	p           *Player
	row         *fyne.Container
	play, speed *kit.Button
	levels      *kit.Segments
	playing     bool
}

func newTransport(p *Player) *transport {
	ui, s, t := p.ui, p.Session, &transport{p: p}
	button := func(label string, icon fyne.Resource, move func()) *kit.Button {
		return ui.Button(label, icon, ui.Act(p.Stepping(move)))
	}
	t.play = button("", theme.MediaPlayIcon(), p.togglePlay)
	next := button(ui.T("transport.next"), theme.NavigateNextIcon(), func() { s.Step(1) })
	next.SetLit(true)
	var names []string
	for _, level := range levels {
		names = append(names, ui.T("level."+level.String()))
	}
	t.levels = ui.Segments(names, func(i int) { ui.Do(func() { s.SetLevel(levels[i]) }) })
	t.speed = ui.Dropdown("", func() []*fyne.MenuItem {
		return ui.Choices(SpeedNames(ui.Kit), ui.Settings().Speed-1, func(i int) { ui.setSpeed(i + 1) })
	})
	t.row = kit.Flow(
		container.NewHBox(
			button("", theme.MediaSkipPreviousIcon(), func() { s.GoTo(0) }),
			button(ui.T("transport.back"), theme.NavigateBackIcon(), func() { s.Step(-1) }),
			t.play, next,
			button("", theme.MediaSkipNextIcon(), func() { s.GoTo(s.Stops()) })),
		p.timeline.Surface, t.levels.Container, t.speed)
	return t
}

func (t *transport) show() {
	if playing := t.p.Session.Playing(); playing != t.playing {
		t.playing = playing
		t.play.SetIcon(map[bool]fyne.Resource{false: theme.MediaPlayIcon(), true: theme.MediaPauseIcon()}[playing])
	}
	t.levels.Select(int(engine.LevelPhase - t.p.Session.Level()))
	t.speed.SetLabel(t.p.ui.T(fmt.Sprint("speed.", t.p.ui.Settings().Speed)))
}

// SpeedNames words the speeds, from the slowest.
func SpeedNames(ui *kit.Kit) []string {
	var names []string
	for speed := range StepTimes {
		names = append(names, ui.T(fmt.Sprint("speed.", speed+1)))
	}
	return names
}

func (ui env) setSpeed(speed int) { ui.Prefer(func(s *settings.Settings) { s.Speed = speed }) }
