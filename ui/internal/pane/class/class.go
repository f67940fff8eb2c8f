// Package class is the screen that marks a whole class, and shows what to teach again.
package class

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine/games"
	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
	"gridstep/ui/internal/report"
	"gridstep/ui/internal/study"
)

// Window is what the screen needs beyond a [pane.Host].
type Window interface {
	SetPresenting(presenting bool)
	// StopWatching takes a student's program off the stage, and their name with it.
	StopWatching()
	// Shelve puts a file in the list of lessons.
	Shelve(path string)
}

// Screen keeps its class while it is out of view, and goes on marking.
type Screen struct {
	ui               pane.UI
	window           Window
	options          options
	current, reading *download
	inView           bool
	view

	content     *fyne.Container
	games, tabs *kit.Segments
	bar, header *kit.Surface
	list        *kit.List
	page        *report.Page
	written     subject
	buttons     []offered
}

// offered is the button of an offer, which is there only while the offer stands.
type offered struct {
	study.Offer
	button *kit.Button
}

// New returns a screen with no class.
func New(ui pane.UI, window Window) *Screen {
	return &Screen{ui: ui, window: window, options: options{CheckRequest: judge.CheckRequest{Timeout: judge.DefaultTimeout}}}
}

// Open shows the screen as it was left. It ends presenting, since the marks are not for the class to see.
func (s *Screen) Open() {
	if !s.ui.RunsPrograms() {
		s.ui.SendToDesktop("web.no-class")
		return
	}
	if s.current == nil && s.reading == nil && !s.inView {
		s.chooseGame(s.ui.Session().Game())
	}
	s.ui.CloseModals()
	s.window.SetPresenting(false)
	s.ui.SetScreen(s)
}

func (s *Screen) book() gradebook.Book {
	return gradebook.Book{Class: s.current.class, Marks: s.current.ClassMarks, Printer: s.ui.Printer}
}

func (s *Screen) chooser(folder bool) func() {
	return func() {
		request := kit.FileRequest{Title: s.ui.T("class.which"), Verb: s.ui.T("dialog.choose"), Folder: folder}
		s.ui.ChooseFile(request, func(path string) { s.ui.Do(func() { s.Load(path, nil) }) })
	}
}

func (s *Screen) openOffers() []study.Offer {
	return []study.Offer{
		{Command: kit.Command{Title: "class.choose-zip", Shortcuts: kit.Ctrl(fyne.KeyO), Run: s.chooser(false)}},
		{Command: kit.Command{Title: "class.choose-folder", Shortcuts: kit.CtrlShift(fyne.KeyO), Run: s.chooser(true)}},
	}
}

func (s *Screen) markOffers() []study.Offer {
	idle := func(when func(*download) bool) func() bool {
		return func() bool { return s.current != nil && !s.busy() && when(s.current) }
	}
	enter := kit.Named(fyne.KeyReturn, fyne.KeyEnter)
	return []study.Offer{
		{Command: kit.Command{Title: "class.mark", Keys: enter, Run: s.askToMark}, Primary: true, When: idle(func(d *download) bool { return !d.started })},
		{Command: kit.Command{Title: "class.go-on", Keys: enter, Run: s.askToMark}, Primary: true, When: idle(func(d *download) bool { return d.started && !d.done() })},
		{Command: kit.Command{Title: "class.again", Keys: kit.Typed("aA"), Run: s.askToMark}, When: idle((*download).done)},
		{Command: kit.Command{Title: "class.cancel", Keys: kit.Named(fyne.KeyEscape), Run: s.cancel}, When: s.busy},
	}
}

func (s *Screen) detailOffers() []study.Offer {
	return []study.Offer{
		{Command: kit.Command{Title: "class.teach-this", Keys: kit.Typed("tT"), Run: s.teach}, Primary: true, When: func() bool { return gradebook.Teachable(s.groupInView()) }},
		{Command: kit.Command{Title: "class.watch", Keys: kit.Typed("wW"), Run: s.watch}, When: s.canWatch},
		{Command: kit.Command{Title: "class.open-lesson", Keys: kit.Typed("lL"), Run: s.openLesson}, When: func() bool {
			return s.tab == groupsTab && s.current != nil && s.book().LessonTitle(s.groupInView()) != ""
		}},
	}
}

func (s *Screen) footOffers() []study.Offer {
	done := func() bool { return s.current.done() }
	return []study.Offer{
		{Command: kit.Command{Title: "class.save-lesson", Shortcuts: kit.CtrlShift(fyne.KeyS), Run: s.saveLesson}, When: func() bool { return done() && len(s.book().Largest()) > 0 }},
		{Command: kit.Command{Title: "class.hand-back", Shortcuts: kit.Ctrl(fyne.KeyS), Run: s.handBack}, Primary: true, When: done},
		{Command: kit.Command{Title: "class.leave", Keys: kit.Named(fyne.KeyEscape), Shortcuts: kit.Ctrl(fyne.KeyW), Run: func() { s.ui.SetScreen(nil) }}},
	}
}

