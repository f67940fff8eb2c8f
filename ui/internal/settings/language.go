package settings

import (
	"strings"

	"golang.org/x/text/language"

	"gridstep/lessons/text"
)

// systemLanguage is the first of the user's languages that the catalogue has.
func systemLanguage() string {
	preferred, _ := preferredLanguages() // none is as good as unknown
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
