package export

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
	"gridstep/lessons/text"
	"gridstep/ui/internal/task"
)

func TestExercisesDifferAndFollowTheSeed(t *testing.T) {
	for _, game := range games.All() {
		draw := func(count int, seed uint64) []engine.Puzzle {
			puzzles, err := exercises(t.Context(), game, count, seed, 0)
			check(t, err)
			return puzzles
		}
		puzzles, boards := draw(MaxExercises, 7), map[string]bool{}
		for _, puzzle := range puzzles {
			boards[fmt.Sprint(puzzle.Board)] = true
		}
		if len(boards) != MaxExercises {
			t.Errorf("%s: %d different boards", game.ID, len(boards))
		}
		if !reflect.DeepEqual(draw(3, 7), puzzles[:3]) || reflect.DeepEqual(draw(3, 8), puzzles[:3]) {
			t.Errorf("%s: the seed does not settle the exercises", game.ID)
		}
	}
}

// answers writes a task's key as text, a round to a line.
func answers(t task.Sheet) string {
	var lines []string
	for _, r := range append(t.Rounds, task.Round{Panels: []task.Panel{t.Result}}) {
		var parts []string
		for _, p := range r.Panels {
			for _, f := range p.Fields {
				parts = append(parts, f.Answer)
			}
			if p.Fields == nil {
				parts = append(parts, fmt.Sprint(p.Board.Cells))
			}
		}
		lines = append(lines, strings.Join(parts, " "))
	}
	return strings.Join(lines, "\n")
}

func TestAnswerKeysAreRightEvenWithABugOn(t *testing.T) {
	tiles := engine.Puzzle{Board: engine.Board{Rows: 3, Cols: 3, Cells: []int{4, 2, 2, 8, 0, 0, 0, 0, 0}}, Direction: engine.Right}
	stones := engine.Puzzle{Board: engine.Board{Rows: 2, Cols: 3, Cells: []int{'R', 'G', 'B', 'R', 'R', 'G'}}}
	for _, c := range []struct {
		program engine.Program
		puzzle  engine.Puzzle
		want    string
	}{
		{programOf(t, twenty48.Game, "lines", "merge-twice"), tiles, "" +
			"[2 2 4] [2 2 4] [4 4 -1] [0 4 4]\n[0 0 8] [8 -1 -1] [8 -1 -1] [0 0 8]\n" +
			"[0 0 0] [-1 -1 -1] [-1 -1 -1] [0 0 0]\n[0 4 4 0 0 8 0 0 0]"},
		{programOf(t, twenty48.Game, "slide", "scan-order"), tiles, "" +
			"a[0][2] a[0][2] ×\na[0][1] a[0][1] 4\na[0][0] a[0][1] ×\na[1][0] a[1][2] ×\n[0 4 4 0 0 8 0 0 0]"},
		{programOf(t, samegame.Game, "greedy", "no-shift"), stones, "" +
			"R (1,1) 3 1 [0 71 66 0 0 71] [0 0 66 0 71 71] [0 66 0 71 71 0]\n" +
			"G (1,1) 2 0 [0 66 0 0 0 0] [0 0 0 0 66 0] [0 0 0 66 0 0]\n1 1"},
	} {
		if got := answers(newTask(c.program, c.puzzle)); got != c.want {
			t.Errorf("%s:\n%s\nwant\n%s", c.program.Method.ID, got, c.want)
		}
	}
}

// pagesOf lays out one task, and returns its paper.
func pagesOf(t *testing.T, sheet Sheet, puzzle engine.Puzzle, key bool) *paper {
	t.Helper()
	pdf := newPaper(sheet.Paper)
	layOut(pdf, sheet, newTask(sheet.Program, puzzle), 1, key)
	check(t, pdf.Error())
	return pdf
}

func TestAnExerciseOrAJudgeBoardFillsOnePage(t *testing.T) {
	full := engine.Puzzle{Board: engine.NewBoard(4, 4), Direction: engine.Up}
	for i := range full.Board.Cells {
		full.Board.Cells[i] = 2
	}
	judged := map[*engine.Game]engine.Puzzle{twenty48.Game: full, samegame.Game: noise(1)}
	for _, game := range games.All() {
		puzzles, err := exercises(t.Context(), game, 1, 1, 0)
		check(t, err)
		for _, method := range game.Methods {
			for _, language := range text.Languages() {
				for _, size := range Papers() {
					sheet := Sheet{Program: programOf(t, game, method.ID), Paper: size, Printer: text.For(language)}
					for _, puzzle := range append(puzzles, judged[game]) {
						if pages := pagesOf(t, sheet, puzzle, false).PageCount(); pages != 1 {
							t.Errorf("%s, %d rows, %s, %s: %d pages", method.ID, puzzle.Board.Rows, language, size, pages)
						}
					}
				}
			}
		}
	}
}

func TestEveryShapeOfBoardMakesAShortWorksheet(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles := map[*engine.Game][]engine.Puzzle{}
	for _, shape := range [][2]int{{1, 1}, {1, 20}, {20, 1}, {20, 2}, {6, 8}, {20, 20}} {
		puzzles[samegame.Game] = append(puzzles[samegame.Game], engine.Puzzle{Board: samegame.Noise(rng, shape[0], shape[1])})
	}
	puzzles[samegame.Game] = append(puzzles[samegame.Game], engine.Puzzle{Board: engine.NewBoard(4, 5)})
	for _, board := range []engine.Board{engine.NewBoard(2, 2), twenty48.Random(rng, 8)} {
		puzzles[twenty48.Game] = append(puzzles[twenty48.Game], engine.Puzzle{Board: board, Direction: engine.Down})
	}
	for game, all := range puzzles {
		for _, method := range game.Methods {
			sheet := Sheet{Program: programOf(t, game, method.ID), Paper: "Letter", Printer: english.Printer}
			for _, puzzle := range all {
				if pages := pagesOf(t, sheet, puzzle, true).PageCount(); pages > 5 {
					t.Errorf("%s, %d×%d: %d pages", method.ID, puzzle.Board.Rows, puzzle.Board.Cols, pages)
				}
			}
		}
	}
}

func TestTextIsRealAndAnswersStayInTheKey(t *testing.T) {
	puzzle := engine.Puzzle{Board: engine.Board{Rows: 2, Cols: 2, Cells: []int{0, 0, 2, 0}}, Direction: engine.Right}
	for language, name := range map[string]string{"en": "Name", "vi": "Họ và tên", "zh-Hant": "班級"} {
		for _, key := range []bool{false, true} {
			pdf := pagesOf(t, Sheet{Program: programOf(t, twenty48.Game, "slide"), Paper: "A4", Printer: text.For(language)}, puzzle, key)
			pdf.SetCompression(false)
			var file bytes.Buffer
			check(t, pdf.Output(&file))
			says := func(words string) bool {
				var encoded []byte
				for _, unit := range utf16.Encode([]rune(words)) {
					encoded = append(encoded, byte(unit>>8), byte(unit))
				}
				return bytes.Contains(file.Bytes(), encoded)
			}
			if says(name) == key || says("a[1][1]") != key {
				t.Errorf("%s, key %v: name line %v, answer %v", language, key, says(name), says("a[1][1]"))
			}
			if bytes.Contains(file.Bytes(), []byte("chinese")) != (language == "zh-Hant") {
				t.Errorf("%s: the Chinese font is not there just when it is needed", language)
			}
		}
	}
}
