package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// blank is a black sheet over the whole window. It takes Tab too, which would else move the focus.
type blank struct {
	widget.BaseWidget
	kit *Kit
}

func (*blank) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(canvas.NewRectangle(color.Black))
}

func (b *blank) Tapped(*fyne.PointEvent)       { b.kit.Unblank() }
func (b *blank) TypedKey(event *fyne.KeyEvent) { b.kit.typedKey(event) }
func (b *blank) TypedRune(char rune)           { b.kit.typedRune(char) }
func (*blank) AcceptsTab() bool                { return true }
func (*blank) FocusGained()                    {}
func (*blank) FocusLost()                      {}

// Blank makes the window black, until a click or [Kit.Unblank].
func (k *Kit) Blank() {
	k.Unblank()
	k.blank = &blank{kit: k}
	k.blank.ExtendBaseWidget(k.blank)
	k.blank.Resize(k.Window.Canvas().Size())
	k.Window.Canvas().Overlays().Add(k.blank)
	k.Focus(k.blank)
}

// Blanked reports whether the window is black.
func (k *Kit) Blanked() bool { return k.blank != nil }

// Unblank brings the picture back.
func (k *Kit) Unblank() {
	if k.blank != nil {
		k.Window.Canvas().Overlays().Remove(k.blank)
		k.blank = nil
	}
}
