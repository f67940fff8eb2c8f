package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/code"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/settings"
)

func openSmall(t *testing.T, request launch.Request) desk {
	d := openDesk(t, request)
	d.Window.Resize(smallWindow)
	d.draw()
	return d
}

func (d desk) draw() { d.paint(func(fyne.CanvasObject) {}) }

func shown[T fyne.CanvasObject](d desk) (found []T) {
	d.visit(func(object fyne.CanvasObject) {
		if object, ok := object.(T); ok {
			found = append(found, object)
		}
	})
	return found
}

func (d desk) button(t *testing.T, words string) *kit.Button {
	t.Helper()
	buttons := shown[*kit.Button](d)
	i := slices.IndexFunc(buttons, func(b *kit.Button) bool { return b.Text == words || b.Tip == words })
	if i < 0 {
		t.Fatalf("there is no button %q", words)
	}
	return buttons[i]
}

func (d desk) place(object fyne.CanvasObject) image.Rectangle {
	at, size := fyne.CurrentApp().Driver().AbsolutePositionForObject(object), object.Size()
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.X), int(at.Y)))
}

func (d desk) clickCell(cell engine.Cell) {
	d.draw()
	d.player.Surface.OnPress(paint.Centre(d.player.Boards[0].Rect(cell)))
}

func TestTheFirstScreenIsCalm(t *testing.T) {
	d := openSmall(t, launch.Request{})
	if buttons := shown[*kit.Button](d); len(buttons) > 13 || d.side.InView() || d.player.Surface.Size().Height < smallWindow.Height-90 {
		t.Errorf("%d buttons round a stage of %v", len(buttons), d.player.Surface.Size())
	}
	if test.Tap(d.button(t, "Code")); !d.side.ShowsCode() {
		t.Error("the button does not open the code")
	}
}

func TestNoListingWrapsOnASmallScreen(t *testing.T) {
	d := openSmall(t, launch.Request{})
	d.Keys("c")
	var list *kit.Surface // the largest but for the stage
	for _, surface := range shown[*kit.Surface](d) {
		if surface != d.player.Surface && (list == nil || surface.Size().Height > list.Size().Height) {
			list = surface
		}
	}
	if width := d.player.Surface.Size().Width; width < leastStage {
		t.Errorf("the stage is left %v", width)
	}
	const listMargins = 14
	c := paint.New(1, 1, 1, paint.Light)
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			for _, method := range bug.Methods {
				program, _ := game.Program(method, bug.ID) // whose listing has the correct lines too
				for _, language := range code.Languages {
					listing := program.Listing(language, game.MaxSide, game.MaxSide)
					if rows := code.NewSheet(listing).LayOut(c, int(list.Size().Width)-listMargins); rows != len(listing) {
						t.Errorf("%s with %s in %s: %d lines wrap", method, bug.ID, language, rows-len(listing))
					}
				}
			}
		}
	}
}

func TestATooltipTakesNoKeyAndGoes(t *testing.T) {
	d := openSmall(t, launch.Request{})
	const tip = "Play or pause (Space)"
	showing := func() bool {
		return slices.ContainsFunc(shown[*canvas.Text](d), func(words *canvas.Text) bool { return words.Text == tip })
	}
	play := d.button(t, tip)
	if play.MouseIn(&desktop.MouseEvent{}); !showing() || d.Window.Canvas().Overlays().Top() != nil {
		t.Fatal("the tooltip is missing, or is a pop-up")
	}
	if play.MouseOut(); showing() {
		t.Error("it outlasts the mouse")
	}
	play.MouseIn(&desktop.MouseEvent{})
	if d.Hit(fyne.KeyRight); showing() || d.session.Stop() != 1 {
		t.Errorf("a key led to step %d", d.session.Stop())
	}
}

