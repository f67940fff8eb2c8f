package exercises

import (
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
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/pane/course"
	"gridstep/ui/internal/practice"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/stage"
)

// desk hosts the screen alone.
type desk struct {
	*rig.Rig
	progress *practice.Progress
	screen   *Screen
}

func openDesk(t *testing.T) *desk {
	d := &desk{Rig: rig.Empty(t, twenty48.Game)}
	d.progress, _ = practice.LoadProgress(t.TempDir())
	d.Refresh = func() { d.screen.Show() }
	d.OnKey = func(key kit.Key) { d.Do(func() { d.screen.Press(key) }) }
	d.OnShortcut = func(shortcut fyne.Shortcut) {
		for _, c := range d.screen.Commands() {
			if len(c.Shortcuts) > 0 && c.Shortcuts[0].ShortcutName() == shortcut.ShortcutName() {
				d.Do(c.Run)
			}
		}
	}
	return d
}

func (*desk) Settings() settings.Settings {
	return settings.Settings{Speed: 2, Code: "cpp", Animation: true}
}
func (*desk) Prefer(func(*settings.Settings)) {}
func (*desk) Presenting() bool                { return false }
func (*desk) HidesAhead() bool                { return false }
func (d *desk) Progress() *practice.Progress  { return d.progress }
func (d *desk) reading() string               { return d.screen.Text.Sheet.String() }

func (d *desk) SetScreen(screen pane.Screen) {
	d.screen = screen.(*Screen)
	d.Window.SetContent(screen.Build())
	screen.Show()
}

func (d *desk) mustRead(t *testing.T, words string) {
	t.Helper()
	if !strings.Contains(d.reading(), words) {
		t.Fatalf("%q is not in:\n%s", words, d.reading())
	}
}

func practise[E exercise](d *desk, title string, game *engine.Game, seed uint64) (*Screen, E) {
	kinds := kindsOf(game)
	kind := kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.title == title })]
	NewDealer(pane.UI{Kit: d.Kit, Host: d}).deal(kind, game, practice.NewSource(seed, nil), func() {})
	d.Finish()
	return d.screen, d.screen.exercise.(E)
}

func TestPredictByTheKeyboard(t *testing.T) {
	d := openDesk(t)
	for _, game := range games.All() {
		screen, e := practise[*predicting](d, "learn.predict", game, 1)
		for i := range e.questions {
			row := screen.session.Row()
			if d.Hit(fyne.KeyEnd); screen.session.Row() != row || e.index != i {
				t.Fatalf("%s: question %d let the run go on", game.ID, i+1)
			}
			d.Answer(e.quiz, e.questions[i].Right)
			if d.mustRead(t, "Your answer is right."); !e.over() {
				d.Hit(fyne.KeyReturn)
			}
		}
		d.mustRead(t, d.T("learn.tally", "right", len(e.questions), "total", len(e.questions)))
	}
}

func TestAPredictionLikeABugIsNamedAndCounted(t *testing.T) {
	d := openDesk(t)
	_, e := practise[*predicting](d, "learn.predict", samegame.Game, 1)
	for seed := uint64(2); e.questions[4].Right.Number < samegame.ClearBonus; seed++ {
		_, e = practise[*predicting](d, "learn.predict", samegame.Game, seed)
	}
	d.Hit(slices.Repeat([]fyne.KeyName{fyne.KeyPageDown}, 8)...)
	if len(d.Progress().Usual()) > 0 {
		t.Fatal("showing an answer counted as a mistake")
	}
	d.Answer(e.quiz, lessons.Answer{Number: e.questions[4].Right.Number - samegame.ClearBonus})
	if d.mustRead(t, "Your answer is what the bug"); !e.quiz.Open() || strings.Contains(d.reading(), d.Printer.Say(e.questions[4].Truth)) {
		t.Fatalf("there is no second try:\n%s", d.reading())
	}
	fyne.CurrentApp().Clipboard().SetContent(strconv.Itoa(e.questions[4].Right.Number) + "\n")
	d.OnShortcut(&fyne.ShortcutPaste{})
	d.Hit(fyne.KeyReturn)
	d.mustRead(t, "Your answer is right.")
	if d.mustRead(t, "you got 0 of 5"); !strings.HasSuffix(course.Mistakes(d.Kit, d.progress), ": 1 time") {
		t.Error(d.Progress().Mistakes())
	}
}

