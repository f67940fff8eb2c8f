//go:build !linux || !cgo || wayland

package display

// Windows and macOS always have a desktop to draw on.
func check() error { return nil }
