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
		walk(root)
	}
}

// paint draws every surface in view, as a frame of the real window would, and then shows each object to see.
func (d desk) paint(see func(fyne.CanvasObject)) {
	d.Finish()
	d.visit(func(object fyne.CanvasObject) {
		if surface, ok := object.(*kit.Surface); ok {
			surface.Paint(int(surface.Size().Width), int(surface.Size().Height))
		}
		see(object)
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
		{Input: games.NewInput(twenty48.Game, engine.Puzzle{Board: twenty48.Random(rng, 8), Direction: engine.Left}), Bugs: []string{"merge-twice"}},
	} {
		scene.Level = engine.LevelCell
		r.Do(func() { r.Complain(r.session.Show(scene)) })
		name := fmt.Sprint(r.session.Program().Method.ID, scene.Bugs)
		for _, title := range []string{
			"command.next", "command.edit", "command.edit", "command.first-decision", "command.phases", "command.phases",
			"command.next-tab", "command.next-phase", "command.next-phase", "command.next-phase", "command.phases", "command.phases",
			"command.next-tab", "command.last",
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
		"learn.lessons", "learn.practice", "command.preferences", "command.keys", "command.about",
	} {
		if r.run(title); !r.ModalOpen() {
			r.t.Errorf("%s opened nothing", title)
		}
		r.look(title)
		r.CloseModals()
	}
	for _, tab := range []string{"dialog.tab.pasted", "dialog.tab.code", "dialog.tab.program"} {
		r.run("command.check")
		test.Tap(r.button(r.t, r.T(tab)))
		r.look(tab)
		r.CloseModals()
	}
}

func (r tour) writing() {
	r.run("editor.write")
	r.look("the empty editor")
	for _, title := range []string{"editor.add", "command.last", "editor.ask"} {
		r.run(title)
		r.look(title)
	}
	r.Hit(fyne.KeyReturn)
	r.look("a scene with a question")
	r.run("editor.close")
	test.Tap(r.button(r.t, r.T("editor.discard")))
}

func (r tour) learning() {
	for _, title := range []string{"welcome.open", "problem.open"} {
		r.run(title)
		r.look(title)
		r.CloseModals()
	}
	r.SaveFailed(r.Progress().Reset())
	for _, entry := range lessons.Builtin() {
		r.Do(func() { r.OpenLesson(entry.Lesson()) })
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

// atEachFloor takes a tour in every language, in a small window and on a projector.
func atEachFloor(t *testing.T, d desk, walk func(tour)) {
	for _, language := range text.Languages() {
		d.Prefer(func(s *settings.Settings) { s.Language, s.Animation = language, false })
		for _, screen := range []struct {
			floor int
			size  fyne.Size
		}{{12, smallWindow}, {14, projector}} {
			d.Window.Resize(screen.size)
			if d.presenting != (screen.size == projector) {
				d.Hit(fyne.KeyF11)
			}
			told := map[string]bool{}
			walk(tour{d, t, func(where string) {
				d.paint(func(object fyne.CanvasObject) {
					switch object := object.(type) {
					case *kit.Surface:
						if size := object.Size(); size.Width < 1 || size.Height < 1 {
							t.Errorf("%s: a surface has the size %v", where, size)
						}
						if least := object.Smallest(); least.Font.Size < screen.floor && !told[least.Text] {
							told[least.Text] = true
							t.Errorf("%s, %s: %q is %d pixels high, not %d", language, where, least.Text, least.Font.Size, screen.floor)
						}
					case *kit.Button:
						if object.Text+object.Tip == "" {
							t.Errorf("%s: a button has no label and no tooltip", where)
						}
					}
				})
			}})
		}
	}
}

func TestFloorsOfTheWorkspace(t *testing.T) {
	atEachFloor(t, openDesk(t, launch.Request{}), tour.workspace)
}

func TestFloorsOfTheDialogs(t *testing.T) {
	atEachFloor(t, openDesk(t, launch.Request{}), tour.dialogs)
}

func TestFloorsOfTheEditor(t *testing.T) {
	atEachFloor(t, openDesk(t, launch.Request{}), tour.writing)
}

func TestFloorsOfLessonsAndPractice(t *testing.T) {
	atEachFloor(t, openDesk(t, launch.Request{}), tour.learning)
}

func TestFloorsOfAReport(t *testing.T) {
	for _, game := range games.All() {
		d, path := openDesk(t, launch.Request{Game: game.ID}), filepath.Join(t.TempDir(), "mine.py")
		buggy, _ := game.Program("", game.Bugs[0].ID)
		if err := os.WriteFile(path, []byte(buggy.Listing(engine.Python, game.JudgeRows, game.JudgeCols).String()), 0o600); err != nil {
			t.Fatal(err)
		}
		d.Hit(fyne.KeyF6)
		d.submitText(path)
		d.Finish()
		atEachFloor(t, d, func(r tour) {
			r.run("command.check")
			r.button(t, r.T("dialog.copy-failing")) // which only a report has
			r.look("the report on " + game.ID)
			r.CloseModals()
		})
	}
}
