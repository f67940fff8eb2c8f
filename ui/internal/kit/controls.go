package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Button is Fyne's button. Its setters redraw only on a change, since most steps change no button.
type Button struct {
	widget.Button
	unlit widget.Importance
	// Tip shows while the mouse is over the button.
	Tip  string
	kit  *Kit
	ring *canvas.Rectangle
}

// Button makes a button. The icon may be nil.
func (k *Kit) Button(label string, icon fyne.Resource, tapped func()) *Button {
	b := &Button{kit: k, ring: canvas.NewRectangle(color.Transparent)}
	b.Text, b.Icon, b.OnTapped = fit(label, maxTitle), icon, tapped
	b.ring.StrokeColor, b.ring.StrokeWidth, b.ring.CornerRadius = k.Palette.Text, 2*k.Zoom, 6*k.Zoom
	b.ring.Hide()
	b.ExtendBaseWidget(b)
	return b
}

// Primary makes the button that a dialog expects.
func (k *Kit) Primary(label string, tapped func()) *Button {
	b := k.Button(label, nil, tapped)
	b.Importance = widget.HighImportance
	return b
}

// CreateRenderer adds a focus ring, because Fyne's tint does not show on a lit button.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return &ringed{WidgetRenderer: b.Button.CreateRenderer(), ring: b.ring}
}

type ringed struct {
	fyne.WidgetRenderer
	ring *canvas.Rectangle
}

func (r *ringed) Objects() []fyne.CanvasObject {
	if !r.ring.Visible() {
		return r.WidgetRenderer.Objects()
	}
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
}

func (r *ringed) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

// FocusGained shows the ring.
func (b *Button) FocusGained() {
	b.ring.StrokeColor = b.kit.Palette.Text // a dialog outlives a change of theme
	b.ring.Show()
	b.Button.FocusGained()
}

// FocusLost hides the ring.
func (b *Button) FocusLost() {
	b.ring.Hide()
	b.Button.FocusLost()
}

// onScreen is false for a button that was hidden or built anew while it had the focus or the mouse.
// Fyne gives an object that has left the window the position zero, where no button of ours stands.
func (b *Button) onScreen() bool {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(b)
	return b.Visible() && (at.X > 0 || at.Y > 0)
}

// TypedKey presses the button on Space and Enter.
func (b *Button) TypedKey(event *fyne.KeyEvent) {
	switch name := event.Name; {
	case !b.onScreen():
		b.kit.Focus(nil)
	case name == fyne.KeySpace || name == fyne.KeyReturn || name == fyne.KeyEnter:
		b.Tapped(&fyne.PointEvent{})
		return
	}
	b.kit.typedKey(event)
}

// TypedRune passes the character on.
func (b *Button) TypedRune(char rune) { b.kit.typedRune(char) }

// SetLabel changes the text.
func (b *Button) SetLabel(label string) {
	if label = fit(label, maxTitle); b.Text != label {
		b.SetText(label)
	}
}

// SetLit shows the button as chosen, or not.
func (b *Button) SetLit(lit bool) {
	importance := b.unlit
	if lit {
		importance = widget.HighImportance
	}
	if b.Importance != importance {
		b.Importance = importance
		b.Refresh()
	}
}

// Quiet takes the ground from under the buttons of a row, but for those that are lit or pointed at.
func Quiet(row *fyne.Container) *fyne.Container {
	for _, object := range row.Objects {
		switch object := object.(type) {
		case *Button:
			object.unlit, object.Importance = widget.LowImportance, widget.LowImportance
		case *fyne.Container:
			Quiet(object)
		}
	}
	return row
}

// SetEnabled enables or disables the button.
func (b *Button) SetEnabled(enabled bool) {
	switch {
	case enabled != b.Disabled():
	case enabled:
		b.Enable()
	default:
		b.Disable()
	}
}

// Dropdown makes a button that opens a menu, which is built each time.
func (k *Kit) Dropdown(label string, items func() []*fyne.MenuItem) *Button {
	b := k.Button(label, theme.MenuDropDownIcon(), nil)
	b.IconPlacement = widget.ButtonIconTrailingText
	b.OnTapped = func() {
		if b.onScreen() {
			widget.ShowPopUpMenuAtRelativePosition(newMenu(items()), k.Window.Canvas(), fyne.NewPos(0, b.Size().Height), b)
		}
	}
	return b
}

// Segments is a row of buttons of which one is lit.
type Segments struct {
	*fyne.Container
	Buttons []*Button
}

// Segments makes a choice among labels. It lights nothing by itself: call Select.
func (k *Kit) Segments(labels []string, pick func(index int)) *Segments {
	s := &Segments{Container: container.New(layout.NewCustomPaddedHBoxLayout(2 * k.Zoom))}
	for i, label := range labels {
		s.Buttons = append(s.Buttons, k.Button(label, nil, func() { pick(i) }))
		s.Add(s.Buttons[i])
	}
	return s
}

// Choice makes segments that light the one that was picked.
func (k *Kit) Choice(labels []string, chosen int, pick func(index int)) *Segments {
	var s *Segments
	s = k.Segments(labels, func(index int) {
		s.Select(index)
		pick(index)
	})
	s.Select(chosen)
	return s
}

// Select lights one button, or none.
func (s *Segments) Select(index int) {
	for i, button := range s.Buttons {
		button.SetLit(i == index)
	}
}

// Choices makes menu items of which one is ticked.
func (k *Kit) Choices(labels []string, chosen int, pick func(index int)) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(labels))
	for i, label := range labels {
		items[i] = fyne.NewMenuItem(label, k.Act(func() { pick(i) }))
		items[i].Checked = i == chosen
	}
	return items
}

// PopUp shows a menu for a command that came from the keyboard.
func (k *Kit) PopUp(items []*fyne.MenuItem) {
	size := k.Window.Canvas().Size()
	menu := widget.NewPopUpMenu(newMenu(items), k.Window.Canvas())
	menu.ShowAtPosition(fyne.NewPos(size.Width/5, size.Height/8))
	menu.ActivateNext()
}
