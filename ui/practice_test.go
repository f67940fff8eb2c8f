package ui

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/stage"
)

func practise[E exercise](d desk, title string, game *engine.Game, seed uint64) (*practiceScreen, E) {
	kind := slices.IndexFunc(practiceKinds, func(k practiceKind) bool { return k.title == title })
	d.deal(practiceKinds[kind], game, practice.NewSource(seed, nil))
	d.finish()
	screen := d.screen.(*practiceScreen)
	return screen, screen.exercise.(E)
}

func TestEveryPracticeOpensDealsAgainAndLeaves(t *testing.T) {
	d := openDesk(t, launch.Request{})
	before, seen := d.board(), map[string]bool{}
	for row := range 7 {
		d.keys("r")
		d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyDown}, row)...)
		d.hit(fyne.KeyReturn)
		d.finish()
		first := d.screen
		d.keys("nn")
		d.finish()
		title, _, _ := strings.Cut(d.reading(), "\n")
		if seen[title] = true; d.screen == first || strings.Contains(d.reading(), "learn.") {
			t.Errorf("after N:\n%s", d.reading())
		}
		if d.hit(fyne.KeyEscape); d.screen != nil || d.board() != before {
			t.Fatalf("%s: Esc left %v on %s", title, d.screen, d.board())
		}
	}
	if len(seen) != 7 {
		t.Error(seen)
	}
}

func TestPredictByTheKeyboard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	for _, game := range games.All() {
		screen, e := practise[*predicting](d, "learn.predict", game, 1)
		for i := range e.questions {
			row := screen.session.Row()
			if d.hit(fyne.KeyEnd); screen.session.Row() != row || e.index != i {
				t.Fatalf("%s: question %d let the run go on", game.ID, i+1)
			}
			d.answer(e.quiz, e.questions[i].Right)
			if d.mustRead(t, "Right."); !e.over() {
				d.hit(fyne.KeyReturn)
			}
		}
		d.mustRead(t, d.T("learn.tally", "right", len(e.questions), "total", len(e.questions)))
	}
}

func TestAPredictionLikeABugIsNamedAndCounted(t *testing.T) {
	d := openDesk(t, launch.Request{})
	_, e := practise[*predicting](d, "learn.predict", samegame.Game, 1)
	for seed := uint64(2); e.questions[4].Right.Number < samegame.ClearBonus; seed++ {
		_, e = practise[*predicting](d, "learn.predict", samegame.Game, seed)
	}
	d.hit(slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, 8)...)
	if len(d.progress().Usual()) > 0 {
		t.Fatal("showing an answer counted as a mistake")
	}
	d.answer(e.quiz, lessons.Answer{Number: e.questions[4].Right.Number - samegame.ClearBonus})
	if d.mustRead(t, "Your answer is what the bug"); !strings.HasSuffix((&course{w: d.window}).mistakesText(), ": 1 time") {
		t.Error(d.progress().Mistakes())
	}
}

func TestFindTheBugGivesNothingAwayUntilItIsNamed(t *testing.T) {
	d := openDesk(t, launch.Request{})
	for seed := range uint64(6) {
		game := games.All()[seed%2]
		screen, e := practise[*hunting](d, "learn.find", game, seed)
		bug := game.Bug(e.hunt.Solution.Bugs[0])
		title := d.T("bug." + bug.ID + ".title")
		for d.keys("2"); e.stage == pointing; d.hit(fyne.KeyReturn) {
			moment := screen.player.moment()
			if side := moment.Sides[0]; len(moment.Sides) > 1 || side.Title != nil || strings.Contains(d.reading(), title) ||
				!strings.HasPrefix(side.Caption.Key, "practice.find.") || screen.session.Run().Differences() != nil || screen.session.AtEnd() {
				t.Fatalf("%s shows, or was never found: %v\n%s", bug.ID, side.Caption, d.reading())
			}
			d.hit(fyne.KeyRight)
		}
		if d.keys("m"); strings.Contains(d.reading(), title) || !strings.Contains(d.reading(), "\n+ ") {
			t.Errorf("the mends are:\n%s", d.reading())
		}
		right := slices.IndexFunc(e.hunt.Suspects, func(s practice.Suspect) bool { return d.Printer.Say(s.Title) == title })
		d.keys("9" + string(rune('1'+right)))
		if d.mustRead(t, "Right."); !screen.player.moment().Parting ||
			d.Printer.Say(screen.player.moment().Sides[1].Title[0]) != d.Printer.Say(stage.BugTitle(bug)) {
			t.Errorf("%s is not shown at its first difference", bug.ID)
		}
	}
}

