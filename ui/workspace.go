package ui

import (
	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane/bars"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/study"
)

// leastStage is the width, in units, from which the stage can be read.
const leastStage = 480

// workspace is the stage with all that stands round it.
type workspace struct {
	toolbar      *bars.Toolbar // nil while presenting, as is the outcome
	outcome      *bars.Outcome
	tools        *bars.Tools
	phasesButton *kit.Button
	// transport is the row that steps. stageBox holds the stage, watchBox that and what stands beside
	// it, and footBox everything but the toolbar.
	transport, stageBox, watchBox, footBox *fyne.Container
	// stacked is set if the code stands under the lesson's text, for want of a column of its own.
	stacked bool
}

func (w *window) buildWorkspace() fyne.CanvasObject {
	stage := w.player.Build()
	w.workspace = workspace{tools: bars.NewTools(w.ui, w.commands, w.player.NewTray()), stacked: w.mustStack()}
	var top fyne.CanvasObject
	if w.presenting {
		w.transport = w.presentersBar()
	} else {
		w.transport = w.player.Transport()
		w.toolbar, w.outcome = bars.NewToolbar(w.ui, w.commands, w.viewButtons()...), bars.NewOutcome(w.ui, w.commands)
		w.stageBox = kit.Frame(w.outcome.Row, stage, nil)
		top, stage = w.toolbar.Row, w.stageBox
	}
	w.watchBox = kit.Frame(w.watch.Build(w.commands), w.arrange(stage), nil)
	w.footBox = w.Foot(w.watchBox, w.player.Timeline, w.transport, w.tools.Row)
	return kit.Frame(top, w.footBox, nil)
}

// viewButtons show and hide the parts of the workspace. Each is lit while its part is in view.
func (w *window) viewButtons() []fyne.CanvasObject {
	toggle := func(label, title string, on bool) *kit.Button {
		c := kit.Titled(w.commands, title)
		button := w.Button(w.T(label), nil, w.Act(c.Run))
		button.Tip = w.WithKey(c)
		button.SetLit(on)
		return button
	}
	w.phasesButton = toggle("view.phases", "command.phases", w.phases)
	buttons := []fyne.CanvasObject{w.phasesButton}
	if w.lesson != nil && (w.presenting || w.lesson.Folded()) {
		buttons = append(buttons, toggle("view.text", "learn.fold", !w.lesson.Folded()))
	}
	return append(buttons, toggle("side.code", "command.side-pane", w.side.Open()))
}

// arrange puts the lesson's text and the code beside the stage.
func (w *window) arrange(stage fyne.CanvasObject) fyne.CanvasObject {
	var text fyne.CanvasObject
	if w.lesson != nil {
		text = w.lesson.Build() // also when folded, since it takes the lesson's keys
	} else if w.writes() {
		text = w.editor.Build()
	}
	if w.stacked {
		return w.side.Under(text, stage)
	}
	if w.side.Open() {
		stage = w.side.Beside(stage)
	}
	if w.showsText() {
		return study.Beside(w.Kit, text, stage)
	}
	return stage
}

func (w *window) showsText() bool { return w.lesson != nil && !w.lesson.Folded() || w.writes() }

func (w *window) mustStack() bool {
	width := w.Window.Canvas().Size().Width
	return w.showsText() && w.side.Open() && width < max(study.Width(w.Kit), width/4)+w.side.Width()+leastStage*w.Zoom
}

// misarranged reports whether the window's size now calls for other columns.
func (w *window) misarranged() bool { return w.screen == nil && w.stacked != w.mustStack() }

func (w *window) showWorkspace() {
	w.showView()
	w.player.Show()
	if w.toolbar != nil {
		w.toolbar.Show()
		changed := w.outcome.Show()
		if changed {
			w.stageBox.Layout.Layout(w.stageBox.Objects, w.stageBox.Size())
		}
	}
	if changed := w.watch.Show(); changed {
		w.watchBox.Layout.Layout(w.watchBox.Objects, w.watchBox.Size())
	}
	editing := w.session.Editor.Active()
	if editing {
		w.tools.Show()
	}
	kit.SetVisible(w.transport, !editing)
	changed := kit.SetVisible(w.tools.Row, editing)
	if changed {
		w.footBox.Refresh()
	}
	w.side.Show()
	if w.lesson != nil {
		w.lesson.Show()
	} else if w.writes() {
		w.editor.Show()
	}
}

// showView tells the stage how to draw. The Phases view has no board to click, so it gives way
// to the editor and to a question about a cell.
func (w *window) showView() {
	hasPhases, inLesson := pieces.For(w.session.Game()).HasPhasesView() && w.session.Watched() == nil, w.lesson != nil
	w.player.View.Phases = w.phases && hasPhases && !w.session.Editor.Active() && (!inLesson || !w.lesson.AsksForACell())
	w.player.View.FromZero = w.side.ShowsCode() && (!inLesson || !w.lesson.CountsAsJudge())
	w.side.FromZero = w.player.View.FromZero
	w.phasesButton.SetLit(w.phases)
	changed := kit.SetVisible(w.phasesButton, hasPhases)
	if changed && w.presenting {
		w.transport.Refresh()
	}
}

func (w *window) togglePhases() {
	if game := w.session.Game(); pieces.For(game).HasPhasesView() {
		w.phases = !w.phases
	} else {
		w.Tell(engine.Msg("view.no-phases", "game", engine.Msg("game."+game.ID)))
	}
}

// codeForLines opens the code for a scene that steps through it.
func (w *window) codeForLines() {
	if w.session.Level() == engine.LevelLine && !w.side.InView() {
		w.side.ShowCode()
	}
}
