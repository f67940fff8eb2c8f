//go:build !js

package code

import (
	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"

	"gridstep/engine"
)

func lexerOf(language engine.Language) chroma.Lexer { return lexers.Get(string(language)) }

// LanguageOf goes by the name of a student's file. It is empty if that tells nothing.
func LanguageOf(fileName string) engine.Language {
	if lexer := lexers.Match(fileName); lexer != nil {
		return engine.Language(lexer.Config().Name)
	}
	return ""
}
