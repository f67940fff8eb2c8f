// Package filedialog is what the system offers for choosing a file: its own dialog, and the places
// where users keep their files.
package filedialog

import "context"

// Request says what to choose.
type Request struct {
	Title, Verb string
	Dir         string
	Name        string // suggested for a file to write; empty for one to read
	Folder      bool
	X11Window   uintptr // for the dialog to stay in front of, or zero
}

// Ask shows the system's dialog and waits for it, so it is not for the UI thread. The path is empty
// if the user cancelled. Ending the context closes the dialog.
type Ask func(ctx context.Context, request Request) (path string, err error)
