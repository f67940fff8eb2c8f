package classroom

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/packs"
	"gridstep/engine/internal/toolchain"
)

const (
	// mostAtOnce bounds the memory, since each program may take a gigabyte.
	mostAtOnce = 8
	// mostTried is how many sources of one student are run in search of the one for the exercise.
	mostTried = 6
)

// Request says how to mark a class.
type Request struct {
	// Check is how each student is checked. Its Game, Command, Confined and Progress are not used.
	Check diagnose.CheckRequest
	// Unconfined lets the programs do all that the user can. Without it, nothing is run unless it
	// can be confined.
	Unconfined bool
	// Cache is a folder for the marks, so that a later run checks only what changed. Empty: none.
	Cache string
	// Again checks everybody, whatever the cache holds.
	Again bool
	// Marked, if set, gets each student as soon as they have a mark, with their index in the class.
	// It is called from other goroutines, one call at a time.
	Marked func(index int, student Student)
}

// Marks is a marked class.
type Marks struct {
	Students []Student // as in the class
	Groups   []Group
	// Notices tell of what went wrong without stopping the marking.
	Notices []engine.Message
}

// outcome is the mark of one student's work.
type outcome struct {
	source    string // its path within the work
	linked    bool   // the parts beside it were built in
	report    diagnose.Report
	behaviour diagnose.Behaviour
}

// marker is one run of [Class.Mark].
type marker struct {
	Request
	ctx      context.Context
	cache    *cache
	shared   toolchain.Precompiled
	workers  int // for each student
	students []Student
	telling  sync.Mutex
	machine  sync.RWMutex // held whole by a check that must run alone
}

// Mark marks every student. It may be called again, and with other options. If ctx ends, it returns
// the marks so far with the error of ctx, once its processes have ended. Any other error is an
// [engine.Message] that says why nothing was run.
func (c *Class) Mark(ctx context.Context, request Request) (Marks, error) {
	m := &marker{Request: request, ctx: ctx, students: slices.Clone(c.Students)}
	m.Check.Game, m.Check.Confined, m.Check.Progress = c.Game, !request.Unconfined, nil
	if err := m.prepare(); err != nil {
		return Marks{}, err
	}
	var err error
	if m.shared.Dir, err = toolchain.MakeFolder(); err != nil {
		return Marks{}, err
	}
	defer toolchain.RemoveFolder(m.shared.Dir)
	var waiting []int
	for i, s := range m.students {
		if len(s.work.sources) == 0 {
			m.tell(i, missing(s.work))
		} else if kept, ok := m.cache.load(s.work); ok && !m.Again {
			m.students[i].Cached = true
			m.tell(i, kept)
		} else {
			waiting = append(waiting, i)
		}
	}
	jobs := m.plan(waiting)
	cores := min(runtime.GOMAXPROCS(0), mostAtOnce)
	m.workers = cores / max(min(len(waiting), cores), 1)
	var markers sync.WaitGroup
	for range cores {
		markers.Go(func() {
			for job := range jobs {
				job()
			}
		})
	}
	markers.Wait()
	return Marks{Students: m.students, Groups: Groups(m.students), Notices: m.cache.close()}, ctx.Err()
}

// plan orders the work. The header that C++ builds share is made first, while the programs that are
// slow to start are marked, and so no core is left with a long job at the end.
func (m *marker) plan(waiting []int) <-chan func() {
	likeliest := func(i int) string { return m.students[i].work.sources[0].path }
	slices.SortStableFunc(waiting, func(a, b int) int { return slowness(likeliest(b)) - slowness(likeliest(a)) })
	var sources []string
	for _, i := range waiting {
		sources = append(sources, likeliest(i))
	}
	jobs := make(chan func(), 1+len(waiting))
	jobs <- func() {
		m.shared.Prepare(m.ctx, sources, toolchain.Options{Files: m.Check.Files, Confined: m.Check.Confined})
	}
	for _, i := range waiting {
		jobs <- func() { m.mark(i) }
	}
	close(jobs)
	return jobs
}

// slowness ranks sources by how long their language takes to start.
func slowness(source string) int {
	return slices.Index([]string{".py", ".cjs", ".mjs", ".js", ".java"}, strings.ToLower(filepath.Ext(source)))
}

