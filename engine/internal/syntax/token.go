package syntax

import "strings"

// TokenKind is what sort of thing a token is.
type TokenKind uint8

// The kinds of token. A keyword is a Word.
const (
	Nothing TokenKind = iota // what lies outside the file
	Word
	Number
	String
	Char
	Punct
)

// Token is Source[Start:End], which begins on Line, counted from 1.
type Token struct {
	Kind       TokenKind
	Text       string
	Start, End int
	Line       int
}

// Longest first. The >> that closes two type arguments is one token too.
var operators = strings.Fields(`>>>= >>> <<= >>= ... <=> ->* -> ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= :: ##`)

type lexer struct {
	source   string
	language Language
	at, line int
}

func (l *lexer) has(prefix string) bool { return strings.HasPrefix(l.source[l.at:], prefix) }

func (l *lexer) peek(ahead int) byte {
	if l.at+ahead < len(l.source) {
		return l.source[l.at+ahead]
	}
	return 0
}

func (l *lexer) atLineEnd() bool {
	return l.at >= len(l.source) || l.peek(0) == '\n' || l.peek(0) == '\r'
}

func (l *lexer) advance(count int) {
	for ; count > 0 && l.at < len(l.source); count-- {
		if l.peek(0) == '\n' || l.peek(0) == '\r' && l.peek(1) != '\n' {
			l.line++
		}
		l.at++
	}
}

// skipPast moves beyond the next closer, or to the end of the file.
func (l *lexer) skipPast(closer string) {
	if found := strings.Index(l.source[l.at:], closer); found >= 0 {
		l.advance(found + len(closer))
	} else {
		l.advance(len(l.source))
	}
}

// skipContinuation passes a backslash that ends its line.
func (l *lexer) skipContinuation() bool {
	if l.language == Java || l.peek(0) != '\\' {
		return false
	}
	length := 1
	for l.peek(length) == ' ' || l.peek(length) == '\t' {
		length++
	}
	if l.peek(length) == '\r' && l.peek(length+1) == '\n' {
		length++
	}
	if l.peek(length) != '\n' && l.peek(length) != '\r' {
		return false
	}
	l.advance(length + 1)
	return true
}

// skipBlanks passes spaces and comments, and line ends unless it must stay on the line.
func (l *lexer) skipBlanks(stayOnLine bool) {
	for l.at < len(l.source) && (!stayOnLine || !l.atLineEnd()) {
		switch {
		case l.peek(0) <= ' ':
			l.advance(1)
		case l.has("/*"):
			l.advance(2)
			l.skipPast("*/")
		case l.has("//"):
			for !l.atLineEnd() {
				if !l.skipContinuation() {
					l.at++
				}
			}
		case l.has(ByteOrderMark):
			l.at += len(ByteOrderMark)
		case !l.skipContinuation():
			return
		}
	}
}

// ByteOrderMark may begin a file. It counts as a space.
const ByteOrderMark = "\xef\xbb\xbf"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c == '$' || c >= 0x80
}

func (l *lexer) token() Token {
	start, line := l.at, l.line
	kind := l.scan()
	return Token{Kind: kind, Text: l.source[start:l.at], Start: start, End: l.at, Line: line}
}

func (l *lexer) scan() TokenKind {
	switch c := l.peek(0); {
	case isDigit(c) || c == '.' && isDigit(l.peek(1)):
		l.number()
		return Number
	case isWordByte(c):
		return l.word()
	case c == '"' || c == '\'':
		return l.quoted()
	}
	for _, operator := range operators {
		if operator[0] == l.peek(0) && l.has(operator) {
			l.at += len(operator)
			return Punct
		}
	}
	l.at++
	return Punct
}

func (l *lexer) number() {
	for l.at++; ; l.at++ {
		c, before := l.peek(0), l.source[l.at-1]|0x20
		isSign := (c == '+' || c == '-') && (before == 'e' || before == 'p')
		if !isWordByte(c) && c != '.' && !isSign && (c != '\'' || !isWordByte(l.peek(1))) {
			return
		}
	}
}

var (
	textPrefixes = setOf("L u U u8")
	rawPrefixes  = setOf("R LR uR UR u8R")
)

func (l *lexer) word() TokenKind {
	start := l.at
	for isWordByte(l.peek(0)) {
		l.at++
	}
	word, next := l.source[start:l.at], l.peek(0)
	if l.language == Python {
		if (next == '"' || next == '\'') && pythonPrefixes[strings.ToLower(word)] {
			return l.quoted()
		}
		return Word
	}
	if l.language != Java && next == '"' && rawPrefixes[word] {
		const longestDelimiter = 16
		if delimiter, _, isRaw := strings.Cut(l.source[l.at+1:min(len(l.source), l.at+longestDelimiter+2)], "("); isRaw {
			l.advance(len(delimiter) + 2)
			l.skipPast(")" + delimiter + `"`)
			return String
		}
	}
	if (next == '"' || next == '\'') && textPrefixes[word] {
		return l.quoted()
	}
	return Word
}

// quoted reads a string or a character. One that is never closed ends with its line.
func (l *lexer) quoted() TokenKind {
	quote := l.source[l.at : l.at+1]
	isBlock := l.language == Java && l.has(`"""`) || l.language == Python && l.has(quote+quote+quote)
	if isBlock {
		quote += quote + quote
	}
	l.at += len(quote)
	for l.at < len(l.source) && !l.has(quote) && (isBlock || !l.atLineEnd()) {
		if l.skipContinuation() {
			continue
		}
		if l.peek(0) == '\\' {
			l.at++
		}
		l.advance(1)
	}
	if l.has(quote) {
		l.at += len(quote)
	}
	if quote == "'" && l.language != Python {
		return Char
	}
	return String
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
