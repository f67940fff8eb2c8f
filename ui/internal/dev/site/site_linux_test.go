package site_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/pelletier/go-toml/v2"

	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/lessons/text"
	"gridstep/ui/internal/dev/chromium"
	"gridstep/ui/internal/dev/site"
	"gridstep/ui/internal/link"
)

var built string

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "gridstep-site"); err != nil {
		log.Panic(err)
	}
	defer func() { _ = os.RemoveAll(built) }()
	if err := site.Build(built, "test"); err != nil {
		log.Panic(err)
	}
	m.Run()
}

// visit is a pupil's browser, and a plain server with the site in a folder of its own.
type visit struct {
	*chromium.Tab
	t       *testing.T
	server  *httptest.Server
	address string

	mu    sync.Mutex
	asked []string
}

const folder = "/maths/year%2010/"

func newVisit(t *testing.T, flags ...string) *visit {
	v := &visit{t: t}
	files := http.StripPrefix("/maths/year 10/", http.FileServer(http.Dir(built)))
	v.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v.mu.Lock()
		v.asked = append(v.asked, path.Base(r.URL.Path))
		v.mu.Unlock()
		w.Header().Set("Cache-Control", "no-store") // so that only our own keeping can work offline
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(v.server.Close)
	dir, err := os.MkdirTemp(built, "browser") // not the test's own, which a closing browser may still write to
	if err != nil {
		t.Fatal(err)
	}
	v.address, v.Tab = v.server.URL+folder, chromium.Start(dir, func(err error) { t.Fatal(err) }, flags...)
	t.Cleanup(v.Close)
	return v
}

func (v *visit) timesAsked(file string) int {
	v.mu.Lock()
	defer v.mu.Unlock()
	return len(slices.DeleteFunc(slices.Clone(v.asked), func(name string) bool { return name != file }))
}

// scene is the saved scene of the game in view.
func (v *visit) scene() string {
	var session struct {
		Game   string
		Scenes []string
	}
	if err := toml.Unmarshal([]byte(v.Stored("settings/session.toml")), &session); err != nil {
		v.t.Fatal(err)
	}
	for _, scene := range session.Scenes {
		if strings.Contains(scene, fmt.Sprintf("game = %q", session.Game)) {
			return scene
		}
	}
	return ""
}

func (v *visit) expect(parts ...string) {
	v.t.Helper()
	for _, part := range parts {
		v.Until(fmt.Sprintf("%q in the scene", part), func() bool { return strings.Contains(v.scene(), part) })
	}
}

// shown is the scene in view, by way of Copy link.
func (v *visit) shown() (address, scene string) {
	v.t.Helper()
	v.Copy("nothing")
	v.Type("i")
	v.Until("a link", func() bool {
		address = v.Clipboard()
		return link.Is(address)
	})
	target, err := link.Read(address)
	if err != nil {
		v.t.Fatal(err)
	}
	return address, target.Text + target.Builtin
}

func (v *visit) message() string { return v.Eval(`document.getElementById("message").textContent`) }

// changes does something, and waits for a part of the screen to look different.
func (v *visit) changes(what string, area image.Rectangle, do func()) {
	look := func() string {
		var pixels bytes.Buffer
		_ = png.Encode(&pixels, v.Picture().(interface {
			SubImage(image.Rectangle) image.Image
		}).SubImage(area))
		return pixels.String()
	}
	before := ""
	v.Until("a still picture", func() bool {
		last := before
		v.Settle()
		before = look()
		return before == last
	})
	do()
	v.Until(what, func() bool { return look() != before })
}

var (
	stage = image.Rect(0, 70, 1366, 700)
	foot  = image.Rect(220, 725, 1200, 765)
)

