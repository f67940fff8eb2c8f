package ui

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/settings"
)

func (d desk) lesson() *lessonPane { return d.companion.(*lessonPane) }

func (d desk) studyPane() *studyPane {
	if screen, practising := d.screen.(*practiceScreen); practising {
		return screen.pane
	}
	return d.lesson().pane
}

// reading is all the text beside the board.
func (d desk) reading() string {
	var all strings.Builder
	for _, passage := range d.studyPane().sheet.passages {
		for _, span := range passage.spans {
			all.WriteString(span.Text)
		}
		all.WriteString("\n")
	}
	return all.String()
}

func (d desk) mustRead(t *testing.T, words string) {
	t.Helper()
	if !strings.Contains(d.reading(), words) {
		t.Fatalf("%q is not in:\n%s", words, d.reading())
	}
}

// pointAt moves a cursor that is not shown yet, by the arrow keys.
func (d desk) pointAt(from, to engine.Cell) {
	d.hit(fyne.KeyUp)
	d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyUp}, from.Row)...)
	d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, to.Row)...)
	d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyRight}, to.Col)...)
}

// answer uses the keyboard alone.
func (d desk) answer(q *quiz, answer lessons.Answer) {
	switch q.question.Kind {
	case lessons.KindChoice:
		d.keys(fmt.Sprint(answer.Choice + 1))
		return
	case lessons.KindCell:
		d.pointAt(engine.Cell{}, answer.Cell)
	default:
		for number := range strings.FieldsSeq(q.spell(answer)) {
			d.keys(number)
			d.hit(fyne.KeySpace)
		}
	}
	d.hit(fyne.KeyReturn)
}

// atFirstQuestion is at the second scene of the first lesson, whose answer is 2 2 4.
func atFirstQuestion(t *testing.T) desk {
	d := openDesk(t, launch.Request{})
	d.keys("l")
	d.hit(fyne.KeyReturn, fyne.KeyReturn)
	d.mustRead(t, "Scene 2 of")
	return d
}

func TestTheWholeCourseByTheKeyboard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.keys("l")
	d.hit(fyne.KeyReturn)
	for _, entry := range lessons.Builtin() {
		for scene := range entry.Scenes {
			d.mustRead(t, fmt.Sprintf("%s\nScene %d of", entry.Title.In("en"), scene+1))
			if q := d.lesson().quiz(); q != nil {
				d.answer(q, q.question.Right)
				d.mustRead(t, "Right.")
				if place := d.session.Run().Place(d.session.Row()); q.question.Reveal.Anchor != "" && place != q.question.Reveal {
					t.Errorf("%s, scene %d: the answer shows at %v, not %v", entry.ID, scene+1, place, q.question.Reveal)
				}
			}
			d.hit(fyne.KeyReturn)
		}
		if !d.progress().Lesson(entry.ID).Done || d.noticeText() != "" {
			t.Fatalf("%s is not done: %s", entry.ID, d.noticeText())
		}
		d.hit(fyne.KeyReturn)
	}
}

func TestAClickerTakesEveryLessonToItsEndAndBack(t *testing.T) {
	d := openDesk(t, launch.Request{})
	for _, entry := range lessons.Builtin() {
		d.act(func() { d.openLesson(entry.Lesson(), "") })()
		l, presses := d.lesson(), 0
		for ; !l.finished; presses++ {
			scene, stop, steps, asking := l.index, d.session.Stop(), l.stepsLeft(), l.quiz().open()
			d.hit(fyne.KeyPageDown)
			switch {
			case presses > entry.Scenes*(longestWalk+2):
				t.Fatalf("%s does not end", entry.ID)
			case steps > 1 && (l.index != scene || d.session.Stop() != stop+1):
				t.Fatalf("%s, scene %d: a press went from step %d to %d", entry.ID, scene+1, stop, d.session.Stop())
			case asking && (l.index != scene || l.finished):
				t.Fatalf("%s, scene %d: the answer was never shown", entry.ID, scene+1)
			}
		}
		d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyPageUp}, presses)...)
		if l.index != 0 || l.finished {
			t.Errorf("%s: as many presses back end at scene %d", entry.ID, l.index+1)
		}
	}
}

func TestNoWayOfSteppingPassesAnOpenQuestion(t *testing.T) {
	d := atFirstQuestion(t)
	row := d.session.Row()
	if caption := d.Printer.Say(d.player.moment().Sides[0].Caption); caption != "b is 2 0 2 4. What will c be?" {
		t.Errorf("the caption is %q", caption)
	}
	for _, c := range d.commands {
		if c.menu == "step" || c.title == "command.first-decision" {
			if d.act(c.run)(); d.session.Row() > row {
				t.Fatalf("%s went on to row %d", c.title, d.session.Row())
			}
		}
	}
	if !d.hidesAhead() || !strings.Contains(d.noticeText(), "Give yours first") {
		t.Errorf("the notice is %q", d.noticeText())
	}
	d.keys("a")
	d.mustRead(t, "The answer is 2 2 4.")
	if d.hit(fyne.KeyEnd); !d.session.AtEnd() {
		t.Error("the run is still held after the answer")
	}
}

