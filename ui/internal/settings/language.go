package settings

import (
	"os"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/viper"
	"golang.org/x/text/language"

	"gridstep/lessons/text"
)

// PeekLanguage is the language that [Load] would put in force with no flag. It is for the
// subcommands, which must leave even a damaged file where it is, so it reports no fault.
func PeekLanguage(path string) string {
	layers := viper.New()
	path = configPath(path)
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		layers.SetConfigFile(path)
		layers.SetConfigType("toml")
		_ = layers.ReadInConfig() // a file that cannot be read names no language
	}
	field := languageField()
	field.bind(layers, nil)
	if chosen, ok := matchLanguage(strings.TrimSpace(layers.GetString(field.key))); ok {
		return chosen
	}
	return systemLanguage()
}

// systemLanguage is the first of the user's languages that the catalogue has.
func systemLanguage() string {
	preferred, _ := locale.GetLocales() // none is as good as unknown
	for _, name := range preferred {
		if found, ok := matchLanguage(name); ok {
			return found
		}
	}
	return text.English
}

// matchLanguage goes by language and script, so zh_TW and zh-HK are zh-Hant, and zh-CN is not.
func matchLanguage(name string) (string, bool) {
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	tag, err := language.Parse(name)
	if err != nil {
		return "", false
	}
	base, _, _ := tag.Raw()
	script, _ := tag.Script()
	for _, ours := range text.Languages() {
		ourTag := language.MustParse(ours)
		ourBase, _ := ourTag.Base()
		if ourScript, _ := ourTag.Script(); base == ourBase && script == ourScript {
			return ours, true
		}
	}
	return "", false
}
