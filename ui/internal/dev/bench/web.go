//go:build linux

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"time"

	"github.com/chromedp/chromedp/kb"

	"gridstep/ui/internal/dev/chromium"
	"gridstep/ui/internal/dev/site"
	"gridstep/ui/internal/link"
)

// stopwatch makes `drawn` give the milliseconds from the last key, or from the visit's start, until
// a frame is finished. Reading a pixel waits for the graphics card.
const stopwatch = `{
	let since = 0, finish;
	const reset = () => { window.drawn = new Promise(done => finish = done) };
	reset();
	addEventListener("keydown", event => { since = event.timeStamp; reset() }, true);
	const clear = WebGLRenderingContext.prototype.clear;
	WebGLRenderingContext.prototype.clear = function (mask) {
		clear.call(this, mask);
		queueMicrotask(() => {
			this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
			finish(performance.now() - since);
		});
	};
}`

func (b bench) web() {
	dir := must(os.MkdirTemp(b.dir, "web"))
	check(site.Build(dir, "bench"))
	atMost("web: the first visit, in English", "MB", float64(must(site.FirstVisit(dir, "en")))/1e6, 11)
	for _, language := range []string{"vi", "zh-Hant"} {
		fmt.Printf("%-52s %9.1f MB\n", "web: the same in "+language, float64(must(site.FirstVisit(dir, language)))/1e6)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	var first, again, plain, busiest []float64
	for range 5 {
		tab := chromium.Start(must(os.MkdirTemp(b.dir, "tab")), check)
		drawn := func() float64 { return must(strconv.ParseFloat(tab.Eval("drawn"), 64)) }
		steps := func() (times []float64) {
			for range 15 {
				time.Sleep(500 * time.Millisecond) // for the last step's animation
				tab.Type(kb.ArrowRight)
				times = append(times, drawn())
			}
			return times
		}
		tab.Send("Page.addScriptToEvaluateOnNewDocument", chromium.Fields{"source": stopwatch})
		time.Sleep(2 * time.Second) // for the browser's own start
		tab.Open(server.URL)
		first = append(first, drawn()/1000)
		tab.Type(kb.Escape)
		plain = append(plain, steps()...)
		tab.Open(must(link.Write(server.URL+"/", link.Target{Text: string(busiestScene())})))
		busiest = append(busiest, steps()...)
		tab.Type("g")
		tab.Open(server.URL)
		again = append(again, drawn()/1000)
		tab.Close()
	}
	atMost("web: first visit to first frame", "s", percentile(first, 50), 3)
	atMost("web: a later visit", "s", percentile(again, 50), 3)
	for name, times := range map[string][]float64{"the first 2048 board": plain, "the busiest screen": busiest} {
		fmt.Printf("%-52s %9.1f ms, 95th percentile %.1f ms\n", "web: a step on "+name, percentile(times, 50), percentile(times, 95))
	}
}