// Commands are those for the menu, and for the shortcuts, which do not come through Press.
func (s *Screen) Commands() (commands []kit.Command) {
	for i, o := range slices.Concat(s.openOffers(), s.footOffers()) {
		c := o.Guarded()
		c.Keys, c.Global, c.Divider = nil, true, i == 0
		commands = append(commands, c)
	}
	return commands
}

// Build makes the widgets anew.
func (s *Screen) Build() fyne.CanvasObject {
	ui := s.ui
	s.inView, s.buttons, s.written = true, nil, subject{}
	row := func(offers []study.Offer, before ...fyne.CanvasObject) *fyne.Container {
		flow := kit.Flow(before...)
		for _, o := range offers {
			button := study.Button(ui.Kit, o)
			if o.Shortcuts != nil { // which the menu names
				button.SetLabel(ui.T(o.Title))
			}
			flow.Add(button)
			s.buttons = append(s.buttons, offered{o, button})
		}
		return flow
	}
	s.games = ui.Segments(ui.GameNames(), func(i int) { ui.Do(func() { s.chooseGame(games.All()[i]) }) })
	top := row(s.openOffers())
	top.Objects = append(top.Objects, layout.NewSpacer(), container.NewHBox(widget.NewLabel(ui.T("dialog.game")), s.games.Container),
		ui.Button(ui.T("class.options")+"…", nil, s.askOptions))
	s.bar = ui.Surface(s.drawStatus)
	s.bar.Least = fyne.NewSize(300, 34)
	s.page = report.NewPage(ui.Kit, s.write)
	columns := container.NewHSplit(s.buildTable(), kit.Frame(nil, s.page.Surface, row(s.detailOffers())))
	columns.Offset = 0.46
	slot := ui.Surface(func(*paint.Canvas) {})
	slot.Least = fyne.NewSize(100, kit.FootHeight)
	body := kit.Frame(top, kit.Frame(row(s.markOffers(), s.bar), columns, nil), nil)
	s.content = container.NewPadded(ui.Foot(body, slot, row(s.footOffers(), slot)))
	return s.content
}

// Show brings the widgets up to date.
func (s *Screen) Show() {
	changed := false
	for _, o := range s.buttons {
		changed = kit.SetVisible(o.button, o.When == nil || o.When()) || changed
	}
	s.games.Select(slices.Index(games.All(), s.options.Game))
	changed = s.showTable() || changed
	if now := s.subject(); now != s.written {
		s.written = now
		s.page.Rewrite()
	}
	s.bar.Redraw()
	if changed {
		s.content.Refresh()
	}
}

// Press takes every key.
func (s *Screen) Press(key kit.Key) {
	if step, isArrow := kit.Arrows[key.Name]; isArrow {
		s.ui.Focus(nil)
		s.move(step)
		return
	}
	for _, o := range s.buttons {
		if slices.Contains(o.Keys, key) && o.button.Visible() {
			o.Run()
			return
		}
	}
	switch key.Rune {
	case 's', 'S':
		s.tab, s.order = studentsTab, order{column: (s.order.column + 1) % len(columns)}
	case 'g', 'G':
		s.chooseGame(pane.After(games.All(), s.options.Game))
	default:
		s.page.Scroll(key.Name)
	}
}

// Editing is false, since the screen has no board to type into.
func (*Screen) Editing() bool { return false }

// Leave stops nothing.
func (s *Screen) Leave() { s.inView = false }

func (s *Screen) status() string {
	switch d, ui := s.current, s.ui; {
	case s.reading != nil:
		return ui.T("class.status.reading")
	case d == nil:
		return ui.T("class.status.none")
	case d.done():
		return ui.T("class.status.named", "name", d.class.Name, "status", s.book().Summary())
	case d.marking:
		return ui.T("class.status.marking", "done", d.marked(), "total", len(d.Students))
	case d.started:
		return ui.T("class.status.stopped", "done", d.marked(), "total", len(d.Students))
	default:
		return ui.T("class.status.named", "name", d.class.Name, "status", ui.T("class.status.ready", "count", len(d.Students)))
	}
}

func (s *Screen) drawStatus(c *paint.Canvas) {
	area := c.Bounds()
	c.Box(area, c.Px(6), c.Palette.Control)
	if d := s.current; d != nil && d.started && !d.done() {
		filled := area
		filled.Max.X = area.Dx() * d.marked() / len(d.Students)
		c.Clipped(filled, func() { c.Box(area, c.Px(6), paint.Mix(c.Palette.Control, c.Palette.Accent, 0.35)) })
	}
	c.Label(area.Inset(c.Px(6)), s.status(), c.Font(paint.Bold, 15), c.Palette.Text, paint.Middle)
}
