package ui

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/pane/exercises"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/study"
)

func (d desk) sheet() *study.Sheet {
	if screen, practising := d.screen.(*exercises.Screen); practising {
		return screen.Text.Sheet
	}
	return d.lesson.Text.Sheet
}

// reading is all the text beside the board.
func (d desk) reading() string { return d.sheet().String() }

func (d desk) mustRead(t *testing.T, words string) {
	t.Helper()
	if !strings.Contains(d.reading(), words) {
		t.Fatalf("%q is not in:\n%s", words, d.reading())
	}
}

// atFirstQuestion is at the second scene of the first lesson, whose answer is 2 2 4.
func atFirstQuestion(t *testing.T) desk {
	d := openDesk(t, launch.Request{})
	d.Keys("l")
	d.Hit(fyne.KeyReturn, fyne.KeyReturn)
	d.mustRead(t, "Scene 2 of")
	return d
}

func TestTheWholeCourseByTheKeyboard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Keys("l")
	d.Hit(fyne.KeyReturn)
	for _, entry := range lessons.Builtin() {
		for scene := range entry.Scenes {
			d.mustRead(t, fmt.Sprintf("%s\nScene %d of", entry.Title.In("en"), scene+1))
			if q := d.lesson.Quiz(); q != nil {
				d.Answer(q, q.Question.Right)
				d.mustRead(t, "Your answer is right.")
				if place := d.session.Run().Place(d.session.Row()); q.Question.Reveal.Anchor != "" && place != q.Question.Reveal {
					t.Errorf("%s, scene %d: the answer shows at %v, not %v", entry.ID, scene+1, place, q.Question.Reveal)
				}
			}
			d.Hit(fyne.KeyReturn)
		}
		if !d.Progress().Lesson(entry.ID).Mastered() || d.NoticeText() != "" {
			t.Fatalf("%s is not done: %s", entry.ID, d.NoticeText())
		}
		d.Hit(fyne.KeyReturn)
	}
}

func TestAClickerTakesEveryLessonToItsEndAndBack(t *testing.T) {
	d := openDesk(t, launch.Request{})
	for _, entry := range lessons.Builtin() {
		d.Do(func() { d.OpenLesson(entry.Lesson()) })
		l, presses := d.lesson, 0
		for ; l.Scene() < entry.Scenes; presses++ {
			scene, stop, steps, asking := l.Scene(), d.session.Stop(), l.StepsLeft(), l.Quiz().Open()
			d.Hit(fyne.KeyPageDown)
			switch {
			case presses > entry.Scenes*(17+2):
				t.Fatalf("%s does not end", entry.ID)
			case steps > 1 && (l.Scene() != scene || d.session.Stop() != stop+1):
				t.Fatalf("%s, scene %d: a press went from step %d to %d", entry.ID, scene+1, stop, d.session.Stop())
			case asking && l.Scene() != scene:
				t.Fatalf("%s, scene %d: the answer was never shown", entry.ID, scene+1)
			}
		}
		d.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyPageUp}, presses)...)
		if l.Scene() != 0 {
			t.Errorf("%s: as many presses back end at scene %d", entry.ID, l.Scene()+1)
		}
	}
}

func TestNoWayOfSteppingPassesAnOpenQuestion(t *testing.T) {
	d := atFirstQuestion(t)
	row := d.session.Row()
	if caption := d.Printer.Say(d.player.Moment().Sides[0].Caption); caption != "Drop the zeros from b. What will c be?" {
		t.Errorf("the caption is %q", caption)
	}
	for _, c := range d.commands {
		if c.Menu == "step" || c.Title == "command.first-decision" {
			if d.Do(c.Run); d.session.Row() > row {
				t.Fatalf("%s went on to row %d", c.Title, d.session.Row())
			}
		}
	}
	if !d.HidesAhead() || !strings.Contains(d.NoticeText(), "Give yours first") {
		t.Errorf("the notice is %q", d.NoticeText())
	}
	d.Keys("a")
	d.mustRead(t, "The right answer is 2 2 4.")
	if d.Hit(fyne.KeyEnd); !d.session.AtEnd() {
		t.Error("the run is still held after the answer")
	}
}

func TestBadTypingIsNoWrongAnswer(t *testing.T) {
	d := atFirstQuestion(t)
	d.Hit(fyne.KeyReturn)
	if !d.lesson.Quiz().Open() || !strings.Contains(d.reading(), d.T("answer.want-tiles")) {
		t.Fatal(d.reading())
	}
	d.Keys("4,48")
	d.Hit(fyne.KeyBackspace, fyne.KeyReturn)
	d.mustRead(t, "Your answer 4 4 is not right. You have one more try.")
}

func TestAnEditInALessonIsFreeAndCanBeLeft(t *testing.T) {
	d := atFirstQuestion(t)
	board, row := d.board(), d.session.Row()
	d.Keys("e8")
	d.Hit(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageDown)
	if d.board() == board || d.session.Stop() != 3 || !d.lesson.Quiz().Open() {
		t.Fatalf("at step %d of %s", d.session.Stop(), d.board())
	}
	if d.Keys("h"); d.board() != board || d.session.Row() != row {
		t.Errorf("back at row %d of %s", d.session.Row(), d.board())
	}
}

