// Package gradebook words a marked class, and writes what a teacher hands back: the grades, an
// overview and a page for each student. No Fyne.
package gradebook

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/judge"
	"gridstep/lessons"
	"gridstep/lessons/text"
)

// Book is a marked class, and the language to tell of it in.
type Book struct {
	Class   *judge.Class
	Marks   judge.ClassMarks
	Printer *text.Printer
}

// CacheFolder is where marks are kept between runs. It is empty if the system has no such place.
func CacheFolder() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "gridstep", "marks")
}

// Lesson finds the built-in lesson for a group's mistake, and its number in the course, from 1.
// The number is 0 for a group with nothing to learn from one.
func Lesson(game *engine.Game, group judge.ClassGroup) (lesson lessons.Entry, number int) {
	mistake := string(group.Kind)
	if group.Match != nil {
		mistake = group.Match.Bugs[0]
	}
	for i, entry := range lessons.Builtin() {
		if entry.Game == game && entry.Teaches(mistake) {
			return entry, i + 1
		}
	}
	return lessons.Entry{}, 0
}

// LessonTitle names the group's lesson, or is empty.
func (b Book) LessonTitle(group judge.ClassGroup) string {
	lesson, number := Lesson(b.Class.Game, group)
	if number == 0 {
		return ""
	}
	return b.Printer.T("class.lesson", "number", number, "title", lesson.Title.In(b.Printer.Language()))
}

// About tells a teacher what the students of a group share.
func (b Book) About(group judge.ClassGroup) string {
	if group.Kind == judge.GroupBehaviour && len(group.Students) == 1 {
		return b.Printer.T("class.about.alone")
	}
	if group.Match == nil {
		return b.Printer.T("class.about." + string(group.Kind))
	}
	var symptoms []string
	for _, bug := range group.Match.Bugs {
		symptoms = append(symptoms, b.Printer.T("bug."+bug+".symptom"))
	}
	return strings.Join(symptoms, " ")
}

// Remarks tells what the reports of a group with no named bug begin with, the most common first.
func (b Book) Remarks(group judge.ClassGroup) (remarks []string) {
	const most = 3
	if group.Match != nil || group.Kind == judge.GroupAccepted || group.Kind == judge.GroupMissing {
		return nil
	}
	var notes []string
	counts := map[string]int{}
	for _, student := range group.Students {
		if own := b.Marks.Students[student].Report.Notes; len(own) > 0 {
			note := b.Printer.Say(own[0].Message)
			if counts[note]++; counts[note] == 1 {
				notes = append(notes, note)
			}
		}
	}
	slices.SortStableFunc(notes, func(x, y string) int { return counts[y] - counts[x] })
	for _, note := range notes[:min(len(notes), most)] {
		remarks = append(remarks, b.Printer.T("class.remark", "count", counts[note], "note", strings.TrimRight(note, ":：")))
	}
	return remarks
}

// GroupOf returns the group that a marked student is in.
func (b Book) GroupOf(student judge.Student) judge.ClassGroup {
	for _, group := range b.Marks.Groups {
		if group.ID == student.Group {
			return group
		}
	}
	return judge.ClassGroup{}
}

// Names lists the students of a group.
func (b Book) Names(group judge.ClassGroup) []string {
	names := make([]string, len(group.Students))
	for i, student := range group.Students {
		names[i] = b.Marks.Students[student].Name
	}
	return names
}

// Summary counts the students, and those whose program is right.
func (b Book) Summary() string {
	accepted := b.GroupOf(judge.Student{Group: string(judge.GroupAccepted)})
	return b.Printer.T("class.summary", "accepted", len(accepted.Students), "count", len(b.Marks.Students))
}

// Doubt asks about the game if several programs ran, and none gave a single right answer.
func (b Book) Doubt() (question engine.Message, has bool) {
	ran := 0
	for _, student := range b.Marks.Students {
		if student.Report.Answers.Passed > 0 {
			return engine.Message{}, false
		}
		if student.Report.Failure != nil {
			ran++
		}
	}
	return engine.Msg("class.doubt", "game", engine.Msg("game."+b.Class.Game.ID)), ran > 1
}

// Headline is a student's verdict, with the score if anything was run.
func Headline(student judge.Student) engine.Message {
	if verdict := student.Report.Verdict; verdict == judge.Missing || verdict == judge.Unchecked {
		return verdict.Title()
	}
	return student.Report.Summary()
}

// PassedOver lists all that was not marked: the students' other sources, and then the rest.
func (b Book) PassedOver() []judge.PassedOver {
	var all []judge.PassedOver
	for _, student := range b.Marks.Students {
		for _, other := range student.Others {
			all = append(all, judge.PassedOver{Path: other, Student: student.Name, Why: engine.Msg("class.skip.other", "file", path.Base(student.File))})
		}
	}
	return append(all, b.Class.PassedOver...)
}
