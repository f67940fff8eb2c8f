package editor

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
)

// halves puts the scenes over the texts, or beside them where the code has taken half of the height.
type halves struct{}

func (halves) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	grid := layout.NewGridLayoutWithRows(2)
	if size.Width > size.Height*1.2 {
		grid = layout.NewGridLayoutWithColumns(2)
	}
	grid.Layout(objects, size)
}

func (halves) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(objects[1].MinSize())
}
