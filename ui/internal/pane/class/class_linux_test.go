package class

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/pane"
)

// room is a window that holds only the screen.
type room struct {
	*rig.Rig
	t          *testing.T
	screen     *Screen
	folder     string
	presenting bool
	lesson     *lessons.Lesson
	watched    pane.Watch
}

func (r *room) WatchProgram(asked pane.Watch)     { r.watched = asked }
func (r *room) SetPresenting(presenting bool)     { r.presenting = presenting }
func (*room) StopWatching()                       {}
func (*room) Shelve(string)                       {}
func (r *room) OpenLesson(lesson *lessons.Lesson) { r.lesson = lesson }
func (r *room) SetScreen(screen pane.Screen)      { r.Window.SetContent(screen.Build()) }

func openRoom(t *testing.T, files map[string]string) *room {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	r := &room{Rig: rig.Empty(t, twenty48.Game), t: t, folder: filepath.Join(t.TempDir(), "10A")}
	r.screen = New(pane.UI{Kit: r.Kit, Host: r}, r)
	r.Refresh, r.OnKey = r.screen.Show, func(key kit.Key) { r.Do(func() { r.screen.Press(key) }) }
	t.Cleanup(func() {
		r.End()
		r.screen.Close()
	})
	for name, text := range files {
		r.handIn(name, text)
	}
	r.screen.Load(r.folder, nil)
	r.Finish()
	return r
}

func (r *room) handIn(name, text string) {
	if err := os.MkdirAll(r.folder, 0o700); err != nil {
		r.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(r.folder, name), []byte(text), 0o600); err != nil {
		r.t.Fatal(err)
	}
}

func (r *room) names() string {
	return strings.Join(kit.Labels(r.screen.rows, func(i int) string { return r.screen.current.Students[i].Name }), " ")
}

func inDialog[T fyne.CanvasObject](r *room) (found []T) {
	for _, object := range test.LaidOutObjects(r.Window.Canvas().Overlays().Top()) {
		if object, ok := object.(T); ok {
			found = append(found, object)
		}
	}
	return found
}

func (r *room) choose(action func(), path string) {
	action()
	entry := inDialog[*kit.Entry](r)[0]
	for range 2 { // the first Enter goes into a folder
		if r.ModalOpen() {
			entry.SetText(path)
			entry.OnSubmitted(path)
		}
	}
	r.Finish()
}

func listing(bugs ...string) string {
	program, _ := twenty48.Game.Program("", bugs...)
	return program.Listing(engine.CPP, 4, 4).String()
}

func TestAClassIsMarkedSortedTaughtAndHandedBack(t *testing.T) {
	r := openRoom(t, map[string]string{
		"Anna.cpp": listing(), "Binh.cpp": listing("merge-twice"), "Dung.docx": "",
		"Chi.c": "#include <stdio.h>\nint main(void) { puts(\"Chi\"); for (int i = 0; i < 4; i++) puts(\"2 2 2 2\"); }\n",
	})
	s := r.screen
	if got := s.status(); got != "10A · 4 students, not marked yet" {
		t.Fatal(got)
	}
	r.Hit(fyne.KeyReturn)
	r.Finish()
	if got := s.status(); got != "10A · Accepted: 1 of 4 students." || s.groupInView().ID != "bug:merge-twice" {
		t.Fatalf("%s, in view: %q", got, s.groupInView().ID)
	}

	r.Keys("t")
	if scene := r.lesson.Pages[0].Scene; !r.presenting || !slices.Equal(scene.Bugs, []string{"merge-twice"}) || scene.Place.Anchor == "" {
		t.Errorf("Teach this shows %+v", scene)
	}
	for _, want := range []string{"Chi Dung Binh Anna", "Binh Chi Dung Anna", "Anna Binh Chi Dung"} {
		if r.Keys("s"); r.names() != want {
			t.Errorf("sorted: %s, want %s", r.names(), want)
		}
	}

	r.Hit(fyne.KeyDown, fyne.KeyDown)
	r.Keys("w")
	recording, err := r.watched.Record(t.Context(), r.watched.RecordRequest)
	if err != nil || r.watched.Title != "Binh" || !r.watched.Confined || recording.Output() != s.current.Students[1].Report.Failure.Given.Output {
		t.Errorf("%v, watching %+v", err, r.watched)
	}

	out := t.TempDir()
	r.choose(s.saveLesson, filepath.Join(out, "again.toml"))
	file, _ := os.ReadFile(filepath.Join(out, "again.toml"))
	document, err := lessons.Validate(strings.NewReader(string(file)))
	if err != nil || len(document.Lesson.Pages) != 5 || !strings.Contains(string(file), "`2 2 2 2`") {
		t.Errorf("%v in\n%s", err, file)
	}
	for _, student := range s.current.Students {
		if strings.Contains(string(file), student.Name+"`") || strings.Contains(string(file), student.Name+" ") {
			t.Errorf("the lesson names %s", student.Name)
		}
	}
	r.choose(s.handBack, out)
	if _, err := os.Stat(filepath.Join(out, "10A-marks", "feedback", "Binh.html")); err != nil || !strings.Contains(r.DialogText(), "grades.csv") {
		t.Errorf("%v: %s", err, r.DialogText())
	}
	r.CloseModals()

	r.handIn("Em.py", "pass\n")
	r.Keys("a")
	r.Finish()
	if all := s.current.Students; !s.current.done() || len(all) != 5 || !all[0].Cached || all[4].Cached {
		t.Errorf("after late work: %s", s.status())
	}

	s.Load(filepath.Join(out, "again.toml"), nil)
	if r.Finish(); !s.current.done() || !strings.Contains(r.NoticeText(), "not a folder or a ZIP") {
		t.Errorf("after a bad file: %s; %s", s.status(), r.NoticeText())
	}
}

func TestCancelKeepsTheFinishedMarks(t *testing.T) {
	r := openRoom(t, map[string]string{"Anna.py": "while True: pass\n", "Binh.docx": ""})
	r.Hit(fyne.KeyReturn, fyne.KeyEscape)
	r.Finish()
	d := r.screen.current
	if got := r.screen.status(); !strings.HasPrefix(got, "Stopped after 1 of 2") || r.NoticeText() != "" {
		t.Errorf("%s; %s", got, r.NoticeText())
	}
	r.screen.Load(r.folder, nil)
	r.Finish()
	if _, err := os.Stat(d.Students[0].Source); err == nil {
		t.Error("the replaced class left its files")
	}
}

func TestNothingRunsUnconfinedUntilTheTeacherSaysSo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	r := openRoom(t, map[string]string{"Anna.py": "pass\n", "Binh.docx": ""})
	r.Hit(fyne.KeyReturn, fyne.KeyReturn)
	r.Finish()
	if asked := r.DialogText(); r.screen.current.started || !strings.Contains(asked, "bubblewrap") || !strings.Contains(asked, "delete your files") {
		t.Fatalf("started, or asked only %q", asked)
	}
	test.Tap(inDialog[*kit.Button](r)[0])
	r.Finish()
	if d := r.screen.current; !d.done() || d.Students[0].Report.Verdict != judge.Unchecked || d.request().Confined {
		t.Errorf("with leave, but no Python: %+v", d.Students[0].Report)
	}
}