func TestBadTypingIsNoWrongAnswer(t *testing.T) {
	d := atFirstQuestion(t)
	d.hit(fyne.KeyReturn)
	if !d.lesson().quiz().open() || !strings.Contains(d.reading(), d.T("answer.want-tiles")) {
		t.Fatal(d.reading())
	}
	d.keys("4,48")
	d.hit(fyne.KeyBackspace, fyne.KeyReturn)
	d.mustRead(t, "you said 4 4.\nThe answer is 2 2 4.")
}

func TestAnEditInALessonIsFreeAndCanBeLeft(t *testing.T) {
	d := atFirstQuestion(t)
	board, row := d.board(), d.session.Row()
	d.keys("e8")
	d.hit(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
	if d.board() == board || d.session.Stop() != 3 || !d.lesson().quiz().open() {
		t.Fatalf("at step %d of %s", d.session.Stop(), d.board())
	}
	if d.keys("h"); d.board() != board || d.session.Row() != row {
		t.Errorf("back at row %d of %s", d.session.Row(), d.board())
	}
}

func TestALessonKeepsTheUsersBoardsAndItsPlace(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.pasteText("U\n2 2\n4 8")
	d.keys("l")
	d.hit(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyPageDown, fyne.KeyPageDown)
	d.keeper.Flush()

	restarted := openDesk(t, launch.Request{Settings: d.settings})
	if restarted.board() != "U/2 2/4 8" {
		t.Errorf("after a crash in a lesson: %s", restarted.board())
	}
	restarted.keys("l")
	restarted.hit(fyne.KeyReturn)
	restarted.mustRead(t, "Scene 3 of")

	d.shortcut(ctrl(fyne.KeyW)[0])
	if d.companion != nil || d.board() != "U/2 2/4 8" || d.side == nil || !d.session.Undo() {
		t.Errorf("after closing: %s, with the side pane %v", d.board(), d.side)
	}
}

func TestAHalfTypedAnswerSurvivesEveryRebuild(t *testing.T) {
	d := atFirstQuestion(t)
	d.keys("2,2")
	d.prefer(func(s *settings.Settings) { s.Language, s.Theme, s.Zoom = "vi", "dark", 150 })
	d.hit(fyne.KeyF11)
	d.keys(",4")
	d.hit(fyne.KeyReturn)
	d.mustRead(t, "Đúng rồi.")
}

func TestAChoiceIsClicked(t *testing.T) {
	d := atFirstQuestion(t)
	d.shortcut(ctrl(fyne.KeyPageDown)[0])
	sheet := d.studyPane().sheet
	sheet.Paint(340, 600)
	first := slices.IndexFunc(sheet.placed, func(p placedPassage) bool { return p.option == 1 })
	if sheet.OnPress(image.Pt(1, 1)); !d.lesson().quiz().open() {
		t.Fatal("a click beside the choices answered")
	}
	sheet.OnPress(paint.Centre(sheet.placed[first].box))
	d.mustRead(t, "Not quite.\nThat merges the new 4 again.")
}

func TestResetAsksFirst(t *testing.T) {
	d := atFirstQuestion(t)
	id := d.lesson().id
	reset := func() {
		d.Window.Canvas().FocusNext()
		d.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	}
	d.keys("l")
	reset()
	if d.hit(fyne.KeyEscape); d.progress().Lesson(id).Scene != 1 {
		t.Fatal("Esc reset the progress")
	}
	d.Focus(nil)
	reset()
	if d.hit(fyne.KeyReturn); d.progress().Lesson(id).Scene != 0 {
		t.Error("the progress is still there")
	}
}

func (d desk) submit(words string) {
	entry := d.Window.Canvas().Focused().(*kit.Entry)
	entry.SetText(words)
	entry.OnSubmitted(words)
}

func TestATeacherMakesALessonAndOpensIt(t *testing.T) {
	d, folder := openDesk(t, launch.Request{}), t.TempDir()
	path, other := filepath.Join(folder, "mine.toml"), filepath.Join(folder, "board.txt")
	if err := os.WriteFile(other, []byte("RRGG"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.shortcut(ctrl(fyne.KeyL)[0])
	d.submit("First look.")
	d.submit(path)
	d.submit("Monday")
	d.keys("g]")
	row := d.session.Row()
	d.shortcut(ctrl(fyne.KeyL)[0])
	d.submit("Then `flood`.")
	d.submit(other)
	if kept, _ := os.ReadFile(other); string(kept) != "RRGG" || !d.ModalOpen() || d.learner.draft != "Then `flood`." {
		t.Fatalf("a board became %q, and the text %q", kept, d.learner.draft)
	}
	d.submit(d.learner.draft)
	d.submit(path)

	class := openDesk(t, launch.Request{File: path})
	class.mustRead(t, "Monday\nScene 1 of 2\nFirst look.")
	class.hit(fyne.KeyReturn)
	if class.mustRead(t, "Then flood."); class.board() != d.board() || class.session.Row() != row {
		t.Errorf("the second scene is row %d of %s", class.session.Row(), class.board())
	}
}
