// Package player is the stage with the controls that step and edit one session.
package player

import (
	"image"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/board"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// StepTimes is how long Play rests on a step, at each speed.
var StepTimes = [...]time.Duration{2000 * time.Millisecond, 1000 * time.Millisecond, 350 * time.Millisecond, 50 * time.Millisecond}

const animationTime = 280 * time.Millisecond

// Player keeps no state of the algorithm.
type Player struct {
	ui      pane.UI
	Session *state.Session
	// adjust may change a moment before it is drawn, and tapCell may take a click on the board.
	adjust  func(*stage.Moment)
	tapCell func(engine.Cell) bool
	// OnLineSize runs when the user asks to step by line of code. Without it they cannot.
	OnLineSize func()
	// View holds the options of the stage that the player does not set itself.
	View stage.Options

	controls
	Surface *kit.Surface
	Boards  []board.Geometry
	stroke  *engine.Cell // where the brush last was, while it is down
	pointed *engine.Cell // under the mouse, on a recorded board

	shown     state.Step
	animation *fyne.Animation
	left      float64 // of the animation
	timer     *time.Timer
}

// New returns a player that has no widgets yet.
func New(ui pane.UI, session *state.Session, adjust func(*stage.Moment), tapCell func(engine.Cell) bool) *Player {
	return &Player{ui: ui, Session: session, adjust: adjust, tapCell: tapCell}
}

// Build makes the stage and the timeline anew.
func (p *Player) Build() fyne.CanvasObject {
	p.Surface = p.ui.Surface(p.draw)
	p.Surface.Sparse, p.Surface.SelfSized = true, true
	p.Surface.Least, p.Surface.Magnified = fyne.NewSize(200, 150), true
	p.Surface.OnPress, p.Surface.OnDrag, p.Surface.OnRelease, p.Surface.OnScroll = p.pressBoard, p.dragBrush, p.liftBrush, p.wheel
	p.Surface.OnHover = p.point
	p.controls = controls{Timeline: p.ui.Surface(p.drawTimeline)}
	p.Timeline.Sparse = true
	p.Timeline.Least, p.Timeline.OnPress, p.Timeline.OnDrag = fyne.NewSize(180, kit.FootHeight), p.scrub, p.scrub
	return p.Surface
}

// Moment is what the stage shows now.
func (p *Player) Moment() stage.Moment {
	s := p.Session
	moment := s.Moment()
	if s.Editor.Active() {
		hint := "edit.hint." + s.Game().ID
		for i := range moment.Sides {
			side := &moment.Sides[i]
			side.Board, side.Caption = s.Editor.Board(), engine.Msg(hint)
			side.Marks = engine.MarkAll(engine.RoleFrame, s.Editor.Selected())
		}
	} else if side := &moment.Sides[s.CodeSide()]; s.Frame() > 0 {
		if cell := side.Stack[len(side.Stack)-1-s.Frame()].Cell; cell != nil {
			side.Marks = slices.Concat(side.Marks, engine.MarkAll(engine.RoleFrame, *cell))
		}
	}
	p.adjust(&moment)
	return moment
}

func (p *Player) draw(c *paint.Canvas) {
	options := p.View
	options.Printer, options.Large, options.Left, options.Pointed = p.ui.Printer, p.ui.Presenting(), p.left, p.pointed
	p.Boards = stage.Draw(c, c.Bounds(), p.Moment(), options)
}

// Show brings the widgets up to date.
func (p *Player) Show() {
	now := p.Session.InView()
	if now != p.shown {
		// A step that cuts an animation short starts none, so that a held key runs freely.
		wasMoving := p.StopAnimation()
		if next := (state.Step{Run: p.shown.Run, Level: p.shown.Level, Stop: p.shown.Stop + 1}); now == next && !wasMoving {
			p.Animate()
		}
		p.shown = now
	}
	p.schedule()
	p.Surface.Redraw()
	p.showControls()
}

func (p *Player) stepTime() time.Duration { return StepTimes[p.ui.Settings().Speed-1] }

// Animate moves the pieces to where they are now.
func (p *Player) Animate() {
	hurried := p.Session.Playing() && p.stepTime() < animationTime
	if !p.ui.Settings().Animation || hurried || p.Session.Watched() != nil || !p.Moment().Moves() {
		return
	}
	p.left = 1
	var animation *fyne.Animation
	animation = &fyne.Animation{Duration: animationTime, Curve: fyne.AnimationLinear, Tick: func(done float32) {
		if p.animation == animation {
			p.left = float64(1 - done)
			p.Surface.Redraw()
		}
	}}
	p.animation = animation
	animation.Start()
}

// StopAnimation puts the pieces at rest.
func (p *Player) StopAnimation() (wasMoving bool) {
	if p.animation != nil {
		p.animation.Stop()
	}
	wasMoving, p.animation, p.left = p.left > 0, nil, 0
	return wasMoving
}

// schedule keeps one timer running while the session plays, and none while it is paused.
func (p *Player) schedule() {
	switch playing := p.Session.Playing(); {
	case !playing && p.timer != nil:
		p.timer.Stop()
		p.timer = nil
	case playing && p.timer == nil:
		var timer *time.Timer
		timer = time.AfterFunc(p.stepTime(), func() {
			p.ui.Later(func() {
				if p.timer == timer {
					p.timer = nil
					p.Session.Tick()
					p.ui.Refresh()
				}
			})
		})
		p.timer = timer
	}
}

func (p *Player) togglePlay() {
	restarts := p.Session.AtEnd()
	p.Session.TogglePlay()
	if !restarts {
		p.Session.Tick() // the first step comes at once
	}
}

// Pause stops playing, and forgets the steps that wait for a long run.
func (p *Player) Pause() {
	p.Session.ForgetWaiting()
	if p.Session.Playing() {
		p.Session.TogglePlay()
	}
	p.StopAnimation()
	p.schedule()
}

// stepping is [pane.UI.Stepping] for the player's session, which need not be the window's.
func (p *Player) stepping(move func()) func() {
	return func() {
		p.ui.Complain(p.Session.Editor.Finish())
		p.Session.WhenTraced(move)
	}
}

// CellAt returns the cell under a point of the stage.
func (p *Player) CellAt(at image.Point) (engine.Cell, bool) {
	for _, geometry := range p.Boards {
		if cell, ok := geometry.CellAt(at); ok && (p.Session.Watched() != nil || p.Session.Puzzle().Board.Contains(cell)) {
			return cell, true
		}
	}
	return engine.Cell{}, false
}

// point has the stage name the cell under the mouse as the student's program does.
func (p *Player) point(at image.Point) {
	before := p.pointed
	p.pointed = nil
	if cell, onBoard := p.CellAt(at); onBoard && p.Session.Watched() != nil {
		p.pointed = &cell
	}
	if before != p.pointed && (before == nil || p.pointed == nil || *before != *p.pointed) {
		p.Surface.Redraw()
	}
}

// Commands are the player's own, so that a screen with a player can take the same keys.
func (p *Player) Commands() []kit.Command {
	s := p.Session
	move := func(title string, keys []kit.Key, run func()) kit.Command {
		return kit.Command{Title: title, Keys: keys, Run: p.stepping(run)}
	}
	size := func(key string, level engine.Level) kit.Command {
		return kit.Command{Title: sizeTitles[level], Keys: kit.Typed(key), Run: func() { p.setLevel(level) }, Divider: level == engine.LevelPhase}
	}
	speed := func(by int) func() { return func() { p.setSpeed(p.ui.Settings().Speed + by) } }
	return kit.InMenu("step",
		move("command.next", kit.Named(fyne.KeyRight, fyne.KeyPageDown), func() { s.Step(1) }),
		move("command.previous", kit.Named(fyne.KeyLeft, fyne.KeyPageUp), func() { s.Step(-1) }),
		move("command.next-phase", kit.Typed("]"), func() { s.StepPhase(true) }),
		move("command.previous-phase", kit.Typed("["), func() { s.StepPhase(false) }),
		move("command.first", kit.Named(fyne.KeyHome), func() { s.GoTo(0) }),
		move("command.last", kit.Named(fyne.KeyEnd), func() { s.GoTo(s.Stops()) }),
		move("command.play", kit.Named(fyne.KeySpace), p.togglePlay),
		kit.Command{Title: "command.faster", Keys: kit.Typed("+="), Run: speed(1)},
		kit.Command{Title: "command.slower", Keys: kit.Typed("-"), Run: speed(-1)},
		size("1", engine.LevelPhase),
		size("2", engine.LevelCell),
		size("3", engine.LevelLine),
	)
}
