package help

import (
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/kit"
	"gridstep/ui/internal/paint"
	"gridstep/ui/internal/pane"
)

// Problem shows what a program has to do in each game, starting with the game in view.
func Problem(ui pane.UI) {
	game := ui.Session().Game()
	page := ui.Page(22, func(page *kit.Page) { writeProblem(ui, page, game) })
	turn := func(index int) {
		game = games.All()[index]
		page.Rewrite()
	}
	tabs := ui.Choice(ui.GameNames(), slices.Index(games.All(), game), turn)
	copied := ui.Button(ui.T("problem.copy"), nil, func() {
		input, _ := sample(game)
		ui.Copy(input, "file.copied-input")
	})
	scroll := scrollKeys(page.List)
	ui.Modal(ui.T("problem.title"), fyne.NewSize(820, 720), kit.Frame(tabs.Container, page.Surface, nil), copied).OnKey = func(key kit.Key) bool {
		if key.Rune != 'g' && key.Rune != 'G' {
			return scroll(key)
		}
		next := slices.Index(games.All(), pane.After(games.All(), game))
		tabs.Select(next)
		turn(next)
		return true
	}
}

// sample is the game's first example of the judge's size, as the judge would give it, and what the engine prints for it.
func sample(game *engine.Game) (input, output string) {
	puzzle := game.Examples[max(0, slices.IndexFunc(game.Examples, func(e engine.Example) bool {
		return e.Puzzle.Board.Rows == game.JudgeRows && e.Puzzle.Board.Cols == game.JudgeCols
	}))].Puzzle
	printed, _ := games.NewInput(game, puzzle).AppendOutput(nil, engine.Program{Game: game, Method: game.Methods[0]}, 0)
	return game.Format(puzzle), string(printed)
}

func writeProblem(ui pane.UI, page *kit.Page, game *engine.Game) {
	c := page.Canvas
	line := func(words string, font paint.Font, indent int, heading bool) {
		page.Block(1, func(area image.Rectangle) {
			ink := c.Palette.Text
			if heading {
				ink = c.Palette.Accent
			}
			c.Text(area.Min.X+indent, paint.Centre(area).Y, words, font, ink)
		})
	}
	section := func(title, words string, font paint.Font) {
		line(ui.T(title), c.Font(paint.Bold, 16), c.Px(8), true)
		for paragraph := range strings.Lines(words) {
			wrapped := c.Wrap(strings.TrimSuffix(paragraph, "\n"), font, page.Width-c.Px(24))
			if len(wrapped) == 0 {
				wrapped = []string{""}
			}
			for _, words := range wrapped {
				line(words, font, c.Px(8), false)
			}
		}
		line("", font, 0, false)
	}
	for _, part := range []string{"task", "input", "output"} {
		section("problem."+part, ui.T("problem."+game.ID+"."+part), c.Font(paint.Regular, 15))
	}
	input, output := sample(game)
	section("problem.sample-input", input, c.Font(paint.Mono, 14))
	section("problem.sample-output", output, c.Font(paint.Mono, 14))
}
