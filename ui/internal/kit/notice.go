package kit

import (
	"errors"
	"image"
	"strings"

	"gridstep/engine"
	"gridstep/ui/internal/paint"
)

// notice is a message over the foot of the stage. It takes no focus and moves nothing, and it
// stays until the user does something else.
type notice struct {
	messages []error
	fault    bool
	// fresh is set until the notice has been drawn, so that a key already on its way cannot hide it.
	fresh bool
	// OnNotice redraws the surface that shows it.
	OnNotice   func()
	diskFaults map[string]bool
}

func (n *notice) add(message error, fault bool) {
	if !n.fresh && !fault {
		n.Dismiss()
	}
	n.messages, n.fault, n.fresh = append(n.messages[max(0, len(n.messages)-3):], message), n.fault || fault, true
	if n.OnNotice != nil {
		n.OnNotice()
	}
}

// Dismiss takes the notice away, if it has been seen.
func (n *notice) Dismiss() {
	if !n.fresh {
		n.messages, n.fault = nil, false
	}
}

// ClearNote takes away a note of work in progress, seen or not.
func (n *notice) ClearNote() {
	if !n.fault {
		n.messages, n.fresh = nil, false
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

// DrawNotice paints the notice over a surface.
func (k *Kit) DrawNotice(c *paint.Canvas) {
	k.fresh = false
	message := k.NoticeText()
	if message == "" {
		return
	}
	font, margin, ink, ground := c.Font(paint.Bold, 16), c.Px(14), c.Palette.Accent, c.Palette.AccentSoft
	if k.fault {
		ink, ground = c.Palette.Wrong, c.Palette.WrongSoft
	}
	area := c.Bounds().Inset(c.Px(10))
	lines, width := c.Wrap(message, font, min(area.Dx()-2*margin, c.Px(760))), 0
	for _, line := range lines {
		width = max(width, c.Width(line, font))
	}
	box := paint.CutBottom(&area, len(lines)*font.Height()+2*margin)
	box = image.Rect(paint.Centre(box).X-width/2-margin-1, box.Min.Y, paint.Centre(box).X+width/2+margin+1, box.Max.Y)
	c.Box(box, c.Px(10), ground)
	c.Frame(box, c.Px(10), c.Px(2), ink)
	c.Paragraph(box.Inset(margin), message, font, c.Palette.Text, paint.Left)
}
