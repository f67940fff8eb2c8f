// Package display tells whether a window can open, since the toolkit panics when it cannot.
package display

// Check returns nil, or one [gridstep/engine.Message] that says what is wrong and what to do.
func Check() error { return check() }
