// Package scoreboard is the dialog that counts the tests which each method and each bug passes.
package scoreboard

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/stage"
)

// Dialog keeps the teacher's folders and the selected cell while it is closed, and counts anew when it opens.
type Dialog struct {
	ui      pane.UI
	game    *engine.Game
	folders map[*engine.Game]string // none: the game's pack
	result  judge.Scoreboard
	fault   error
	skipped engine.Message // the files of the folder that are in no test, if any
	stop    func()
	// Column 0 is the total, and the groups follow it.
	row, column int

	modal          *kit.Modal
	games, sources *kit.Segments
	table          *scoreTable
	footer         *kit.Surface
	open           *kit.Button
}

// New returns a dialog that is closed.
func New(ui pane.UI) *Dialog {
	return &Dialog{ui: ui, folders: map[*engine.Game]string{}, stop: func() {}}
}

// Open shows the dialog for the game in view.
func (s *Dialog) Open() {
	ui := s.ui
	s.games = ui.Segments(ui.GameNames(), func(i int) { s.count(games.All()[i]) })
	s.sources = ui.Segments([]string{ui.T("score.pack"), ui.T("score.folder")}, s.chooseSource)
	s.sources.Buttons[1].SetIcon(theme.FolderOpenIcon())
	s.table, s.footer = newScoreTable(s), ui.Surface(s.drawFooter)
	s.footer.Least = fyne.NewSize(150, 102)
	s.open = ui.Primary(ui.T("score.open"), s.openSelected)
	content := kit.Frame(kit.Flow(s.games.Container, layout.NewSpacer(), s.sources.Container),
		kit.Frame(s.table.header, s.table.list.Surface, nil), s.footer)
	s.modal = ui.Modal(ui.T("score.title"), fyne.NewSize(1000, 700), content, s.open)
	s.modal.OnKey, s.modal.OnEnter, s.modal.OnClosed = s.press, s.openSelected, func() { s.stop() }
	s.count(ui.Session().Game())
}

func (s *Dialog) chooseSource(index int) {
	use := func(folder string) {
		s.folders[s.game], s.row, s.column = folder, 0, 0
		s.count(s.game)
	}
	if index == 0 {
		use("")
		return
	}
	s.ui.ChooseFile(kit.FileRequest{Title: s.ui.T("score.which-folder"), Verb: s.ui.T("score.use-folder"), Folder: true}, use)
}

func (s *Dialog) count(game *engine.Game) {
	if game != s.game {
		s.game, s.row, s.column = game, 0, 0
	}
	folder := s.folders[game]
	s.games.Select(slices.Index(games.All(), game))
	s.sources.Select(min(len(folder), 1))
	s.result, s.fault = judge.Scoreboard{}, nil
	s.redraw()
	s.stop()
	s.stop = s.ui.Background(func(ctx context.Context) func() {
		result, err := scoreTests(ctx, game, folder)
		notice, skips := judge.SkippedFiles(folder)
		return func() {
			s.fault, s.skipped = err, engine.Message{}
			if skips {
				s.skipped = notice
			}
			if err != nil {
				s.redraw()
				return
			}
			s.result = result
			s.pick(max(s.row, 1), s.column) // the first bug, since a method has nothing to open
		}
	})
}

func scoreTests(ctx context.Context, game *engine.Game, folder string) (judge.Scoreboard, error) {
	if folder == "" {
		return judge.Score(ctx, game, judge.Pack(game))
	}
	tests, err := judge.LoadTests(game, folder)
	if err != nil {
		return judge.Scoreboard{}, err
	}
	return judge.Score(ctx, game, tests)
}

func (s *Dialog) ready() bool { return len(s.result.Rows) > 0 }

func (s *Dialog) tally(row, column int) judge.Tally {
	if column == 0 {
		return s.result.Rows[row].Tally
	}
	return s.result.Rows[row].Groups[column-1]
}

// uncaught reports whether a row is that of a bug which passes every test.
func (s *Dialog) uncaught(row int) bool {
	r := s.result.Rows[row]
	return len(r.Program.Bugs) > 0 && r.Passed == r.Total
}

func (s *Dialog) rowTitle(row int) engine.Message {
	program := s.result.Rows[row].Program
	if titles := stage.BugTitles(program); len(titles) > 0 {
		return titles[0]
	}
	return engine.Msg("score.method", "method", engine.Msg("method."+program.Method.ID))
}

