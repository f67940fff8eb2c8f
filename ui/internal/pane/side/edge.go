package side

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridstep/ui/internal/code"
)

const (
	// usualWidth, in units, holds the longest line of any listing, with the list's margins and the edge.
	usualWidth = code.FullWidth + 24
	// mostShare of the width is all that the pane takes by itself.
	mostShare = 0.53
)

// Width is what the pane takes of a window that has the room.
func (p *Pane) Width() float32 { return usualWidth * p.ui.Zoom }

func (p *Pane) split(stage, pane fyne.CanvasObject, left bool) fyne.CanvasObject {
	e := &edge{pane: p, split: container.NewHSplit(stage, pane), left: left, zoom: p.ui.Zoom}
	if left {
		e.split.Leading, e.split.Trailing = pane, stage
	}
	p.edge = e
	return container.New(e, e.split)
}

// edge keeps the pane's width as the window's changes, where Fyne's split would keep its share.
type edge struct {
	pane  *Pane
	split *container.Split
	zoom  float32
	left  bool    // the pane's side
	width float32 // of the last layout
	set   float64 // the offset that it was given
}

// share turns the split's offset into the pane's share of the width, and back.
func (e *edge) share(offset float64) float64 {
	if e.left {
		return offset
	}
	return 1 - offset
}

// remember notes where the user has dragged the edge.
func (e *edge) remember() {
	if e.width > 0 && e.split.Offset != e.set {
		e.pane.width = float32(e.share(e.split.Offset)) * e.width / e.zoom
	}
}

func (e *edge) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width != e.width && size.Width > 0 {
		e.remember()
		share := min(e.pane.Width()/size.Width, mostShare)
		if e.pane.width > 0 {
			share = e.pane.width * e.zoom / size.Width
		}
		e.width, e.set = size.Width, e.share(float64(share))
		e.split.Offset = e.set
	}
	e.split.Resize(size)
}

func (e *edge) MinSize([]fyne.CanvasObject) fyne.Size { return e.split.MinSize() }
