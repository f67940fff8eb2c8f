package paint

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/image/math/fixed"
)

// Run is a stretch of text in one font.
type Run struct {
	Text string
	Font Font
}

// Wrap is [Canvas.WrapRuns] for text in one font. No line ends in a space.
func (c *Canvas) Wrap(text string, f Font, width int) []string {
	var lines []string
	for _, line := range c.WrapRuns([]Run{{text + "\n", f}}, width) {
		lines = append(lines, strings.TrimRight(line[0].Text, " "))
	}
	return lines
}

// WrapRuns breaks text into lines that fit a width: at spaces, between Chinese characters, and
// anywhere in a word that is too long by itself. A run of code, or a row of numbers such as
// 2 2 4 0, stays on one line if it can.
func (c *Canvas) WrapRuns(runs []Run, width int) [][]Run {
	var chars []rune
	var fonts []Font // of each character
	for _, run := range runs {
		chars = append(chars, []rune(run.Text)...)
		fonts = append(fonts, slices.Repeat([]Font{run.Font}, len(chars)-len(fonts))...)
	}
	var lines [][]Run
	for len(chars) > 0 {
		end := c.lineEnd(chars, fonts, width)
		lines = append(lines, joinRuns(chars[:end], fonts))
		chars, fonts = chars[end:], fonts[end:]
	}
	return lines
}

func (c *Canvas) lineEnd(chars []rune, fonts []Font, width int) int {
	face, used := c.face(fonts[0]), fixed.Int26_6(0)
	for i, char := range chars {
		if char == '\n' {
			return i + 1
		}
		if i > 0 && fonts[i] != fonts[i-1] {
			face = c.face(fonts[i])
		}
		used += face.glyph(char, 0).advance
		if used.Round() > width && char != ' ' && i > 0 {
			return c.bestBreak(chars[:i+1], fonts)
		}
	}
	return len(chars)
}

// bestBreak says where to end a line whose last character does not fit. Of the places that Unicode
// allows, it takes the last of those that do the least harm.
func (c *Canvas) bestBreak(chars []rune, fonts []Font) int {
	best, least := len(chars)-1, splitsWord-1
	// The segmenter is slow, so show it the whole line only if its end has no good place.
	for _, from := range []int{max(0, len(chars)-12), 0} {
		c.segmenter.Init(chars[from:])
		for pieces := c.segmenter.LineIterator(); pieces.Next(); {
			if at := from + pieces.Line().Offset; at > from && harm(chars, fonts, at) <= least {
				best, least = at, harm(chars, fonts, at)
			}
		}
		if least == harmless {
			break
		}
	}
	return best
}

// The harm that a break can do, least first.
const (
	harmless = iota
	splitsCode
	splitsNumbers
	splitsWord // Unicode allows it in a[i][j] and --flag, but we never choose it
)

func harm(chars []rune, fonts []Font, at int) int {
	const firstChinese = '⺀' // punctuation included
	before, after := chars[at-1], chars[at]
	switch {
	case before != ' ' && max(before, after) < firstChinese:
		return splitsWord
	case before == ' ' && at > 1 && unicode.IsDigit(chars[at-2]) && unicode.IsDigit(after):
		return splitsNumbers
	case fonts[at-1].Style == Mono && fonts[at].Style == Mono:
		return splitsCode
	default:
		return harmless
	}
}

func joinRuns(chars []rune, fonts []Font) []Run {
	var runs []Run
	start := 0
	for end := 1; end <= len(chars); end++ {
		if end == len(chars) || fonts[end] != fonts[start] {
			runs = append(runs, Run{strings.TrimSuffix(string(chars[start:end]), "\n"), fonts[start]})
			start = end
		}
	}
	return runs
}
