//go:build linux

package realwindow

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gridstep/lessons"
	"gridstep/ui/internal/dev/desk"
	"gridstep/ui/internal/practice"
)

func (u *user) write(words string) {
	for _, char := range words {
		u.Press(strings.Replace(string(char), " ", "space", 1))
	}
}

// pressFor waits for keys to show in an area, since what they start ends in the background.
func (u *user) pressFor(shows image.Rectangle, keys ...string) {
	u.t.Helper()
	before := u.Look(shows)
	u.Press(keys...)
	if !desk.Await(patience, func() bool { return !u.Shows(shows, before) }) {
		u.t.Fatalf("%v did nothing; see %s", keys, u.keepScreen("keys"))
	}
}

// showsWords looks for the many shades of smoothed letters.
func (u *user) showsWords(area image.Rectangle) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(u.Look(area))))) > 16
}

func TestALessonWithAQuestionIsWrittenByMouseAndKeysAndPlayed(t *testing.T) {
	u := newUser(t)
	home := filepath.Dir(u.ConfigDir())
	scenes, counter, dialog := image.Rect(10, 150, 330, 175), image.Rect(800, 770, 1150, 790), image.Rect(340, 250, 600, 550)
	u.paste("L\n2 2 4 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n")
	u.expect("L/2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 0 lines[] phase start#1")

	u.pressFor(scenes, "F4")
	u.write("monday")
	u.click(50, 410, scenes) // Add scene
	u.write("swipe left")
	for range 4 {
		u.click(115, 780, counter) // Next
	}
	u.click(215, 410, dialog) // Question
	if !desk.Await(patience, func() bool { return u.showsWords(image.Rect(218, 212, 320, 230)) }) {
		t.Fatalf("no fact is offered; see %s", u.keepScreen("facts"))
	}
	u.Press("Return")
	u.write("top row")
	// The file dialog opens in the background, and takes no key that is pressed before it shows.
	newFolder := image.Rect(752, 648, 835, 668)
	if !desk.Await(patience, func() bool { return !u.showsWords(newFolder) && u.showsWords(image.Rect(10, 440, 330, 470)) }) {
		t.Fatalf("the question was not added; see %s", u.keepScreen("question"))
	}
	u.Settle(time.Second)
	u.Press("ctrl+s")
	if !desk.Await(patience, func() bool { return u.showsWords(newFolder) }) {
		t.Fatalf("the file dialog did not open; see %s", u.keepScreen("save"))
	}
	u.Settle(300 * time.Millisecond)
	u.Press("Return")
	var document lessons.Document
	path := filepath.Join(home, "lesson.toml")
	if !desk.Await(patience, func() bool {
		data, _ := os.ReadFile(path)
		document, _ = lessons.Validate(strings.NewReader(string(data)))
		return document.Lesson != nil
	}) {
		t.Fatalf("no lesson was saved; see %s\n%s", u.keepScreen("lesson"), u.stderr())
	}
	page := document.Lesson.Pages[0]
	q, labelled := page.Question, func(label string) func(lessons.Choice) bool {
		return func(choice lessons.Choice) bool { return choice.Text.In("en") == "`"+label+"`" }
	}
	if page.Text.In("en") != "swipe left" || q.Prompt.In("en") != "top row" || !labelled("4 4 0 0")(q.Choices[q.Right.Choice]) ||
		!slices.ContainsFunc(q.Choices, labelled("8 0 0 0")) {
		t.Fatalf("%+v asks %+v", page, q)
	}

	u.Press("ctrl+w", "l", "Up", "Return", string(rune('1'+q.Right.Choice)), "Return")
	if !desk.Await(patience, func() bool {
		progress, _ := practice.LoadProgress(filepath.Join(u.ConfigDir(), "gridstep"))
		return progress.Lesson(path).Done
	}) || u.stderr() != "" {
		t.Fatalf("the lesson was not played to its end; see %s\n%s", u.keepScreen("played"), u.stderr())
	}
}
