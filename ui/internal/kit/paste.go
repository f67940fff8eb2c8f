package kit

import (
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"gridstep/engine"
)

// What a text box holds. Fyne lays out all of its text on every change, and makes one texture of a
// whole line, which comes out black if it is wider than the graphics card allows.
const (
	maxLine    = 400
	maxWrapped = 1500 // wrapping takes time by the square of the length
	maxLines   = 1000
	maxCode    = 32 << 10
	maxProse   = 10_000
)

// FitsCodeEntry reports whether a [Kit.CodeEntry] can hold a text.
func FitsCodeEntry(text string) bool { return codeOverflow(text) == nil }

func codeOverflow(text string) error {
	return linesOverflow(text, maxCode, maxLine, "kit.line-too-long")
}

func longerThan(most int, key, text string) error {
	if count := utf8.RuneCountInString(text); count > most {
		return engine.Msg(key, "count", count, "most", most)
	}
	return nil
}

func linesOverflow(text string, most, mostInLine int, lineKey string) error {
	if err := longerThan(most, "kit.too-long", text); err != nil {
		return err
	}
	if count := strings.Count(text, "\n") + 1; count > maxLines {
		return engine.Msg("kit.too-many-lines", "count", count, "most", maxLines)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if err := longerThan(mostInLine, lineKey, line); err != nil {
			return err
		}
	}
	return nil
}

// overflow says why the box cannot hold a text, or is nil.
func (e *Entry) overflow(text string) error {
	switch {
	case !e.MultiLine:
		return longerThan(maxLine, "kit.too-long", text)
	case e.Wrapping == fyne.TextWrapWord:
		return linesOverflow(text, maxProse, maxWrapped, "kit.paragraph-too-long")
	default:
		return codeOverflow(text)
	}
}

// with returns the text as it would be after typing some more.
func (e *Entry) with(more string) string {
	chars, selected := []rune(e.Text), e.SelectedText()
	cursor := min(e.CursorTextOffset(), len(chars))
	before, behind := strings.CutSuffix(string(chars[:cursor]), selected)
	after := string(chars[cursor:])
	if !behind {
		after = strings.TrimPrefix(after, selected)
	}
	return before + more + after
}

// admit gets the box ready for some more text, or else tells the user why there is no room.
func (e *Entry) admit(more string) bool {
	err := e.overflow(e.with(more))
	if err == nil {
		loadFontsFor(more, e.TextStyle.Monospace)
		return true
	}
	// A dialog, because a notice would lie under the one that the box is in.
	k := e.kit
	modal := k.Modal(k.T("kit.no-room"), fyne.NewSize(480, 220), Text(k.T("kit.not-added", "why", err)))
	modal.OnEnter, modal.OnClosed = modal.Close, func() { k.Focus(e) }
	return false
}

// TypedRune takes a character if there is room.
func (e *Entry) TypedRune(char rune) {
	admitted := e.admit(string(char))
	if admitted {
		e.Entry.TypedRune(char)
	}
}

var (
	plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	oneLine       = strings.NewReplacer("\n", " ", "\t", " ")
)

func (e *Entry) paste() {
	pasted := fyne.CurrentApp().Clipboard().Content()
	text := plainLineEnds.Replace(pasted)
	if !e.MultiLine {
		text = oneLine.Replace(strings.Trim(text, "\n"))
	}
	if e.OnLongPaste != nil && e.overflow(text) != nil {
		e.OnLongPaste(pasted)
		return
	}
	admitted := e.admit(text)
	if admitted {
		e.Entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipping(text)})
	}
}

// clipping is a clipboard that holds one text for good.
type clipping string

func (c clipping) Content() string { return string(c) }
func (clipping) SetContent(string) {}