func TestFindTheBugGivesNothingAwayUntilItIsNamed(t *testing.T) {
	d := openDesk(t)
	for seed := range uint64(6) {
		game := games.All()[seed%2]
		screen, e := practise[*hunting](d, "learn.find", game, seed)
		bug := game.Bug(e.hunt.Solution.Bugs[0])
		title := d.T("bug." + bug.ID + ".title")
		for d.Keys("2"); e.stage == pointing; d.Hit(fyne.KeyReturn) {
			moment := screen.player.Moment()
			if side := moment.Sides[0]; len(moment.Sides) > 1 || side.Title != nil || strings.Contains(d.reading(), title) ||
				!strings.HasPrefix(side.Caption.Key, "practice.find.") || screen.session.Run().Differences() != nil || screen.session.AtEnd() {
				t.Fatalf("%s shows, or was never found: %v\n%s", bug.ID, side.Caption, d.reading())
			}
			d.Hit(fyne.KeyRight)
		}
		if d.Keys("m"); strings.Contains(d.reading(), title) || !strings.Contains(d.reading(), "\n+ ") {
			t.Errorf("the mends are:\n%s", d.reading())
		}
		right := slices.IndexFunc(e.hunt.Suspects, func(s practice.Suspect) bool { return d.Printer.Say(s.Title) == title })
		d.Keys("9" + string(rune('1'+right)))
		if d.mustRead(t, "Your answer is right."); !screen.player.Moment().Parting ||
			d.Printer.Say(screen.player.Moment().Sides[1].Title[0]) != d.Printer.Say(stage.BugTitle(bug)) {
			t.Errorf("%s is not shown at its first difference", bug.ID)
		}
	}
}

func TestBreakItByTheKeyboard(t *testing.T) {
	d := openDesk(t)
	screen, e := practise[*breaking](d, "learn.break", twenty48.Game, 3)
	d.OnShortcut(&fyne.ShortcutUndo{})
	d.Hit(fyne.KeyReturn)
	d.mustRead(t, "The board is empty.")

	ours := e.challenge.Smallest.Puzzle()
	for _, tile := range ours.Board.Cells {
		d.Keys(strconv.Itoa(tile) + ",")
	}
	d.Keys(string(ours.Direction))
	if len(screen.player.Moment().Sides) != 1 {
		t.Error("the outcome shows before the try")
	}
	d.Hit(fyne.KeyReturn)
	d.mustRead(t, "found no smaller board")

	d.Keys("e64")
	theirs := screen.session.Puzzle().Board
	d.Keys("a")
	d.mustRead(t, "the smallest board that Gridstep found")
	if d.Keys("e"); !screen.session.Puzzle().Board.Equal(theirs) || theirs.Equal(ours.Board) {
		t.Errorf("the learner's board came back as %v", screen.session.Puzzle().Board)
	}
}

func TestPlayPreviewsUndoesAndCanBeWonByHints(t *testing.T) {
	d := openDesk(t)
	screen, e := practise[*playing](d, "learn.play", samegame.Game, 1)
	start, cell := e.match.Board(), e.match.Solution()[0]
	turn, _ := e.match.Preview(cell)
	screen.player.Surface.Paint(700, 600)
	at := paint.Centre(screen.player.Boards[0].Rect(cell))
	screen.player.Surface.OnHover(at)
	if side := screen.player.Moment().Sides[0]; side.Caption.Args["points"] != turn.Points || len(side.Marks) != len(turn.Cluster)+1 {
		t.Errorf("the preview is %v, with %d marks", side.Caption, len(side.Marks))
	}
	if screen.player.Surface.OnPress(at); !e.match.Board().Equal(turn.After) {
		t.Fatal("the click took no cluster")
	}
	if d.OnShortcut(&fyne.ShortcutUndo{}); !e.match.Board().Equal(start) {
		t.Fatal("the move was not undone")
	}
	for range e.match.Solution() {
		d.Keys("h")
		d.Hit(fyne.KeyReturn)
	}
	d.mustRead(t, "beat the greedy method's")
}
