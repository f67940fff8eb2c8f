package settings

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/viper"
)

// PeekLanguage is the language that [Load] would put in force with no flag. It is for the
// subcommands, which must leave even a damaged file where it is, so it reports no fault.
func PeekLanguage(path string) string {
	layers := viper.New()
	path = cmp.Or(path, os.Getenv("GRIDSTEP_CONFIG"), defaultPath())
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		layers.SetConfigFile(path)
		layers.SetConfigType("toml")
		_ = layers.ReadInConfig() // a file that cannot be read names no language
	}
	chosen, language := Defaults(), languageField()
	language.bind(layers, nil)
	if language.set(&chosen, strings.TrimSpace(layers.GetString(language.key))) && chosen.Language != System {
		return chosen.Language
	}
	return systemLanguage()
}
