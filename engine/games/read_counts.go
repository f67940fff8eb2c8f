package games

import (
	"slices"

	"gridstep/engine"
	"gridstep/engine/games/internal/scan"
	"gridstep/engine/samegame"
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
	input         *Input
	blocks, games count // zero where the text has none
	blocksSeen    int
	first         int   // the entry that starts the block in hand
	doubles       int   // its boards of 20×15, each of which may be two of the judge's
	doubt         error // why the block is unclear if it has no count
}

func (c *counter) counted() bool { return c.games.n > 0 }

func (c *counter) addCount(n int, at scan.Cell) error {
	if n > maxGames {
		return at.Fault("input.count.too-large", "found", scan.Quote(at.Text), "limit", maxGames)
	}
	switch {
	case c.input.Len() == 0 && !c.counted():
	case c.input.Len() == 0 && c.blocks.n == 0:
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
	in, at := c.input, rows[0].place
	if in.Len() == maxGames {
		return at.Fault("input.too-many-games", "limit", maxGames)
	}
	added := entry{offset: uint32(len(in.pieces)), rows: uint8(len(rows)), cols: uint8(len(rows[0].cells))}
	if isDouble(added) {
		c.doubles++
	}
	if c.doubt == nil && !c.counted() {
		c.doubt = c.doubtAbout(added, at)
	}
	in.entries = append(in.entries, added)
	for _, row := range rows {
		in.pieces = append(in.pieces, row.cells...)
	}
	return nil
}

func isDouble(board entry) bool {
	return int(board.rows) == 2*samegame.Game.JudgeRows && int(board.cols) == samegame.Game.JudgeCols
}

// doubtAbout finds a board that may be two, or one that a stray blank line may have cut.
func (c *counter) doubtAbout(board entry, at scan.Place) error {
	if isDouble(board) {
		return at.Fault("input.stones.one-or-two")
	}
	if c.input.Len() == 0 {
		return nil
	}
	before, judge := c.input.entries[c.input.Len()-1], samegame.Game
	if before.cols == board.cols && (before.rows == 1 || board.rows == 1 ||
		int(board.cols) == judge.JudgeCols && int(before.rows+board.rows) == judge.JudgeRows) {
		return at.Fault("input.stones.cut")
	}
	return nil
}

func (c *counter) endBlock() error {
	in := c.input
	switch found := in.Len() - c.first; {
	case !c.counted() && c.doubt != nil:
		return c.doubt
	case !c.counted() || found == c.games.n:
	case found+c.doubles == c.games.n:
		c.splitDoubles()
	default:
		return c.games.at.Fault("input.count.games", "count", c.games.n, "found", found+c.doubles)
	}
	for i := range in.entries[c.first:] {
		in.entries[c.first+i].number = uint32(i + 1)
	}
	c.first, c.doubles = in.Len(), 0
	c.blocksSeen++
	return nil
}

func (c *counter) splitDoubles() {
	in := c.input
	block := slices.Clone(in.entries[c.first:])
	in.entries = in.entries[:c.first]
	for _, board := range block {
		if isDouble(board) {
			board.rows /= 2
			in.entries = append(in.entries, board)
			board.offset += uint32(board.rows) * uint32(board.cols)
		}
		in.entries = append(in.entries, board)
	}
}

func (c *counter) finish() error {
	if err := c.endBlock(); err != nil {
		return err
	}
	if c.blocks.n > 0 && c.blocks.n != c.blocksSeen {
		return c.blocks.at.Fault("input.count.blocks", "count", c.blocks.n, "found", c.blocksSeen)
	}
	if c.input.Len() == 0 {
		return scan.Fault{Message: engine.Msg("input.empty")}
	}
	return nil
}
