package ui

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pane/check"
	"gridstep/ui/internal/pane/class"
	"gridstep/ui/internal/pane/editor"
	"gridstep/ui/internal/pane/exercises"
	"gridstep/ui/internal/pane/lesson"
	"gridstep/ui/internal/pane/scoreboard"
	"gridstep/ui/internal/pane/side"
	"gridstep/ui/internal/pane/watch"
	"gridstep/ui/internal/player"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/stage"
	"gridstep/ui/internal/state"
)

// window holds the panes together. They keep no state of the algorithm: each sends commands to the
// session and then asks for show. A change of language, theme or zoom builds them all anew.
type window struct {
	*kit.Kit
	ui       pane.UI // this window, as the panes see it
	app      fyne.App
	version  string
	settings *settings.Store
	keeper   *state.Keeper
	progress *practice.Progress // read when first wanted
	// own is the session that is kept. It is the one in view, except while a lesson is played or written.
	session, own *state.Session

	presentation
	commands                []kit.Command
	stopSearch, stopReading func()

	workspace
	phases  bool // the Phases view is wanted
	player  *player.Player
	side    *side.Pane
	lesson  *lesson.Pane // nil unless one stands beside the stage
	playing playing
	screen  pane.Screen // nil unless one has replaced the workspace

	scores *scoreboard.Dialog
	check  *check.Dialog
	class  *class.Screen
	editor *editor.Pane
	dealer *exercises.Dealer
	watch  *watch.Pane
}

// newWindow asks screen for the room that there is, once the toolkit has started. browser is nil on a desktop.
func newWindow(app fyne.App, request launch.Request, browser kit.Browser, do func(func()), screen func() image.Point) *window {
	k := kit.New(app.NewWindow("Gridstep"), do)
	w := &window{Kit: k, app: app, version: request.Version, settings: request.Settings, stopSearch: func() {}, stopReading: func() {}}
	w.OnKey, w.OnShortcut, w.Refresh, w.Browser = w.press, w.shortcut, w.show, browser
	w.ui = pane.UI{Kit: k, Host: w}
	w.restore()
	w.player, w.side = player.New(w.ui, w.session, w.adjust, w.tapCell), side.New(w.ui, w.openText, w.openDocument)
	w.player.OnLineSize = w.side.ShowCode
	w.watch = watch.New(w.ui, w.clearStage)
	w.scores, w.check = scoreboard.New(w.ui), check.New(w.ui)
	w.check.OnOtherProgram = w.Act(w.watch.Close)
	w.editor, w.dealer = editor.New(w.ui, w), exercises.NewDealer(w.ui)
	w.class = class.New(w.ui, w)
	preferences := w.Settings()
	size := fitted(fyne.NewSize(float32(preferences.Width), float32(preferences.Height)), screen(), 1)
	w.Window.Resize(size)
	w.Rebuild()
	w.follow(request)
	w.codeForLines()
	w.show()

	w.Window.Resize(size) // the menu bar has taken its share since
	w.Window.SetMaster()
	w.Window.SetOnDropped(w.dropped)
	w.Window.SetCloseIntercept(w.askToQuit)
	app.Settings().AddListener(func(fyne.Settings) {
		if w.palette() != w.Palette {
			w.Rebuild()
		}
	})
	return w
}

func (w *window) restore() {
	w.keeper = state.NewKeeper(w.settings.Dir(), func(err error) { w.Later(func() { w.SaveFailed(err) }) })
	w.keeper.Background = w.traceInBackground
	session, err := w.keeper.Restore()
	w.own, w.session = session, session
	w.SaveFailed(err)
}

func (w *window) palette() *paint.Palette {
	name := w.Settings().Theme
	if name == settings.System && w.app.Settings().ThemeVariant() == theme.VariantDark {
		name = "dark"
	}
	return paint.Themed(name)
}

// Rebuild makes every widget anew, but for those of the open dialogs.
func (w *window) Rebuild() {
	if !w.ModalOpen() {
		w.Focus(nil)
	}
	w.Printer, w.Palette, w.FullZoom = text.For(w.settings.Language()), w.palette(), float32(w.Settings().Zoom)/100
	w.Zoom = w.FitZoom(w.Window.Canvas().Size())
	w.side.Drop()
	w.editor.Hide()
	if look := w.Theme(); look != w.app.Settings().Theme() {
		w.app.Settings().SetTheme(look)
	}
	w.buildMenus()
	var content fyne.CanvasObject
	if w.screen != nil {
		content = w.screen.Build()
	} else {
		content = w.buildWorkspace()
	}
	w.Window.SetContent(w.WithTips(kit.Watched(kit.Reachable(content), w.refitZoom)))
	w.RefitModals()
	w.show()
}

// refitZoom waits for the layout in progress to end before it builds the window anew.
func (w *window) refitZoom() {
	unfit := func() bool { return w.FitZoom(w.Window.Canvas().Size()) != w.Zoom || w.misarranged() }
	if unfit() {
		w.Tasks.Go(func() {
			w.Later(func() {
				if unfit() {
					w.Rebuild()
				}
			})
		})
	}
}

// show brings every pane up to date with the session.
func (w *window) show() {
	if w.screen != nil {
		w.screen.Show()
		return
	}
	w.watch.Follow()
	w.showWorkspace()
	w.keeper.Keep(w.own)
}

func (w *window) adjust(moment *stage.Moment) {
	if w.HidesAhead() {
		moment.Outcome = ""
	}
	if w.lesson != nil {
		w.lesson.Adjust(moment)
	}
}

func (w *window) tapCell(cell engine.Cell) bool {
	return w.watch.TapCell(cell) || w.lesson != nil && w.lesson.TapCell(cell)
}

func (w *window) quit() {
	size, saved := w.Window.Canvas().Size(), w.Settings()
	if !w.presenting && (int(size.Width) != saved.Width || int(size.Height) != saved.Height) {
		w.Prefer(func(s *settings.Settings) { s.Width, s.Height = int(size.Width), int(size.Height) })
	}
	w.Window.Close()
}

func (w *window) shutDown() {
	w.End()
	w.class.Close()
	w.keeper.Flush()
}
