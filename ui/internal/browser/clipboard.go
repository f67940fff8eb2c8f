//go:build js

package browser

import (
	"syscall/js"

	"gridstep/engine"
	"gridstep/ui/internal/browser/download"
)

// clipboard takes the place of Fyne's, which asks for leave at every paste, and panics on a site without HTTPS.
type clipboard struct {
	// pasted is the text of the paste that is being handled, or nil.
	pasted *string
}

func systemClipboard(method string) (js.Value, bool) {
	system := global.Get("navigator").Get("clipboard")
	return system, system.Truthy() && system.Get(method).Truthy()
}

// Content must ask the browser only for a paste from a menu.
func (c *clipboard) Content() string {
	if c.pasted != nil {
		return *c.pasted
	}
	if system, found := systemClipboard("readText"); found {
		if text, allowed := download.Await(system.Call("readText")); allowed {
			return text.String()
		}
	}
	complain(engine.Msg("web.cannot-paste"))
	return ""
}

func (*clipboard) SetContent(text string) {
	if copied := copyByCommand(text); copied {
		return
	}
	go func() {
		if system, found := systemClipboard("writeText"); found {
			if _, allowed := download.Await(system.Call("writeText", text)); allowed {
				return
			}
		}
		complain(engine.Msg("web.cannot-copy"))
	}()
}

// copyByCommand is the old way, which also works without HTTPS and inside another page.
func copyByCommand(text string) (copied bool) {
	fill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		copied = true
		return nil
	})
	defer fill.Release()
	document.Call("addEventListener", "copy", fill)
	document.Call("execCommand", "copy")
	document.Call("removeEventListener", "copy", fill)
	return copied
}
