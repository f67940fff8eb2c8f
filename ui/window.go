package ui

import (
	"context"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// window holds the panes together. They keep no state of the algorithm: each sends commands to the
// session and then calls show. A change of language, theme or zoom builds them all anew.
type window struct {
	*kit.Kit
	app      fyne.App
	version  string
	settings *settings.Store
	session  *state.Session
	keeper   *state.Keeper
	// own is the session that is kept. It is the one in view, except during a lesson.
	own *state.Session

	// do runs a function on the UI thread.
	do    func(func())
	life  context.Context
	end   context.CancelFunc
	tasks sync.WaitGroup

	stopSearch, stopReading func()

	notice     notice
	diskFaults map[string]bool
	view       viewState
	companion  companion
	screen     screen
	scores     *scoreboard
	check      *checker
	learner    learner

	commands []command
	player   *player
	toolbar  *toolbar
	boardBar *boardBar
	side     *sidePane
}

// viewState is what the panes would otherwise forget when they are built anew.
type viewState struct {
	presenting bool
	// sideOpen is kept apart for working and for presenting.
	sideOpen map[bool]bool
	cramped  bool
	tab      int
	split    float64
}

// companion is a pane that stands beside the stage and may steer it, as a lesson does.
type companion interface {
	build() fyne.CanvasObject
	show()
	// press and tapCell get the first say, and report whether they used it.
	press(key kit.Key) bool
	tapCell(cell engine.Cell) bool
	// hidesAhead asks for all that tells the future of the run to be hidden.
	hidesAhead() bool
	adjust(moment *stage.Moment)
}

// screen takes the place of the whole workspace, as practice does.
type screen interface {
	build() fyne.CanvasObject
	show()
	press(key kit.Key)
	leave()
}

func newWindow(app fyne.App, request launch.Request, do func(func())) *window {
	w := &window{
		Kit: &kit.Kit{Window: app.NewWindow("Gridstep")},
		app: app, version: request.Version, settings: request.Settings, do: do, diskFaults: map[string]bool{},
		stopSearch: func() {}, stopReading: func() {},
		view: viewState{sideOpen: map[bool]bool{false: true}, split: 0.69},
	}
	w.life, w.end = context.WithCancel(context.Background())
	w.OnKey, w.OnShortcut = w.press, w.shortcut
	w.Attach()
	w.restore()
	w.player = newPlayer(w, w.session)
	w.player.adjust, w.player.tapCell = w.adjust, w.tapCell
	preferences := w.settings.Get()
	size := fyne.NewSize(float32(preferences.Width), float32(preferences.Height))
	w.Window.Resize(size)
	w.build()
	w.follow(request)
	w.show()

	w.Window.Resize(size) // the menu bar has taken its share since
	w.Window.SetMaster()
	w.Window.SetOnDropped(w.dropped)
	w.Window.SetCloseIntercept(w.quit)
	app.Settings().AddListener(func(fyne.Settings) {
		if w.palette() != w.Palette {
			w.build()
		}
	})
	return w
}

func (w *window) restore() {
	w.keeper = state.NewKeeper(w.settings.Dir(), func(err error) { w.later(func() { w.saveFailed(err) }) })
	session, err := w.keeper.Restore()
	w.own, w.session = session, session
	w.saveFailed(err)
}

func (w *window) palette() *paint.Palette {
	name := w.settings.Get().Theme
	if name == settings.System && w.app.Settings().ThemeVariant() == theme.VariantDark {
		name = "dark"
	}
	return paint.Themed(name)
}

func (w *window) build() {
	w.CloseModals()
	w.Focus(nil)
	w.Printer, w.Palette, w.FullZoom = text.For(w.settings.Language()), w.palette(), float32(w.settings.Get().Zoom)/100
	w.Zoom = w.FitZoom(w.Window.Canvas().Size())
	w.foldIfCramped()
	if look := w.Theme(); look != w.app.Settings().Theme() {
		w.app.Settings().SetTheme(look)
	}
	w.buildMenus()
	if w.side != nil && !w.side.presenting {
		w.view.split = w.side.split.Offset
	}
	w.toolbar, w.boardBar, w.side = nil, nil, nil
	var content fyne.CanvasObject
	if w.screen != nil {
		content = w.screen.build()
	} else {
		content = w.workspace()
	}
	w.Window.SetContent(kit.Watched(kit.Reachable(content), w.refitZoom))
	w.show()
}

// refitZoom waits for the layout in progress to end before it builds the window anew.
func (w *window) refitZoom() {
	unfit := func() bool { return w.FitZoom(w.Window.Canvas().Size()) != w.Zoom && !w.ModalOpen() }
	if unfit() {
		w.tasks.Go(func() {
			w.later(func() {
				if unfit() {
					w.build()
				}
			})
		})
	}
}

func (w *window) workspace() fyne.CanvasObject {
	centre, transport := w.player.build()
	var top fyne.CanvasObject
	if w.view.presenting {
		transport = w.player.timeline.Surface
	} else {
		w.toolbar, w.boardBar = newToolbar(w), newBoardBar(w)
		top, centre = w.toolbar.row, kit.Frame(w.boardBar.row, centre, nil)
	}
	if w.view.sideOpen[w.view.presenting] {
		w.side = newSidePane(w, centre)
		centre = w.side.split
	}
	if w.companion != nil {
		centre = w.beside(w.companion.build(), centre)
	}
	return kit.Frame(top, centre, transport)
}

// show brings every pane up to date with the session.
func (w *window) show() {
	if w.screen != nil {
		w.screen.show()
		return
	}
	w.player.show()
	if w.toolbar != nil {
		w.toolbar.show()
		w.boardBar.show()
	}
	if w.side != nil {
		w.side.show()
	}
	if w.companion != nil {
		w.companion.show()
	}
	w.keeper.Keep(w.own)
}

// act makes a handler of an action: the last notice goes, the action runs, and the result shows.
func (w *window) act(action func()) func() {
	return func() {
		w.notice.dismiss()
		action()
		w.show()
	}
}

// setCompanion puts a pane beside the stage, or takes it away if nil.
func (w *window) setCompanion(pane companion) {
	w.companion = pane
	w.setScreen(nil)
}

// setScreen replaces the workspace, or brings it back if nil.
func (w *window) setScreen(next screen) {
	if w.screen != nil {
		w.screen.leave()
	}
	w.player.pause()
	w.screen = next
	w.build()
}

func (w *window) hidesAhead() bool { return w.companion != nil && w.companion.hidesAhead() }

func (w *window) adjust(moment *stage.Moment) {
	if w.hidesAhead() {
		moment.Outcome = ""
	}
	if w.companion != nil {
		w.companion.adjust(moment)
	}
}

func (w *window) tapCell(cell engine.Cell) bool {
	return w.companion != nil && w.companion.tapCell(cell)
}

// showProgram opens a run from its start. Undo brings back what was there.
func (w *window) showProgram(program engine.Program, input *games.Input, index int) {
	w.complain(w.session.Show(lessons.Scene{
		Input: input, Case: index, Method: program.Method.ID, Bugs: program.Bugs, Level: w.session.Level(),
	}))
}

// showMistake opens a comparison at its first different decision.
func (w *window) showMistake(program engine.Program, puzzle engine.Puzzle) {
	w.CloseModals()
	if w.screen != nil {
		w.setScreen(nil)
	}
	w.showProgram(program, games.NewInput(program.Game, puzzle), 0)
	w.session.GoToFirstDecision()
	w.show()
}

func (w *window) quit() {
	size, saved := w.Window.Canvas().Size(), w.settings.Get()
	if !w.view.presenting && (int(size.Width) != saved.Width || int(size.Height) != saved.Height) {
		w.prefer(func(s *settings.Settings) { s.Width, s.Height = int(size.Width), int(size.Height) })
	}
	w.Window.Close()
}
