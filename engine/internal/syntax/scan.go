package syntax

import "strings"

// Scan cuts any bytes into tokens, and leaves out spaces and comments. A directive is not obeyed.
// In Python, each line end that no backslash joins is the token "\n".
func Scan(source string, language Language) (tokens []Token) {
	l := &lexer{source: source, language: language, line: 1}
	skip, next := func() { l.skipBlanks(false) }, l.token
	if language == Python {
		skip, next = l.skipPythonBlanks, l.pythonToken
	}
	for skip(); l.at < len(source); skip() {
		tokens = append(tokens, next())
	}
	return tokens
}

var (
	pythonOperators = strings.Fields("**= //= ** // := @=")
	pythonPrefixes  = setOf("r b f u rb br rf fr")
)

func (l *lexer) skipPythonBlanks() {
	for !l.atLineEnd() {
		switch {
		case l.peek(0) == '#':
			for !l.atLineEnd() {
				l.at++
			}
		case l.peek(0) <= ' ':
			l.at++
		case l.has(ByteOrderMark):
			l.at += len(ByteOrderMark)
		case !l.skipContinuation():
			return
		}
	}
}

func (l *lexer) pythonToken() Token {
	start, line := l.at, l.line
	if l.atLineEnd() {
		for l.line == line {
			l.advance(1)
		}
		return Token{Kind: Punct, Text: "\n", Start: start, End: l.at, Line: line}
	}
	kind := l.scanPython()
	return Token{Kind: kind, Text: l.source[start:l.at], Start: start, End: l.at, Line: line}
}

func (l *lexer) scanPython() TokenKind {
	for _, operator := range pythonOperators {
		if l.has(operator) {
			l.at += len(operator)
			return Punct
		}
	}
	if l.has("::") || l.has("++") || l.has("--") { // two tokens here, as in a[::-1]
		l.at++
		return Punct
	}
	return l.scan()
}
