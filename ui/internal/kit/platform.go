package kit

import (
	"context"

	"fyne.io/fyne/v2"
)

// Browser is what a web browser does in its own way. Its storage is a [store.Disk], and its
// clipboard and window stand behind Fyne's interfaces.
type Browser interface {
	// ChooseFile uploads a file, or else names one that is downloaded once it is written.
	ChooseFile(request FileRequest, chosen func(path string))
	// Site is the page's own address, for links.
	Site() string
	// Keeps reports whether a key is the browser's, and so never reaches the window.
	Keeps(name fyne.KeyName, modifiers fyne.KeyModifier) bool
	// ShowKeyboard brings up a tablet's keyboard, until Enter or the next tap.
	ShowKeyboard()
	// Breathe lets the page draw and listen. Long work must call it often, since there is one thread for all.
	Breathe()
}

// RunsPrograms reports whether a student's program can be built and run here.
func (k *Kit) RunsPrograms() bool { return k.Browser == nil }

// OwnSite is the address that this Gridstep is running at. It is empty on a desktop.
func (k *Kit) OwnSite() string {
	if k.Browser == nil {
		return ""
	}
	return k.Browser.Site()
}

// Gets reports whether a key can reach the window.
func (k *Kit) Gets(name fyne.KeyName, modifiers fyne.KeyModifier) bool {
	return k.Browser == nil || !k.Browser.Keeps(name, modifiers)
}

// ShowKeyboard is for a box of our own painting that takes typing. A text box needs no such call.
func (k *Kit) ShowKeyboard() {
	if k.Browser != nil {
		k.Browser.ShowKeyboard()
	}
}

// Breathe is for long work to call now and then. That of [Kit.Background] does when it asks whether it was cancelled.
func (k *Kit) Breathe() {
	if k.Browser != nil {
		k.Browser.Breathe()
	}
}

type breathing struct {
	context.Context
	kit *Kit
}

func (b breathing) Err() error {
	b.kit.Breathe()
	return b.Context.Err()
}

// SendToDesktop says, in a text of the catalogue, that only the desktop program can do something.
func (k *Kit) SendToDesktop(why string) {
	modal := k.Modal(k.T("web.desktop-only"), fyne.NewSize(520, 220), Text(k.T(why)))
	modal.OnEnter = modal.Close
}
