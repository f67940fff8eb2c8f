package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridstep/engine"
	"gridstep/ui/internal/launch"
	"gridstep/ui/internal/settings"
	"gridstep/ui/internal/terminal"
)

func (a *app) rootCommand() *cobra.Command {
	var chosen selection
	var showVersion bool
	root := newCommand("gridstep [FILE]", "cli.root")
	root.Args = func(cmd *cobra.Command, args []string) error {
		if err := mistypedCommand(cmd, args); err != nil {
			return err
		}
		return maxArgs(1)(cmd, args)
	}
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if showVersion {
			return a.print("gridstep " + a.version + "\n")
		}
		return a.openWindow(fileArg(args), chosen, givenSettings(cmd))
	}
	root.PersistentPreRun = a.reportSettings
	chosen.addFlags(root)
	addSettingFlags(root)
	root.Flags().BoolVar(&showVersion, "version", false, "cli.flag.version")
	a.addLanguageFlags(root.PersistentFlags())
	root.PersistentFlags().BoolP("help", "h", false, "cli.flag.help")

	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SuggestionsMinimumDistance = 2
	root.SetArgs(a.args)
	root.SetOut(terminal.Writer{To: a.stdout})
	root.SetErr(terminal.Writer{To: a.stderr})
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(a.help)
	root.SetHelpCommand(helpCommand())
	root.AddCommand(a.commands()...)
	return root
}

func addSettingFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	choiceFlag(flags, new(string), "theme", "cli.flag.theme", settings.System, "light", "dark", "contrast")
	rangeFlag(flags, new(int), "zoom", "cli.flag.zoom", settings.MinZoom, settings.MaxZoom)
	choiceFlag(flags, new(string), "speed", "cli.flag.speed", "1", "2", "3", "4")
	flags.Bool("animation", false, "cli.flag.animation")
	codeFlag(flags, new(string))
}

// givenSettings returns the flags that override a setting for this run.
func givenSettings(cmd *cobra.Command) map[string]string {
	given := map[string]string{}
	for _, name := range []string{"theme", "zoom", "speed", "animation", "code", "lang"} {
		if flag := cmd.Flag(name); flag.Changed {
			given[name] = flag.Value.String()
		}
	}
	return given
}

func (a *app) openWindow(file string, chosen selection, flags map[string]string) error {
	request := launch.Request{File: file, Direction: chosen.way(), Version: a.version}
	if game := chosen.namedGame(); game != nil || len(chosen.bugs) > 0 {
		program, err := chosen.program(game)
		if err != nil {
			return err
		}
		request.Game, request.Method, request.Bugs = game.ID, chosen.method, program.Bugs
	}
	if file == "-" {
		return engine.Msg("cli.window-stdin")
	}
	if file != "" {
		if err := checkFile(file); err != nil {
			return err
		}
	}
	if a.window == nil {
		return engine.Msg("cli.no-window")
	}
	request.Settings, request.Warnings = settings.Load(a.config, flags)
	return a.window(request)
}

// mistypedCommand tells a word that was meant as a subcommand from the name of a file.
func mistypedCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "" || args[0] == "-" || strings.ContainsAny(args[0], `./\`) {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	return unknownCommand(cmd, args[0])
}

// unknownCommand says that cmd has no such subcommand, and names the nearest.
func unknownCommand(cmd *cobra.Command, word string) error {
	cmd.SuggestionsMinimumDistance = 2
	if near := cmd.SuggestionsFor(word); len(near) > 0 {
		// Swapped letters count as two edits, so the letters in common settle which is nearest.
		foreign := func(name string) int {
			return len(slices.DeleteFunc([]rune(name), func(r rune) bool { return strings.ContainsRune(word, r) }))
		}
		slices.Sort(near)
		slices.SortStableFunc(near, func(a, b string) int { return foreign(a) - foreign(b) })
		return engine.Msg("cli.unknown-command.near", "found", word, "near", cmd.CommandPath()+" "+near[0])
	}
	return engine.Msg("cli.unknown-command", "found", word, "command", cmd.CommandPath())
}
