package player

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/settings"
)

var levels = []engine.Level{engine.LevelPhase, engine.LevelCell, engine.LevelLine}

var sizeTitles = map[engine.Level]string{
	engine.LevelPhase: "command.by-phase", engine.LevelCell: "command.by-cell", engine.LevelLine: "command.by-line",
}

// controls are the row of buttons for stepping, and the timeline.
type controls struct {
	// Timeline scrubs through the run, and marks where two runs differ.
	Timeline   *kit.Surface
	track      image.Rectangle
	play, size *kit.Button
}

// Transport makes the row of controls for stepping.
func (p *Player) Transport() *fyne.Container {
	ui, commands := p.ui, p.Commands()
	next := ui.Button(ui.T("transport.next"), theme.NavigateNextIcon(), ui.Act(kit.Titled(commands, "command.next").Run))
	next.SetLit(true)
	p.play = ui.CommandIcon(theme.MediaPlayIcon(), kit.Titled(commands, "command.play"))
	p.size = ui.Dropdown("", p.sizesAndSpeeds)
	return kit.Flow(ui.Button(ui.T("transport.back"), theme.NavigateBackIcon(), ui.Act(kit.Titled(commands, "command.previous").Run)),
		next, p.play, p.Timeline, p.size)
}

func (p *Player) sizesAndSpeeds() []*fyne.MenuItem {
	ui, offered := p.ui, levels
	if p.OnLineSize == nil {
		offered = levels[:slices.Index(levels, engine.LevelLine)]
	}
	sizes := kit.Labels(offered, p.sizeName)
	speeds := kit.Labels(SpeedNames(ui.Kit), func(name string) string { return ui.T("transport.speed", "speed", name) })
	return slices.Concat(
		ui.Choices(sizes, slices.Index(levels, p.Session.Level()), func(i int) { p.setLevel(levels[i]) }),
		[]*fyne.MenuItem{fyne.NewMenuItemSeparator()},
		ui.Choices(speeds, ui.Settings().Speed-1, func(i int) { p.setSpeed(i + 1) }))
}

func (p *Player) sizeName(level engine.Level) string {
	if level == engine.LevelCell && p.Session.Watched() != nil {
		return p.ui.T("watch.by-change")
	}
	return p.ui.T(sizeTitles[level])
}

func (p *Player) setLevel(level engine.Level) {
	switch {
	case level != engine.LevelLine:
		p.Session.SetLevel(level)
	case p.OnLineSize != nil:
		p.Session.SetLevel(level)
		p.OnLineSize()
	}
}

func (p *Player) showControls() {
	p.Timeline.Redraw()
	if p.play == nil {
		return
	}
	icon := theme.MediaPlayIcon()
	if p.Session.Playing() {
		icon = theme.MediaPauseIcon()
	}
	if p.play.Icon != icon {
		p.play.SetIcon(icon)
	}
	if name := p.sizeName(p.Session.Level()); name != p.size.Text {
		p.size.SetLabel(name)
		p.ui.RefitNotice()
	}
}

// SpeedNames words the speeds, from the slowest.
func SpeedNames(ui *kit.Kit) []string {
	var names []string
	for speed := range StepTimes {
		names = append(names, ui.T(fmt.Sprint("speed.", speed+1)))
	}
	return names
}

func (p *Player) setSpeed(speed int) {
	p.ui.Prefer(func(s *settings.Settings) { s.Speed = speed })
	p.ui.Tell(engine.Msg("transport.speed", "speed", SpeedNames(p.ui.Kit)[p.ui.Settings().Speed-1]))
}

func (p *Player) scrub(at image.Point) {
	s, width := p.Session, max(1, p.track.Dx())
	stop := func() int { return ((at.X-p.track.Min.X)*(s.Stops()-1) + width/2) / width }
	if s.Tracing() || stop() != s.Stop() {
		p.ui.Do(p.stepping(func() { s.GoTo(stop()) }))
	}
}

func (p *Player) drawTimeline(c *paint.Canvas) {
	s, palette, area := p.Session, c.Palette, c.Bounds()
	font := c.Font(paint.Regular, 14)
	if s.Tracing() {
		p.track = cmp.Or(p.track, area) // a click keeps its meaning
		c.Label(area, p.ui.T("board.tracing"), c.Font(paint.Bold, 15), palette.Accent, paint.Middle)
		return
	}
	counter := area
	counter.Min.X = area.Max.X - c.Width(fmt.Sprintf("%d / %[1]d", max(s.Stops(), 100)), font) - c.Px(4)
	c.Label(counter, fmt.Sprintf("%d / %d", s.Stop()+1, s.Stops()), font, palette.Text, paint.Middle)

	middle, half := paint.Centre(area).Y, c.Px(3)
	p.track = image.Rect(area.Min.X+c.Px(12), middle-half, counter.Min.X-c.Px(12), middle+half)
	x := func(row int) int {
		return p.track.Min.X + s.Run().StopAt(s.Level(), row)*p.track.Dx()/max(1, s.Stops()-1)
	}
	c.Box(p.track, half, paint.Mix(palette.Control, palette.Muted, 0.25))
	c.Box(image.Rect(p.track.Min.X, p.track.Min.Y, x(s.Row()), p.track.Max.Y), half, palette.Accent)
	if outline := s.Run().Trace(engine.Correct).Outline(); len(outline)*c.Px(6) < p.track.Dx() {
		for _, section := range outline {
			at := x(s.Run().Row(engine.Correct, section.First))
			c.Fill(image.Rect(at, p.track.Min.Y, at+c.Px(2), p.track.Max.Y), palette.Background)
		}
	}
	c.Disc(image.Pt(x(s.Row()), middle), c.Px(9), palette.Accent)
	if p.ui.HidesAhead() {
		return
	}
	for _, span := range s.Run().Differences() {
		c.Fill(image.Rect(x(span.First), middle+c.Px(10), x(span.Last)+c.Px(2), middle+c.Px(13)), palette.Wrong)
	}
	row, mistake := s.Run().FirstDecision()
	wrong := mistake != nil
	if watched := s.Watched(); watched != nil {
		row, wrong = watched.Trouble()
	}
	if wrong {
		c.Disc(image.Pt(x(row), middle), c.Px(7), palette.Wrong)
		c.Cross(image.Pt(x(row), middle), c.Px(3), float64(c.Px(2)), palette.OnAccent)
	}
}
