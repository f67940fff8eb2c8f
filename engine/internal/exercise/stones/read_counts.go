package stones

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/internal/exercise"
	"gridstep/engine/internal/scan"
)

// maxGames is more than twice what 64 MiB of the judge's boards come to. It bounds the memory
// for a file of tiny ones.
const maxGames = 1_000_000

// count is a number that promises games or blocks.
type count struct {
	n  int
	at scan.Cell
}

// counter stores boards, and holds them to the counts above them.
type counter struct {
	exercise.Boards
	blocks, games count // zero where the text has none
	blocksSeen    int
	first         int   // the entry that starts the block in hand
	doubles       int   // its boards of 20×15, each of which may be two of the judge's
	doubt         error // why the block is unclear if it has no count
	spacing       spacing
}

func (c *counter) counted() bool { return c.games.n > 0 }

// notice tells a thing once, however many blocks it holds for.
func (c *counter) notice(message engine.Message) {
	if !slices.ContainsFunc(c.Notices, func(told engine.Message) bool { return told.Key == message.Key }) {
		c.Notices = append(c.Notices, message)
	}
}

func (c *counter) addCount(n int, at scan.Cell) error {
	if n > maxGames {
		return at.Fault("input.count.too-large", "found", scan.Quote(at.Text), "limit", maxGames)
	}
	switch {
	case c.Len() == 0 && !c.counted():
	case c.Len() == 0 && c.blocks.n == 0:
		c.blocks = c.games
	case c.blocks.n == 0:
		return at.Fault("input.count.stray", "found", at.Text)
	default:
		if err := c.endBlock(); err != nil {
			return err
		}
	}
	c.games = count{n, at}
	return nil
}

func (c *counter) addBoard(rows []stoneRow) error {
	at := rows[0].place
	if c.Len() == maxGames {
		return at.Fault("input.too-many-games", "limit", maxGames)
	}
	added := exercise.Entry{Offset: uint32(len(c.Pieces)), Rows: uint8(len(rows)), Cols: uint8(len(rows[0].cells))}
	if isDouble(added) {
		c.doubles++
	}
	if c.doubt == nil && !c.counted() {
		c.doubt = c.doubtAbout(added, at)
	}
	c.noteSpacing(rows)
	c.Entries = append(c.Entries, added)
	for _, row := range rows {
		c.Pieces = append(c.Pieces, row.cells...)
	}
	return nil
}

func isDouble(board exercise.Entry) bool {
	return int(board.Rows) == 2*game.JudgeRows && int(board.Cols) == game.JudgeCols
}

// doubtAbout finds a board that may be two, or one that a stray blank line may have cut.
func (c *counter) doubtAbout(board exercise.Entry, at scan.Place) error {
	if isDouble(board) {
		return at.Fault("input.stones.one-or-two")
	}
	if c.Len() == 0 {
		return nil
	}
	before := c.Entries[c.Len()-1]
	if before.Cols == board.Cols && (before.Rows == 1 || board.Rows == 1 ||
		int(board.Cols) == game.JudgeCols && int(before.Rows+board.Rows) == game.JudgeRows) {
		return at.Fault("input.stones.cut")
	}
	return nil
}

func (c *counter) endBlock() error {
	switch found, height := c.Len()-c.first, c.spacedHeight(); {
	case !c.counted() && c.doubt != nil:
		return c.doubt
	case !c.counted() || found == c.games.n:
	case found+c.doubles == c.games.n:
		c.splitDoubles()
	case height > 0:
		if err := c.joinRows(height); err != nil {
			return err
		}
	case found == 1 && c.blocks.n == 0 && int(c.Entries[0].Rows) == c.games.n && int(c.Entries[0].Cols) == c.games.n:
		c.notice(engine.Msg("input.notice.size", "found", c.games.at.Text))
	case found > c.games.n && !c.spacing.tall:
		return c.games.at.Fault("input.count.rows", "games", c.games.n, "found", found)
	default:
		return c.games.at.Fault("input.count.games", "count", c.games.n, "found", found+c.doubles)
	}
	if c.spacing.empty != nil {
		return c.spacing.empty
	}
	for i := range c.Entries[c.first:] {
		c.Entries[c.first+i].Number = uint32(i + 1)
	}
	c.first, c.doubles, c.spacing = c.Len(), 0, spacing{}
	c.blocksSeen++
	return nil
}

func (c *counter) splitDoubles() {
	block := slices.Clone(c.Entries[c.first:])
	c.Entries = c.Entries[:c.first]
	for _, board := range block {
		if isDouble(board) {
			board.Rows /= 2
			c.Entries = append(c.Entries, board)
			board.Offset += uint32(board.Rows) * uint32(board.Cols)
		}
		c.Entries = append(c.Entries, board)
	}
}

func (c *counter) finish() error {
	if err := c.endBlock(); err != nil {
		return err
	}
	if c.blocks.n > 0 && c.blocks.n != c.blocksSeen {
		return c.blocks.at.Fault("input.count.blocks", "count", c.blocks.n, "found", c.blocksSeen)
	}
	if c.Len() == 0 {
		return scan.ErrEmpty
	}
	return nil
}
