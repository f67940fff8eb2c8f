package ui

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
)

func openBeads(t *testing.T) desk {
	d := openDesk(t, launch.Request{})
	d.Window.Resize(fyne.NewSize(1024, 768))
	d.Paste("BEADS\nO.X.\n.X..\nX..O\n")
	if d.session.Game().ID != "beads" {
		t.Fatalf("the paste gave %s: %s", d.board(), d.NoticeText())
	}
	return d
}

// fillAt is the colour of a cell, beside its letter.
func (d desk) fillAt(cell engine.Cell) color.Color {
	picture := d.player.Surface.Paint(900, 600)
	box := d.player.Boards[0].Rect(cell)
	return picture.At(box.Min.X+box.Dx()/5, paint.Centre(box).Y)
}

func TestThirdGameIsSteppedAndDrawn(t *testing.T) {
	d := openBeads(t)
	top, under := engine.Cell{}, engine.Cell{Row: 1}
	if d.fillAt(top) != d.Palette.Stones[0] || d.fillAt(under) != d.Palette.Hole || d.fillAt(engine.Cell{Row: 2}) != d.Palette.Stones[1] {
		t.Error("the first column is not drawn as O, a hole and X")
	}
	d.Hit(fyne.KeyEnd)
	if d.fillAt(top) != d.Palette.Hole || d.fillAt(under) != d.Palette.Stones[0] {
		t.Error("the O is not drawn where it has fallen")
	}
	d.Keys("b")
	d.Hit(fyne.KeySpace, fyne.KeyEscape)
	d.Keys("d")
	if moment := d.player.Moment(); !moment.Parting || !strings.Contains(d.Printer.Say(moment.Sides[1].Caption), "highest bead") {
		t.Errorf("the bug shows as %+v", moment)
	}
	for _, key := range append(kit.Typed("ctttsb"), kit.Key{Name: fyne.KeyF1}) { // every tab and dialog can draw it
		d.CloseModals()
		d.Press(key)
		d.Finish()
		d.Window.Canvas().Capture()
	}
}

func TestThirdGameIsEdited(t *testing.T) {
	d := openBeads(t)
	d.Keys("exo.")
	d.player.Surface.Paint(900, 600)
	d.player.Surface.OnPress(paint.Centre(d.player.Boards[0].Rect(engine.Cell{Row: 1, Col: 3})))
	d.player.Surface.OnPress(image.Pt(-1, -1))
	if d.board() != "BEADS/XO../.X.O/X..O" {
		t.Errorf("typing and painting gave %s", d.board())
	}
	d.shortcut(kit.Ctrl(fyne.KeyR)[0])
	if board := d.session.Puzzle().Board; board.Pieces() != 12 || d.session.Game().Check(d.session.Puzzle()) != nil {
		t.Errorf("a random board is %s", d.board())
	}
}

func TestThirdGameIsCheckedInTheWindow(t *testing.T) {
	d, path := openBeads(t), filepath.Join(t.TempDir(), "mine.py")
	buggy, _ := d.session.Game().Program("", "upside-down")
	if err := os.WriteFile(path, []byte(buggy.Listing(engine.Python, 3, 4).String()), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Hit(fyne.KeyF6)
	d.submitText(path)
	d.Finish()
	d.Window.Canvas().Capture()
	if d.Keys("d"); d.ModalOpen() || !d.player.Moment().Parting {
		t.Errorf("the replay shows %s with %v", d.board(), d.session.Program().Bugs)
	}
}

func TestThirdGameOffersNoPracticeAndNoWorksheetThatItLacks(t *testing.T) {
	d := openBeads(t)
	if kinds := d.dealer.Commands(d.session.Game(), 1); len(kinds) > 0 {
		t.Errorf("it offers %v", kinds)
	}
	d.shortcut(kit.Ctrl(fyne.KeyP)[0])
	d.submitText("2")
	d.submitText(filepath.Join(t.TempDir(), "sheet.pdf"))
	if d.Finish(); !strings.Contains(d.NoticeText(), "no worksheet") {
		t.Errorf("the notice is %q", d.NoticeText())
	}
}
