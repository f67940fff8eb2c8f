//go:build js

// Package download fetches the site's files that are not part of the program, and waits for the browser's promises.
package download

import (
	"sync"
	"syscall/js"
)

// OnFailure hears of each file that could not be fetched, on any goroutine.
var OnFailure = func() {}

var files sync.Map // of a name, to the function that gives its bytes

// File waits for a file of the site, or returns nil. It asks for each only once.
func File(name string) []byte {
	fetch, _ := files.LoadOrStore(name, sync.OnceValue(func() []byte {
		buffer, ok := Await(js.Global().Call("loadSiteFile", name)) // in start.js
		if !ok {
			OnFailure()
			return nil
		}
		return Bytes(buffer)
	}))
	return fetch.(func() []byte)()
}

// Bytes copies an ArrayBuffer.
func Bytes(buffer js.Value) []byte {
	view := js.Global().Get("Uint8Array").New(buffer)
	data := make([]byte, view.Length())
	js.CopyBytesToGo(data, view)
	return data
}

// Await waits for a promise. An event's listener must not call it, since the browser waits for that.
func Await(promise js.Value) (value js.Value, kept bool) {
	done := make(chan struct{})
	settle := func(outcome bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value, kept = args[0], outcome
			close(done)
			return nil
		})
	}
	keep, fail := settle(true), settle(false)
	defer keep.Release()
	defer fail.Release()
	promise.Call("then", keep, fail)
	<-done
	return value, kept
}