func TestAPupilsEvening(t *testing.T) {
	v := newVisit(t)
	v.Open(v.address)
	v.Type(kb.Escape) // the welcome

	v.Copy("L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n")
	v.Ctrl('v')
	v.expect("L\n2 2 4 0\n")
	v.changes("a step", stage, func() { v.Type(kb.ArrowRight + kb.ArrowRight) })
	v.expect(`anchor = "dropped"`)
	v.Type("b " + kb.Escape + "d")
	v.expect(`bugs = ["merge-twice"]`)
	address, atTheMistake := v.shown()
	if !strings.HasPrefix(address, v.address+"#") {
		t.Errorf("the link %s is not for this site", address)
	}

	v.Type("l" + kb.Enter + kb.Enter) // the second scene of lesson 1
	v.Type("2 2 4" + kb.Enter)
	v.Until("the right answer in the progress", func() bool { return strings.Contains(v.Stored("settings/progress.toml"), "answers = '-1") })

	v.Reload()
	if _, scene := v.shown(); scene != atTheMistake {
		t.Errorf("after a reload the scene is\n%s\nand not\n%s", scene, atTheMistake)
	}
	v.Type("g" + kb.ArrowRight)
	v.expect(`game = "samegame"`)
	v.Open(address)
	if _, scene := v.shown(); scene != atTheMistake {
		t.Errorf("the link shows\n%s\nand not\n%s", scene, atTheMistake)
	}
	if hash := v.Eval("location.hash"); hash != "" {
		t.Errorf("a reload would go back to %s", hash)
	}

	foreign := v.Eval(`performance.getEntriesByType("resource").map(file => file.name).filter(name => !name.startsWith(location.href))`)
	if foreign != "" || v.timesAsked(site.Program+".gz") != 1 || v.timesAsked("chinese-regular.ttf.gz") != 0 {
		t.Errorf("the page asked for %q here, and %q elsewhere", v.asked, foreign)
	}

	v.Eval("navigator.serviceWorker.ready")
	v.server.CloseClientConnections()
	v.server.Close()
	v.Open(v.address)
	v.Eval(`window.alert = text => window.alerted = text`)
	v.changes("the code offline", stage, func() { v.Type("c") })
	v.Type(kb.End)
	v.Until("a step offline", func() bool { return v.scene() != atTheMistake })
	if alerted := v.Eval("window.alerted"); alerted != "undefined" {
		t.Errorf("offline: %s", alerted)
	}
	if progress := v.Stored("settings/progress.toml"); !strings.Contains(progress, "answers = '-1") {
		t.Errorf("the answer is gone from\n%s", progress)
	}
}

func TestLinksToLessonsAndDamagedOnes(t *testing.T) {
	v, lesson := newVisit(t), string(lessons.Builtin()[1].File())
	address, err := link.Write(v.address, link.Target{Text: lesson})
	if err != nil {
		t.Fatal(err)
	}
	v.Open(address)
	v.Type(kb.Enter)
	v.Until("progress in the teacher's lesson", func() bool { return strings.Contains(v.Stored("settings/progress.toml"), "scene = 1") })
	v.Reload()
	if _, again := v.shown(); again != lesson {
		t.Errorf("after a reload the link holds\n%s", again)
	}
	if list := v.Stored("settings/lessons.toml"); strings.Count(list, "lesson-") != 1 {
		t.Errorf("the list of lessons is\n%s", list)
	}

	v.Type(kb.ArrowRight + kb.ArrowLeft) // which clears the notice
	v.changes("a complaint", foot, func() { v.Eval(fmt.Sprintf("location.href = %q", address[:len(address)-20])) })
	if _, still := v.shown(); still != lesson {
		t.Errorf("a damaged link left\n%s", still)
	}
}

