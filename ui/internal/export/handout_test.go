package export

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf16"

	"gridstep/engine/games"
	"gridstep/lessons"
	"gridstep/ui/internal/task"
)

// pagesSaying lists, for each of some texts, the first page that has it, or 0.
func pagesSaying(t *testing.T, pdf *paper, texts ...string) (pages []int) {
	t.Helper()
	pdf.SetCompression(false)
	var file bytes.Buffer
	check(t, pdf.Output(&file))
	for _, words := range texts {
		var encoded []byte
		for _, unit := range utf16.Encode([]rune(words)) {
			encoded = append(encoded, byte(unit>>8), byte(unit))
		}
		before, _, found := bytes.Cut(file.Bytes(), encoded)
		if pages = append(pages, 0); found {
			pages[len(pages)-1] = bytes.Count(before, []byte("/Type /Page\n"))
		}
	}
	return pages
}

func TestAHandoutHasItsQuestionsAndThenTheirAnswers(t *testing.T) {
	document, err := lessons.Validate(strings.NewReader(`version = 1
title = "Monday 🙂 ก"
[[scene]]
text = "` + strings.Repeat("Many words. ", 200) + `Last."
input = "L\n2 2\n0 0"
level = "line"
question = { prompt = "Top row?", fact = "row 0", answer = [4, 0], explanation = "Because." }
`))
	check(t, err)
	pdf := newPaper("A4")
	check(t, Handout{Lesson: document.Lesson, Printer: english.Printer}.layOut(t.Context(), pdf, nil))
	last := pdf.PageCount()
	if at := pagesSaying(t, pdf, "read_board", "Last.", "Top row?", "4"+wideSpace+"0", "Because."); at[0] == 0 || at[1] != last-1 || at[2] != last-1 || at[3] != last || at[4] != last {
		t.Errorf("of %d pages: %v", last, at)
	}
}

func TestTheKeyOfAClassSetIsShort(t *testing.T) {
	for _, game := range games.All() {
		puzzles, err := exercises(t.Context(), game, 30, 1, 0)
		check(t, err)
		for _, method := range game.Methods {
			sheet, pdf := Sheet{Program: programOf(t, game, method.ID), Count: 30, Printer: english.Printer}, newPaper("Letter")
			var tasks []task.Sheet
			for _, puzzle := range puzzles {
				tasks = append(tasks, newTask(sheet.Program, puzzle))
			}
			if layOutKey(pdf, sheet, tasks); pdf.PageCount() > 4 || pagesSaying(t, pdf, "30")[0] == 0 {
				t.Errorf("%s: %d pages", method.ID, pdf.PageCount())
			}
		}
	}
}

func TestAKeysLinesHoldTheAnswers(t *testing.T) {
	for input, want := range map[string]string{
		"R\n2 2\n16 0": "Row 0:  2,2  |  2,2  |  4  |  0,4\nRow 1:  0,16  |  16  |  16  |  0,16",
		"RGB\nRRG":     "Move 1:  R, (1,1), 3, 1  |  ·B/GG\nMove 2:  G, (1,1), 2, 0  |  B\nScore 1  ·  Stones left 1",
	} {
		parsed, err := games.Parse(input, games.Options{})
		check(t, err)
		p := &page{Sheet: Sheet{Program: programOf(t, parsed.Game(), ""), Printer: english.Printer}}
		if got := strings.Join(p.keyLines(newTask(p.Program, parsed.Puzzle(0))), "\n"); got != want {
			t.Errorf("got\n%s", got)
		}
	}
}
