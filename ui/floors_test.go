package ui

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
)

var (
	projector = fyne.NewSize(1024, 768)
	// smallWindow is what a projector's screen leaves inside the window's frame and under its menus.
	smallWindow = projector.Subtract(windowFrame).SubtractWidthHeight(0, 28)
)

// visit calls see for all that shows in the window and in its dialogs.
func (d desk) visit(see func(fyne.CanvasObject)) {
	var walk func(fyne.CanvasObject)
	walk = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		see(object)
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			walk(child)
		}
	}
	for _, root := range append(slices.Clone(d.Window.Canvas().Overlays().List()), d.Window.Content()) {
		test.LaidOutObjects(root)
		walk(root)
	}
}

// paint draws every surface in view, as a frame of the real window would.
func (d desk) paint(drawn func(*kit.Surface)) {
	d.Finish()
	d.visit(func(object fyne.CanvasObject) {
		if surface, ok := object.(*kit.Surface); ok {
			surface.Paint(int(surface.Size().Width), int(surface.Size().Height))
			drawn(surface)
		}
	})
}

// tour walks through the screens and dialogs, and calls look at each.
type tour struct {
	desk
	t    *testing.T
	look func(where string)
}

func (r tour) run(titles ...string) {
	for _, title := range titles {
		r.Do(kit.Titled(r.commands, title).Run)
	}
}

func (r tour) workspace() {
	rng := rand.New(rand.NewPCG(13, 1))
	for _, scene := range []lessons.Scene{
		{Input: games.NewInput(twenty48.Game, twenty48.Game.Examples[0].Puzzle), Method: "lines"},
		{Input: games.NewInput(twenty48.Game, engine.Puzzle{Board: twenty48.Random(rng, 4), Direction: engine.Up}), Method: "slide", Bugs: []string{"merge-twice"}},
		{Input: games.NewInput(samegame.Game, samegame.Game.Examples[0].Puzzle)},
		{Input: games.NewInput(samegame.Game, engine.Puzzle{Board: samegame.Blobs(rng, 10, 15)}), Bugs: []string{"diagonal"}},
	} {
		scene.Level = engine.LevelCell
		r.Do(func() { r.Complain(r.session.Show(scene)) })
		name := fmt.Sprint(r.session.Program().Method.ID, scene.Bugs)
		for _, title := range []string{
			"command.next", "command.edit", "command.edit", "command.first-decision", "command.phases", "command.phases",
			"command.next-tab", "command.next-phase", "command.next-phase", "command.next-phase", "command.next-tab", "command.last",
			"command.next-tab", "command.next-tab", "command.side-pane",
		} {
			r.run(title)
			r.look(name + " after " + title)
		}
	}
	r.Paste("2\n\nRG\nGR\n\nRRRR\nGGBB\n")
	r.look("several games")
	r.Paste("L\n2 2\n4 7\n")
	r.look("a refused paste")
	r.run("command.side-pane")
}

func (r tour) dialogs() {
	for _, game := range games.All() {
		r.Do(func() { r.session.SetGame(game) })
		r.run("command.bugs")
		for _, bug := range game.Bugs {
			r.look("the bugs, at the place of " + bug.ID)
			r.Hit(fyne.KeyDown)
		}
		r.CloseModals()
		r.run("command.scoreboard")
		r.look("the scoreboard of " + game.ID)
		r.CloseModals()
	}
	for _, title := range []string{
		"command.open", "command.save-scene", "export.gif", "export.pdf", "command.resize", "command.choose-case", "command.check",
		"learn.lessons", "learn.practice", "learn.add-scene", "command.preferences", "command.keys", "command.about",
	} {
		if r.run(title); !r.ModalOpen() {
			r.t.Errorf("%s opened nothing", title)
		}
		r.look(title)
		r.CloseModals()
	}
}

// reports checks a wrong program of each game.
func (r tour) reports() {
	for _, game := range games.All() {
		buggy, _ := game.Program("", game.Bugs[0].ID)
		path := filepath.Join(r.t.TempDir(), "mine.py")
		if err := os.WriteFile(path, []byte(buggy.Listing(engine.Python, game.JudgeRows, game.JudgeCols).String()), 0o600); err != nil {
			r.t.Fatal(err)
		}
		r.Do(func() { r.session.SetGame(game) })
		r.run("command.check")
		r.submitText(path)
		r.look("the report on " + game.ID)
		r.CloseModals()
	}
}

func (r tour) learning() {
	for _, entry := range lessons.Builtin() {
		r.Do(func() { r.OpenLesson(entry.Lesson(), "") })
		for scene := range entry.Scenes + 1 {
			r.look(fmt.Sprintf("%s, scene %d", entry.ID, scene+1))
			if r.lesson.Quiz().Open() {
				r.Keys("a")
				r.look(fmt.Sprintf("%s, the answer of scene %d", entry.ID, scene+1))
			}
			if scene < entry.Scenes {
				r.run("learn.next-scene")
			}
		}
	}
	r.run("learn.close")
	for _, game := range games.All() {
		for _, kind := range r.dealer.Commands(game, 13) {
			kind.Run()
			r.look(game.ID + " " + kind.Title)
			r.Keys("a")
			r.look(game.ID + " " + kind.Title + ", answered")
		}
	}
	r.SetScreen(nil)
}

func TestEveryScreenKeepsItsFloors(t *testing.T) {
	for _, language := range text.Languages() {
		for floor, size := range map[int]fyne.Size{12: smallWindow, 14: projector} {
			t.Run(fmt.Sprint(language, "/", floor), func(t *testing.T) {
				d, told := openDesk(t, launch.Request{}), map[string]bool{}
				d.Window.Resize(size)
				d.Prefer(func(s *settings.Settings) { s.Language, s.Animation = language, false })
				if size == projector {
					d.Hit(fyne.KeyF11)
				}
				r := tour{d, t, func(where string) {
					d.paint(func(surface *kit.Surface) {
						if least := surface.Smallest(); least.Font.Size < floor && !told[least.Text] {
							told[least.Text] = true
							t.Errorf("%s: %q is %d pixels high", where, least.Text, least.Font.Size)
						}
					})
					d.visit(func(object fyne.CanvasObject) {
						if button, ok := object.(*kit.Button); ok && button.Text+button.Tip == "" {
							t.Errorf("%s: a button has no label and no tooltip", where)
						}
					})
				}}
				r.workspace()
				r.dialogs()
				r.learning()
				r.reports()
			})
		}
	}
}
