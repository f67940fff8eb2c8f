//go:build cgo && !ci

package display

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Room is the size of the main screen less its task bars, or zero if it is not known. The toolkit
// has no such call. It must have made a window first, on this thread.
func Room() image.Point {
	defer func() { _ = recover() }() // the toolkit could not start, which Show will report
	monitor := glfw.GetPrimaryMonitor()
	if monitor == nil {
		return image.Point{}
	}
	_, _, width, height := monitor.GetWorkarea()
	return image.Pt(width, height)
}
