//go:build !windows

package desktop

// LeaveConsole does nothing here. On Windows it closes the console that a double click makes.
func LeaveConsole() {}
