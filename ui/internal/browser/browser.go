//go:build js

// Package browser fits the window to a web page. It stands behind [kit.Browser], [store.Disk] and
// Fyne's own interfaces, and takes over the events that Fyne's driver swallows or lacks.
//
// A listener runs while the browser waits. So it decides at once whether the event is ours, and
// leaves the rest to the UI thread.
package browser

import (
	"strings"
	"sync"
	"syscall/js"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/ui/internal/browser/download"
	"gridstep/ui/internal/browser/locker"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/store"
)

// SettingsFile is the path of config.toml. The other saved state is beside it.
const SettingsFile = "settings/config.toml"

var (
	global   = js.Global()
	document = global.Get("document")
	location = global.Get("location")
)

// Page is the application as it is in a web page.
type Page struct {
	fyne.App
	window    *window
	locker    *locker.Locker
	clipboard clipboard
	breathed  time.Time
	// keyboardWanted is set while a box of our own painting is typed into.
	keyboardWanted bool
}

// Handlers are what the page asks of the window.
type Handlers struct {
	Link func(address string)
	// Hidden and Unsaved are called from a listener, since the page may be gone straight after.
	Hidden  func()
	Unsaved func() bool
}

var onFault func(error)

// complain may be called from any goroutine.
func complain(fault engine.Message) { fyne.Do(func() { onFault(fault) }) }

// Open makes the page the current application, and the browser's storage the disk.
func Open(app fyne.App) *Page {
	p := &Page{App: app, locker: locker.New(localStorage{}, save)}
	store.Use(p.locker)
	fyne.SetCurrentApp(p)
	// The page says it, since what is missing may be the font that we would say it in.
	download.OnFailure = sync.OnceFunc(func() { global.Call("tellOfMissingFile") })
	return p
}

// NewWindow is for Fyne. A page has one.
func (p *Page) NewWindow(title string) fyne.Window {
	p.window = &window{Window: p.App.NewWindow(title)}
	return p.window
}

// Clipboard is for Fyne.
func (p *Page) Clipboard() fyne.Clipboard { return &p.clipboard }

// Site is for [kit.Browser].
func (*Page) Site() string {
	site, _, _ := strings.Cut(location.Get("href").String(), "#")
	return site
}

// Link is the page's address if that has a fragment, and else empty.
func (*Page) Link() string {
	if location.Get("hash").String() == "" {
		return ""
	}
	return location.Get("href").String()
}

// ForgetLink takes the fragment out of the address.
func (p *Page) ForgetLink() { global.Get("history").Call("replaceState", nil, "", p.Site()) }

// Breathe is for [kit.Browser]. The browser gets its turn only while every goroutine waits.
func (p *Page) Breathe() {
	const work, rest = 60 * time.Millisecond, 4 * time.Millisecond
	if time.Since(p.breathed) > work {
		time.Sleep(rest)
		p.breathed = time.Now()
	}
}

// Listen starts passing on the page's events.
func (p *Page) Listen(k *kit.Kit, handlers Handlers) {
	onFault = k.Complain
	keys := listenToKeys(p)
	listenToPointer(k, keys.followFocus)
	p.listenToDrops()
	listen(global, "hashchange", func(js.Value) {
		if address := p.Link(); address != "" {
			fyne.Do(func() { handlers.Link(address) })
		}
	})
	listen(global, "pagehide", func(js.Value) { handlers.Hidden() })
	listen(document, "visibilitychange", func(js.Value) { handlers.Hidden() })
	listen(global, "beforeunload", func(event js.Value) {
		if handlers.Unsaved() {
			event.Call("preventDefault") // the browser asks whether to leave
		}
	})
	listen(document, "fullscreenchange", func(js.Value) {
		// The browser takes the Esc that ends a full screen, and presenting must end with it.
		if p.window.full && !isFullScreen() {
			fyne.Do(func() {
				k.CloseModals()
				for tries := 0; p.window.full && tries < 4; tries++ { // each undoes one layer
					k.Press(kit.Key{Name: fyne.KeyEscape})
				}
			})
		}
	})
	go fyne.Do(func() { global.Call("showProgram") }) // in start.js, once Fyne's loop runs
}

// listen hears of an event ahead of Fyne's driver, which listens on the document.
func listen(target js.Value, name string, handle func(event js.Value)) {
	target.Call("addEventListener", name, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}
