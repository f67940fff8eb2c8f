package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Fyne's layouts ask for all the width that their children add up to, which would push controls off
// the screen at a large zoom. These wrap and scroll instead.

// Flow lays objects in a row that wraps. A spacer takes up the slack of its row, and so does a Surface.
func Flow(objects ...fyne.CanvasObject) *fyne.Container { return container.New(&flow{}, objects...) }

type flow struct{ width float32 }

func stretches(object fyne.CanvasObject) bool {
	_, spacer := object.(layout.SpacerObject)
	_, surface := object.(*Surface)
	return spacer || surface
}

// arrange returns the height of the rows, and places the objects if asked to.
func (*flow) arrange(objects []fyne.CanvasObject, width float32, place bool) float32 {
	gap := theme.Padding() * 1.5
	var row []fyne.CanvasObject
	var top, used, height, stretchy float32
	finish := func() {
		left := float32(0)
		for _, object := range row {
			size := fyne.NewSize(object.MinSize().Width, height)
			if stretches(object) {
				size.Width += max(0, width-used+gap) / stretchy
			}
			object.Move(fyne.NewPos(left, top))
			object.Resize(size)
			left += size.Width + gap
		}
		top += height + theme.Padding()
		row, used, height, stretchy = row[:0], 0, 0, 0
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		least := object.MinSize()
		if used > 0 && used+least.Width > width {
			finish()
		}
		if place {
			row = append(row, object)
		}
		if stretches(object) {
			stretchy++
		}
		used, height = used+least.Width+gap, max(height, least.Height)
	}
	finish()
	return top - theme.Padding()
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	f.arrange(objects, size.Width, true)
}

// MinSize is as tall as the rows were at the last width, and as wide as the widest object.
func (f *flow) MinSize(objects []fyne.CanvasObject) fyne.Size {
	var widest float32
	for _, object := range objects {
		if object.Visible() {
			widest = max(widest, object.MinSize().Width)
		}
	}
	if f.width == 0 {
		return fyne.NewSize(widest, f.arrange(objects, 1e6, false))
	}
	return fyne.NewSize(widest, f.arrange(objects, f.width, false))
}

// Frame puts a bar above and below a centre. Either bar may be nil, or a Flow, which gets the
// height that it needs at the frame's width.
func Frame(top, centre, bottom fyne.CanvasObject) *fyne.Container {
	objects := []fyne.CanvasObject{centre}
	if top != nil {
		objects = []fyne.CanvasObject{top, centre}
	}
	if bottom != nil {
		objects = append(objects, bottom)
	}
	return container.New(frame{centre}, objects...)
}

type frame struct{ centre fyne.CanvasObject }

func heightAt(bar fyne.CanvasObject, width float32) float32 {
	if box, ok := bar.(*fyne.Container); ok {
		if f, ok := box.Layout.(*flow); ok {
			f.width = width
		}
	}
	return bar.MinSize().Height
}

func (f frame) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	rest, top := size.Height, float32(0)
	for _, object := range objects {
		if object != f.centre && object.Visible() {
			rest -= heightAt(object, size.Width) + theme.Padding()
		}
	}
	for _, object := range objects {
		if !object.Visible() {
			continue
		}
		height := max(rest, 0)
		if object != f.centre {
			height = heightAt(object, size.Width)
		}
		object.Move(fyne.NewPos(0, top))
		object.Resize(fyne.NewSize(size.Width, height))
		top += height + theme.Padding()
	}
}

func (frame) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -theme.Padding())
	for _, object := range objects {
		if object.Visible() {
			least := object.MinSize()
			size = fyne.NewSize(max(size.Width, least.Width), size.Height+least.Height+theme.Padding())
		}
	}
	return size
}

// Watched tells of each size that its content is given.
func Watched(content fyne.CanvasObject, resized func()) fyne.CanvasObject {
	return container.New(watcher{layout.NewStackLayout(), resized}, content)
}

type watcher struct {
	stack   fyne.Layout
	resized func()
}

func (w watcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	w.stack.Layout(objects, size)
	w.resized()
}

func (w watcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return w.stack.MinSize(objects) }

// Reachable scrolls its content if the window is too small for it, so that nothing is out of reach.
func Reachable(content fyne.CanvasObject) fyne.CanvasObject { return container.NewScroll(content) }