func TestASceneHidesItsTextBesideAnotherRun(t *testing.T) {
	d := atFirstQuestion(t)
	text := d.reading()
	for name, leave := range map[string]func(){
		"board": func() { d.Keys("e8"); d.Hit(fyne.KeyEscape) },
		"bug":   func() { d.Keys("b"); d.Hit(fyne.KeySpace, fyne.KeyEscape) },
		"game":  func() { d.Keys("g") }, "method": func() { d.Keys("m") },
		"swipe": func() { d.shortcut(kit.Ctrl(fyne.KeyUp)[0]) },
	} {
		if leave(); strings.Contains(d.reading(), "Extract") || !strings.Contains(d.reading(), "Press H") {
			t.Errorf("beside another %s:\n%s", name, d.reading())
		}
		if d.Keys("h"); d.reading() != text {
			t.Errorf("back from another %s:\n%s", name, d.reading())
		}
	}
}

func TestALessonKeepsTheUsersBoardsAndItsPlace(t *testing.T) {
	d := openDesk(t, launch.Request{})
	d.Paste("U\n2 2\n4 8")
	d.Keys("cl")
	d.Hit(fyne.KeyReturn, fyne.KeyReturn, fyne.KeyPageDown, fyne.KeyPageDown)
	d.keeper.Flush()

	restarted := openDesk(t, launch.Request{Settings: d.settings})
	if restarted.board() != "U/2 2/4 8" {
		t.Errorf("after a crash in a lesson: %s", restarted.board())
	}
	restarted.Keys("l")
	restarted.Hit(fyne.KeyReturn)
	restarted.mustRead(t, "Scene 3 of")

	d.shortcut(kit.Ctrl(fyne.KeyW)[0])
	if d.lesson != nil || d.board() != "U/2 2/4 8" || !d.side.InView() || !d.session.Undo() {
		t.Errorf("after closing: %s, with the side pane %v", d.board(), d.side.InView())
	}
}

func TestAHalfTypedAnswerSurvivesEveryRebuild(t *testing.T) {
	d := atFirstQuestion(t)
	d.Keys("2,2")
	d.Prefer(func(s *settings.Settings) { s.Language, s.Theme, s.Zoom = "vi", "dark", 150 })
	d.Hit(fyne.KeyF11)
	d.Keys(",4")
	d.Hit(fyne.KeyReturn)
	d.mustRead(t, "Bạn trả lời đúng rồi.")
}

func TestAChoiceIsClicked(t *testing.T) {
	d := atFirstQuestion(t)
	d.shortcut(kit.Ctrl(fyne.KeyPageDown)[0])
	sheet := d.sheet()
	sheet.Paint(340, 600)
	if sheet.OnPress(image.Pt(1, 1)); !d.lesson.Quiz().Open() {
		t.Fatal("a click beside the choices answered")
	}
	for y := 0; y < 600 && d.lesson.Quiz().Missed == nil; y += 4 { // down to the first choice
		sheet.OnPress(image.Pt(170, y))
	}
	d.mustRead(t, "You have one more try.\nThat merges the new 4 again.")
}

func TestResetAsksFirst(t *testing.T) {
	d := atFirstQuestion(t)
	id := lessons.Builtin()[0].ID
	reset := func() {
		d.Window.Canvas().FocusNext()
		d.Window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
	}
	d.Keys("l")
	reset()
	if d.Hit(fyne.KeyEscape); d.Progress().Lesson(id).Scene != 1 {
		t.Fatal("Esc reset the progress")
	}
	d.Focus(nil)
	reset()
	if d.Hit(fyne.KeyReturn); d.Progress().Lesson(id).Scene != 0 {
		t.Error("the progress is still there")
	}
}

func (d desk) submit(words string) {
	entry := d.Window.Canvas().Focused().(*kit.Entry)
	entry.SetText(words)
	entry.OnSubmitted(words)
}

func TestEveryPracticeOpensDealsAgainAndLeaves(t *testing.T) {
	d := openDesk(t, launch.Request{})
	before, seen := d.board(), map[string]bool{}
	for row := range 7 {
		d.Keys("r")
		d.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, row)...)
		d.Hit(fyne.KeyReturn)
		d.Finish()
		first := d.screen
		d.Keys("nn")
		d.Finish()
		title, _, _ := strings.Cut(d.reading(), "\n")
		if seen[title] = true; d.screen == first || strings.Contains(d.reading(), "learn.") {
			t.Errorf("after N:\n%s", d.reading())
		}
		if d.Hit(fyne.KeyEscape); d.screen != nil || d.board() != before {
			t.Fatalf("%s: Esc left %v on %s", title, d.screen, d.board())
		}
	}
	if len(seen) != 7 {
		t.Error(seen)
	}
}

func TestRandomKeysInLessonsAndPracticeLeaveTheUsersBoard(t *testing.T) {
	d, rng := openDesk(t, launch.Request{}), rand.New(rand.NewPCG(7, 8))
	own, keys := d.session.Run(), append(kit.Typed("124,aehgmdcRuU]"), kit.Named(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp,
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeyRight, fyne.KeyLeft, fyne.KeyDown, fyne.KeyEnd, fyne.KeyEscape)...)
	mash := func() {
		for range 100 {
			if d.CloseModals(); rng.IntN(15) == 0 {
				d.shortcut(&fyne.ShortcutUndo{})
			}
			d.Press(keys[rng.IntN(len(keys))])
			d.Finish()
		}
		d.sheet().Paint(340, 200)
	}
	for i, entry := range lessons.Builtin() {
		d.OpenLesson(entry.Lesson())
		mash()
		kinds := d.dealer.Commands(games.All()[i/4%2], uint64(i))
		kinds[i%len(kinds)].Run()
		d.Finish()
		mash()
	}
	d.SetScreen(nil)
	if d.shortcut(kit.Ctrl(fyne.KeyW)[0]); d.session.Run() != own {
		t.Errorf("the board is now %s", d.board())
	}
}
