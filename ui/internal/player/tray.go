package player

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pieces"
)

const (
	// mostOffered leaves the largest tiles to the keys and the wheel.
	mostOffered = 11
	// The width of a piece in the tray, and of the empty cell with its word, in units.
	trayPiece, trayEmpty = 42, 68
)

// Tray offers the pieces of the game in view to click. A stone becomes the brush, and a tile goes
// into the selected cell.
type Tray struct {
	*kit.Surface
	player *Player
	// Boxes holds where each piece was drawn.
	Boxes map[int]image.Rectangle
}

// NewTray makes a tray.
func (p *Player) NewTray() *Tray {
	t := &Tray{player: p}
	t.Surface = p.ui.Surface(t.draw)
	t.OnPress = func(at image.Point) {
		for piece, box := range t.Boxes {
			if at.In(box) {
				p.ui.Do(func() { t.choose(piece) })
			}
		}
	}
	t.Show()
	return t
}

func (t *Tray) offered() []int {
	all := t.player.Session.Game().Pieces
	return append(slices.Clone(all[:min(len(all), mostOffered)]), engine.Empty)
}

// Show brings the tray up to date.
func (t *Tray) Show() {
	t.Least = fyne.NewSize(float32((len(t.offered())-1)*trayPiece+trayEmpty), kit.FootHeight)
	t.Redraw()
}

func (t *Tray) choose(piece int) {
	if editor := &t.player.Session.Editor; editor.Paints() {
		editor.Brush = piece
	} else {
		editor.SetBoard(t.player.Session.Puzzle().Board.With(editor.Selected(), piece))
	}
}

func (t *Tray) draw(c *paint.Canvas) {
	s, area := t.player.Session, c.Bounds()
	chosen, empty := s.Editor.Brush, "edit.eraser"
	if !s.Editor.Paints() {
		chosen, empty = s.Editor.Board().At(s.Editor.Selected()), "edit.empty"
	}
	t.Boxes = map[int]image.Rectangle{}
	for _, piece := range t.offered() {
		width, fill, label, font := c.Px(trayEmpty), c.Palette.Hole, t.player.ui.T(empty), c.Font(paint.Bold, 14)
		if piece != engine.Empty {
			width = c.Px(trayPiece)
			fill, label = pieces.For(s.Game()).Style().Look(c.Palette, piece)
			font = c.Font(paint.Bold, float64(20-2*max(2, len(label))))
		}
		box := paint.CutLeft(&area, width)
		t.Boxes[piece] = box
		if piece == chosen {
			c.Frame(box, c.Px(8), c.Px(2), c.Palette.Text)
		}
		box = box.Inset(c.Px(3))
		c.Box(box, c.Px(5), fill)
		c.Frame(box, c.Px(5), c.Px(1), c.Palette.Border)
		c.Label(box, label, font, paint.InkOn(fill), paint.Middle)
	}
}
