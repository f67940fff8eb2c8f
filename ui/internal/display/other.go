//go:build !linux || !cgo || wayland

// Package display tells whether a window can open, since the toolkit panics when it cannot.
package display

// Check finds no fault: Windows and macOS always have a desktop to draw on.
func Check() error { return nil }