func (s *Dialog) press(key kit.Key) bool {
	step, isArrow := kit.Arrows[key.Name]
	switch {
	case key.Rune == 'g' || key.Rune == 'G':
		s.count(pane.After(games.All(), s.game))
	case isArrow && s.ready():
		s.ui.Focus(nil) // so that Enter opens the cell
		s.pick(s.row+step.Row, s.column+step.Col)
	case isArrow:
		s.table.list.ScrollBy(step.Row)
	default:
		return false
	}
	return true
}

func (s *Dialog) pick(row, column int) {
	s.row, s.column = min(max(row, 0), len(s.result.Rows)-1), min(max(column, 0), len(s.result.Groups))
	s.table.list.Reveal(s.row)
	s.redraw()
}

func (s *Dialog) redraw() {
	label := s.ui.T("score.open")
	if s.ready() && s.uncaught(s.row) {
		label = s.ui.T("command.break-it")
	}
	s.open.SetLabel(label)
	s.open.SetEnabled(s.ready() && (s.uncaught(s.row) || len(s.tally(s.row, s.column).Failing) > 0))
	s.table.header.Redraw()
	s.table.list.Redraw()
	s.footer.Redraw()
}

// openSelected compares on a test that the cell fails, or on the test that the teacher lacks.
func (s *Dialog) openSelected() {
	if s.open.Disabled() {
		return
	}
	ui, program := s.ui, s.result.Rows[s.row].Program
	compare := func(puzzle engine.Puzzle, note engine.Message) {
		ui.Do(func() {
			ui.ShowMistake(program, puzzle)
			ui.Tell(note)
		})
	}
	if failing := s.tally(s.row, s.column).Failing; len(failing) > 0 {
		test := s.result.Tests[failing[0].Test]
		compare(test.Puzzles[failing[0].Case], engine.Msg("score.opened", "test", test.Name))
		return
	}
	s.stop()
	s.stop = ui.Background(func(ctx context.Context) func() {
		puzzle, err := judge.JudgeCounterexample(ctx, program)
		return func() {
			ui.Complain(err)
			if err == nil {
				compare(puzzle, engine.Msg("score.missing-test"))
			}
		}
	})
}

// selectionText says what the selected cell means.
func (s *Dialog) selectionText() string {
	tally, key := s.tally(s.row, s.column), "score.cell.passes"
	args := []any{"who", s.rowTitle(s.row), "count", tally.Total}
	if s.uncaught(s.row) {
		key = "score.cell.uncaught"
	} else if len(tally.Failing) > 0 {
		key = "score.cell.fails"
		args = append(args, "failed", tally.Total-tally.Passed, "test", s.result.Tests[tally.Failing[0].Test].Name)
	}
	return s.ui.T(key, args...)
}

// coverageText names each bug that the tests fail to catch.
func (s *Dialog) coverageText() string {
	source := s.ui.T("score.pack")
	if folder := s.folders[s.game]; folder != "" {
		source = s.ui.T("score.in-folder", "name", filepath.Base(folder))
	}
	titles := kit.Labels(s.result.Uncaught, func(id string) string { return s.ui.Printer.Say(stage.BugTitle(s.game.Bug(id))) })
	if len(titles) == 0 {
		return s.ui.T("score.all-caught", "source", source)
	}
	return s.ui.T("score.uncaught", "source", source, "count", len(titles), "bugs", strings.Join(titles, s.ui.T("score.comma")))
}

func (s *Dialog) drawFooter(c *paint.Canvas) {
	if !s.ready() {
		return
	}
	area, ink := c.Bounds().Inset(c.Px(3)), c.Palette.Right
	if len(s.result.Uncaught) > 0 {
		ink = c.Palette.Wrong
	}
	c.Paragraph(paint.CutTop(&area, c.Px(30)), s.selectionText(), c.Font(paint.Regular, 15), c.Palette.Text, paint.Left)
	if s.skipped.Key != "" {
		c.Label(paint.CutTop(&area, c.Px(18)), s.ui.Printer.Say(s.skipped), c.Font(paint.Regular, 15), c.Palette.Wrong, paint.Left)
	}
	c.Paragraph(area, s.coverageText(), c.Font(paint.Bold, 15), ink, paint.Left)
}
