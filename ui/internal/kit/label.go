package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridstep/ui/internal/paint"
)

// Any text in a widget may quote the user's, of any length and in any script. These are the most
// characters that are shown of it.
const (
	maxTitle     = 90 // also on a button and in a menu
	maxMessage   = 500
	maxParagraph = 1000
)

// fit makes a text safe to hand to one of Fyne's widgets.
func fit(text string, most int) string {
	text = paint.Shorten(text, most)
	loadFontsFor(text, false)
	return text
}

// Label is Fyne's label, for any text.
type Label struct {
	widget.Label
	most int
}

func newLabel(text string, most int) *Label {
	l := &Label{most: most}
	l.Text = fit(text, most)
	l.ExtendBaseWidget(l)
	return l
}

// SetText leaves out the middle of a text that is too long.
func (l *Label) SetText(text string) { l.Label.SetText(fit(text, l.most)) }

// Text makes a label that wraps.
func Text(text string) *Label {
	label := newLabel(text, maxParagraph)
	label.Wrapping = fyne.TextWrapWord
	return label
}

// Heading makes a bold label.
func Heading(text string) *Label {
	label := newLabel(text, maxTitle)
	label.TextStyle.Bold = true
	return label
}

// Problem makes an empty label for an error.
func Problem() *Label {
	label := Text("")
	label.most, label.Importance = maxMessage, widget.DangerImportance
	return label
}

func newMenu(items []*fyne.MenuItem) *fyne.Menu {
	for _, item := range items {
		item.Label = fit(item.Label, maxTitle)
	}
	return fyne.NewMenu("", items...)
}
