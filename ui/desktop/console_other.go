//go:build !windows

package desktop

func leaveConsole() {}
