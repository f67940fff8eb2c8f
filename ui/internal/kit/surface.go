package kit

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"gridstep/ui/internal/paint"
)

// leastMagnified is the width, in units, that magnifying leaves a surface.
const leastMagnified = 320

// Surface is a widget that we paint ourselves. It paints when the window next does, so however
// many changes come between two frames, only the latest costs anything. Points are in pixels.
type Surface struct {
	widget.BaseWidget
	// Least is the smallest size, in units.
	Least fyne.Size
	// Sparse surfaces are large, and have nothing behind them but the window's background.
	Sparse bool
	// Magnified surfaces take the kit's FullZoom, as far as their width allows.
	Magnified bool
	// SelfSized surfaces enlarge their own text for a projector, so the kit does not.
	SelfSized bool

	OnPress   func(at image.Point)
	OnDrag    func(at image.Point)
	OnRelease func()
	OnHover   func(at image.Point)
	// OnScroll gets the pixels that the wheel turned, positive away from the user.
	OnScroll func(at image.Point, by int)
	// Slide is set if the picture scrolls. It moves it up by some pixels, for the wheel or a finger.
	Slide func(pixels int)

	kit    *Kit
	draw   func(c *paint.Canvas)
	canvas paint.Canvas
	scale  float32
}

// Surface makes a widget that draw paints.
func (k *Kit) Surface(draw func(c *paint.Canvas)) *Surface {
	s := &Surface{kit: k, draw: draw, scale: 1}
	s.ExtendBaseWidget(s)
	return s
}

// Paint draws the surface at a size in pixels.
func (s *Surface) Paint(width, height int) image.Image {
	if across := s.Size().Width; across > 0 && width > 0 {
		// Rounded, so that a pixel more or less in the width does not change the size of the text.
		s.scale = max(0.25, float32(int(float32(width)/across*20+0.5))/20)
	}
	zoom := s.kit.Zoom
	if s.Magnified {
		zoom = max(zoom, min(s.kit.FullZoom, s.Size().Width/leastMagnified))
	}
	if s.SelfSized {
		zoom = min(zoom, s.kit.FullZoom)
	}
	s.canvas.Reset(width, height, float64(s.scale*zoom), s.kit.Palette)
	s.draw(&s.canvas)
	return s.canvas.Image
}

// Smallest is the smallest text of the last picture.
func (s *Surface) Smallest() paint.Run { return s.canvas.Smallest }

// Redraw asks for a new picture.
func (s *Surface) Redraw() { canvas.Refresh(s) }

// CreateRenderer is for Fyne.
func (s *Surface) CreateRenderer() fyne.WidgetRenderer { return newPatches(s) }

// MinSize is for Fyne.
func (s *Surface) MinSize() fyne.Size {
	return fyne.NewSize(s.Least.Width*s.kit.Zoom, s.Least.Height*s.kit.Zoom)
}

func (s *Surface) point(at fyne.Position) image.Point {
	return image.Pt(int(at.X*s.scale), int(at.Y*s.scale))
}

// MouseDown is for Fyne.
func (s *Surface) MouseDown(event *desktop.MouseEvent) {
	s.kit.Focus(nil)
	if s.OnPress != nil && event.Button == desktop.MouseButtonPrimary {
		s.OnPress(s.point(event.Position))
	}
}

// MouseUp is for Fyne.
func (s *Surface) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// Dragged is for Fyne.
func (s *Surface) Dragged(event *fyne.DragEvent) {
	if s.OnDrag != nil {
		s.OnDrag(s.point(event.Position))
	}
}

// DragEnd is for Fyne.
func (s *Surface) DragEnd() {
	if s.OnRelease != nil {
		s.OnRelease()
	}
}

// Scrolled is for Fyne.
func (s *Surface) Scrolled(event *fyne.ScrollEvent) {
	switch by := int(event.Scrolled.DY * s.scale); {
	case event.Scrolled.DY == 0:
	case s.Slide != nil:
		s.Slide(-2 * by)
	case s.OnScroll != nil:
		s.OnScroll(s.point(event.Position), by)
	}
}

// Pointed is the surface under the mouse, or nil.
func (k *Kit) Pointed() *Surface { return k.pointed }

// MouseIn is for Fyne.
func (s *Surface) MouseIn(event *desktop.MouseEvent) { s.MouseMoved(event) }

// MouseMoved is for Fyne.
func (s *Surface) MouseMoved(event *desktop.MouseEvent) {
	s.kit.pointed = s
	if s.OnHover != nil {
		s.OnHover(s.point(event.Position))
	}
}

// MouseOut is for Fyne.
func (s *Surface) MouseOut() {
	s.kit.pointed = nil
	if s.OnHover != nil {
		s.OnHover(image.Pt(-1, -1))
	}
}