func TestANoticeCoversNoPicture(t *testing.T) {
	d := openSmall(t, launch.Request{})
	before, stage := shown[*kit.Surface](d), d.place(d.player.Surface)
	for _, words := range []string{"Short.", strings.Repeat("A long one. ", 40)} {
		d.Do(func() { d.Tell(engine.Msg("learn.asks", "prompt", words)) })
		added := slices.DeleteFunc(shown[*kit.Surface](d), func(s *kit.Surface) bool { return slices.Contains(before, s) })
		if len(added) != 1 || d.place(added[0]).Empty() || d.place(added[0]).Overlaps(d.place(d.player.Surface)) {
			t.Fatalf("a notice of %d letters is missing, or lies on the stage", len(words))
		}
		if moved := d.place(d.player.Surface) != stage; moved != (len(words) > 100) {
			t.Errorf("a notice of %d letters moved the stage: %v", len(words), moved)
		}
		d.draw()
	}
	if d.Hit(fyne.KeyRight); d.place(d.player.Surface) != stage {
		t.Error("the stage did not get its room back")
	}
}

func TestATileIsClickedIntoACell(t *testing.T) {
	d := openSmall(t, launch.Request{})
	d.Paste("L\n2 2\n4 8")
	stage := d.place(d.player.Surface)
	d.clickCell(engine.Cell{Row: 1})
	d.draw()
	d.tools.Tray.OnPress(paint.Centre(d.tools.Tray.Boxes[64]))
	d.clickCell(engine.Cell{Col: 1})
	d.tools.Tray.OnPress(paint.Centre(d.tools.Tray.Boxes[engine.Empty]))
	if d.board() != "L/2 0/64 8" || d.place(d.player.Surface) != stage {
		t.Errorf("the board is %s, on a stage that went from %v to %v", d.board(), stage, d.place(d.player.Surface))
	}
}

func TestThePhasesViewLastsAndGivesWayToTheEditor(t *testing.T) {
	d := openSmall(t, launch.Request{})
	if d.Keys("v"); d.player.View.Phases || !strings.Contains(d.NoticeText(), "no Phases view") {
		t.Errorf("in 2048 it said %q", d.NoticeText())
	}
	d.Keys("g")
	test.Tap(d.button(t, "Phases"))
	if d.Prefer(func(s *settings.Settings) { s.Theme = "dark" }); !d.player.View.Phases {
		t.Error("a rebuild ended it")
	}
	if d.Keys("e"); d.player.View.Phases {
		t.Error("the editor has no board")
	}
	if d.Hit(fyne.KeyEscape); !d.player.View.Phases {
		t.Error("it did not come back")
	}
}

func TestCellsCountFromZeroBesideTheCode(t *testing.T) {
	d := openSmall(t, launch.Request{Game: "samegame"})
	expect := func(where string, want bool) {
		t.Helper()
		if d.player.View.FromZero != want {
			t.Errorf("%s: from zero is %v", where, !want)
		}
	}
	expect("at first", false)
	d.Keys("3")
	expect("by line of code", true)
	d.Keys("t")
	expect("beside the outline", false)
	d.Do(func() { d.OpenLesson(lessons.Builtin()[5].Lesson()) })
	d.Keys("c")
	expect("beside a text with the judge's numbers", false)
	for d.session.Level() != engine.LevelLine {
		d.shortcut(kit.Ctrl(fyne.KeyPageDown)[0])
	}
	expect("in the scene about the code", true)
}

func TestTheFirstWindowFitsTheScreen(t *testing.T) {
	for _, c := range []struct {
		saved fyne.Size
		room  image.Point
		scale float32
		want  fyne.Size
	}{
		{fyne.NewSize(1280, 800), image.Pt(1024, 768), 1, fyne.NewSize(1008, 720)},
		{fyne.NewSize(1280, 800), image.Pt(1366, 728), 1, fyne.NewSize(1280, 680)},
		{fyne.NewSize(3000, 2000), image.Pt(1920, 1080), 1.5, fyne.NewSize(1264, 672)},
		{fyne.NewSize(900, 600), image.Pt(1920, 1080), 1, fyne.NewSize(900, 600)},
		{fyne.NewSize(1280, 800), image.Point{}, 1, fyne.NewSize(1280, 800)},
	} {
		if got := fitted(c.saved, c.room, c.scale); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
