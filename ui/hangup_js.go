package ui

// A browser has no terminal.
func (*window) quitOnHangUp() {}
