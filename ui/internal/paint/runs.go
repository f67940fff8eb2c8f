package paint

import "cmp"

// Run is a stretch of text in one font.
type Run struct {
	Text string
	Font Font
}

type letter struct {
	char rune
	font Font
}

// WrapRuns is [Canvas.Wrap] for text in several fonts. It keeps a run of code on one line if it can.
func (c *Canvas) WrapRuns(runs []Run, width int) [][]Run {
	var letters []letter
	for _, run := range runs {
		for _, char := range run.Text {
			letters = append(letters, letter{char, run.Font})
		}
	}
	var lines [][]Run
	for len(letters) > 0 {
		end := c.lineEnd(letters, width)
		lines, letters = append(lines, joinLetters(letters[:end])), letters[end:]
	}
	return lines
}

func (c *Canvas) lineEnd(letters []letter, width int) int {
	best, withinCode, used := 0, 0, 0
	for i, now := range letters {
		if now.char == '\n' {
			return i + 1
		}
		if i > 0 && breaksBetween(letters[i-1].char, now.char) {
			if withinCode = i; now.font.Style != Mono || letters[i-1].font.Style != Mono {
				best = i
			}
		}
		if used += int(c.face(now.font).glyph(now.char, 0).advance); used>>6 > width && now.char != ' ' && i > 0 {
			return cmp.Or(best, withinCode, i)
		}
	}
	return len(letters)
}

func joinLetters(letters []letter) []Run {
	var runs []Run
	for _, letter := range letters {
		if letter.char == '\n' {
			continue
		}
		if len(runs) == 0 || runs[len(runs)-1].Font != letter.font {
			runs = append(runs, Run{Font: letter.font})
		}
		runs[len(runs)-1].Text += string(letter.char)
	}
	return runs
}
