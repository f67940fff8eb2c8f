package ui

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// stepTimes is how long Play rests on a step, at each speed.
var stepTimes = [...]time.Duration{2000 * time.Millisecond, 1000 * time.Millisecond, 350 * time.Millisecond, 50 * time.Millisecond}

const animationTime = 280 * time.Millisecond

// player is the stage and the controls that step one session.
type player struct {
	w       *window
	session *state.Session
	// adjust may change a moment before it is drawn, and tapCell may take a click on the board.
	adjust  func(*stage.Moment)
	tapCell func(engine.Cell) bool

	surface   *kit.Surface
	transport *transport
	timeline  *timeline
	boards    []board.Geometry
	stroke    *engine.Cell // where the brush last was, while it is down

	shown     shownStep
	animation *fyne.Animation
	left      float64 // of the animation
	timer     *time.Timer
}

type shownStep struct {
	run   *engine.Lockstep
	level engine.Level
	stop  int
}

func newPlayer(w *window, session *state.Session) *player {
	return &player{w: w, session: session, adjust: func(*stage.Moment) {}, tapCell: func(engine.Cell) bool { return false }}
}

func (p *player) build() (stage, controls fyne.CanvasObject) {
	p.surface = p.w.Surface(p.draw)
	p.surface.Least, p.surface.Magnified = fyne.NewSize(200, 150), true
	p.surface.OnPress, p.surface.OnDrag, p.surface.OnRelease, p.surface.OnScroll = p.pressBoard, p.dragBrush, p.liftBrush, p.wheel
	p.w.notice.redraw = p.surface.Redraw
	p.timeline = newTimeline(p)
	p.transport = newTransport(p)
	return p.surface, p.transport.row
}

func (p *player) moment() stage.Moment {
	s := p.session
	moment := stage.At(s.Program(), s.Puzzle(), s.Run(), s.Level(), s.Row())
	if s.Editor.Active() {
		hint := map[bool]string{true: "edit.hint-tiles", false: "edit.hint-stones"}[s.Editor.HasTiles()]
		for i := range moment.Sides {
			side := &moment.Sides[i]
			side.Board, side.Caption = s.Editor.Board(), engine.Msg(hint)
			side.Marks = engine.MarkAll(engine.RoleFocus, s.Editor.Selected())
			if hint = ""; !p.w.hidesAhead() {
				hint = "outcome." + string(moment.Outcome)
			}
		}
	} else if side := &moment.Sides[s.CodeSide()]; s.Frame() > 0 {
		if cell := side.Stack[len(side.Stack)-1-s.Frame()].Cell; cell != nil {
			side.Marks = slices.Concat(side.Marks, engine.MarkAll(engine.RoleFrame, *cell))
		}
	}
	p.adjust(&moment)
	return moment
}

func (p *player) draw(c *paint.Canvas) {
	p.boards = stage.Draw(c, c.Bounds(), p.moment(), stage.Options{Printer: p.w.Printer, Large: p.w.view.presenting, Left: p.left})
	p.w.drawNotice(c)
}

func (p *player) show() {
	now := shownStep{p.session.Run(), p.session.Level(), p.session.Stop()}
	if now != p.shown {
		// A step that cuts an animation short starts none, so that a held key runs freely.
		wasMoving := p.stopAnimation()
		if next := (shownStep{p.shown.run, p.shown.level, p.shown.stop + 1}); now == next && !wasMoving {
			p.animate()
		}
		p.shown = now
	}
	p.schedule()
	p.surface.Redraw()
	p.timeline.Redraw()
	p.transport.show()
}

func (p *player) stepTime() time.Duration { return stepTimes[p.w.settings.Get().Speed-1] }

func (p *player) animate() {
	hurried := p.session.Playing() && p.stepTime() < animationTime
	if !p.w.settings.Get().Animation || hurried || !p.moment().Moves() {
		return
	}
	p.left = 1
	var animation *fyne.Animation
	animation = &fyne.Animation{Duration: animationTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if p.animation == animation {
			p.left = float64(1 - done)
			p.surface.Redraw()
		}
	}}
	p.animation = animation
	animation.Start()
}

func (p *player) stopAnimation() (wasMoving bool) {
	if p.animation != nil {
		p.animation.Stop()
	}
	wasMoving, p.animation, p.left = p.left > 0, nil, 0
	return wasMoving
}

// schedule keeps one timer running while the session plays, and none while it is paused.
func (p *player) schedule() {
	switch playing := p.session.Playing(); {
	case !playing && p.timer != nil:
		p.timer.Stop()
		p.timer = nil
	case playing && p.timer == nil:
		ticket := new(*time.Timer)
		p.timer = time.AfterFunc(p.stepTime(), func() {
			p.w.later(func() {
				if p.timer == *ticket {
					p.timer = nil
					p.session.Tick()
					p.w.show()
				}
			})
		})
		*ticket = p.timer
	}
}

func (p *player) togglePlay() {
	restarts := p.session.AtEnd()
	if p.session.TogglePlay(); !restarts {
		p.session.Tick() // the first step comes at once
	}
}

func (p *player) pause() {
	if p.session.Playing() {
		p.session.TogglePlay()
	}
	p.stopAnimation()
	p.schedule()
}

// stepping makes an action that moves through the run, which ends any editing first.
func (p *player) stepping(move func()) func() {
	return func() {
		p.w.complain(p.session.Editor.Finish())
		move()
	}
}

func (p *player) cellAt(at image.Point) (engine.Cell, bool) {
	for _, geometry := range p.boards {
		if cell, ok := geometry.CellAt(at); ok && p.session.Puzzle().Board.Contains(cell) {
			return cell, true
		}
	}
	return engine.Cell{}, false
}
