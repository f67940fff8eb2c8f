// Package chromium drives a headless Chromium as a user would, for the site's tests and benchmarks.
// It can reach nothing but loopback.
package chromium

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// PlainHost is a name for loopback that the browser does not trust, as it would not a school's server without HTTPS.
const PlainHost = "school.test"

// patience is far more than anything takes, even on a busy machine.
const patience = 2 * time.Minute

// Tab is a browser with one tab and a profile of its own.
type Tab struct {
	// Downloads is the folder that the page's downloads go to.
	Downloads string
	Close     func()

	ctx  context.Context
	fail func(error) // does not return

	mu      sync.Mutex
	console []string
}

// Start opens a browser with its files in dir. flags are added to its own, and have no dashes.
func Start(dir string, fail func(error), flags ...string) *Tab {
	program, err := exec.LookPath("chromium")
	if err != nil {
		fail(err)
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]),
		chromedp.ExecPath(program), chromedp.UserDataDir(filepath.Join(dir, "profile")), chromedp.Env("HOME="+dir, "LANGUAGE=en"),
		chromedp.Flag("host-resolver-rules", "MAP "+PlainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("use-angle", "swiftshader"))
	for _, flag := range append(flags, "no-proxy-server", "disable-quic", "disable-component-update", "enable-unsafe-swiftshader") {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, endBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, endTab := chromedp.NewContext(allocator)
	t := &Tab{Downloads: filepath.Join(dir, "downloads"), ctx: ctx, fail: fail, Close: func() {
		_ = chromedp.Cancel(ctx) // asks it to close by itself, with all its processes
		endTab()
		endBrowser()
	}}
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return // the browser has closed
			}
			t.mu.Lock()
			t.console = append(t.console, message.Text)
			t.mu.Unlock()
		}
	}()
	t.check(os.MkdirAll(t.Downloads, 0o700))
	t.Send("Page.setDownloadBehavior", Fields{"behavior": "allow", "downloadPath": t.Downloads})
	t.Send("Emulation.setFocusEmulationEnabled", Fields{"enabled": true})
	t.Resize(1366, 768, 1)
	return t
}

func (t *Tab) check(err error) {
	if err != nil {
		t.fail(fmt.Errorf("%w\nThe console has:\n%s", err, strings.Join(t.Console(), "\n")))
	}
}

// Console returns all that the pages have logged.
func (t *Tab) Console() []string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Compact(slices.Clone(t.console))
}

// Fields are the parameters or the results of a command.
type Fields = map[string]any

// Send runs a command of the DevTools protocol.
func (t *Tab) Send(method string, fields Fields) Fields {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, cdp.Command[Fields, Fields]{Method: method}, fields)
	t.check(err)
	return result
}

func run[T any](t *Tab, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	t.check(err)
	return result
}

// Eval returns the value of some JavaScript as text, once it is there.
func (t *Tab) Eval(script string) string {
	return run(t, chromedp.Evaluate[string]("Promise.resolve("+script+").then(String)", chromedp.EvalAwaitPromise))
}

// Until waits for something to hold.
func (t *Tab) Until(what string, holds func() bool) {
	for start := time.Now(); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Since(start) > patience {
			t.check(fmt.Errorf("waited in vain for %s", what))
		}
	}
}

// Visit loads a page anew, even if only the fragment differs.
func (t *Tab) Visit(address string) {
	run(t, chromedp.Navigate("about:blank"))
	run(t, chromedp.Navigate(address))
}

// Open visits the site, and waits for the window to show.
func (t *Tab) Open(address string) {
	t.Visit(address)
	t.awaitWindow()
}

// Reload waits for the window to show again.
func (t *Tab) Reload() {
	run(t, chromedp.Reload())
	t.awaitWindow()
}

func (t *Tab) awaitWindow() {
	t.Until("the window", func() bool { return t.Eval(`document.getElementById("cover").hidden`) == "true" })
	t.Settle()
}

// Settle waits for a few frames, in which the window handles what it was sent.
func (t *Tab) Settle() {
	for range 4 {
		t.Eval("new Promise(requestAnimationFrame)")
	}
}

// Stored returns a file from the browser's storage, or "".
func (t *Tab) Stored(path string) string {
	return t.Eval("localStorage.getItem(" + strconv.Quote("gridstep:"+path) + `) || ""`)
}

