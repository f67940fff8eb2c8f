package practice

import (
	"slices"

	"gridstep/engine"
	"gridstep/lessons"
	"gridstep/ui/internal/pieces"
	"gridstep/ui/internal/task"
)

// Match is a game played by hand, against the greedy method's score.
type Match struct {
	Greedy      int           // the score to beat
	GreedyScene lessons.Scene // how greedy plays this board

	rules pieces.Playable
	start engine.Board
	turns []task.Turn
	proof []engine.Cell // clicks that beat greedy
}

// playouts is how many random games try to beat greedy before another board is dealt.
const playouts = 20

// Play deals a board on which we have beaten greedy ourselves.
func (s *Source) Play(game *engine.Game) *Match {
	for {
		match := NewMatch(game, pieces.For(game).(pieces.Playable).DealMatch(s.rng))
		for range playouts {
			var clicks []engine.Cell
			for open := match.choices(); open != nil; open = match.choices() {
				clicks = append(clicks, open[s.rng.IntN(len(open))])
				match.Take(clicks[len(clicks)-1])
			}
			won := match.Score() > match.Greedy
			match.Restart()
			if won {
				match.proof = clicks
				return match
			}
		}
	}
}

// NewMatch plays any board, on which greedy may be unbeatable.
func NewMatch(game *engine.Game, board engine.Board) *Match {
	greedy, rules := task.MustProgram(game, ""), pieces.For(game).(pieces.Playable)
	return &Match{
		Greedy: rules.Par(board), rules: rules, start: board,
		GreedyScene: task.SceneOf(greedy, engine.Puzzle{Board: board, Number: 1}, engine.Place{}),
	}
}

// Board is the board now.
func (m *Match) Board() engine.Board {
	if len(m.turns) == 0 {
		return m.start
	}
	return m.turns[len(m.turns)-1].After
}

// Moves is the number of moves made.
func (m *Match) Moves() int { return len(m.turns) }

// Score includes the bonus once the board is clear.
func (m *Match) Score() int {
	score := m.rules.Bonus(m.Board())
	for _, turn := range m.turns {
		score += turn.Points
	}
	return score
}

// Preview tells what a click on a cell would do. It reports false where there is no move.
func (m *Match) Preview(cell engine.Cell) (task.Turn, bool) {
	return m.rules.Take(m.Board(), cell)
}

// Take makes the move that [Match.Preview] shows.
func (m *Match) Take(cell engine.Cell) (task.Turn, bool) {
	turn, legal := m.Preview(cell)
	if legal {
		m.turns = append(m.turns, turn)
	}
	return turn, legal
}

// Undo takes back the last move, if there is one.
func (m *Match) Undo() { m.turns = m.turns[:max(0, len(m.turns)-1)] }

// Restart takes back every move.
func (m *Match) Restart() { m.turns = nil }

// Over reports whether no move is left.
func (m *Match) Over() bool { return m.choices() == nil }

// Solution lists clicks from the start that beat greedy. It is nil for a board of [NewMatch].
func (m *Match) Solution() []engine.Cell { return slices.Clone(m.proof) }

// Status is one sentence on how the match stands.
func (m *Match) Status() engine.Message {
	status := engine.Msg("practice.play.going", "score", m.Score(), "par", m.Greedy)
	switch {
	case !m.Over():
	case m.Score() > m.Greedy:
		status.Key = "practice.play.won"
	case m.Score() == m.Greedy:
		status.Key = "practice.play.tied"
	default:
		status.Key = "practice.play.lost"
	}
	return status
}

// PreviewText words what a move would earn.
func PreviewText(turn task.Turn) engine.Message {
	return engine.Msg("practice.truth.points", "size", len(turn.Cluster), "points", turn.Points)
}

// choices holds one stone of each cluster that can be taken.
func (m *Match) choices() []engine.Cell {
	var open, covered []engine.Cell
	board := m.Board()
	for i := range board.Cells {
		cell := engine.Cell{Row: i / board.Cols, Col: i % board.Cols}
		if slices.Contains(covered, cell) {
			continue
		}
		if turn, legal := m.Preview(cell); legal {
			open, covered = append(open, cell), append(covered, turn.Cluster...)
		}
	}
	return open
}
