// Package classroom takes a teacher's download of a class's work, marks each student, and groups
// the students by their mistakes.
package classroom

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"gridstep/engine"
	"gridstep/engine/internal/answer"
	"gridstep/engine/internal/diagnose"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/toolchain"
)

// The verdicts that only a student of a class can have.
const (
	Missing   answer.Verdict = "missing"   // there is no source
	Unchecked answer.Verdict = "unchecked" // it could not be run here; the report's note says why
)

// Class is a download that has been read. Its fields never change.
type Class struct {
	Name string // of the folder or the ZIP
	Game *engine.Game
	// Students are in the order of their names, and not yet marked.
	Students []Student
	// PassedOver lists all that is neither a source nor a header of some student.
	PassedOver []PassedOver

	dir string
}

// Student is one student's work, and its mark once it has one.
type Student struct {
	Name string // no two of a class are the same
	ID   string // the number that the learning platform gave, if any
	Late bool
	// File is the source that is marked, as the download names it, and Others are the student's
	// other sources. Until there is a mark, File is only the likeliest.
	File   string
	Others []string
	// Source is the path of a copy of File, in a folder that holds only this student's files. It
	// lasts until the class is closed. Flags are what it was built with.
	Source string
	Flags  []string
	// Report has no Verdict until the student is marked.
	Report diagnose.Report
	Group  string // the ID of a [Group]
	Cached bool   // the mark is from an earlier run

	work *work
}

// PassedOver is a file, or a whole folder, that takes no part in the marking.
type PassedOver struct {
	Path    string
	Student string // whose it is, if anybody's
	Why     engine.Message
}

// Open is judge.OpenClass, which says what it promises.
func Open(ctx context.Context, game *engine.Game, path string) (*Class, error) {
	if _, err := exercise.Of(game); err != nil {
		return nil, err
	}
	dir, err := toolchain.MakeFolder()
	if err != nil {
		return nil, err
	}
	c := &Class{Name: filepath.Base(path), Game: game, dir: dir}
	if whole, err := filepath.Abs(path); err == nil {
		c.Name = filepath.Base(whole)
	}
	if err := c.read(ctx, path); err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close removes the copies of the students' files. Call it once marking has returned.
func (c *Class) Close() { toolchain.RemoveFolder(c.dir) }

func (c *Class) read(ctx context.Context, path string) error {
	d := &download{ctx: ctx, scratch: c.dir}
	defer d.close()
	if err := d.list(path); err != nil {
		return err
	}
	owners, strays := sortOut(d.entries)
	if len(owners) == 0 {
		return engine.Msg("class.empty", "path", path)
	}
	if len(owners) > mostStudents {
		return engine.Msg("class.limit.students", "path", path, "most", mostStudents)
	}
	order := collate.New(language.Und, collate.Numeric)
	slices.SortStableFunc(owners, func(a, b *owner) int { return order.CompareString(a.name, b.name) })
	for i, o := range owners {
		if err := ctx.Err(); err != nil {
			return err
		}
		dir := filepath.Join(c.dir, strconv.Itoa(i+1))
		if err := os.Mkdir(dir, 0o700); err != nil {
			return noFolder(err)
		}
		w, err := unpack(o, dir, c.Game)
		if err != nil {
			return err
		}
		c.Students = append(c.Students, Student{Name: o.name, ID: o.id, Late: o.late, work: w}.with(0))
		c.PassedOver = append(c.PassedOver, w.passedOver...)
	}
	c.PassedOver = append(c.PassedOver, strays...)
	return nil
}

// with chooses one of the student's sources, if there are any.
func (s Student) with(chosen int) Student {
	s.Others = nil
	for i, source := range s.work.sources {
		if i == chosen {
			s.File, s.Source = source.shown, source.path
		} else {
			s.Others = append(s.Others, source.shown)
		}
	}
	return s
}

func noFolder(err error) error { return engine.Msg("check.no-folder", "cause", err.Error()) }
