package kit_test

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"gridstep/engine"
	"gridstep/engine/games"
	"gridstep/ui/internal/dev/rig"
	"gridstep/ui/internal/fonts"
	"gridstep/ui/internal/kit"
)

func dressed(t *testing.T) *rig.Rig {
	r := rig.Empty(t, games.All()[0])
	fyne.CurrentApp().Settings().SetTheme(r.Theme())
	return r
}

func paste(e *kit.Entry, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	e.TypedShortcut(&fyne.ShortcutPaste{})
}

func TestABoxRefusesWhatItCannotShowAndKeepsItsText(t *testing.T) {
	r := dressed(t)
	prose := func() *kit.Entry {
		e := r.Entry()
		e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
		return e
	}
	for _, c := range []struct {
		box          func() *kit.Entry
		pasted, want string
	}{
		{r.Entry, strings.Repeat("x", 400<<10), "up to 400 characters"},
		{r.Entry, strings.Repeat("int x;\n", 600), "up to 400 characters"},
		{r.CodeEntry, strings.Repeat("2 2\n", 100<<10), "up to 32"},
		{r.CodeEntry, strings.Repeat("x", 4<<10), "A line of this box"},
		{r.CodeEntry, strings.Repeat("\r", 2000), "lines, and"},
		{prose, strings.Repeat("word ", 80<<10), "up to 10"},
		{prose, strings.Repeat("word ", 800), "A paragraph of this box"},
	} {
		e := c.box()
		r.Window.SetContent(e)
		e.SetTextAtEnd("mine")
		paste(e, c.pasted)
		if said := r.DialogText(); e.Text != "mine" || !strings.Contains(said, c.want) || fyne.CurrentApp().Clipboard().Content() != c.pasted {
			t.Errorf("the box holds %d bytes, and the message is %q; want %q", len(e.Text), said, c.want)
		}
		r.Hit(fyne.KeyReturn)
		if r.ModalOpen() || r.Window.Canvas().Focused() != e {
			t.Error("the box did not get the keys back")
		}
	}
}

func TestRepeatedPastesAndTypingStopAtTheLimit(t *testing.T) {
	r := dressed(t)
	e, hundred := r.Entry(), strings.Repeat("é", 100)
	r.Window.SetContent(e)
	for range 6 {
		paste(e, hundred+"\r\n")
		r.CloseModals()
	}
	e.TypedRune('x')
	if e.Text != strings.Repeat(hundred, 4) || !r.ModalOpen() {
		t.Fatalf("the box holds %q", e.Text)
	}
	r.CloseModals()
	e.FocusAll()
	paste(e, "a\tb\r\nc")
	if e.Text != "a b c" {
		t.Errorf("a paste over the full box left %q", e.Text)
	}
}

func TestLongTextLosesItsMiddleEverywhere(t *testing.T) {
	r, long := dressed(t), "start"+strings.Repeat("x", 400<<10)+"end"
	problem, item, button := kit.Problem(), fyne.NewMenuItem(long, nil), r.Button("", nil, nil)
	problem.SetText(long)
	button.SetLabel(long)
	r.PopUp([]*fyne.MenuItem{item})
	r.Complain(engine.Msg(long))
	for place, text := range map[string]string{
		"text": kit.Text(long).Text, "heading": kit.Heading(long).Text, "problem": problem.Text, "menu": item.Label,
		"new button": r.Button(long, nil, nil).Text, "button": button.Text, "notice": r.NoticeText(),
	} {
		if len(text) > 1100 || !strings.HasPrefix(text, "start") || !strings.HasSuffix(text, "end") || !strings.Contains(text, "…") {
			t.Errorf("the %s has %d bytes", place, len(text))
		}
	}
}

func TestUsersTextBringsTheFontThatHasIt(t *testing.T) {
	const chinese, vietnamese = "作業一第三題", "ếườ"
	has := func(style fyne.TextStyle, text string) bool {
		font := fonts.Parse(fyne.CurrentApp().Settings().Theme().Font(style).Content())
		return !strings.ContainsFunc(text, func(char rune) bool {
			index, _ := font.GlyphIndex(nil, char)
			return index == 0
		})
	}
	plain, bold, mono := fyne.TextStyle{}, fyne.TextStyle{Bold: true}, fyne.TextStyle{Monospace: true}
	for place, c := range map[string]struct {
		style fyne.TextStyle
		text  string
		show  func(*rig.Rig, string)
	}{
		"typed":       {plain, chinese, func(r *rig.Rig, text string) { test.Type(r.Entry(), text) }},
		"pasted":      {plain, chinese, func(r *rig.Rig, text string) { paste(r.Entry(), text) }},
		"set":         {plain, chinese, func(r *rig.Rig, text string) { r.Entry().SetTextAtEnd(text) }},
		"code":        {mono, chinese, func(r *rig.Rig, text string) { paste(r.CodeEntry(), text) }},
		"code's hint": {mono, vietnamese, func(r *rig.Rig, text string) { r.CodeEntry().SetPlaceHolder(text) }},
		"problem":     {plain, chinese, func(_ *rig.Rig, text string) { kit.Problem().SetText(text) }},
		"title":       {bold, chinese, func(r *rig.Rig, text string) { r.Modal(text, fyne.Size{}, widget.NewLabel("")) }},
		"button":      {bold, chinese, func(r *rig.Rig, text string) { r.Button(text, nil, nil) }},
		"menu":        {plain, chinese, func(r *rig.Rig, text string) { r.PopUp([]*fyne.MenuItem{{Label: text}}) }},
	} {
		r := dressed(t)
		c.show(r, "main.cpp")
		kit.Text("繁體中文") // as in the list of languages
		if has(c.style, c.text) {
			t.Errorf("%s: a large font came before it was needed", place)
		}
		c.show(r, c.text)
		fyne.CurrentApp().Settings().SetTheme(r.Theme()) // as a zoom does
		if !has(c.style, c.text) {
			t.Errorf("%s: the font lacks %s", place, c.text)
		}
	}
}