func TestBreakItByTheKeyboard(t *testing.T) {
	d := openDesk(t, launch.Request{})
	screen, e := practise[*breaking](d, "learn.break", twenty48.Game, 3)
	d.shortcut(&fyne.ShortcutUndo{})
	d.hit(fyne.KeyReturn)
	d.mustRead(t, "The board is empty.")

	ours := e.challenge.Smallest.Puzzle()
	for _, tile := range ours.Board.Cells {
		d.keys(strconv.Itoa(tile) + ",")
	}
	d.keys(string(ours.Direction))
	if len(screen.player.moment().Sides) != 1 {
		t.Error("the outcome shows before the try")
	}
	d.hit(fyne.KeyReturn)
	d.mustRead(t, "as few as we did")

	d.keys("e64")
	theirs := screen.session.Puzzle().Board
	d.keys("a")
	d.mustRead(t, "the smallest board that we found")
	if d.keys("e"); !screen.session.Puzzle().Board.Equal(theirs) || theirs.Equal(ours.Board) {
		t.Errorf("the learner's board came back as %v", screen.session.Puzzle().Board)
	}
}

func TestPlayPreviewsUndoesAndCanBeWonByHints(t *testing.T) {
	d := openDesk(t, launch.Request{})
	screen, e := practise[*playing](d, "learn.play", samegame.Game, 1)
	start, cell := e.match.Board(), e.match.Solution()[0]
	turn, _ := e.match.Preview(cell)
	screen.player.surface.Paint(700, 600)
	at := paint.Centre(screen.player.boards[0].Rect(cell))
	screen.player.surface.OnHover(at)
	if side := screen.player.moment().Sides[0]; side.Caption.Args["points"] != turn.Points || len(side.Marks) != len(turn.Cluster)+1 {
		t.Errorf("the preview is %v, with %d marks", side.Caption, len(side.Marks))
	}
	if screen.player.surface.OnPress(at); !e.match.Board().Equal(turn.Shifted) {
		t.Fatal("the click took no cluster")
	}
	if d.shortcut(&fyne.ShortcutUndo{}); !e.match.Board().Equal(start) {
		t.Fatal("the move was not undone")
	}
	for range e.match.Solution() {
		d.keys("h")
		d.hit(fyne.KeyReturn)
	}
	d.mustRead(t, "beat greedy's")
}

func TestRandomKeysInLessonsAndPracticeLeaveTheUsersBoard(t *testing.T) {
	d, rng := openDesk(t, launch.Request{}), rand.New(rand.NewPCG(7, 8))
	own, keys := d.session.Run(), append(typed("124,aehgmdcRuU]"), named(fyne.KeyPageDown, fyne.KeyPageDown, fyne.KeyPageUp,
		fyne.KeyReturn, fyne.KeyReturn, fyne.KeySpace, fyne.KeyRight, fyne.KeyLeft, fyne.KeyDown, fyne.KeyEnd, fyne.KeyEscape)...)
	mash := func() {
		for range 100 {
			if d.CloseModals(); rng.IntN(15) == 0 {
				d.shortcut(&fyne.ShortcutUndo{})
			}
			d.Press(keys[rng.IntN(len(keys))])
			d.finish()
		}
		d.studyPane().sheet.Paint(340, 200)
	}
	for i, entry := range lessons.Builtin() {
		d.openLesson(entry.Lesson(), "")
		mash()
		d.deal(practiceKinds[i%len(practiceKinds)], games.All()[i/len(practiceKinds)%2], practice.NewSource(uint64(i), nil))
		d.finish()
		mash()
	}
	if d.lesson().close(); d.session.Run() != own {
		t.Errorf("the board is now %s", d.board())
	}
}
