//go:build !windows

package display

// Alert does nothing here. On Windows it shows a message box.
func Alert(_, _ string) {}
