package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/lessons"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/launch"
)

func TestTheFirstStartOffersThreeWaysInOnce(t *testing.T) {
	for key, arrived := range map[string]func(desk) bool{
		"1": func(d desk) bool { return d.lesson != nil && !d.ModalOpen() },
		"2": func(d desk) bool { return d.lesson == nil && !d.ModalOpen() },
		"3": func(d desk) bool { return d.lesson == nil && d.ModalOpen() },
	} {
		d := openDesk(t, launch.Request{})
		if d.greet(launch.Request{Game: "2048"}); d.ModalOpen() {
			t.Fatal("the welcome covers what the command line asked for")
		}
		if d.greet(launch.Request{}); !d.ModalOpen() {
			t.Fatal("there is no welcome")
		}
		if d.Keys(key); !arrived(d) {
			t.Errorf("%s leads elsewhere", key)
		}
		d.keeper.Flush()
		again := openDesk(t, launch.Request{Settings: d.settings})
		if again.greet(launch.Request{}); again.ModalOpen() {
			t.Errorf("after %s the welcome comes back", key)
		}
	}
}

func (d desk) typeAnswer(numbers string) {
	d.Keys(numbers)
	d.Hit(fyne.KeyReturn)
}

func TestAWrongAnswerGetsAHintAndThenTheSolution(t *testing.T) {
	d := atFirstQuestion(t)
	row := d.session.Row()
	for range 2 { // the same answer again is no second try
		d.typeAnswer("4,4")
		if d.mustRead(t, "Do not merge anything yet."); strings.Contains(d.reading(), "2 2 4") || d.session.Row() != row {
			t.Fatalf("the solution shows:\n%s", d.reading())
		}
	}
	d.typeAnswer("8")
	d.mustRead(t, "Your answer 8 is not right.\nThe right answer is 2 2 4.\nNothing merges yet.")
}

func TestTheResultIsHonestAndItsQuestionsComeAgain(t *testing.T) {
	d, turn := atFirstQuestion(t), kit.Ctrl(fyne.KeyPageDown)[0]
	d.typeAnswer("4,4")
	d.typeAnswer("2,2,4")
	d.Hit(fyne.KeyReturn)
	d.Keys("2")
	d.Hit(fyne.KeyReturn)
	d.typeAnswer("2,2,2,2")
	d.Keys("a")
	d.Hit(fyne.KeyReturn)

	d = openDesk(t, launch.Request{Settings: d.settings}) // the marks outlast a restart
	d.Keys("l")
	d.Hit(fyne.KeyReturn)
	d.Keys("a")
	for range 3 {
		d.shortcut(turn)
	}
	d.mustRead(t, "You got 1 of 5 questions right at the first try.\nScene 2: right at the second try\nScene 3: right\n"+
		"Scene 4: wrong\nScene 5: you looked at the answer\nScene 6: not answered\n")
	id := lessons.Builtin()[0].ID
	if state := d.Progress().Lesson(id); state.Mastered() || state.Right != 1 || state.Asked != 5 {
		t.Errorf("%+v", state)
	}

	old := d.board()
	d.Keys("n")
	d.Finish()
	for i := range 4 {
		if d.mustRead(t, "Once more"); (d.board() == old) != (i == 3) { // the last is about k, on any board
			t.Errorf("question %d is asked about %s", i+1, d.board())
		}
		d.Answer(d.lesson.Quiz(), d.lesson.Quiz().Question.Right)
		d.Hit(fyne.KeyReturn)
	}
	if d.mustRead(t, "Well done!"); !d.Progress().Lesson(id).Mastered() {
		t.Errorf("%+v", d.Progress().Lesson(id))
	}
}

func TestPasteGoesIntoTheAnswerBox(t *testing.T) {
	d := atFirstQuestion(t)
	board := d.board()
	d.Keys("2,")
	d.Paste("L\n2 2\n4 8")
	d.mustRead(t, "Nothing was pasted")
	d.Paste("2\t4\r\n")
	d.Hit(fyne.KeyReturn)
	if d.mustRead(t, "Your answer is right."); d.board() != board {
		t.Errorf("the board is now %s", d.board())
	}
}

func TestEverySceneHasThePanesThatItNames(t *testing.T) {
	d := openDesk(t, launch.Request{})
	for _, entry := range lessons.Builtin() {
		d.Do(func() { d.OpenLesson(entry.Lesson()) })
		for i, page := range entry.Lesson().Pages {
			beside := page.Beside()
			code := slices.Contains([]lessons.Pane{lessons.PaneCode, lessons.PaneStack}, beside)
			if d.side.InView() != (beside != "") || d.side.ShowsCode() != code {
				t.Errorf("%s, scene %d wants %q", entry.ID, i+1, beside)
			}
			d.shortcut(kit.Ctrl(fyne.KeyPageDown)[0])
		}
	}
}
