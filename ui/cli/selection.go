package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/engine/games"
)

// selection holds --game, --method, --bug and --direction.
type selection struct {
	game, method, direction string
	bugs                    []string
}

// addFlags adds all four.
func (s *selection) addFlags(cmd *cobra.Command) {
	s.addProgramFlags(cmd)
	s.addDirectionFlag(cmd)
}

func (s *selection) addGameFlag(cmd *cobra.Command) {
	var ids []string
	for _, game := range games.All() {
		ids = append(ids, game.ID)
	}
	choiceFlag(cmd.Flags(), &s.game, "game", "cli.flag.game", ids...)
}

func (s *selection) addMethodFlag(cmd *cobra.Command) {
	var ids []string
	for _, game := range games.All() {
		for _, method := range game.Methods {
			ids = append(ids, method.ID)
		}
	}
	choiceFlag(cmd.Flags(), &s.method, "method", "cli.flag.method", ids...)
}

// addProgramFlags adds --game, --method and --bug.
func (s *selection) addProgramFlags(cmd *cobra.Command) {
	s.addGameFlag(cmd)
	s.addMethodFlag(cmd)
	cmd.Flags().StringSliceVar(&s.bugs, "bug", nil, "cli.flag.bug")
}

func (s *selection) addDirectionFlag(cmd *cobra.Command) {
	choiceFlag(cmd.Flags(), &s.direction, "direction", "cli.flag.direction", "L", "R", "U", "D")
}

// namedGame returns the game that the flags name or imply, or nil.
func (s selection) namedGame() *engine.Game {
	if s.game != "" {
		return games.ByID(s.game)
	}
	for _, bug := range s.bugs {
		if game := games.OfBug(bug); game != nil {
			return game
		}
	}
	for _, game := range games.All() {
		if slices.ContainsFunc(game.Methods, func(method *engine.Method) bool { return method.ID == s.method }) {
			return game
		}
	}
	return nil
}

// program chooses the method and the bugs. With a nil game, the flags must tell it.
func (s selection) program(game *engine.Game) (engine.Program, error) {
	for _, bug := range s.bugs {
		if games.OfBug(bug) == nil {
			return engine.Program{}, engine.Msg("cli.unknown-bug", "bug", bug)
		}
	}
	if game == nil {
		game = s.namedGame()
	}
	if game == nil {
		return engine.Program{}, engine.Msg("cli.no-game")
	}
	return game.Program(s.method, s.bugs...)
}

// check finds flags that do not go together, before any input is waited for.
func (s selection) check() error {
	if s.namedGame() == nil && len(s.bugs) == 0 {
		return nil
	}
	_, err := s.program(nil)
	return err
}

// way is --direction, or 0.
func (s selection) way() engine.Direction {
	if s.direction == "" {
		return 0
	}
	return engine.Direction(s.direction[0])
}

// options tells the reader what the flags say.
func (s selection) options() games.Options {
	return games.Options{Game: s.namedGame(), Direction: s.way()}
}
