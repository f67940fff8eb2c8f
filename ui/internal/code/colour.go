package code

import (
	"strings"

	"github.com/alecthomas/chroma/v2"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

type class uint8

const (
	plain class = iota
	keyword
	literal
	quoted
	comment
)

// Colours holds the class of each byte of each line.
type Colours [][]class

func (c Colours) at(line, index int) class {
	if line >= len(c) || index >= len(c[line]) {
		return plain
	}
	return c[line][index]
}

// Colour lexes a listing. Any goroutine may call it.
func Colour(listing engine.Listing, language engine.Language) Colours {
	lexer := lexerOf(language)
	if lexer == nil {
		return nil
	}
	var text strings.Builder
	for _, line := range listing {
		text.WriteString(paint.Printable(line.Text) + "\n")
	}
	tokens, err := chroma.Tokenise(lexer, nil, text.String())
	if err != nil {
		return nil // the listing is still right without colours
	}
	colours := make(Colours, 1, len(listing)+1)
	for _, token := range tokens {
		for _, char := range []byte(token.Value) {
			if last := len(colours) - 1; char == '\n' {
				colours = append(colours, nil)
			} else {
				colours[last] = append(colours[last], classOf(token.Type))
			}
		}
	}
	return colours
}

func classOf(token chroma.TokenType) class {
	switch {
	case token.InCategory(chroma.Keyword) || token == chroma.OperatorWord || token == chroma.CommentPreproc:
		return keyword
	case token.InSubCategory(chroma.LiteralString) || token == chroma.CommentPreprocFile:
		return quoted
	case token.InCategory(chroma.Literal):
		return literal
	case token.InCategory(chroma.Comment):
		return comment
	default:
		return plain
	}
}

// The languages of the listings, and their names.
var (
	Languages     = []engine.Language{engine.CPP, engine.Python}
	LanguageNames = []string{"C++", "Python"}
)
