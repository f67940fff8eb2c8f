package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Modal is a dialog that never outgrows the window. Esc closes it.
type Modal struct {
	// OnKey may take a key that no widget wanted.
	OnKey func(Key) bool
	// OnShortcut gets the shortcuts that no widget wanted.
	OnShortcut func(fyne.Shortcut)
	// OnEnter runs on Enter, unless a widget took it.
	OnEnter func()
	// OnClosed runs however the dialog ends.
	OnClosed func()
	// OnRebuilt runs when the window under the dialog has been built anew.
	OnRebuilt func()
	// CloseButton is for a dialog that has a better word for closing, such as Cancel.
	CloseButton *Button

	kit   *Kit
	popUp *widget.PopUp
	tips  tips
	size  fyne.Size
	// holdsWork keeps F5 from opening another dialog in its place.
	holdsWork bool
}

// Modal shows a dialog of about a size, in units. It has the buttons and one to close it.
func (k *Kit) Modal(title string, size fyne.Size, content fyne.CanvasObject, buttons ...fyne.CanvasObject) *Modal {
	m := &Modal{kit: k, size: size, holdsWork: holdsWork(content)}
	m.CloseButton = k.Button(k.T("kit.close"), nil, m.Close)
	row := slices.Concat([]fyne.CanvasObject{layout.NewSpacer()}, buttons, []fyne.CanvasObject{m.CloseButton})
	heading := Heading(title)
	heading.SizeName, heading.Truncation = theme.SizeNameSubHeadingText, fyne.TextTruncateEllipsis
	body := container.NewPadded(Frame(heading, Reachable(content), Flow(row...)))
	m.popUp = widget.NewModalPopUp(m.tips.over(k, body), k.Window.Canvas())
	k.Focus(nil)
	k.modals = append(k.modals, m)
	m.fit()
	m.popUp.Show()
	return m
}

// holdsWork looks for a text box, or for the bar of some work under way.
func holdsWork(content fyne.CanvasObject) bool {
	switch content := content.(type) {
	case *Entry, *widget.ProgressBar:
		return true
	case *fyne.Container:
		return slices.ContainsFunc(content.Objects, holdsWork)
	}
	return false
}

func (m *Modal) fit() {
	room := m.kit.Window.Canvas().Size().SubtractWidthHeight(24, 24)
	m.popUp.Resize(fyne.NewSize(m.size.Width*m.kit.Zoom, m.size.Height*m.kit.Zoom).Min(room))
}

// RefitModals brings the dialogs to a new zoom or theme. They keep their widgets, and so their text and their work.
func (k *Kit) RefitModals() {
	for _, m := range slices.Clone(k.modals) {
		m.fit()
		m.popUp.Refresh()
		if m.OnRebuilt != nil {
			m.OnRebuilt()
		}
	}
}

// Close ends the dialog and those on top of it. It may be called again.
func (m *Modal) Close() {
	index := slices.Index(m.kit.modals, m)
	if index < 0 {
		return
	}
	for len(m.kit.modals) > index+1 {
		m.kit.topModal().Close()
	}
	m.kit.modals = m.kit.modals[:index]
	m.popUp.Hide()
	if m.OnClosed != nil {
		m.OnClosed()
	}
}

// Refresh lays the dialog out again, after a part of it was shown or hidden.
func (m *Modal) Refresh() { m.popUp.Content.Refresh() }

// Open reports whether the dialog is still showing.
func (m *Modal) Open() bool { return slices.Contains(m.kit.modals, m) }

// OnTop reports whether the dialog is showing, with no other over it.
func (m *Modal) OnTop() bool { return m.kit.ModalOpen() && m.kit.topModal() == m }

// press takes every key but a clicker's.
func (m *Modal) press(key Key) bool {
	taken := m.OnKey != nil && m.OnKey(key)
	switch {
	case taken:
	case key.Name == fyne.KeyEscape:
		m.Close()
	case key.Name == fyne.KeyReturn && m.OnEnter != nil:
		m.OnEnter()
	case key.Name == fyne.KeyF5 && slices.ContainsFunc(m.kit.modals, func(open *Modal) bool { return open.holdsWork }):
	case isClicker(key.Name):
		return false
	}
	return true
}

// OfferShortcut shows a shortcut to the top dialog, if there is one.
func (k *Kit) OfferShortcut(shortcut fyne.Shortcut) {
	if k.ModalOpen() && k.topModal().OnShortcut != nil {
		k.topModal().OnShortcut(shortcut)
	}
}

// ModalOpen reports whether any dialog is showing.
func (k *Kit) ModalOpen() bool { return len(k.modals) > 0 }

func (k *Kit) topModal() *Modal { return k.modals[len(k.modals)-1] }

// CloseModals ends every dialog.
func (k *Kit) CloseModals() {
	if k.ModalOpen() {
		k.modals[0].Close()
	}
}

// Confirm asks before doing something that cannot be undone.
func (k *Kit) Confirm(title, question, verb string, do func()) {
	var modal *Modal
	confirm := func() {
		modal.Close()
		do()
	}
	modal = k.Modal(title, fyne.NewSize(460, 200), Text(question), k.Primary(verb, confirm))
	modal.OnEnter = confirm
}

// Ask gets one line of text. The dialog stays, with the error, until accept takes the answer.
func (k *Kit) Ask(title, prompt, initial string, accept func(answer string) error) {
	var modal *Modal
	entry, problem := k.Entry(), Problem()
	submit := func() {
		if err := accept(entry.Text); err != nil {
			problem.SetText(k.Printer.Error(err))
		} else {
			modal.Close()
		}
	}
	entry.OnSubmitted = func(string) { submit() }
	entry.SetText(initial)
	modal = k.Modal(title, fyne.NewSize(440, 230), container.NewVBox(Text(prompt), entry, problem), k.Primary(k.T("kit.ok"), submit))
	entry.FocusAll()
}
