package class

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/ui/internal/gradebook"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/report"
)

// publishPace spaces out the regrouping, since marks from an earlier run come all at once.
const publishPace = 150 * time.Millisecond

// download is one reading of a folder or a ZIP, with the options that it is marked under.
type download struct {
	path    string
	options options
	class   *judge.Class
	tests   []judge.Test
	exposed error // why programs cannot be confined here, if they cannot

	results
	started, marking bool
	stop             func()
	users            sync.WaitGroup // of the class's files
}

// results is the marks so far, with the reports of the students and of the groups.
type results struct {
	judge.ClassMarks
	ofStudents, ofGroups []*report.Finding
}

func (r results) marked() (count int) {
	for _, group := range r.Groups {
		count += len(group.Students)
	}
	return count
}

func (d *download) done() bool { return d != nil && !d.marking && d.marked() == len(d.Students) }

func (d *download) request() judge.CheckRequest {
	request := d.options.CheckRequest
	request.Tests, request.Confined = d.tests, d.exposed == nil
	return request
}

// release waits for the programs to end, and removes the copies of the students' files.
func (d *download) release() {
	d.users.Wait()
	if d.class != nil {
		d.class.Close()
	}
}

func (s *Screen) discard(d *download) {
	if d != nil {
		d.stop()
		s.ui.Tasks.Go(d.release)
	}
}

// Close is for a window that has ended its work.
func (s *Screen) Close() {
	for _, d := range []*download{s.current, s.reading} {
		if d != nil {
			d.release()
		}
	}
}

// Load shows the students of a folder or a ZIP. It runs nothing. The game may be nil.
func (s *Screen) Load(path string, game *engine.Game) {
	s.Open()
	if s.ui.RunsPrograms() {
		s.read(path, s.options.of(cmp.Or(game, s.options.Game)), func() {})
	}
}

// read keeps the class that is in view until the next one has been read.
func (s *Screen) read(path string, options options, then func()) {
	s.discard(s.reading)
	d := &download{path: path, options: options}
	s.reading = d
	d.users.Add(1)
	d.stop = s.ui.Background(func(ctx context.Context) func() {
		defer d.users.Done()
		err := d.open(ctx)
		return func() {
			s.reading = nil
			if s.ui.Complain(err); err == nil {
				s.discard(s.current)
				s.current, s.options, s.view = d, options, view{order: s.order, student: -1}
				then()
			}
			s.ui.Refresh()
		}
	})
}

func (d *download) open(ctx context.Context) (err error) {
	if folder := d.options.tests; folder != "" {
		if d.tests, err = judge.LoadTests(d.options.Game, folder); err != nil {
			return err
		}
	}
	if d.class, err = judge.OpenClass(ctx, d.options.Game, d.path); err != nil {
		return err
	}
	d.Students, d.ofStudents = d.class.Students, make([]*report.Finding, len(d.class.Students))
	d.exposed = judge.CanConfine(ctx)
	return nil
}

func (s *Screen) askToMark() {
	if d := s.current; d.exposed == nil {
		s.markAnew(d)
	} else {
		s.askToExpose(d)
	}
}

// markAnew reads the download again for a second run, so that a late submission is seen.
func (s *Screen) markAnew(d *download) {
	switch {
	case d != s.current:
	case !d.started:
		s.mark(d)
	case d.exposed == nil: // but it may not be confined this time
		s.read(d.path, d.options, s.askToMark)
	default:
		s.read(d.path, d.options, func() { s.mark(s.current) })
	}
}

// askToExpose gives Enter no meaning, so that the key which asked cannot also answer.
func (s *Screen) askToExpose(d *download) {
	var modal *kit.Modal
	ui := s.ui
	question := ui.Printer.Error(d.exposed) + "\n\n" + ui.T("class.exposed.question")
	modal = ui.Modal(ui.T("class.exposed.title"), fyne.NewSize(600, 340), kit.Text(question), ui.Button(ui.T("class.exposed.run"), nil, func() {
		modal.Close()
		ui.Do(func() { s.markAnew(d) })
	}))
	modal.CloseButton.SetLabel(ui.T("class.exposed.refuse"))
	modal.CloseButton.SetLit(true)
}

func (s *Screen) mark(d *download) {
	ctx, stop := context.WithCancel(s.ui.Life)
	d.started, d.marking, d.stop = true, true, stop
	d.users.Add(1)
	s.ui.Tasks.Go(func() {
		defer d.users.Done()
		defer stop()
		notices, err := d.run(ctx, func(so results) {
			s.ui.Later(func() {
				d.results = so
				if s.inView {
					s.Show()
				}
			})
		})
		if ctx.Err() != nil {
			err = nil // the screen says that it was cancelled
		}
		s.ui.Later(func() { s.finish(d, notices, err) })
	})
}

// run marks the class off the UI thread, and publishes the results whenever there are more.
func (d *download) run(ctx context.Context, publish func(results)) ([]engine.Message, error) {
	type mark struct {
		index   int
		student judge.Student
	}
	marks, game := make(chan mark, len(d.class.Students)), d.class.Game
	var publisher sync.WaitGroup
	publisher.Go(func() {
		students, findings := slices.Clone(d.class.Students), make([]*report.Finding, len(d.class.Students))
		for m := range marks {
			students[m.index], findings[m.index] = m.student, report.New(m.student.Report, game, engine.Message{})
			if len(marks) == 0 {
				publish(grouped(game, slices.Clone(students), slices.Clone(findings)))
				time.Sleep(publishPace)
			}
		}
	})
	all, err := d.class.Mark(ctx, judge.ClassRequest{
		Check: d.request(), Unconfined: d.exposed != nil, Cache: gradebook.CacheFolder(),
		Marked: func(index int, student judge.Student) { marks <- mark{index, student} },
	})
	close(marks)
	publisher.Wait()
	return all.Notices, err
}

func grouped(game *engine.Game, students []judge.Student, findings []*report.Finding) results {
	r := results{ClassMarks: judge.ClassMarks{Students: students, Groups: judge.GroupClass(students)}, ofStudents: findings}
	for _, group := range r.Groups {
		finding := report.New(judge.Report{Match: group.Match, Failure: group.Failure}, game, engine.Message{})
		finding.Reworded = gradebook.ForTeacher
		r.ofGroups = append(r.ofGroups, finding)
	}
	return r
}

// finish turns to the groups, unless the teacher is reading something.
func (s *Screen) finish(d *download, notices []engine.Message, err error) {
	d.marking = false
	if d != s.current {
		return
	}
	s.ui.Complain(err)
	for _, notice := range notices {
		s.ui.Complain(notice)
	}
	if doubt, has := s.book().Doubt(); has && d.done() {
		s.ui.Complain(doubt)
	}
	if d.done() && s.tab == studentsTab && s.student < 0 {
		s.tab = groupsTab
	}
	if d.done() && !s.inView {
		s.ui.Tell(engine.Msg("class.finished", "summary", s.book().Summary()))
	}
	s.ui.Refresh()
}

func (s *Screen) busy() bool { return s.reading != nil || s.current != nil && s.current.marking }

func (s *Screen) cancel() {
	if s.reading != nil {
		s.discard(s.reading)
		s.reading = nil
	} else {
		s.current.stop()
	}
}
