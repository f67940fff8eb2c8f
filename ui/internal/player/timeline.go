package player

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
)

// timeline scrubs through the run, and marks where two runs differ.
type timeline struct {
	*kit.Surface
	p     *Player
	track image.Rectangle
}

func newTimeline(p *Player) *timeline {
	t := &timeline{p: p}
	t.Surface = p.ui.Surface(t.draw)
	t.Least = fyne.NewSize(230, 28)
	t.OnPress, t.OnDrag = t.scrub, t.scrub
	return t
}

func (t *timeline) scrub(at image.Point) {
	s, width := t.p.Session, max(1, t.track.Dx())
	if stop := ((at.X-t.track.Min.X)*(s.Stops()-1) + width/2) / width; stop != s.Stop() {
		t.p.ui.Do(t.p.Stepping(func() { s.GoTo(stop) }))
	}
}

func (t *timeline) draw(c *paint.Canvas) {
	s, p, area := t.p.Session, c.Palette, c.Bounds()
	font := c.Font(paint.Regular, 14)
	counter := area
	counter.Min.X = area.Max.X - c.Width(fmt.Sprintf("%d / %[1]d", max(s.Stops(), 100)), font) - c.Px(4)
	c.Label(counter, fmt.Sprintf("%d / %d", s.Stop()+1, s.Stops()), font, p.Text, paint.Middle)

	middle, half := paint.Centre(area).Y, c.Px(3)
	t.track = image.Rect(area.Min.X+c.Px(12), middle-half, counter.Min.X-c.Px(12), middle+half)
	x := func(row int) int { return t.track.Min.X + s.Run().StopAt(s.Level(), row)*t.track.Dx()/(s.Stops()-1) }
	c.Box(t.track, half, paint.Mix(p.Control, p.Muted, 0.25))
	c.Box(image.Rect(t.track.Min.X, t.track.Min.Y, x(s.Row()), t.track.Max.Y), half, p.Accent)
	if outline := s.Run().Trace(engine.Correct).Outline(); len(outline)*c.Px(6) < t.track.Dx() {
		for _, section := range outline {
			at := x(s.Run().Row(engine.Correct, section.First))
			c.Fill(image.Rect(at, t.track.Min.Y, at+c.Px(2), t.track.Max.Y), p.Background)
		}
	}
	c.Disc(image.Pt(x(s.Row()), middle), c.Px(9), p.Accent)
	if t.p.ui.HidesAhead() {
		return
	}
	for _, span := range s.Run().Differences() {
		c.Fill(image.Rect(x(span.First), middle+c.Px(10), x(span.Last)+c.Px(2), middle+c.Px(13)), p.Wrong)
	}
	if row, mistake := s.Run().FirstDecision(); mistake != nil {
		c.Disc(image.Pt(x(row), middle), c.Px(7), p.Wrong)
		c.Cross(image.Pt(x(row), middle), c.Px(3), float64(c.Px(2)), p.OnAccent)
	}
}
