package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// tips is a layer that names the icon under the mouse. It holds plain shapes, which take no click
// and no key as a pop-up would, and it has no timer.
type tips struct {
	layer  *fyne.Container
	ground *canvas.Rectangle
	words  *canvas.Text
}

// WithTips lays the window's tooltips over its content.
func (k *Kit) WithTips(content fyne.CanvasObject) fyne.CanvasObject { return k.tips.over(k, content) }

func (t *tips) over(k *Kit, content fyne.CanvasObject) fyne.CanvasObject {
	t.ground, t.words = canvas.NewRectangle(k.Palette.Text), canvas.NewText("", k.Palette.Background)
	t.ground.CornerRadius, t.words.Alignment = 5*k.Zoom, fyne.TextAlignCenter
	t.layer = container.NewWithoutLayout()
	return container.New(overlaid{}, content, t.layer)
}

// overlaid stacks objects, and only the first has a say in the size.
type overlaid struct{}

func (overlaid) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (overlaid) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	for _, object := range objects {
		object.Resize(size)
	}
}

// show puts the tip under its button, or over it at the foot of the layer.
func (t *tips) show(b *Button) {
	t.words.Text = b.Tip
	place, pad, room := fyne.CurrentApp().Driver().AbsolutePositionForObject, theme.Padding(), t.layer.Size()
	size, button := t.words.MinSize().AddWidthHeight(4*pad, 2*pad), place(b).Subtract(place(t.layer))
	at := button.AddXY((b.Size().Width-size.Width)/2, b.Size().Height+pad)
	at.X = max(0, min(at.X, room.Width-size.Width))
	if at.Y+size.Height > room.Height {
		at.Y = button.Y - size.Height - pad
	}
	t.layer.Objects = []fyne.CanvasObject{t.ground, t.words}
	for _, object := range t.layer.Objects {
		object.Move(at)
		object.Resize(size)
	}
	t.layer.Refresh()
}

func (t *tips) hide() {
	if t.layer != nil && len(t.layer.Objects) > 0 {
		t.layer.Objects = nil
		t.layer.Refresh()
	}
}

// topTips is the layer of the top dialog, or else the window's.
func (k *Kit) topTips() *tips {
	if k.ModalOpen() {
		return &k.topModal().tips
	}
	return &k.tips
}

// Icon makes a button with no label. Its tooltip is a text of the catalogue.
func (k *Kit) Icon(icon fyne.Resource, tip string, tapped func()) *Button {
	b := k.Button("", icon, tapped)
	b.Tip = k.T(tip)
	return b
}

// CommandIcon is an [Kit.Icon] that runs a command, and whose tooltip names the command and its key.
func (k *Kit) CommandIcon(icon fyne.Resource, c Command) *Button {
	b := k.Button("", icon, k.Act(c.Run))
	b.Tip = k.WithKey(c)
	return b
}

// WithKey words a command's title, with its first key.
func (k *Kit) WithKey(c Command) string {
	if keys := k.KeyNames(c); len(keys) > 0 {
		return k.T("learn.with-key", "label", k.T(c.Title), "key", keys[0])
	}
	return k.T(c.Title)
}

// MouseIn shows the tooltip.
func (b *Button) MouseIn(event *desktop.MouseEvent) {
	b.Button.MouseIn(event)
	if tips := b.kit.topTips(); b.Tip != "" && tips.layer != nil {
		tips.show(b)
	}
}

// MouseOut hides the tooltip.
func (b *Button) MouseOut() {
	b.Button.MouseOut()
	b.kit.hideTips()
}

// Tapped hides the tooltip, since the button may go or open a dialog.
func (b *Button) Tapped(event *fyne.PointEvent) {
	b.kit.hideTips()
	b.Button.Tapped(event)
}

func (k *Kit) hideTips() {
	k.tips.hide()
	k.topTips().hide()
}
