package games

import (
	"errors"
	"strings"

	"gridstep/engine"
	"gridstep/engine/games/internal/scan"
	"gridstep/engine/samegame"
	"gridstep/engine/twenty48"
)

// clues is what the first rows of a text say about its game. Most rows settle it at once; but R
// is both a stone and a direction, and empty cells look alike in both games.
type clues struct {
	sure              *engine.Game
	sureAt            scan.Place
	title             *scan.Row
	rows              int
	tiles             bool // a row makes more sense as tiles
	stones            bool // a row has an R among other cells
	numeric, lettered bool // some row has a number, or a stone's letter
	oneLine           bool // the first row is a direction and zeros
}

var errEnough = errors.New("enough rows")

func chooseGame(text string, o Options) (*engine.Game, error) {
	var seen clues
	err := scan.Rows(text, seen.add)
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return nil, err
	case seen.rows == 0 && seen.title != nil:
		return nil, seen.title.Place.Fault("input.no-board", "found", scan.Quote(seen.title.Text))
	case seen.rows == 0 && !strings.ContainsAny(text, "|;,"):
		return nil, scan.Fault{Message: engine.Msg("input.empty")}
	case o.Game != nil && seen.sure != nil && seen.sure != o.Game:
		return nil, seen.sureAt.Fault("input.other-game",
			"found", engine.Msg("game."+seen.sure.ID), "expected", engine.Msg("game."+o.Game.ID))
	case o.Game != nil:
		return o.Game, nil
	case seen.sure != nil:
		return seen.sure, nil
	case seen.tiles && !seen.stones, seen.numeric && !seen.lettered, seen.oneLine && seen.rows == 1, seen.rows == 0:
		return twenty48.Game, nil
	default:
		return samegame.Game, nil
	}
}

func (c *clues) add(row scan.Row) error {
	const enough = 32
	if row.Kind == scan.Title && c.title == nil {
		c.title = &row
	}
	if row.Kind != scan.Cells {
		return nil
	}
	c.rows++
	words := row.Words()
	var letters, others, numbers, zeros int
	for _, word := range words {
		tile, _ := number(word.Text)
		if tile > 0 {
			numbers++
			continue
		}
		if word.Text == "0" {
			zeros++
		}
		for _, r := range word.Text {
			if strings.ContainsRune(scan.StoneLetters, r) {
				letters++
			} else if !strings.ContainsRune(scan.EmptyMarks, r) {
				others++
			}
		}
	}
	c.numeric, c.lettered = c.numeric || numbers > 0 && len(row.Cells) > 1, c.lettered || letters > 0
	way, _ := leadingDirection(words)
	onlyR := letters == 1 && others == 0 && strings.ContainsAny(joinCells(words), "Rr")
	switch {
	case way != 0 && !strings.EqualFold(words[0].Text, "R") && (len(words) == 1 || letters <= others):
		c.sure = twenty48.Game
	case letters > 0 && !onlyR && letters >= others+numbers, onlyR && len(words) == 1 && len(words[0].Text) > 1:
		c.sure = samegame.Game
	case numbers > 0 && len(words) > 1 && letters <= numbers:
		c.sure = twenty48.Game
	case onlyR && len(words) > 1:
		c.stones, c.oneLine = true, way != 0 && zeros == len(words)-1 && zeros > 1
	case letters == 0 && len(words) > 1, numbers > 0 && len(row.Cells) > 1 && c.rows > 1:
		c.tiles = true
	}
	if c.sureAt = row.Place; c.sure != nil || c.rows == enough {
		return errEnough
	}
	return nil
}
