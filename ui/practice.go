package ui

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/samegame"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// exercise is one dealt board of some kind of practice. It steers the screen's player.
type exercise interface {
	start(on *practiceScreen)
	// passages come under the title. The first one changes only with the task.
	passages() []passage
	offers() []offer
	// steps reports whether the run may be stepped now.
	steps() bool
	press(key kit.Key) bool
	tapCell(cell engine.Cell) bool
	adjust(moment *stage.Moment)
}

// An exercise may be any of these as well.
type (
	optionTaker interface{ pick(index int) }
	hoverTaker  interface {
		hover(cell engine.Cell, onBoard bool)
	}
	toolOwner interface {
		buildTools() fyne.CanvasObject
		showTools()
	}
)

// practiceKind is one entry of the course. deal runs off the UI thread.
type practiceKind struct {
	title, summary string
	only           *engine.Game
	deal           func(ctx context.Context, source *practice.Source, game *engine.Game) (exercise, error)
}

var practiceKinds = []practiceKind{
	{title: "learn.predict", summary: "learn.predict-summary", deal: dealPrediction},
	{title: "learn.find", summary: "learn.find-summary", deal: dealHunt},
	{title: "learn.break", summary: "learn.break-summary", deal: dealChallenge},
	{title: "learn.play", summary: "learn.play-summary", deal: dealMatch, only: samegame.Game},
}

func (k practiceKind) heading(w *window, game *engine.Game) string {
	return w.T("learn.heading", "kind", engine.Msg(k.title), "game", engine.Msg("game."+game.ID))
}

// practiceScreen shows an exercise on a session of its own, with none of the panes that could
// give an answer away.
type practiceScreen struct {
	w        *window
	kind     practiceKind
	game     *engine.Game
	source   *practice.Source
	exercise exercise
	session  *state.Session
	player   *player
	dealing  bool

	pane              *studyPane
	content, controls fyne.CanvasObject
}

func (w *window) startPractice(kind practiceKind, game *engine.Game) {
	w.deal(kind, game, practice.NewSource(rand.Uint64(), w.progress().Mistakes))
}

func (w *window) deal(kind practiceKind, game *engine.Game, source *practice.Source) {
	w.learner.cancelDeal()
	w.learner.stopDeal = w.background(func(ctx context.Context) func() {
		dealt, err := kind.deal(ctx, source, game)
		return func() {
			if before, practising := w.screen.(*practiceScreen); practising {
				before.dealing = false
			}
			if w.complain(err); err != nil {
				return
			}
			p := &practiceScreen{w: w, kind: kind, game: game, source: source, exercise: dealt, session: state.New()}
			p.player = newPlayer(w, p.session)
			p.player.adjust, p.player.tapCell = dealt.adjust, dealt.tapCell
			dealt.start(p)
			w.setScreen(p)
		}
	})
}

// another waits for one deal to end before the next, since they share the source.
func (p *practiceScreen) another() {
	if !p.dealing {
		p.dealing = true
		p.w.deal(p.kind, p.game, p.source)
	}
}

func (p *practiceScreen) open(scene lessons.Scene) { p.w.complain(p.session.Show(scene)) }

func (p *practiceScreen) count(verdict practice.Verdict) {
	p.w.saveFailed(p.w.progress().Count(verdict))
}

// anotherOffer is for an exercise that is over.
func (p *practiceScreen) anotherOffer(when func() bool) offer {
	return offer{command: command{title: "learn.go-on", keys: named(fyne.KeyReturn), run: p.another}, when: when, primary: true}
}

func (p *practiceScreen) footOffers() []offer {
	return []offer{
		{command: command{title: "learn.another", keys: typed("nN"), run: p.another}},
		{command: command{title: "learn.leave", keys: named(fyne.KeyEscape), run: func() { p.w.setScreen(nil) }}},
	}
}

// commands are those for the menu, and for the shortcuts, which do not come through press.
func (p *practiceScreen) commands() []command {
	foot := p.footOffers()
	commands := []command{foot[0].command}
	for _, o := range p.exercise.offers() {
		if len(o.shortcuts) > 0 {
			commands = append(commands, o.guarded())
		}
	}
	commands = append(commands, command{title: foot[1].title, shortcuts: ctrl(fyne.KeyW), run: foot[1].run})
	for i := range commands {
		commands[i].global, commands[i].divider = true, i == 0
	}
	return commands
}

func (p *practiceScreen) build() fyne.CanvasObject {
	w, pick, foot := p.w, func(int) {}, kit.Flow()
	if taker, ok := p.exercise.(optionTaker); ok {
		pick = taker.pick
	}
	for _, o := range p.footOffers() {
		foot.Add(w.offerButton(o))
	}
	p.pane = newStudyPane(w, pick, p.exercise.offers(), foot)
	var board, tools fyne.CanvasObject
	board, p.controls = p.player.build()
	// There is no code here for the finest step size to follow.
	p.player.transport.levels.Buttons[slices.Index(levels, engine.LevelLine)].Hide()
	p.followHover()
	if owner, ok := p.exercise.(toolOwner); ok {
		tools = owner.buildTools()
	}
	p.content = kit.Frame(nil, w.beside(p.pane.content, kit.Frame(tools, board, nil)), p.controls)
	return p.content
}

func (p *practiceScreen) followHover() {
	if taker, ok := p.exercise.(hoverTaker); ok {
		p.player.surface.OnHover = func(at image.Point) { taker.hover(p.player.cellAt(at)) }
	}
}

func (p *practiceScreen) show() {
	if p.session.Level() == engine.LevelLine {
		p.session.SetLevel(engine.LevelCell)
	}
	p.player.show()
	p.pane.show(append([]passage{plainPassage(toneTitle, p.kind.heading(p.w, p.game))}, p.exercise.passages()...))
	if owner, ok := p.exercise.(toolOwner); ok {
		owner.showTools()
	}
	if kit.SetVisible(p.controls, p.exercise.steps()) {
		p.content.Refresh()
	}
}

func (p *practiceScreen) press(key kit.Key) {
	switch step, isStep := commandFor(p.player.commands(), key); {
	case key.Name == fyne.KeyEscape && p.w.Window.Canvas().Focused() != nil:
		p.w.Focus(nil)
	case p.exercise.press(key), takeOffer(p.pane.offers, key), takeOffer(p.footOffers(), key), p.pane.sheet.press(key):
	case isStep && p.exercise.steps():
		step.run()
	}
}

func (p *practiceScreen) leave() {
	p.w.learner.cancelDeal()
	p.player.pause()
}
