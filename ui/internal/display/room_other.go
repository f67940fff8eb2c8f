//go:build !cgo || ci

package display

import "image"

// Room is not known in a build with no screen.
func Room() image.Point { return image.Point{} }
