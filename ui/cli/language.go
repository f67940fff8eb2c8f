package cli

import (
	"io"

	"github.com/spf13/pflag"

	"gridstep/lessons/text"
	"gridstep/ui/internal/settings"
)

// text returns the printer of the user's language. It is chosen at the first message, so a
// command that says nothing never reads the settings.
func (a *app) text() *text.Printer {
	if a.printer == nil {
		language := a.language
		if language == "" {
			language = settings.PeekLanguage(a.config)
		}
		a.printer = text.For(language)
	}
	return a.printer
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
