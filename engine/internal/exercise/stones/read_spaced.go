package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// spacing follows a block whose boards have one row each, since they may be the rows of games
// that were copied with a blank line after every row.
type spacing struct {
	tall       bool      // some board has several rows
	first, odd scan.Cell // the end of the first row, and of the first of another width
	oddWidth   int
	empty      error // the first row with no stone, which is a fault if it is a board
}

func (c *counter) noteSpacing(rows []stoneRow) {
	s := &c.spacing
	s.tall = s.tall || len(rows) > 1
	if c.Len() == c.first {
		s.first = rows[0].last
	} else if width := len(rows[0].cells); s.oddWidth == 0 && width != int(c.Entries[c.first].Cols) {
		s.odd, s.oddWidth = rows[0].last, width
	}
}

// spacedHeight is the height of the games that the count makes of such rows, or 0 if it leaves
// that open.
func (c *counter) spacedHeight() int {
	rows := c.Len() - c.first
	switch {
	case c.spacing.tall || rows <= c.games.n:
		return 0
	case c.games.n == 1 && rows <= game.MaxSide:
		return rows
	case rows == c.games.n*game.JudgeRows && c.usualWidth() == game.JudgeCols:
		return game.JudgeRows
	}
	return 0
}

func (c *counter) usualWidth() int {
	var widths []int
	for _, row := range c.Entries[c.first:min(c.Len(), c.first+game.MaxSide)] {
		widths = append(widths, int(row.Cols))
	}
	return scan.Commonest(widths, game.JudgeCols)
}

func (c *counter) joinRows(height int) error {
	if s, width := c.spacing, c.usualWidth(); s.oddWidth != 0 {
		if first := int(c.Entries[c.first].Cols); first != width {
			s.odd, s.oddWidth = s.first, first
		}
		return s.odd.Fault("input.stones.row", "count", s.oddWidth, "expected", width)
	}
	rows := c.Entries[c.first:]
	c.Entries = c.Entries[:c.first]
	for board := range slices.Chunk(rows, height) {
		joined := exercise.Entry{Offset: board[0].Offset, Rows: uint8(height), Cols: board[0].Cols}
		cells := c.Pieces[joined.Offset:][:height*int(joined.Cols)]
		if c.spacing.empty != nil && !hasStone(stoneRow{cells: cells}) {
			return c.spacing.empty
		}
		c.Entries = append(c.Entries, joined)
	}
	c.spacing.empty = nil
	c.notice(engine.Msg("input.notice.spaced-rows", "rows", height))
	return nil
}
