//go:build js

package browser

import (
	"math"
	"syscall/js"

	"fyne.io/fyne/v2"

	"gridstep/ui/internal/kit"
)

// Fyne's driver knows no touch, and takes each pixel of a wheel for two. So we hear both first, and
// hand it the events of a mouse.

const (
	// slack is how far, in the page's pixels, a finger may stray and still tap.
	slack = 10
	// notch is how far a wheel or a finger goes for one click of a desktop's wheel, and notchDelta is what Fyne takes for that.
	notch, notchDelta = 50, 12.5
	pixelsPerLine     = 33
)

type point struct{ x, y float64 }

func pointOf(event js.Value) point {
	return point{event.Get("clientX").Float(), event.Get("clientY").Float()}
}

// gesture is what a finger is doing.
type gesture int

const (
	lifted gesture = iota
	resting
	dragging
	scrolling
)

// pointer does its work on a goroutine of its own, which can wait for the UI thread to catch up.
type pointer struct {
	kit  *kit.Kit
	work chan func()

	gesture     gesture
	start, last point
	turned      float64 // since the last notch
}

func listenToPointer(k *kit.Kit, followFocus func()) {
	p := &pointer{kit: k, work: make(chan func(), 1024)}
	go func() {
		for work := range p.work {
			work()
		}
	}()
	for name, handle := range map[string]func(point){"pointerdown": p.touch, "pointermove": p.move, "pointerup": p.lift, "pointercancel": p.cancel} {
		listen(global, name, func(event js.Value) {
			if event.Get("pointerType").String() != "mouse" && event.Get("isPrimary").Bool() {
				event.Call("preventDefault") // or the browser would add a mouse's events too
				at := pointOf(event)
				p.queue(func() { handle(at) })
			}
		})
	}
	// Fyne keeps a click from moving the focus, which a page inside another needs for the keys.
	listen(global, "pointerdown", func(js.Value) { global.Call("focus") })
	listen(global, "mouseup", func(js.Value) { p.queue(func() { fyne.Do(followFocus) }) })
	// A tablet shows its keyboard only for a focus that is given during a touch.
	listen(global, "touchend", func(event js.Value) {
		if event.Get("cancelable").Bool() {
			event.Call("preventDefault")
		}
		p.queue(func() { fyne.Do(followFocus) })
	})
	listen(global, "wheel", p.wheel)
}

// queue drops the work rather than keep the browser waiting.
func (p *pointer) queue(work func()) {
	select {
	case p.work <- work:
	default:
	}
}

func mouse(name string, at point) {
	document.Call("dispatchEvent", global.Get("MouseEvent").New(name, map[string]any{"clientX": at.x, "clientY": at.y}))
}

func (p *pointer) touch(at point) {
	p.gesture, p.start, p.last, p.turned = resting, at, at, 0
	mouse("mousemove", at)
}

func (p *pointer) move(at point) {
	if p.gesture == resting && math.Hypot(at.x-p.start.x, at.y-p.start.y) > slack {
		p.gesture = scrolling
		fyne.DoAndWait(func() {
			if under := p.kit.Pointed(); under != nil && under.Slide == nil {
				p.gesture = dragging
			}
		})
		if p.gesture == dragging {
			mouse("mousedown", p.start)
		}
	}
	switch p.gesture {
	case dragging:
		mouse("mousemove", at)
	case scrolling:
		p.scroll(p.last.y-at.y, notch/2) // what Fyne's own panes move by
		p.last = at
	}
}

func (p *pointer) lift(at point) {
	if p.gesture == resting {
		p.gesture, at = dragging, p.start
		mouse("mousedown", at)
	}
	p.cancel(at)
}

func (p *pointer) cancel(at point) {
	if p.gesture == dragging {
		mouse("mouseup", at)
	}
	p.gesture = lifted
	mouse("mousemove", point{-1, -1}) // so that no tooltip stays
}

func (p *pointer) wheel(event js.Value) {
	if !event.Get("isTrusted").Bool() {
		return // our own
	}
	if event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() {
		event.Call("stopPropagation") // the browser zooms
		return
	}
	at, by := pointOf(event), event.Get("deltaY").Float()
	if event.Get("deltaMode").Int() != 0 {
		by *= pixelsPerLine
	}
	if math.Abs(by) < math.Abs(event.Get("deltaX").Float()) || event.Get("shiftKey").Bool() {
		return // sideways, which only Fyne's own panes go
	}
	event.Call("stopPropagation")
	event.Call("preventDefault")
	p.queue(func() {
		mouse("mousemove", at)
		p.scroll(by, notch)
	})
}

// scroll slides our own lists by the pixel. All else gets a notch for each stretch, and at most one
// at a time, since on the board a notch doubles a tile.
func (p *pointer) scroll(by, stretch float64) {
	p.turned += by
	fyne.DoAndWait(func() {
		if under := p.kit.Pointed(); under != nil && under.Slide != nil {
			density := global.Get("devicePixelRatio").Float()
			pixels := math.Trunc(p.turned * density)
			under.Slide(int(pixels))
			p.turned -= pixels / density
		}
	})
	if math.Abs(p.turned) >= stretch {
		document.Call("dispatchEvent", global.Get("WheelEvent").New("wheel", map[string]any{"deltaY": math.Copysign(notchDelta, p.turned)}))
		p.turned = 0
	}
}
