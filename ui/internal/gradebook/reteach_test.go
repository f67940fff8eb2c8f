package gradebook

import (
	"slices"
	"strings"
	"testing"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/judge"
)

func TestEveryBugIsTaughtAtItsFirstDifferentDecision(t *testing.T) {
	for _, game := range games.All() {
		for _, bug := range game.Bugs {
			program, _ := game.Program("", bug.ID)
			group := judge.ClassGroup{Kind: judge.GroupBug, Match: &program, Failure: &judge.Failure{Puzzles: []engine.Puzzle{bug.Example}}}
			lesson, err := Book{Class: &judge.Class{Game: game}}.Teach(group).Lesson()
			if err != nil {
				t.Fatalf("%s: %v", bug.ID, err)
			}
			run := program.Lockstep(bug.Example)
			want, _ := run.FirstDecision()
			if row, _ := lesson.Pages[0].Scene.Row(run); row != want {
				t.Errorf("%s opens at row %d, want %d", bug.ID, row, want)
			}
		}
	}
}

func TestALineWithAStudentsOwnWordsIsNotShownToTheClass(t *testing.T) {
	const right = "Move 1 at (1,1): removed 2 balls of color R, got 0 points."
	for line, shown := range map[string]bool{strings.Replace(right, "color R", "color G", 1): true, "Move 1 by Binh": false, "王": false, "1 ` 2": false} {
		theirs, _ := printed(&judge.Failure{Expected: judge.Outcome{Output: right, Text: right}, Given: judge.Outcome{Text: line}})
		if slices.Contains(theirs, "`"+line+"`") != shown {
			t.Errorf("%q gives %q", line, theirs)
		}
	}
}

func TestAClassWithNoRightAnswerCastsDoubtOnTheGame(t *testing.T) {
	wrong := judge.Student{Report: judge.Report{Failure: &judge.Failure{}}}
	partly := judge.Student{Report: judge.Report{Failure: &judge.Failure{}, Answers: judge.AnswerCount{Passed: 1}}}
	for i, students := range [][]judge.Student{{wrong, wrong, {}}, {wrong, wrong, partly}, {wrong, {}}} {
		book := Book{Class: &judge.Class{Game: games.All()[0]}, Marks: judge.ClassMarks{Students: students}}
		if _, has := book.Doubt(); has != (i == 0) {
			t.Errorf("class %d: %v", i, has)
		}
	}
}
