package text

import (
	"maps"
	"regexp"
	"slices"
	"testing"
)

var placeholder = regexp.MustCompile(`\{[A-Za-z_][\w-]*\}`)

// catalogue gives each key's placeholders, over all its plural forms.
func catalogue(t *testing.T, language string) map[string][]string {
	t.Helper()
	messages, err := read(language)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string][]string{}
	for _, message := range messages {
		if _, twice := all[message.ID]; twice {
			t.Errorf("%s has %s twice", language, message.ID)
		}
		if message.Other == "" {
			t.Errorf("%s has no text for %s", language, message.ID)
		}
		names := placeholder.FindAllString(message.One+message.Other, -1)
		slices.Sort(names)
		all[message.ID] = slices.Compact(names)
	}
	return all
}

func TestLanguagesHaveTheSameKeysAndPlaceholders(t *testing.T) {
	english := catalogue(t, English)
	for _, language := range Languages()[1:] {
		translated := catalogue(t, language)
		for _, key := range slices.Sorted(maps.Keys(english)) {
			if names, found := translated[key]; !found {
				t.Errorf("%s lacks %s", language, key)
			} else if !slices.Equal(names, english[key]) {
				t.Errorf("%s: %s has the placeholders %v, and English has %v", language, key, names, english[key])
			}
		}
		for key := range translated {
			if _, found := english[key]; !found {
				t.Errorf("%s has %s, which English lacks", language, key)
			}
		}
	}
}
