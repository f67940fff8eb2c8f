package ui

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
	fresh  bool
	redraw func()
}

func (n *notice) add(message error, fault bool) {
	if !n.fresh && !fault {
		n.dismiss()
	}
	n.messages, n.fault, n.fresh = append(n.messages[max(0, len(n.messages)-3):], message), n.fault || fault, true
	if n.redraw != nil {
		n.redraw()
	}
}

func (n *notice) dismiss() {
	if !n.fresh {
		n.messages, n.fault = nil, false
	}
}

// clear takes away a note of work in progress, seen or not.
func (n *notice) clear() {
	if !n.fault {
		n.messages, n.fresh = nil, false
	}
}

// tell shows a note, unless it is the zero message.
func (w *window) tell(note engine.Message) {
	if note.Key != "" {
		w.notice.add(note, false)
	}
}

// complain shows an error, unless it is nil.
func (w *window) complain(err error) {
	if err != nil {
		w.notice.add(err, true)
	}
}

// saveFailed tells of each kind of fault once, however often we go on trying to save.
func (w *window) saveFailed(err error) {
	if message, _ := errors.AsType[engine.Message](err); err != nil && !w.diskFaults[message.Key] {
		w.diskFaults[message.Key] = true
		w.complain(err)
	}
}

func (w *window) noticeText() string {
	var lines []string
	for _, message := range w.notice.messages {
		lines = append(lines, w.Printer.Error(message))
	}
	return strings.Join(lines, "\n")
}

func (w *window) drawNotice(c *paint.Canvas) {
	w.notice.fresh = false
	message := w.noticeText()
	if message == "" {
		return
	}
	font, margin, ink, ground := c.Font(paint.Bold, 16), c.Px(14), c.Palette.Accent, c.Palette.AccentSoft
	if w.notice.fault {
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
