package kit

import (
	"errors"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// notice is a message in the foot of the window. It takes no focus and covers no picture, and it
// stays until the user does something else.
type notice struct {
	messages []error
	fault    bool
	// fresh is set until the notice has been drawn, so that a key already on its way cannot hide it.
	fresh      bool
	foot       *foot // nil until one is made
	diskFaults map[string]bool
}

func (n *notice) add(message error, fault bool) {
	if !n.fresh && !fault {
		n.Dismiss()
	}
	n.messages, n.fault, n.fresh = append(n.messages[max(0, len(n.messages)-3):], message), n.fault || fault, true
	n.foot.update()
}

func (n *notice) clear() {
	n.messages, n.fault, n.fresh = nil, false, false
	n.foot.update()
}

// Dismiss takes the notice away, if it has been seen.
func (n *notice) Dismiss() {
	if !n.fresh && n.messages != nil {
		n.clear()
	}
}

// ClearNote takes away a note of work in progress, seen or not.
func (n *notice) ClearNote() {
	if !n.fault {
		n.clear()
	}
}

// Tell shows a note, unless it is the zero message.
func (k *Kit) Tell(note engine.Message) {
	if note.Key != "" {
		k.add(note, false)
	}
}

// Try makes an action that shows a note if it had nothing to do.
func (k *Kit) Try(action func() (done bool), otherwise string) func() {
	return func() {
		done := action()
		if !done {
			k.Tell(engine.Msg(otherwise))
		}
	}
}

// Complain shows an error, unless it is nil.
func (k *Kit) Complain(err error) {
	if err != nil {
		k.add(err, true)
	}
}

// SaveFailed tells of each kind of fault once, however often we go on trying to save.
func (k *Kit) SaveFailed(err error) {
	if message, _ := errors.AsType[engine.Message](err); err != nil && !k.diskFaults[message.Key] {
		k.diskFaults[message.Key] = true
		k.Complain(err)
	}
}

// NoticeText words the notice.
func (k *Kit) NoticeText() string {
	var lines []string
	for _, message := range k.messages {
		lines = append(lines, paint.Shorten(k.Printer.Error(message), maxMessage))
	}
	return strings.Join(lines, "\n")
}
