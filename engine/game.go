package engine

import (
	"slices"
	"strings"
)

// Game is one exercise: its methods, its bugs and its judge's input format.
type Game struct {
	ID       string
	Methods  []*Method // the default one first
	Bugs     []*Bug
	Examples []Example // the first is shown on a first start

	JudgeRows, JudgeCols int
	MinSide, MaxSide     int

	Pieces     []int       // what a cell of an input may hold besides Empty, in order
	Letters    bool        // a piece is written as its letter, and not as a number
	Directions []Direction // the swipes, if a puzzle has one
	Square     bool        // a board has as many rows as columns
	FromBottom bool        // the judge counts rows from the bottom, and rows and columns from 1

	// Format writes puzzles as the judge's input.
	Format func(puzzles ...Puzzle) string
}

// Method is one algorithm for a game.
type Method struct {
	ID     string
	Phases []string // in order, without start, done and crash
	// Sources holds the tagged programs that [Program.Listing] cuts its text from.
	Sources map[Language]string
	// Run plays a puzzle with the bugs switched on, and tells the recorder.
	Run func(rec *Recorder, puzzle Puzzle, bugs []string)
}

// Bug is a mistake that can be switched on. Its texts are under "bug.ID." in the catalogue.
type Bug struct {
	ID      string
	Methods []string
	Phase   string
	Letter  string // the editorial's name for it, if it has one
	SeenIn  string // where it was met; empty for one that we constructed
	Example Puzzle // a small board on which it gives a wrong answer
}

// Example is a ready puzzle. Its title is "example.GAME.ID" in the catalogue.
type Example struct {
	ID     string
	Puzzle Puzzle
}

// Bug returns the game's bug of that ID, or nil.
func (g *Game) Bug(id string) *Bug {
	for _, bug := range g.Bugs {
		if bug.ID == id {
			return bug
		}
	}
	return nil
}

// Program chooses a method and switches bugs on. An empty method means the first that has all the
// bugs. The error is a [Message] that says why they do not go together.
func (g *Game) Program(method string, bugs ...string) (Program, error) {
	for _, id := range bugs {
		if g.Bug(id) == nil {
			return Program{}, Msg("program.unknown-bug", "bug", id, "game", g.ID)
		}
	}
	var ordered []string
	for _, bug := range g.Bugs {
		if slices.Contains(bugs, bug.ID) {
			ordered = append(ordered, bug.ID)
		}
	}
	chosen, err := g.method(method, ordered)
	if err != nil {
		return Program{}, err
	}
	if first, second := chosen.clash(ordered); first != "" {
		return Program{}, Msg("program.same-line", "first", first, "second", second)
	}
	return Program{Game: g, Method: chosen, Bugs: ordered}, nil
}

func (g *Game) method(id string, bugs []string) (*Method, error) {
	var known []string
	for _, method := range g.Methods {
		known = append(known, method.ID)
		lacking := slices.IndexFunc(bugs, func(bug string) bool {
			return !slices.Contains(g.Bug(bug).Methods, method.ID)
		})
		switch {
		case lacking < 0 && (id == "" || id == method.ID):
			return method, nil
		case id == method.ID:
			bug := g.Bug(bugs[lacking])
			return nil, Msg("program.other-method", "bug", bug.ID, "method", id, "other", bug.Methods[0])
		}
	}
	if id == "" {
		return nil, Msg("program.no-method", "bugs", strings.Join(bugs, ", "))
	}
	return nil, Msg("program.unknown-method", "method", id, "game", g.ID, "known", strings.Join(known, ", "))
}
