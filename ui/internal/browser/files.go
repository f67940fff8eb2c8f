//go:build js

package browser

import (
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"

	"gridstep/engine"
	"gridstep/ui/internal/browser/download"
	"gridstep/ui/internal/kit"
)

// maxUpload keeps a wrongly chosen film from filling the memory.
const maxUpload = 64 << 20

// ChooseFile is for [kit.Browser].
func (p *Page) ChooseFile(request kit.FileRequest, chosen func(path string)) {
	if request.Name != "" {
		chosen(p.locker.FreeName(request.Name))
		return
	}
	input := document.Call("createElement", "input")
	input.Set("type", "file")
	input.Set("hidden", true)
	document.Get("body").Call("append", input) // Safari forgets one that is not in the page
	listen(input, "cancel", func(js.Value) { input.Call("remove") })
	listen(input, "change", func(js.Value) {
		input.Call("remove")
		if files := input.Get("files"); files.Length() > 0 {
			go p.upload(files.Index(0), chosen)
		}
	})
	input.Call("click")
}

func (p *Page) upload(file js.Value, chosen func(path string)) {
	name := file.Get("name").String()
	if file.Get("size").Float() > maxUpload {
		complain(engine.Msg("file.refused", "name", name, "why", engine.Msg("web.too-large", "most", maxUpload>>20)))
		return
	}
	buffer, ok := download.Await(file.Call("arrayBuffer"))
	if !ok {
		complain(engine.Msg("file.refused", "name", name, "why", engine.Msg("web.unreadable")))
		return
	}
	path := p.locker.Take(name, download.Bytes(buffer))
	fyne.Do(func() { chosen(path) })
}

func (p *Page) listenToDrops() {
	listen(global, "dragover", func(event js.Value) { event.Call("preventDefault") })
	listen(global, "drop", func(event js.Value) {
		event.Call("preventDefault") // or the file would take the page's place
		files := event.Get("dataTransfer").Get("files")
		switch count := files.Length(); {
		case count > 1:
			complain(engine.Msg("file.one-at-a-time", "count", count))
		case count == 1:
			go p.upload(files.Index(0), func(path string) { p.window.onDropped(fyne.Position{}, []fyne.URI{storage.NewFileURI(path)}) })
		}
	})
}

// save hands a file to the browser's downloads.
func save(name string, data []byte) {
	bytes := global.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	blob := global.Get("Blob").New([]any{bytes}, map[string]any{"type": "application/octet-stream"})
	address := global.Get("URL").Call("createObjectURL", blob)
	anchor := document.Call("createElement", "a")
	anchor.Set("href", address)
	anchor.Set("download", name)
	anchor.Call("click")
	time.AfterFunc(time.Minute, func() { global.Get("URL").Call("revokeObjectURL", address) })
}

// localStorage is the browser's, which throws if it is full or switched off.
type localStorage struct{}

func (localStorage) call(method string, args ...any) (result js.Value, ok bool) {
	defer func() { _ = recover() }()
	// Through Reflect, since only a call turns what the browser throws into a panic.
	return global.Get("Reflect").Call("get", global, "localStorage").Call(method, args...), true
}

func (s localStorage) Get(key string) (string, bool) {
	value, ok := s.call("getItem", key)
	if !ok || value.IsNull() {
		return "", false
	}
	return value.String(), true
}

func (s localStorage) Set(key, value string) bool {
	_, ok := s.call("setItem", key, value)
	return ok
}

func (s localStorage) Remove(key string) { s.call("removeItem", key) }
