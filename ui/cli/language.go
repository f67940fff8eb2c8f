package cli

import (
	"io"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"gridstep/engine"
	"gridstep/lessons/text"
	"gridstep/ui/internal/settings"
)

// text returns the printer of the user's language.
func (a *app) text() *text.Printer {
	if a.printer == nil {
		a.peekSettings()
	}
	return a.printer
}

// peekSettings chooses the language, and returns what is wrong with the settings.
func (a *app) peekSettings() []engine.Message {
	store, warnings := settings.Peek(a.config, map[string]string{"lang": a.language})
	a.printer = text.For(store.Language())
	return warnings
}

// preferences reads the settings again. Their faults have been told by then.
func (a *app) preferences() settings.Settings {
	store, _ := settings.Peek(a.config, nil)
	return store.Get()
}

// reportSettings runs before a subcommand. The window shows the same faults itself.
func (a *app) reportSettings(cmd *cobra.Command, _ []string) {
	if cmd.HasParent() {
		for _, warning := range a.peekSettings() {
			a.warn(warning)
		}
	}
}

// addLanguageFlags adds the two flags that every command has.
func (a *app) addLanguageFlags(flags *pflag.FlagSet) {
	choiceFlag(flags, &a.language, "lang", "cli.flag.lang", text.Languages()...)
	flags.StringVar(&a.config, "config", a.config, "cli.flag.config")
}

// findLanguageFlags reads them from a command line that was refused before they were reached.
func (a *app) findLanguageFlags() {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetOutput(io.Discard)
	a.addLanguageFlags(flags)
	_ = flags.Parse(a.args) // the first fault is the one to report
}
