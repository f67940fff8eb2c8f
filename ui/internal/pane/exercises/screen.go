// Package exercises is the screen of endless practice.
package exercises

import (
	"image"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/player"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
	"gridstep/ui/internal/study"
)

// exercise is one dealt board of some kind of practice. It steers the screen's player.
type exercise interface {
	start(on *Screen)
	// write adds what comes under the title. The first passage changes only with the task.
	write(page *study.Page)
	offers() []study.Offer
	// steps reports whether the run may be stepped now.
	steps() bool
	press(key kit.Key) bool
	tapCell(cell engine.Cell) bool
	adjust(moment *stage.Moment)
}

// An exercise may be any of these as well.
type (
	optionTaker interface{ pick(index int) }
	pasteTaker  interface{ paste(text string) }
	hoverTaker  interface {
		hover(cell engine.Cell, onBoard bool)
	}
	// A toolOwner's tools stand in for the controls while the run may not be stepped.
	toolOwner interface {
		buildTools() fyne.CanvasObject
		showTools()
	}
)

// Screen shows an exercise on a session of its own, with none of the panes that could
// give an answer away.
type Screen struct {
	ui       pane.UI
	dealer   *Dealer
	kind     kind
	game     *engine.Game
	source   *practice.Source
	exercise exercise
	session  *state.Session
	player   *player.Player
	dealing  bool

	Text                     *study.Pane
	content, controls, tools fyne.CanvasObject
}

// another waits for one deal to end before the next, since they share the source.
func (p *Screen) another() {
	if !p.dealing {
		p.dealing = true
		p.dealer.deal(p.kind, p.game, p.source, func() { p.dealing = false })
	}
}

func (p *Screen) open(scene lessons.Scene) { p.ui.Complain(p.session.Show(scene)) }

func (p *Screen) count(verdict practice.Verdict) {
	p.ui.SaveFailed(p.ui.Progress().Count(verdict))
}

// anotherOffer is for an exercise that is over.
func (p *Screen) anotherOffer(when func() bool) study.Offer {
	return study.Offer{Command: kit.Command{Title: "learn.go-on", Keys: kit.Named(fyne.KeyReturn), Run: p.another}, When: when, Primary: true}
}

func (p *Screen) footOffers() []study.Offer {
	return []study.Offer{
		{Command: kit.Command{Title: "learn.another", Keys: kit.Typed("nN"), Run: p.another}},
		{Command: kit.Command{Title: "learn.leave", Keys: kit.Named(fyne.KeyEscape), Run: func() { p.ui.SetScreen(nil) }}},
	}
}

// Commands are those for the menu, and for the shortcuts, which do not come through Press.
func (p *Screen) Commands() []kit.Command {
	foot := p.footOffers()
	commands := []kit.Command{foot[0].Command}
	for _, o := range p.exercise.offers() {
		if len(o.Shortcuts) > 0 {
			commands = append(commands, o.Guarded())
		}
	}
	if taker, ok := p.exercise.(pasteTaker); ok {
		commands = append(commands, kit.Command{Title: "learn.paste", Shortcuts: []fyne.Shortcut{&fyne.ShortcutPaste{}}, Run: func() {
			taker.paste(fyne.CurrentApp().Clipboard().Content())
		}})
	}
	commands = append(commands, kit.Command{Title: foot[1].Title, Shortcuts: kit.Ctrl(fyne.KeyW), Run: foot[1].Run})
	for i := range commands {
		commands[i].Global, commands[i].Divider = true, i == 0
	}
	return commands
}

// Build makes the widgets anew.
func (p *Screen) Build() fyne.CanvasObject {
	ui, pick, foot := p.ui, func(int) {}, kit.Flow()
	if taker, ok := p.exercise.(optionTaker); ok {
		pick = taker.pick
	}
	for _, o := range p.footOffers() {
		foot.Add(study.Button(ui.Kit, o))
	}
	if ui.Presenting() {
		foot.Add(ui.Button(ui.T("present.stop"), nil, func() { ui.Press(kit.Key{Name: fyne.KeyF11}) }))
	}
	p.Text = study.NewPane(ui.Kit, pick, p.exercise.offers(), foot)
	board := p.player.Build()
	p.controls = p.player.Transport()
	if taker, ok := p.exercise.(hoverTaker); ok {
		p.player.Surface.OnHover = func(at image.Point) { taker.hover(p.player.CellAt(at)) }
	}
	bars := []fyne.CanvasObject{p.controls}
	if owner, ok := p.exercise.(toolOwner); ok {
		p.tools = owner.buildTools()
		bars = append(bars, p.tools)
	}
	p.content = ui.Foot(study.Beside(ui.Kit, p.Text.Content, board), p.player.Timeline, bars...)
	return p.content
}

// Show brings the widgets up to date.
func (p *Screen) Show() {
	if p.session.Level() == engine.LevelLine {
		p.session.SetLevel(engine.LevelCell)
	}
	p.player.Show()
	p.Text.Show(func(page *study.Page) {
		page.Say(study.Title, "learn.heading", "kind", engine.Msg(p.kind.title), "game", engine.Msg("game."+p.game.ID))
		p.exercise.write(page)
	})
	changed := kit.SetVisible(p.controls, p.exercise.steps())
	if owner, ok := p.exercise.(toolOwner); ok {
		owner.showTools()
		changed = kit.SetVisible(p.tools, !p.exercise.steps()) || changed
	}
	if changed {
		p.content.Refresh()
	}
}

// Press takes every key.
func (p *Screen) Press(key kit.Key) {
	if key.Name == fyne.KeyEscape && p.ui.Focused() {
		p.ui.Focus(nil)
		return
	}
	taken := p.exercise.press(key) || p.Text.Press(key, p.footOffers()...)
	if step, isStep := kit.CommandFor(p.player.Commands(), key); !taken && isStep && p.exercise.steps() {
		step.Run()
	}
}

// Editing reports whether the learner is building a board.
func (p *Screen) Editing() bool { return p.session.Editor.Active() }

// Leave stops all that the screen had started.
func (p *Screen) Leave() {
	p.dealer.Cancel()
	p.player.Pause()
}
