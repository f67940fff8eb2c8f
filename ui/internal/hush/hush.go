// Package hush mutes the standard log while Fyne's lang package starts, which otherwise logs
// three lines of error under a locale such as C.UTF-8.
//
// Go starts packages in the order of their paths, each as soon as its imports are done. Fyne's
// lang waits for text/template, which sorts after this package and all that it imports: so import
// nothing more here. A test runs the real binary under those locales.
package hush

import (
	"io"
	"log"
)

func init() { log.SetOutput(io.Discard) }

// End turns the log back on.
func End(output io.Writer) { log.SetOutput(output) }
