package code

import (
	"slices"
	"sync"

	"github.com/alecthomas/chroma/v2"

	"gridstep/engine"
	"gridstep/ui/internal/browser/download"
)

// A browser colours only our own listings. So the site holds two of chroma's lexers as files, and
// the program is spared the hundreds that come with its package of them.

var registry = sync.OnceValue(func() *chroma.LexerRegistry {
	registry := chroma.NewLexerRegistry()
	for _, language := range Languages {
		if lexer, err := chroma.Unmarshal(download.File(string(language) + ".xml")); err == nil {
			registry.Register(lexer)
		}
	}
	return registry
})

func lexerOf(language engine.Language) chroma.Lexer {
	if !slices.Contains(Languages, language) {
		return nil
	}
	return registry().Get(string(language))
}

// LanguageOf is empty, since no student's program is shown here.
func LanguageOf(string) engine.Language { return "" }
