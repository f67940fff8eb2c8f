package games

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// recognise shows the first rows of a text to every game. The game that was asked for, if any,
// gives way only to one that is sure.
func recognise(text string, asked *engine.Game) (exercise.Exercise, error) {
	const enough = 32
	var recognisers []func(scan.Row) exercise.Likeness
	for _, e := range exercise.All() {
		recognisers = append(recognisers, e.Recogniser())
	}
	likeness := make([]exercise.Likeness, len(recognisers))
	var title *scan.Row
	var last scan.Place
	rows := 0
	err := scan.Rows(text, func(row scan.Row) error {
		for i, look := range recognisers {
			likeness[i] = look(row)
		}
		last = row.Place
		if row.Kind == scan.Cells {
			rows++
		} else if row.Kind == scan.Title && title == nil {
			title = &row
		}
		if slices.Contains(likeness, exercise.Sure) || rows == enough {
			return scan.ErrEnough
		}
		return nil
	})
	best := slices.Max(likeness)
	found, sure := exercise.All()[slices.Index(likeness, best)], best == exercise.Sure
	wanted, unknown := exercise.Of(cmp.Or(asked, found.Game()))
	switch {
	case unknown != nil:
		return nil, scan.Fault{Message: exercise.ErrUnknownGame}
	case err != nil && !errors.Is(err, scan.ErrEnough):
		return nil, err
	case sure && found.Game() != wanted.Game():
		return nil, last.Fault("input.other-game", "found", engine.Msg("game."+found.Game().ID), "expected", engine.Msg("game."+asked.ID))
	case !sure && rows == 0 && title != nil:
		return nil, title.Place.Fault("input.no-board", "found", scan.Quote(title.Text))
	case !sure && rows == 0 && !strings.ContainsAny(text, "|;,"):
		return nil, scan.ErrEmpty
	default:
		return wanted, nil
	}
}