// prepare finds the faults that every student's check would meet.
func (m *marker) prepare() (err error) {
	check := &m.Check
	if check.Format != "" && !slices.Contains(diagnose.Formats(check.Game), check.Format) {
		return engine.Msg("check.bad-format", "format", string(check.Format), "game", engine.Msg("game."+check.Game.ID))
	}
	if check.Tests, err = packs.Complete(check.Game, check.Tests); err != nil {
		return err
	}
	if check.Confined {
		if err := toolchain.CanConfine(m.ctx); err != nil {
			return err
		}
	}
	m.cache = openCache(m.Cache, *check)
	return nil
}

func missing(w *work) outcome {
	notes := []answer.Note{answer.NewNote("class.missing")}
	for _, file := range w.passedOver[:min(len(w.passedOver), 10)] {
		notes = append(notes, answer.NewNote("class.missing.file", "file", filepath.Base(file.Path), "why", file.Why))
	}
	return outcome{report: diagnose.Report{Verdict: Missing, Notes: notes}}
}

func (m *marker) mark(i int) {
	if m.ctx.Err() != nil {
		return
	}
	w := m.students[i].work
	found, settled := m.best(w)
	if m.ctx.Err() != nil && !settled {
		return
	}
	if settled {
		m.cache.save(w, found)
	}
	m.tell(i, found)
}

func (m *marker) tell(i int, o outcome) {
	m.telling.Lock()
	defer m.telling.Unlock()
	s := m.students[i]
	s.Flags = m.Check.Flags
	if chosen := slices.IndexFunc(s.work.sources, func(s source) bool { return s.own == o.source }); chosen >= 0 {
		if s = s.with(chosen); o.linked {
			s.Flags = slices.Concat(s.Flags, s.work.partsBeside(s.work.sources[chosen]))
		}
	}
	s.Report, s.Group = o.report, groupOf(o)
	s.Report.Program = s.File
	if s.Report.Total == 0 {
		s.Report.Total = diagnose.TestCount(m.Check)
		s.Report.Answers.Total = s.Report.Total
	}
	if m.students[i] = s; m.Marked != nil {
		m.Marked(i, s)
	}
}

// best runs the sources, the likeliest first, until one gives answers to this exercise. Of equally
// likely ones, the best counts. The mark is settled if no run was prevented.
func (m *marker) best(w *work) (best outcome, settled bool) {
	settled = true
	for i, s := range w.sources[:min(len(w.sources), mostTried)] {
		if i > 0 && (s.isPart || best.report.Verdict == answer.Accepted || best.behaviour.Legible && s.likeness < w.sources[i-1].likeness) {
			break
		}
		o := m.try(w, s)
		settled = settled && o.report.Verdict != Unchecked
		isBetter := !best.behaviour.Legible || o.report.Answers.Passed > best.report.Answers.Passed || o.report.Verdict == answer.Accepted
		if i == 0 || o.behaviour.Legible && isBetter {
			best = o
		}
	}
	return best, settled
}

var unlinked = regexp.MustCompile(`undefined reference|Undefined symbols`)

func (m *marker) try(w *work, s source) outcome {
	request := m.Check
	request.Command = []string{s.path}
	o := m.check(request)
	needsParts := slices.ContainsFunc(o.report.Notes, func(note answer.Note) bool { return unlinked.MatchString(note.Quote) })
	if parts := w.partsBeside(s); needsParts && len(parts) > 0 {
		request.Flags = slices.Concat(request.Flags, parts)
		o = m.check(request)
		o.linked = true
	}
	o.source = s.own
	// The folder is ours, and is another on each run.
	for i := range o.report.Notes {
		o.report.Notes[i].Quote = strings.ReplaceAll(o.report.Notes[i].Quote, w.dir+string(filepath.Separator), "")
	}
	return o
}

func (m *marker) check(request diagnose.CheckRequest) (o outcome) {
	var err error
	m.machine.RLock()
	o.report, o.behaviour, err = diagnose.Mark(m.ctx, request, m.workers, &m.shared)
	m.machine.RUnlock()
	if o.report.Verdict == answer.TimeLimit && !toolchain.FairClock {
		m.machine.Lock()
		o.report, o.behaviour, err = diagnose.Mark(m.ctx, request, 1, &m.shared)
		m.machine.Unlock()
	}
	if err != nil {
		why, _ := errors.AsType[engine.Message](err) // any other is that of ctx, and then the mark is dropped
		o.report = diagnose.Report{Verdict: Unchecked, Notes: []answer.Note{{Message: why}}}
	}
	return o
}