func TestFilesAndKeysOnASiteWithoutHTTPS(t *testing.T) {
	v := newVisit(t)
	v.Open(strings.Replace(v.address, "127.0.0.1", chromium.PlainHost, 1))
	v.Type(kb.Escape)
	board := filepath.Join(t.TempDir(), "bảng.txt")
	if err := os.WriteFile(board, []byte("U\n8 0 0 0\n8 0 0 0\n0 0 0 0\n0 0 0 2\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	v.Upload(board, func() { v.Ctrl('o') })
	v.expect("U\n8 0 0 0\n")
	v.Ctrl('s')
	saved := v.Downloaded("scene.toml")
	if _, scene := v.shown(); scene != string(saved) {
		t.Errorf("the download is\n%s\nbut the scene is\n%s", saved, scene)
	}
	if document, err := lessons.Open(bytes.NewReader(saved), games.Options{}); err != nil || document.Scene == nil {
		t.Errorf("the download does not open: %v", err)
	}
	v.Eval(`(files => {
		files.items.add(new File(["D\n0 0 4 4\n0 0 0 0\n0 0 0 0\n0 0 0 0\n"], "dropped.txt"));
		document.body.dispatchEvent(new DragEvent("drop", {dataTransfer: files, bubbles: true}));
	})(new DataTransfer())`)
	v.expect("0 0 4 4")
	v.Click(image.Pt(20, 14))
	v.Click(image.Pt(80, 190)) // File, Export a picture
	if _, err := png.Decode(bytes.NewReader(v.Downloaded("2048-step-1.png"))); err != nil {
		t.Error(err)
	}

	for key, want := range map[string]string{
		`key: "F5"`: "kept", `key: "F12"`: "kept", `key: "r", ctrlKey: true`: "kept", `key: "l", metaKey: true`: "kept", `key: "+", ctrlKey: true`: "kept",
		`key: "ArrowLeft", altKey: true`: "kept", `key: "I", ctrlKey: true, shiftKey: true`: "kept", `key: "Home"`: "ours", `key: "z", ctrlKey: true`: "ours",
	} {
		if got := v.Eval(`document.body.dispatchEvent(new KeyboardEvent("keydown", {` + key + `, bubbles: true, cancelable: true})) ? "kept" : "ours"`); got != want {
			t.Errorf("%s is %s", key, got)
		}
	}
}

func TestAnInputMethodTypesChineseAndOnlyThenIsItsFontFetched(t *testing.T) {
	v := newVisit(t)
	v.Open(v.address)
	v.Type(kb.Escape + kb.F4) // the editor, with the focus on the title
	v.Until("the text area's focus", func() bool { return v.Eval("document.activeElement.id") == "typing" })
	if v.timesAsked("chinese-regular.ttf.gz") != 0 {
		t.Error("the font was fetched before it was needed")
	}
	v.Type("Bài ")
	v.Send("Input.imeSetComposition", chromium.Fields{"text": "he", "selectionStart": 2, "selectionEnd": 2})
	v.Send("Input.insertText", chromium.Fields{"text": "合併"})
	v.Until("the font", func() bool { return v.timesAsked("chinese-regular.ttf.gz") == 1 })
	v.Ctrl('a')
	v.Ctrl('c')
	v.Until("the title on the clipboard", func() bool { return v.Clipboard() == "Bài 合併" })
}

func TestATabletStepsEditsAndScrollsByTouch(t *testing.T) {
	v := newVisit(t)
	v.Resize(1024, 700, 2)
	v.Open(v.address)
	v.Type(kb.Escape)
	if size := v.Eval(`(c => c.width + "x" + c.height)(document.querySelector("canvas"))`); size != "2048x1400" {
		t.Errorf("a dense screen gets a picture of %s", size)
	}
	v.Touch(image.Pt(120, 677)) // Next
	v.expect(`anchor = "extracted"`)

	v.Resize(1366, 768, 1)
	v.Copy("RRRR\nGGGG\nBBBB\nGGGG\n")
	v.Ctrl('v')
	v.expect("RRRR\nGGGG\nBBBB\nGGGG\n")
	v.Touch(image.Pt(330, 50)) // Edit the board
	v.Touch(image.Pt(60, 745)) // the green brush
	v.Touch(image.Pt(330, 150), image.Pt(350, 150), image.Pt(420, 150))
	v.Until("a painted stone", func() bool { return !strings.Contains(v.scene(), "RRRR") })

	v.Type(kb.Escape + "c")
	code := image.Rect(950, 150, 1340, 450)
	v.changes("a finger to scroll the code", code, func() { v.Touch(image.Pt(1100, 200), image.Pt(1100, 230), image.Pt(1100, 400)) })
	v.changes("the wheel to scroll the code", code, func() { v.Wheel(image.Pt(1100, 300), -100) })
}

func TestATabletsKeyboardAnswersAQuestion(t *testing.T) {
	v := newVisit(t)
	v.Open(v.address + "#lesson." + lessons.Builtin()[0].ID)
	v.Type(kb.Enter)
	for y := 300; v.Eval("document.activeElement.id") != "typing"; y += 20 {
		if y > 620 {
			t.Fatal("no tap on the lesson's text brought up the keyboard")
		}
		v.Touch(image.Pt(150, y))
		v.Settle()
	}
	v.Send("Input.insertText", chromium.Fields{"text": "2 2 4\n"})
	v.Until("the right answer", func() bool { return strings.Contains(v.Stored("settings/progress.toml"), "answers = '-1") })
	v.Until("the keyboard to go", func() bool { return v.Eval("document.activeElement.id") != "typing" })
}

func TestTheLookFollowsTheSystemAndTheSettingsAreKept(t *testing.T) {
	v := newVisit(t)
	v.Open(v.address)
	v.Type(kb.Escape)
	v.changes("the dark theme", stage, func() {
		v.Send("Emulation.setEmulatedMedia", chromium.Fields{"features": []chromium.Fields{{"name": "prefers-color-scheme", "value": "dark"}}})
	})
	v.Ctrl(',')
	v.Type(kb.Tab + kb.Tab + kb.Tab + kb.Tab + " ")
	v.Until("the language in the settings", func() bool { return strings.Contains(v.Stored("settings/config.toml"), "language = 'zh-Hant'") })
	v.Reload()
	if got, want := v.message(), text.For("zh-Hant").T("page.loading"); got != want {
		t.Errorf("the page said %q, and not %q", got, want)
	}
	v.Type(kb.ArrowRight)
	v.expect(`anchor = "extracted"`)
}

func TestABrowserWithoutWebGLIsToldSo(t *testing.T) {
	v := newVisit(t, "disable-3d-apis")
	v.Visit(v.address)
	if got, want := v.message(), text.For("en").T("page.no-webgl"); got != want || v.timesAsked(site.Program+".gz") > 0 {
		t.Errorf("the page says %q, and asked for %q", got, v.asked)
	}
}

func TestTheFirstVisitIsSmall(t *testing.T) {
	if size, err := site.FirstVisit(built, "en"); err != nil || size > 11e6 || size < 1e6 {
		t.Errorf("it is %d bytes: %v", size, err)
	}
}
