package practice

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/store"
)

const (
	// Version 2 added how the questions went. A file of version 1 reads as one with no answers.
	progressVersion = 2
	// maxCount keeps sums of counts far from overflow, whatever the file says.
	maxCount = 1_000_000
)

// LessonState is how far a learner is in one lesson.
type LessonState struct {
	Scene int  `toml:"scene"` // from 0; a lesson may have become shorter since
	Done  bool `toml:"done"`
	// Answers has a [Mark] for each scene, while the lesson is under way.
	Answers string `toml:"answers,omitempty"`
	// Right of the Asked questions were right when the lesson was last finished.
	Right int `toml:"right,omitempty"`
	Asked int `toml:"asked,omitempty"`
}

// Mastered reports whether the lesson was finished with no question left to learn.
func (s LessonState) Mastered() bool { return s.Done && s.Right >= s.Asked }

// Mark is how one question went. Its value is the letter that the file has for it.
type Mark byte

// The marks.
const (
	Unanswered Mark = '-'
	FirstTry   Mark = '1'
	SecondTry  Mark = '2'
	Wrong      Mark = 'w'
	Shown      Mark = 's' // the learner asked for the answer
	MadeUp     Mark = 'm' // right at the first try when it was asked again
)

// Right reports whether the question needs no more work.
func (m Mark) Right() bool { return m == FirstTry || m == MadeUp }

// record keeps IDs that it does not know, since another version of Gridstep may.
type record struct {
	Lessons  map[string]LessonState `toml:"lessons,omitempty"`
	Mistakes map[string]int         `toml:"mistakes,omitempty"`
}

func (r *record) validate() error {
	for id, state := range r.Lessons {
		if state.Scene < 0 || state.Right < 0 || state.Right > state.Asked {
			return engine.Msg("progress.bad-number", "key", id)
		}
	}
	for id, count := range r.Mistakes {
		if count < 0 || count > maxCount {
			return engine.Msg("progress.bad-number", "key", id)
		}
	}
	return nil
}

func (r record) clone() record {
	copied := record{Lessons: map[string]LessonState{}, Mistakes: map[string]int{}}
	maps.Copy(copied.Lessons, r.Lessons)
	maps.Copy(copied.Mistakes, r.Mistakes)
	return copied
}

// Progress is the learner's progress, kept in progress.toml. Any goroutine may use it. A change
// takes effect even if saving fails, and is saved with the next one that succeeds.
type Progress struct {
	file    *store.File[record]
	mutex   sync.Mutex
	now     record
	unsaved []func(*record)
}

// LoadProgress reads the file in the settings' folder. The progress can be used beside any error.
func LoadProgress(dir string) (*Progress, error) {
	file := store.NewFile(filepath.Join(dir, "progress.toml"), progressVersion, (*record).validate)
	saved, err := file.Load()
	return &Progress{file: file, now: saved.clone()}, err
}

// Lesson tells how far the learner is. The ID is a built-in lesson's, or the path of a teacher's.
func (p *Progress) Lesson(id string) LessonState {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.now.Lessons[id]
}

// Mistakes tells how often each bug was made. It is what [NewSource] takes.
func (p *Progress) Mistakes() map[string]int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return maps.Clone(p.now.Mistakes)
}

// Usual lists the known bugs that were made, the most frequent first.
func (p *Progress) Usual() []string {
	counts := p.Mistakes()
	maps.DeleteFunc(counts, func(id string, count int) bool { return count == 0 || games.OfBug(id) == nil })
	return slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
}

// Visit notes the scene that the learner is at. A lesson that is done stays done.
func (p *Progress) Visit(id string, scene int) error {
	return p.change(id, func(state *LessonState) { state.Scene = max(scene, 0) })
}

// Answer notes how the questions of a lesson have gone so far.
func (p *Progress) Answer(id string, marks []Mark) error {
	answers := string(marks)
	return p.change(id, func(state *LessonState) { state.Answers = answers })
}

func (p *Progress) change(id string, edit func(*LessonState)) error {
	return p.update(func(r *record) {
		state := r.Lessons[id]
		edit(&state)
		r.Lessons[id] = state
	})
}

// Finish marks a lesson done, with its result, to open at its start next time.
func (p *Progress) Finish(id string, right, asked int) error {
	return p.update(func(r *record) { r.Lessons[id] = LessonState{Done: true, Right: right, Asked: asked} })
}

// Count notes the mistake of a verdict, if it has one.
func (p *Progress) Count(verdict Verdict) error {
	if verdict.Mistake == "" {
		return nil
	}
	return p.update(func(r *record) { r.Mistakes[verdict.Mistake] = min(r.Mistakes[verdict.Mistake]+1, maxCount) })
}

// Reset forgets everything.
func (p *Progress) Reset() error { return p.update(func(r *record) { *r = record{}.clone() }) }

func (p *Progress) update(change func(*record)) error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	change(&p.now)
	p.unsaved = append(p.unsaved, change)
	var merged record
	err := p.file.Update(func(saved *record) {
		merged = saved.clone()
		for _, change := range p.unsaved {
			change(&merged)
		}
		*saved = merged
	})
	switch message, _ := errors.AsType[engine.Message](err); {
	case err == nil:
		p.now, p.unsaved = merged, nil
	case message.Key == "store.damaged":
		// The file has started afresh, so the next save puts back all that we remember.
		remembered := p.now.clone()
		p.unsaved = []func(*record){func(r *record) { *r = remembered.clone() }}
	}
	return err
}