// Resize sets the size of the page, and how many pixels of the screen make one of its own.
func (t *Tab) Resize(width, height int, density float64) {
	t.Send("Emulation.setDeviceMetricsOverride", Fields{"width": width, "height": height, "deviceScaleFactor": density, "mobile": false})
}

// Picture is what the screen shows.
func (t *Tab) Picture() image.Image {
	picture, err := png.Decode(bytes.NewReader(run(t, chromedp.CaptureScreenshot())))
	t.check(err)
	return picture
}

// Type presses the key of each character. Those of [kb] stand for the keys that type none.
func (t *Tab) Type(keys string) {
	for _, key := range keys {
		t.press(key, 0, nil)
	}
	t.Settle()
}

// Ctrl presses a key with Ctrl.
func (t *Tab) Ctrl(key rune) {
	const ctrl = 2
	var commands []string
	if key == 'v' {
		commands = []string{"paste"}
	}
	t.press(key, ctrl, commands)
	t.Settle()
}

func (t *Tab) press(char rune, modifiers int, commands []string) {
	key := kb.Keys[char]
	if key == nil {
		key = &kb.Key{Key: string(char)}
	}
	const shift = 8
	if key.Shift {
		modifiers |= shift
	}
	for _, kind := range []string{"keyDown", "keyUp"} {
		t.Send("Input.dispatchKeyEvent", Fields{
			"type": kind, "key": key.Key, "code": key.Code, "windowsVirtualKeyCode": key.Windows, "modifiers": modifiers, "commands": commands,
		})
		commands = nil
	}
}

// Click clicks at a point of the page.
func (t *Tab) Click(at image.Point) {
	for _, kind := range []string{"mouseMoved", "mousePressed", "mouseReleased"} {
		t.Send("Input.dispatchMouseEvent", Fields{"type": kind, "x": at.X, "y": at.Y, "button": "left", "clickCount": 1})
	}
	t.Settle()
}

// Wheel turns the wheel toward the user by some pixels.
func (t *Tab) Wheel(at image.Point, by int) {
	t.Send("Input.dispatchMouseEvent", Fields{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": 0, "deltaY": by})
	t.Settle()
}

// Touch moves a finger through some points. One point makes a tap.
func (t *Tab) Touch(points ...image.Point) {
	kind := "touchStart"
	for _, at := range points {
		t.Send("Input.dispatchTouchEvent", Fields{"type": kind, "touchPoints": []Fields{{"x": at.X, "y": at.Y}}})
		kind = "touchMove"
	}
	t.Send("Input.dispatchTouchEvent", Fields{"type": "touchEnd", "touchPoints": []Fields{}})
	t.Settle()
}

// Upload chooses a file in the dialog that ask opens.
func (t *Tab) Upload(path string, ask func()) {
	const input = "input[type=file]"
	t.Send("Page.setInterceptFileChooserDialog", Fields{"enabled": true})
	ask()
	run(t, chromedp.SetUploadFiles(chromedp.CSS(input), []string{path}))
	t.Settle()
}

// Downloaded waits for a file that the page hands over.
func (t *Tab) Downloaded(name string) (data []byte) {
	t.Until("the download of "+name, func() bool {
		data, _ = os.ReadFile(filepath.Join(t.Downloads, name))
		return len(data) > 0
	})
	return data
}

// Clipboard reads the system's clipboard. It pastes into an empty frame, which needs no permission.
func (t *Tab) Clipboard() string {
	t.Eval(`(() => {
		const frame = document.body.appendChild(document.createElement("iframe"));
		frame.contentWindow.focus();
		window.pasted = new Promise(done => frame.contentWindow.addEventListener("paste", event => done(event.clipboardData.getData("text/plain"))))
			.finally(() => { frame.remove(); focus() });
	})()`)
	t.Ctrl('v')
	return t.Eval("window.pasted")
}

// Copy fills the system's clipboard.
func (t *Tab) Copy(text string) {
	t.Eval(`addEventListener("copy", e => { e.clipboardData.setData("text/plain", ` + strconv.Quote(text) + `); e.preventDefault() }, {once: true})`)
	t.Send("Runtime.evaluate", Fields{"expression": `document.execCommand("copy")`, "userGesture": true})
}
